#include <utility>

#include "notation/check.hpp"
#include "notation/scanner.hpp"
#include "rng/limits.hpp"
#include "text/unicode.hpp"

// Recursive descent over:
//   level   = sum [comparison sum]
//   sum     = product {("+" | "-") product}
//   product = signed {("*" | "/") signed}
//   signed  = {"+" | "-"} (variable | atom | [atom] die modifiers)
//   atom    = number | "(" level ")"

namespace rpgtool {
namespace {

using syntax::Operand;
using syntax::Operator;

template <class Form>
Operand node(std::size_t position, Form form) {
    return std::make_shared<const syntax::Node>(syntax::Node{position, std::move(form)});
}

class Parser {
public:
    Parser(Program& program, std::span<const std::string> variables)
        : program_(program), variables_(variables), in_(program) {}

    Operand whole() {
        Operand root = level();
        if (in_.peek() == ')') in_.fail("this ) closes nothing; remove it, or add a ( before it");
        if (!in_.rest().empty()) unexpected("an operator or a modifier such as kh3, r1, ! or >=8");
        return root;
    }

    /// Reads dice, and whatever is added to them, for as long as that makes sense. Gives how far it came.
    std::size_t leading_dice() {
        in_prose_ = true;
        std::size_t length = 0;
        try {
            do {
                dice_or_atom();
                if (program_.terms.empty() || is_word_part(in_.peek())) break;
                length = in_.position();
            } while (take_sign_in_prose());
        } catch (const InputError&) {
            // The rest is prose.
        }
        return length;
    }

private:
    [[noreturn]] void unexpected(std::string_view wanted) const {
        std::string_view rest = in_.rest();
        if (rest.empty()) in_.fail(formatted("the roll ends too soon; expected {}", wanted));
        std::string found;
        append_character(found, take_character(rest));
        in_.fail(formatted("unexpected '{}'; expected {}", printable(found), wanted));
    }

    /// In "d6 - 2 rats" the dash is punctuation, and in "d6-2 rats" and "d6 - 2" it subtracts.
    bool take_sign_in_prose() {
        const bool spaced = is_space(in_.peek());
        in_.skip_spaces();
        const bool signs =
            in_.take("+") || (in_.take("-") && (!spaced || parse_number<int>(trimmed(in_.rest()))));
        in_.skip_spaces();
        return signs && in_.peek() != '(';
    }

    Operand level() {
        in_.skip_spaces();
        const std::size_t outer_start = std::exchange(level_start_, in_.position());
        const bool outer_compared = std::exchange(compared_, false);
        Operand left = sum();
        while (true) {
            const std::size_t at = in_.position();
            const std::optional<Comparison> comparison = in_.take_comparison();
            if (!comparison) break;
            if (std::exchange(compared_, true)) {
                in_.fail_at(at,
                            "two comparisons at one level; put one in parentheses, as in (3d10>7)+(2d10>7)");
            }
            left = test(at, *comparison, left, sum());
        }
        level_start_ = outer_start;
        compared_ = outer_compared;
        return left;
    }

    Operand sum() {
        Operand left = product();
        while (true) {
            const std::size_t at = in_.position();
            const bool adds = in_.take("+");
            if (!adds && !in_.take_minus()) return left;
            left = arithmetic(at, adds ? Operator::add : Operator::subtract, left, product());
        }
    }

    Operand product() {
        Operand left = signed_value();
        while (true) {
            in_.skip_spaces();
            const std::size_t at = in_.position();
            const bool multiplies = in_.take("*") || in_.take("×");
            if (!multiplies && !in_.take("/") && !in_.take("÷")) return left;
            left = arithmetic(at, multiplies ? Operator::multiply : Operator::divide, left, signed_value());
        }
    }

    Operand signed_value() {
        in_.skip_spaces();
        const std::size_t at = in_.position();
        const bool negative = in_.take_minus();
        if (!negative && !in_.take("+")) return dice_or_atom();
        descend(at);
        const Operand value = signed_value();
        --depth_;
        return arithmetic(at, negative ? Operator::subtract : Operator::add, number(0), value);
    }

    Operand dice_or_atom() {
        const std::size_t begin = in_.position();
        if (Operand named = variable()) return named;
        Operand count = atom();
        if (!in_.take("d") && !in_.take("k") && !in_.take("w") && !in_.take("t")) {
            if (!count) unexpected("a number or dice, such as 3d6");
            return count;
        }

        syntax::Dice dice{count ? count : number(1), nullptr, {.begin = begin}};
        read_die(dice);
        parse_modifiers(in_, dice.term, place_at(begin));
        compared_ = compared_ || dice.term.success;

        check_dice(program_, dice);
        dice_ += dice.count->constant().value_or(0);
        check_dice_limit(dice_, "roll fewer");
        if (auto warning = idle_count(program_, dice)) program_.warnings.push_back(std::move(*warning));

        Operand made = node(begin, std::move(dice));
        program_.terms.push_back(&std::get<syntax::Dice>(made->form).term);
        return made;
    }

