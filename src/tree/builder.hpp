#pragma once

#include <optional>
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
        return depth() > 0 && open_.back().kind == Tree::Kind::map && !key_;
    }
    void set_key(std::string&& key) { key_ = std::move(key); }

    void check_depth(std::size_t levels, int line) const {
        if (levels >= max_depth)
            fail_with(ErrorCode::over_limit, "{}: this is nested past the limit of {} levels; flatten it",
                      Place{std::string(file_), line}, max_depth);
    }

    void open(Tree&& part) {
        admit(part);
        part.items.reserve(usual_items);
        open_.push_back(std::move(part));
    }

    // These return the root once it is complete.

    std::optional<Tree> close() {
        Tree part = std::move(open_.back());
        open_.pop_back();
        const bool wastes_room = 4 * part.items.size() < 3 * part.items.capacity();
        if (wastes_room && !open_.empty()) part.items.shrink_to_fit();
        return attach(std::move(part));
    }

    std::optional<Tree> add(Tree&& scalar) {
        admit(scalar);
        return attach(std::move(scalar));
    }

private:
    void admit(Tree& part) {
        check_depth(depth(), part.line);
        if (++values_ > max_values_)
            fail_with(ErrorCode::over_limit, "{}: this is over the limit of {} values; split it",
                      Place{std::string(file_), part.line}, grouped(max_values_));
        if (key_) part.key = std::move(*key_);
        key_.reset();
    }

    std::optional<Tree> attach(Tree&& part) {
        if (open_.empty()) {
            values_ = 0;
            return std::move(part);
        }
        open_.back().items.push_back(std::move(part));
        return std::nullopt;
    }

    static constexpr std::size_t usual_items = 8;

    std::string_view file_;
    std::size_t max_values_;
    std::vector<Tree> open_;
    std::optional<std::string> key_;
    std::size_t values_ = 0;
};

}  // namespace rpgtool
