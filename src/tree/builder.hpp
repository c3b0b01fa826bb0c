#pragma once

#include <utility>

#include "messages/error.hpp"
#include "tree/tree.hpp"

namespace rpgtool {

/// Makes a Tree of a parser's events, within limits.
class TreeBuilder {
public:
    static constexpr std::size_t max_depth = 64;
    static constexpr std::size_t max_record_values = 1'000'000;

    explicit TreeBuilder(std::string_view file, std::size_t max_values = max_record_values)
        : file_(file), max_values_(max_values) {}

    [[nodiscard]] std::size_t depth() const { return open_.size(); }
    [[nodiscard]] bool needs_key() const {
        return depth() > 0 && open_.back()->kind == Tree::Kind::map && !has_key_;
    }
    void set_key(std::string_view key) {
        open_.back()->items.emplace_back().key.append(key);
        has_key_ = true;
    }

    void check_depth(std::size_t levels, int line) const {
        if (levels >= max_depth)
            fail_with(ErrorCode::over_limit, "{}: this is nested past the limit of {} levels; flatten it",
                      Place{std::string(file_), line}, max_depth);
    }

    void open(Tree::Kind kind, int line, std::string_view text = {}) {
        open_.push_back(&place(kind, line, text));
        open_.back()->items.reserve(usual_items);
    }

    // These say whether the root is then complete.

    bool close() {
        std::vector<Tree>& items = open_.back()->items;
        open_.pop_back();
        const bool wastes_room = 4 * items.size() < 3 * items.capacity();
        if (wastes_room && !open_.empty()) items.shrink_to_fit();
        return open_.empty();
    }

    bool add(Tree::Kind kind, int line, std::string_view text) {
        place(kind, line, text);
        return open_.empty();
    }

    Tree take_root() {
        values_ = 0;
        return std::exchange(root_, {});
    }

private:
    /// Each part is made where it is to stay, as a ledger has too many to move.
    Tree& place(Tree::Kind kind, int line, std::string_view text) {
        check_depth(depth(), line);
        if (++values_ > max_values_)
            fail_with(ErrorCode::over_limit, "{}: this is over the limit of {} values; split it",
                      Place{std::string(file_), line}, grouped(max_values_));
        if (!open_.empty() && !std::exchange(has_key_, false)) open_.back()->items.emplace_back();
        Tree& part = open_.empty() ? root_ : open_.back()->items.back();
        part.kind = kind;
        part.line = line;
        part.text.append(text);
        return part;
    }

    static constexpr std::size_t usual_items = 8;

    std::string_view file_;
    std::size_t max_values_;
    Tree root_;
    std::vector<Tree*> open_;  ///< A list or a map does not grow while one of its items is open.
    bool has_key_ = false;     ///< Then the last item of the open map waits for its value.
    std::size_t values_ = 0;
};

}  // namespace rpgtool
