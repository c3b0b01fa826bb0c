#pragma once

#include "notation/program.hpp"
#include "text/strings.hpp"

namespace rpgtool::syntax {

/// Reads the words of a line from left to right.
class Scanner {
public:
    explicit Scanner(const Program& program) : program_(program) {}

    [[nodiscard]] std::size_t position() const { return position_; }
    void move_to(std::size_t position) { position_ = position; }
    /// From `begin` to the end of what was last taken, spaces aside.
    [[nodiscard]] Stretch since(std::size_t begin) const;
    [[nodiscard]] std::string_view rest() const { return std::string_view(program_.text).substr(position_); }
    [[nodiscard]] char peek() const { return lower(program_.text[position_]); }
    /// The letters, digits and _ that come next.
    [[nodiscard]] std::string_view word() const;

    /// Gives the position after them.
    std::size_t skip_spaces();
    /// Takes `text` if it comes next, in any letter case.
    bool take(std::string_view text);
    /// The same, after any spaces, unless a letter follows.
    bool take_keyword(std::string_view keyword);
    bool take_minus() { return take("-") || take("−") || take("–"); }
    std::optional<std::int64_t> take_number();

    // Spaces before these are taken only with them.

    std::optional<Comparison> take_comparison();
    /// Gives what stands between the brackets.
    std::optional<std::string_view> take_tag();

    [[noreturn]] void fail(std::string_view message) const { program_.fail_at(position_, message); }
    [[noreturn]] void fail_at(std::size_t position, std::string_view message) const {
        program_.fail_at(position, message);
    }

private:
    const Program& program_;
    std::size_t position_ = 0;
};

}  // namespace rpgtool::syntax
