#pragma once

#include "notation/program.hpp"
#include "text/strings.hpp"

namespace rpgtool {

/// Reads the words of an expression from left to right.
class Scanner {
public:
    explicit Scanner(const Program& program) : program_(program) {}

    [[nodiscard]] std::size_t position() const { return position_; }
    void move_to(std::size_t position) { position_ = position; }
    [[nodiscard]] std::string_view rest() const { return std::string_view(program_.text).substr(position_); }
    [[nodiscard]] char peek() const { return lower(program_.text[position_]); }

    void skip_spaces();
    /// Takes `word` if it comes next, in any letter case.
    bool take(std::string_view word);
    bool take_minus() { return take("-") || take("−") || take("–"); }
    std::optional<std::int64_t> take_number();
    std::optional<std::int64_t> take_signed_number();
    /// Spaces before it are taken only with it.
    std::optional<Comparison> take_comparison();
    /// A comparison and a number, or a bare number.
    std::optional<Condition> take_condition();

    [[noreturn]] void fail(std::string_view message) const { program_.fail_at(position_, message); }
    [[noreturn]] void fail_at(std::size_t position, std::string_view message) const {
        program_.fail_at(position, message);
    }

private:
    const Program& program_;
    std::size_t position_ = 0;
};

/// Where a dice term stands, which decides what may follow it.
enum class Place {
    opening,  ///< First at its level, where a comparison counts its dice.
    later,    ///< Where a comparison belongs to the total.
    prose,    ///< As later, and a space ends it, since "d6 rats" rerolls nothing.
};

/// Reads all the modifiers that follow a die.
void parse_modifiers(Scanner& in, DiceTerm& term, Place place);

}  // namespace rpgtool
