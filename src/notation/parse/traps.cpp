#include "notation/parse/builder.hpp"

namespace rpgtool::syntax {
namespace {

/// Splits the text of a counted term at its comparison.
std::pair<std::string_view, std::string_view> halves_of(std::string_view written) {
    constexpr std::string_view comparison_starts = "<>=\xE2";  // E2 is the first byte of ≤ and ≥.
    std::size_t sign = written.size();
    int depth = 0;
    for (std::size_t at = 0; at < written.size() && sign == written.size(); ++at) {
        if (written[at] == '(' || written[at] == '{' || written[at] == '[') ++depth;
        if (written[at] == ')' || written[at] == '}' || written[at] == ']') --depth;
        if (depth == 0 && comparison_starts.find(written[at]) != std::string_view::npos) sign = at;
    }
    return {trimmed(written.substr(0, sign)), written.substr(sign)};
}

/// Where a comparison that went to ! or r stands, in a term or in arithmetic on terms.
std::optional<std::size_t> claimed_comparison(const Node& node) {
    if (const auto* const arithmetic = node.as<Arithmetic>()) {
        const std::optional<std::size_t> last = claimed_comparison(*arithmetic->right);
        return last ? last : claimed_comparison(*arithmetic->left);
    }
    const auto* const dice = node.as<DiceNode>();
    return dice != nullptr && !dice->term.success ? dice->claimed_comparison : std::nullopt;
}

/// The leftmost operand of some arithmetic.
const Node& leftmost_of(const Node& node) {
    if (const auto* const block = node.as<StatementBlock>()) return leftmost_of(block->result());
    const auto* const arithmetic = node.as<Arithmetic>();
    const bool opens_with_left = arithmetic != nullptr && is_infix(arithmetic->sign);
    return opens_with_left ? leftmost_of(*arithmetic->left) : node;
}

/// Whether nothing follows the comparison that counts the term, so that advice can move that comparison.
bool ends_with_its_count(const Modified& modified, std::string_view target) {
    const bool has_more =
        target.find('!') != std::string_view::npos || target.find('k') != std::string_view::npos;
    return !modified.claimed_comparison && modified.term.failures.empty() &&
           !(has_more && std::ranges::any_of(target, is_digit));
}

const Node& through_names(const Program& program, const Node& node) {
    const auto* const name = node.as<Name>();
    return name == nullptr ? node : through_names(program, *program.named[name->slot]);
}

}  // namespace

void check_counted(const Program& program, const Node& subject) {
    const std::optional<std::size_t> sign = claimed_comparison(subject);
    if (!sign) return;
    if (program.text_between(*sign - 1, *sign + 1) == "!=")
        program.fail_at(*sign - 1, phrase("!= makes the dice explode on that face; for 'is not', write <>"));
    program.fail_at(
        *sign, message("this comparison belongs to the ! or r before it, so nothing is tested; write ({}){}",
                       trimmed(program.text_between(subject.source.begin, *sign)),
                       replaced(program.text_between(*sign, subject.source.end), " ", "")));
}

void check_condition(const Program& program, const Node& condition) {
    const auto* const block = condition.as<StatementBlock>();
    if (block != nullptr) return check_condition(program, block->result());
    check_counted(program, condition);
    const Node& first = leftmost_of(condition);
    if (first.modified() == nullptr || !first.modified()->term.success || keeps_only_one(first)) return;
    const std::string_view written = program.text_of(first.source);
    const auto [dice, target] = halves_of(written);
    if (!ends_with_its_count(*first.modified(), target)) {
        program.fail_at(
            first.source.begin,
            message(
                "{0} counts the dice that match, which is no yes or no; compare that count, as in ({0}) > 0",
                written));
    }
    program.fail_at(first.source.begin,
                    message("{} counts the dice that match, which is no yes or no; to test the total write "
                            "({}){}, and to ask whether any matches write count({}) > 0",
                            written, dice, replaced(target, " ", ""), written));
}

void check_polish_dice(const Program& program, const Node& count, SourceRange written,
                       std::string_view rest) {
    const auto* const dice = leftmost_of(count).as<DiceNode>();
    if (dice == nullptr) return;
    const std::string_view term = program.text_of(dice->term);
    if (lower(term[digits_at(term)]) != 'd') return;
    const std::string_view letters = leading_name(rest);
    const std::string keep =
        digits_at(letters, 1) > 0 ? formatted("kh{}", letters.substr(1)) : std::string(letters);
    program.fail_at(written.end,
                    message("after a parenthesis, k is a Polish die; to keep dice write {}{}, and to roll "
                            "that many dice write d for k",
                            term, keep));
}

void warn_of_idle_selections(Program& program, const DiceTerm& term, std::int64_t count) {
    const std::string_view written = program.text_of(term);
    // A number in parentheses may be another the next time.
    const bool is_spelled_out =
        written.starts_with('{') ? !written.ends_with(')') : written.find('(') == npos;
    if (term.selections.empty() || term.earns_dice() || count == 0 || !is_spelled_out) return;
    if (term.kept(count).size() == 0) {
        program.warnings.push_back(message("{} always leaves no dice; keep more, or drop fewer", written));
        return;
    }
    const auto keeps_too_many = [&](const Selection& selection) {
        return keeps(selection.how) && selection.count > count;
    };
    if (std::ranges::any_of(term.selections, keeps_too_many))
        program.warnings.push_back(message(
            "{} has only {} to keep, so it keeps them all; roll more, or keep fewer", written, count));
}

void warn_of_idle_conditions(Program& program, const DiceNode& dice, std::int64_t sides) {
    const DiceTerm& term = dice.term;
    if (!term.success && !term.explodes_on) return;
    const std::string_view written = program.text_of(term);
    const Ranges runs = term.face_runs(sides);
    if (term.explodes_on &&
        std::ranges::none_of(runs, [&](Range run) { return term.explodes(run.low, sides); })) {
        program.warnings.push_back(
            message("{} never explodes, as a comparison straight after ! says which faces do; to test the "
                    "total write (5d6!!)>=7, and to count dice write 5d6>=7!!",
                    written));
    }
    const bool values_are_not_faces =
        term.explosion == Explosion::compound || term.explosion == Explosion::penetrating;
    if (!term.success || values_are_not_faces || keeps_only_one(dice)) return;

    const Condition success = *term.success;
    const auto matching =
        std::ranges::count_if(runs, [&](Range run) { return success.holds(term.clamped(run.low)); });
    if (matching > 0 && matching < std::ssize(runs)) return;
    const auto [uncounted, target] = halves_of(written);
    const std::string comparison = ends_with_its_count(dice, target)
                                       ? replaced(target, " ", "")
                                       : formatted("{}{}", name_of(success.comparison), success.number);
    program.warnings.push_back(message(
        "{} counts dice, and {}; to test the total, write ({}){}", written,
        matching == 0 ? phrase("no face matches") : phrase("every face matches"), uncounted, comparison));
}

void warn_of_one_member(Program& program, const Node& aggregate) {
    const auto& [query, written_subject, number] = std::get<Aggregate>(aggregate.form);
    const Node& subject = through_names(program, *written_subject);
    const auto warn = [&](const Message& advice) {
        program.warnings.push_back(Message::joined({program.text_of(aggregate.source), advice}, " "));
    };
    if (query.kind != QueryKind::count) {
        const auto* const dice = subject.as<DiceNode>();
        if (number && dice != nullptr && dice->count->known == 1 &&
            through_names(program, *number).as<DiceNode>() != nullptr) {
            warn(phrase(
                "takes its second roll for a number of dice; to choose between two rolls, write max or min"));
        }
    } else if (!number && (subject.type == Type::truth ||
                           (subject.modified() != nullptr && subject.modified()->term.success))) {
        warn(phrase(
            "is always 1, as the comparison has made one total of the dice; write it as count's own, as in "
            "count(p >= 5)"));
    } else if (number && (subject.as<Arithmetic>() != nullptr || (subject.known && !number->known))) {
        warn(phrase(
            "tests one total; to count dice, put just them before the comparison, as in count(p >= 5)"));
    }
}

void warn_of_arithmetic_on_target(Program& program, const Node& arithmetic) {
    const Node& left = *operands_of(arithmetic).front();
    const bool is_bare = left.source.begin == arithmetic.source.begin;
    if (!is_bare || left.as<DiceNode>() == nullptr || left.type != Type::truth) return;
    const auto [die, target] = halves_of(program.text_of(arithmetic.source));
    program.warnings.push_back(
        message("{} gives 1 or 0, and the arithmetic is done on that; to do it on the target, write ({}){}",
                program.text_of(left.source), die, target));
}

}  // namespace rpgtool::syntax
