#include "notation/parse/parser.hpp"
#include "notation/parse/spelling.hpp"
#include "rng/limits.hpp"

// The modifiers of a die or a group, such as !, r, kh, min and >=.

namespace rpgtool::syntax {
namespace {

/// In "2d6 d8" and "1d20>1d8", nobody means to drop eight dice.
bool starts_another_die(const Scanner& in) {
    return in.peek() == 'd' && starts_with_die(in.rest());
}

/// Tells the d of "d20 damage" from a modifier.
bool starts_a_word(const Scanner& in) {
    return is_letter(in.peek()) && !is_modifiers(in.word());
}

}  // namespace

Parser::TermPlace Parser::place_at(std::size_t position) const {
    if (in_prose_) return TermPlace::prose;
    return position == level_start_ ? TermPlace::first : TermPlace::later;
}

void Parser::read_modifiers(Modified& modified) {
    DiceTerm& term = modified.term;
    const TermPlace place = place_at(term.begin);
    for (bool found = true; found;) {
        skip_tags();
        term.end = in_.position();
        if (place == TermPlace::prose && is_space(in_.peek())) break;
        const std::size_t start = in_.skip_spaces();
        if (in_.take_keyword("cs") || in_.take_keyword("cf")) {
            in_.fail_at(
                start,
                phrase("cs and cf mean different things in different tools; count successes with >= and "
                       "failures with f, as in 6d10>=8f1"));
        }
        if (start > term.end && (starts_another_die(in_) || starts_a_word(in_))) break;
        found = take_explosion(modified) || take_reroll(modified) || take_selection(modified) ||
                take_clamp(modified) || take_failure(modified) ||
                (place == TermPlace::first && take_count(modified));
        term.modified = term.modified || found;
    }
    in_.move_to(term.end);
    if (!term.failures.empty() && !term.success && !is_letter(in_.peek())) {
        in_.fail_at(term.begin,
                    phrase("f takes failures from a count of successes; write these dice like (6d10>=8f1)"));
    }
    compared_ = compared_ || term.success;
}

/// Takes a comparison and a number, or a bare number, and gives the comparison.
std::optional<Comparison> Parser::take_condition(Modified& modified, TermNumber number) {
    skip_tags();
    if (take_term_number(modified, number, Allowing::nothing_more)) return Comparison::equal;
    const std::size_t before = in_.position();
    const std::size_t sign = in_.skip_spaces();
    in_.move_to(before);
    const std::optional<Comparison> comparison = in_.take_comparison();
    if (!comparison) return std::nullopt;
    in_.skip_spaces();
    if (!take_term_number(modified, number, Allowing::a_minus_or_name)) {
        expected_value(phrase(
            "a number to compare each die with; to compare totals, use parentheses, as in (1d20)>=1d8"));
    }
    if (number.part != TermPart::success && number.part != TermPart::failure)
        modified.claimed_comparison = sign;
    return comparison;
}

bool Parser::take_explosion(Modified& modified) {
    DiceTerm& term = modified.term;
    const std::size_t start = in_.position();
    if (!in_.take("!")) return false;
    if (term.explosion != Explosion::none)
        in_.fail_at(start, phrase("these dice explode already; give one of !, !! or !p"));
    term.explosion = Explosion::standard;
    if (in_.peek() == '=') {
        program_.warnings.emplace_back(
            phrase("!= makes the dice explode on that face; for 'is not', write <>"));
    } else if (in_.take("!")) {
        term.explosion = Explosion::compound;
    } else if (in_.take("p")) {
        term.explosion = Explosion::penetrating;
    }
    if (const auto comparison = take_condition(modified, {TermPart::explosion})) {
        term.explodes_on = {*comparison, term.explodes_on.value_or(Condition{}).number};
    }
    return true;
}

bool Parser::take_reroll(Modified& modified) {
    const std::size_t start = in_.position();
    const bool once = in_.take("ro");
    if (!once && !in_.take("rr") && !in_.take("r")) return false;
    std::vector<Condition>& rerolls = once ? modified.term.rerolls_once : modified.term.rerolls;
    rerolls.push_back({Comparison::equal, modified.term.lowest_face()});
    const auto comparison =
        take_condition(modified, {once ? TermPart::reroll_once : TermPart::reroll, rerolls.size() - 1});
    const bool has_rolled_faces =
        !modified.rolled_operands.empty() && modified.rolled_operands.front().number.is_a_face();
    if (!comparison && has_rolled_faces)
        in_.fail_at(start,
                    phrase("the lowest of these faces is not known yet; say which to reroll, as in r1"));
    rerolls.back().comparison = comparison.value_or(Comparison::equal);
    return true;
}

bool Parser::take_selection(Modified& modified) {
    Selecting how{};
    if (in_.take("kl")) {
        how = Selecting::keep_lowest;
    } else if (in_.take("kh") || in_.take("k")) {
        how = Selecting::keep_highest;
    } else if (in_.take("dh")) {
        how = Selecting::drop_highest;
    } else if (in_.take("dl") || in_.take("d")) {
        how = Selecting::drop_lowest;
    } else {
        return false;
    }
    // Until a rolled count is known, assume that the term keeps as many dice as it could.
    const bool keeps = how == Selecting::keep_highest || how == Selecting::keep_lowest;
    std::vector<Selection>& selections = modified.term.selections;
    selections.push_back({how, keeps ? max_dice : 0});
    if (!take_term_number(modified, {TermPart::selection, selections.size() - 1}, Allowing::nothing_more))
        selections.back().count = 1;
    return true;
}

bool Parser::take_clamp(Modified& modified) {
    const std::size_t start = in_.position();
    const bool lowest = in_.take("min");
    if (!lowest && !in_.take("max")) return false;
    std::optional<std::int64_t>& bound = lowest ? modified.term.min : modified.term.max;
    if (bound) in_.fail_at(start, phrase("these dice have such a bound already; give one min and one max"));
    bound = 0;
    if (!take_term_number(modified, {lowest ? TermPart::min : TermPart::max}, Allowing::a_minus))
        in_.fail_here(phrase("expected a number, as in min2 or max5"));
    return true;
}

bool Parser::take_failure(Modified& modified) {
    if (!in_.take("f")) return false;
    std::vector<Condition>& failures = modified.term.failures;
    failures.emplace_back();
    const auto comparison = take_condition(modified, {TermPart::failure, failures.size() - 1});
    if (!comparison) in_.fail_here(phrase("expected the faces that fail, as in f1 or f<3"));
    failures.back().comparison = *comparison;
    return true;
}

bool Parser::take_count(Modified& modified) {
    DiceTerm& term = modified.term;
    if (is_digit(in_.peek()) || in_.peek() == '(' || term.success) return false;
    const auto comparison = take_condition(modified, {TermPart::success});
    if (!comparison) return false;
    term.success = {*comparison, term.success.value_or(Condition{}).number};
    if (starts_another_die(in_)) {
        in_.fail_here(
            phrase("this would compare each die with a number, and then drop dice; to compare totals write "
                   "(1d20)>1d20, and to drop write dl"));
    }
    return true;
}

}  // namespace rpgtool::syntax