    [[nodiscard]] Place place_at(std::size_t position) const {
        if (in_prose_) return Place::prose;
        return position == level_start_ ? Place::opening : Place::later;
    }

    /// Gives the dice their kind, and as their sides the top value.
    void read_die(syntax::Dice& dice) {
        const std::size_t start = in_.position();
        if (in_.take("f")) {
            dice.term.kind = DieKind::fate;
            dice.sides = number(1);
            return;
        }
        dice.sides = in_.take("%") ? number(100) : atom();
        if (!dice.sides) unexpected("the die's sides, as in d6, d% or dF");
        const std::string_view written =
            std::string_view(program_.text).substr(start, in_.position() - start);
        if (written == "66") dice.term.kind = DieKind::d66;
        if (written == "666") dice.term.kind = DieKind::d666;
    }

    /// Null if none comes next.
    Operand atom() {
        if (const auto value = in_.take_number()) return number(*value);
        const std::size_t at = in_.position();
        if (!in_.take("(")) return nullptr;
        descend(at);
        Operand inside = level();
        if (!in_.take(")")) unexpected("an operator or )");
        --depth_;
        return inside;
    }

    /// Null if none comes next.
    Operand variable() {
        const std::string_view rest = in_.rest();
        const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_word_part));
        if (variables_.empty() || word.empty() || is_digit(word.front())) return nullptr;

        const auto found = std::ranges::find(variables_, folded(word), folded);
        if (found == variables_.end()) {
            const bool could_be_die = word.size() == 1 || is_digit(word[1]) || folded(word) == "df";
            if (could_be_die) return nullptr;
            in_.fail(formatted("unknown name '{}'; {}", word,
                               suggestion(word, std::vector(variables_.begin(), variables_.end()))));
        }
        const std::size_t at = in_.position();
        in_.take(word);
        return node(at, syntax::Variable{static_cast<std::size_t>(found - variables_.begin())});
    }

    void descend(std::size_t at) {
        if (++depth_ > max_expression_depth) {
            in_.fail_at(at, formatted("this is nested past the limit of {} levels; use fewer parentheses",
                                      max_expression_depth));
        }
    }

    [[nodiscard]] Operand number(std::int64_t value) const {
        return node(in_.position(), syntax::Number{value});
    }

    [[nodiscard]] Operand arithmetic(std::size_t at, Operator sign, const Operand& left,
                                     const Operand& right) const {
        const std::optional<std::int64_t> known_left = left->constant();
        const std::optional<std::int64_t> known_right = right->constant();
        const bool must_fail = sign == Operator::divide && known_right == 0;
        if (known_right && (known_left || must_fail)) {
            return number(program_.calculate(sign, known_left.value_or(0), *known_right, at));
        }
        return node(at, syntax::Arithmetic{sign, left, right});
    }

    [[nodiscard]] Operand test(std::size_t at, Comparison comparison, const Operand& left,
                               const Operand& right) const {
        const std::optional<std::int64_t> known_left = left->constant();
        const std::optional<std::int64_t> known_right = right->constant();
        if (known_left && known_right)
            return number(Condition{comparison, *known_right}.holds(*known_left) ? 1 : 0);
        return node(at, syntax::Test{comparison, left, right});
    }

    Program& program_;
    std::span<const std::string> variables_;
    Scanner in_;
    std::size_t depth_ = 0;
    std::size_t level_start_ = 0;
    bool compared_ = false;  ///< At this level.
    bool in_prose_ = false;
    std::int64_t dice_ = 0;
};

}  // namespace

Program parse_notation(std::string_view text, std::span<const std::string> variables) {
    if (text.size() > max_expression_bytes) {
        fail("the expression is over the limit of {} bytes; shorten it", grouped(max_expression_bytes));
    }
    const std::size_t hash = text.find('#');
    Program program;
    program.text = trimmed(text.substr(0, hash));
    if (hash != std::string_view::npos) program.label = trimmed(text.substr(hash + 1));
    program.root = Parser(program, variables).whole();
    return program;
}

std::size_t leading_dice(std::string_view prose) {
    constexpr std::size_t longest = 64;
    Program program;
    program.text = prose.substr(0, longest);
    return Parser(program, {}).leading_dice();
}

}  // namespace rpgtool
