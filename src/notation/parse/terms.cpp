#include "notation/parse/parser.hpp"
#include "rng/limits.hpp"

// Dice and groups, the numbers within them, and their modifiers, such as !, r, kh, min and >=.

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

Operand Parser::dice(std::size_t begin, Operand count) {
    DiceNode dice;
    dice.term.begin = begin;
    dice.count = build_.numeric(std::move(count));
    in_.move_to(in_.position() + 1);
    const std::size_t start = in_.position();
    if (in_.take("f")) {
        dice.term.kind = DieKind::fate;
        dice.sides = build_.implied(1);
    } else if (in_.take("{")) {
        read_faces(dice);
    } else {
        dice.sides = in_.take("%") ? build_.implied(100) : take_atom();
        if (!dice.sides) expected_value(phrase("the die's sides, as in d6, d%, dF or d(n)"));
        build_.numeric(dice.sides);
        const std::string_view written = program_.text_between(start, in_.position());
        if (written == "66") dice.term.kind = DieKind::d66;
        if (written == "666") dice.term.kind = DieKind::d666;
    }
    read_modifiers(dice);
    count_roll(begin);
    return build_.dice(std::move(dice));
}

void Parser::read_faces(DiceNode& dice) {
    DiceTerm& term = dice.term;
    term.kind = DieKind::listed;
    const auto read_face = [&](TermPart which) {
        in_.skip_spaces();
        if (!take_term_number(dice, {which, term.listed.size() - 1}, Allowing::a_minus)) {
            in_.fail_here(phrase("expected a face, as in d{0,0,1,2}, d{2..8} or d{1..(n)}"));
        }
        in_.skip_spaces();
    };
    do {
        term.listed.emplace_back();
        const std::size_t rolled_before = dice.rolled_operands.size();
        read_face(TermPart::face);
        if (!in_.take("..")) continue;
        if (dice.rolled_operands.size() > rolled_before)
            dice.rolled_operands.back().number.part = TermPart::first_face;
        read_face(TermPart::last_face);
    } while (in_.take(","));
    if (!in_.take("}"))
        in_.fail_here(phrase("expected a comma or }; faces are whole numbers, as in d{0,2..8}"));
    dice.sides = build_.implied(term.top(0));
}

Operand Parser::take_group() {
    const std::size_t begin = in_.position();
    if (!in_.take("{")) return nullptr;
    Group group;
    group.term.begin = begin;
    {
        const DepthGuard depth_guard(*this, begin);
        do {
            group.items.push_back(item());
        } while (take_comma());
        if (!in_.take("}")) expected_after_value(phrase("an operator, a comma or }"));
    }
    const std::size_t close = in_.position();
    read_modifiers(group);

    const DiceTerm& term = group.term;
    if (term.explosion != Explosion::none || !term.rerolls.empty() || !term.rerolls_once.empty() ||
        term.min || term.max) {
        in_.fail_at(
            close,
            phrase("a group can keep, drop and count, but no more; put !, r, min and max on its dice"));
    }
    if (term.modified && group.items.size() == 1 && group.items[0]->as<Repeat>() == nullptr) {
        const std::string_view only = trimmed(program_.text_between(begin + 1, close - 1));
        refuse_other_tools_syntax(
            begin, message("this group has one member, the total of {}", only),
            phrase("test a total as in (d20+5)>=15, and keep or count dice as in 4d6kh3 or {4 x d6, d8}kh3"));
    }
    const auto repeats = [](const Operand& each) { return each->as<Repeat>() != nullptr; };
    if (std::ranges::none_of(group.items, repeats))
        warn_of_idle_selections(program_, term, std::ssize(group.items));
    return build_.group(std::move(group));
}

Operand Parser::item() {
    const std::size_t begin = in_.skip_spaces();
    Operand first = argument();
    const std::size_t sign = in_.skip_spaces();
    if (!take_repeat_sign(*first)) return first;
    const DepthGuard depth_guard(*this, sign);
    std::optional<Builder::MaybeSkipped> maybe_skipped;
    if (first->known.value_or(0) <= 0) maybe_skipped.emplace(build_);
    Repeat repeat{first, item()};
    return build_.node(begin, sign, std::move(repeat));
}

