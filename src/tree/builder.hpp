#pragma once

#include <optional>
#include <utility>

#include "messages/error.hpp"
#include "tree/tree.hpp"

namespace rpgtool {

/// Makes a Tree of a parser's events, within limits.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view file) : file_(file) {}

    [[nodiscard]] std::size_t depth() const { return open_.size(); }
    [[nodiscard]] bool needs_key() const {
        return depth() > 0 && open_.back().kind == Tree::Kind::map && !key_;
    }
    void set_key(std::string key) { key_ = std::move(key); }

    void open(Tree&& part) {
        admit(part);
        part.items.reserve(usual_items);
        open_.push_back(std::move(part));
    }

    // These give the whole, once that is complete.

    std::optional<Tree> close() {
        Tree part = std::move(open_.back());
        open_.pop_back();
        return attach(std::move(part));
    }

    std::optional<Tree> add(Tree&& scalar) {
        admit(scalar);
        return attach(std::move(scalar));
    }

private:
    void admit(Tree& part) {
        if (depth() == max_depth)
            fail_with(ErrorCode::over_limit, "{}: this is nested past the limit of {} levels; flatten it",
                      Place{std::string(file_), part.line}, max_depth);
        if (++parts_ > max_parts)
            fail_with(ErrorCode::over_limit, "{}: this is over the limit of {} values; split it",
                      Place{std::string(file_), part.line}, grouped(max_parts));
        if (key_) part.key = std::move(*key_);
        key_.reset();
    }

    std::optional<Tree> attach(Tree&& part) {
        if (open_.empty()) {
            parts_ = 0;
            return std::move(part);
        }
        open_.back().items.push_back(std::move(part));
        return std::nullopt;
    }

    static constexpr std::size_t usual_items = 4;
    static constexpr std::size_t max_depth = 64;
    static constexpr std::size_t max_parts = 1'000'000;

    std::string_view file_;
    std::vector<Tree> open_;
    std::optional<std::string> key_;
    std::size_t parts_ = 0;
};

}  // namespace rpgtool
