#include <utility>

#include "notation/scanner.hpp"
#include "rng/limits.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// Recursive descent over:
///   level   = sum [comparison sum]
///   sum     = product {("+" | "-") product}
///   product = signed {("*" | "/") signed}
///   signed  = {"+" | "-"} (atom | [atom] die modifiers)
///   atom    = number | variable | "(" level ")"
class Parser {
public:
    Parser(Program& program, std::span<const std::string> variables)
        : program_(program), variables_(variables), in_(program) {}

    void parse() {
        level();
        if (in_.peek() == ')') in_.fail("this ) closes nothing; remove it, or add a ( before it");
        if (!in_.rest().empty()) unexpected("an operator or a modifier such as kh3, r1, ! or >=8");
    }

private:
    [[noreturn]] void unexpected(std::string_view wanted) const {
        std::string_view rest = in_.rest();
        if (rest.empty()) in_.fail(formatted("the roll ends too soon; expected {}", wanted));
        std::string found;
        append_character(found, take_character(rest));
        in_.fail(formatted("unexpected '{}'; expected {}", printable(found), wanted));
    }

    void level() {
        in_.skip_spaces();
        const std::size_t outer_start = std::exchange(level_start_, in_.position());
        const bool outer_compared = std::exchange(compared_, false);
        sum();
        for (std::size_t at = in_.position(); const auto comparison = in_.take_comparison();
             at = in_.position()) {
            if (std::exchange(compared_, true)) {
                in_.fail_at(at,
                            "two comparisons at one level; put one in parentheses, as in (3d10>7)+(2d10>7)");
            }
            sum();
            emit({Operation::compare, static_cast<std::int64_t>(*comparison), at});
        }
        level_start_ = outer_start;
        compared_ = outer_compared;
    }

    void sum() {
        product();
        while (true) {
            const std::size_t at = in_.position();
            const bool adds = in_.take("+");
            if (!adds && !in_.take_minus()) return;
            product();
            emit({adds ? Operation::add : Operation::subtract, 0, at});
        }
    }

    void product() {
        signed_value();
        while (true) {
            in_.skip_spaces();
            const std::size_t at = in_.position();
            const bool multiplies = in_.take("*") || in_.take("×");
            if (!multiplies && !in_.take("/") && !in_.take("÷")) return;
            signed_value();
            emit({multiplies ? Operation::multiply : Operation::divide, 0, at});
        }
    }

    void signed_value() {
        in_.skip_spaces();
        const std::size_t at = in_.position();
        const bool negative = in_.take_minus();
        if (!negative && !in_.take("+")) return dice_or_atom();
        descend(at);
        push(0);
        signed_value();
        emit({negative ? Operation::subtract : Operation::add, 0, at});
        --depth_;
    }

    void dice_or_atom() {
        DiceTerm term;
        term.begin = in_.position();
        if (variable()) return;
        const bool counted = atom();
        if (!in_.take("d") && !in_.take("k") && !in_.take("w") && !in_.take("t")) {
            if (!counted) unexpected("a number or dice, such as 3d6");
            return;
        }
        if (!counted) push(1);
        const std::optional<std::int64_t> count = last_number();
        term.kind = die();
        const std::optional<std::int64_t> sides = last_number();
        parse_modifiers(in_, term, term.begin == level_start_ ? Counting::allowed : Counting::not_here);
        compared_ = compared_ || term.success;
        check(term, count, sides);
        term.checked = count && sides;
        program_.steps.push_back({Operation::dice, std::ssize(program_.terms), term.begin});
        program_.terms.push_back(std::move(term));
    }

    /// Pushes the die's top value.
    DieKind die() {
        if (in_.take("f")) return push(1), DieKind::fate;
        if (in_.take("%")) return push(100), DieKind::plain;
        const std::size_t start = in_.position();
        if (!atom()) unexpected("the die's sides, as in d6, d% or dF");
        const std::string_view written =
            std::string_view(program_.text).substr(start, in_.position() - start);
        if (written == "66") return DieKind::d66;
        return written == "666" ? DieKind::d666 : DieKind::plain;
    }

    bool atom() {
        if (const auto number = in_.take_number()) return push(*number), true;
        const std::size_t at = in_.position();
        if (!in_.take("(")) return false;
        descend(at);
        level();
        if (!in_.take(")")) unexpected("an operator or )");
        --depth_;
        return true;
    }

    bool variable() {
        const std::string_view rest = in_.rest();
        const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_word_part));
        if (variables_.empty() || word.empty() || is_digit(word.front())) return false;
        const auto found = std::ranges::find(variables_, folded(word), folded);
        if (found == variables_.end()) {
            const bool could_be_die = word.size() == 1 || is_digit(word[1]) || folded(word) == "df";
            if (could_be_die) return false;
            in_.fail(formatted("unknown name '{}'; {}", word,
                               suggestion(word, std::vector(variables_.begin(), variables_.end()))));
        }
        program_.steps.push_back({Operation::variable, found - variables_.begin(), in_.position()});
        in_.take(word);
        return true;
    }

    /// Refuses now, and not after some dice have been rolled, what can be known now.
    void check(const DiceTerm& term, std::optional<std::int64_t> count, std::optional<std::int64_t> sides) {
        const DiceTerm& known = sides ? term : DiceTerm{};
        if (const auto fault = known.fault(count.value_or(0), sides.value_or(1))) {
            in_.fail_at(term.begin, *fault);
        }
        check_dice_limit(dice_ += count.value_or(0), "roll fewer");
        if (!sides || !term.success || term.explosion == Explosion::compound) return;
        const Ranges runs = term.face_runs(*sides);
        const auto matching = std::ranges::count_if(
            runs, [&](Range run) { return term.success->holds(term.clamped(run.low)); });
        if (matching > 0 && matching < std::ssize(runs)) return;
        const std::string_view written = program_.text_of(term);
        const std::string_view dice = trimmed(written.substr(0, written.find_first_of("<>=\xE2")));
        const auto sign =
            spelled("=", "<>", "<", "<=", ">", ">=").at(static_cast<std::size_t>(term.success->comparison));
        program_.warnings.push_back(
            formatted("{} counts dice, and {} face matches; to test the total, write ({}){}{}", written,
                      matching == 0 ? "no" : "every", dice, sign, term.success->number));
    }

    void descend(std::size_t at) {
        if (++depth_ > max_expression_depth) {
            in_.fail_at(at, formatted("this is nested past the limit of {} levels; use fewer parentheses",
                                      max_expression_depth));
        }
    }

    void push(std::int64_t number) { program_.steps.push_back({Operation::number, number, in_.position()}); }

    [[nodiscard]] std::optional<std::int64_t> last_number(std::size_t back = 1) const {
        const Step& step = program_.steps[program_.steps.size() - back];
        return step.operation == Operation::number ? std::optional(step.argument) : std::nullopt;
    }

    /// Works out at once what needs no dice.
    void emit(const Step& step) {
        const std::optional<std::int64_t> right = last_number();
        const std::optional<std::int64_t> left = right ? last_number(2) : std::nullopt;
        if (left || (step.operation == Operation::divide && right == 0)) {
            const std::int64_t value = program_.apply(step, left.value_or(0), *right);
            program_.steps.pop_back();
            program_.steps.back().argument = value;
        } else {
            program_.steps.push_back(step);
        }
    }

    Program& program_;
    std::span<const std::string> variables_;
    Scanner in_;
    std::size_t depth_ = 0;
    std::size_t level_start_ = 0;
    bool compared_ = false;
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
    Parser(program, variables).parse();
    return program;
}

}  // namespace rpgtool