bool Parser::take_term_number(Modified& modified, TermNumber number, Allowing allowing) {
    const std::size_t begin = in_.position();
    const bool negative = allowing != Allowing::nothing_more && in_.take_minus();
    Operand value = take_diceless(allowing);
    if (!value) {
        in_.move_to(begin);
        return false;
    }
    if (negative) value = build_.arithmetic(begin, begin, {Operator::subtract, build_.implied(0), value});
    if (value->known) {
        modified.term.set(number, *value->known);
    } else {
        modified.rolled_operands.push_back({number, build_.numeric(value)});
    }
    return true;
}

Operand Parser::take_diceless(Allowing allowing) {
    if (is_digit(in_.peek())) return take_atom();
    if (in_prose_) return nullptr;
    const std::size_t begin = in_.position();
    const std::size_t rolls_before = rolls_;
    Operand inside = take_parenthesis();
    const bool is_call = trimmed(in_.rest().substr(in_.word().size())).starts_with('(');
    if (!inside && allowing == Allowing::a_minus_or_name && !is_call) inside = take_name();
    if (rolls_ > rolls_before) {
        in_.fail_at(
            begin,
            phrase("no dice can be rolled here; name them first, as in n = d4; 6d6kh(n), or compare totals, "
                   "as in (1d20)>=1d8"));
    }
    return inside;
}

std::size_t Parser::leading_dice() {
    in_prose_ = true;
    std::size_t length = 0;
    try {
        do {
            value();
            if (!program_.has_dice || is_word_part(in_.peek()) ||
                !is_terms_and_arithmetic(program_.text_between(0, in_.position())))
                break;
            length = in_.position();
        } while (take_sign_in_prose());
    } catch (const Error&) {
        // The rest is prose.
    }
    return length;
}

/// In "d6 - 2 rats" the dash is punctuation, and in "d6-2 rats" and "d6 - 2" it subtracts.
bool Parser::take_sign_in_prose() {
    const bool spaced = is_space(in_.peek());
    in_.skip_spaces();
    const bool signs =
        in_.take("+") || (in_.take("-") && (!spaced || parse_number<int>(trimmed(in_.rest()))));
    in_.skip_spaces();
    return signs && in_.peek() != '(';
}

void Parser::read_modifiers(Modified& modified) {
    DiceTerm& term = modified.term;
    // A comparison counts the dice of a term that starts its left side. After any other, it tests the total.
    const bool may_count = !in_prose_ && term.begin == level_start_;
    for (bool found = true; found;) {
        skip_tags();
        term.end = in_.position();
        if (in_prose_ && is_space(in_.peek())) break;  // "d6 rats" rerolls nothing.
        const std::size_t start = in_.skip_spaces();
        if (in_.take_keyword("cs") || in_.take_keyword("cf")) {
            refuse_other_tools_syntax(
                start,
                phrase(
                    "cs and cf mean different things in different tools, so we count with a bare >= or <="),
                phrase("take failures away with f, as in 6d10>=8f1"));
        }
        if (start > term.end && (starts_another_die(in_) || starts_a_word(in_))) break;
        found = take_explosion(modified) || take_reroll(modified) || take_selection(modified) ||
                take_clamp(modified) || take_failure(modified) || (may_count && take_count(modified));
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
    if (comparison == Comparison::less && program_.text_of(in_.since(start)).ends_with("<2") &&
        modified.term.lowest_face() == 1) {
        program_.warnings.push_back(
            message("{0}<2 rerolls only a 1; write {0}1 for that, or {0}<=2 to reroll a 2 as well",
                    once ? "ro" : "r"));
    }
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
    std::vector<Selection>& selections = modified.term.selections;
    selections.push_back({how, keeps(how) ? max_dice : 0});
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
