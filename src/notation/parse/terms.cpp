#include "notation/parse/parser.hpp"
#include "notation/parse/spelling.hpp"

// Dice and groups, and the numbers within them.

namespace rpgtool::syntax {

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
    ++rolls_;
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
        const std::string_view modifiers = program_.text_between(close, term.end);
        Message advice = message("to choose among its dice, write {}{}", only, modifiers);
        if (group.items[0]->as<DiceNode>() == nullptr) {
            advice = term.selections.empty()
                         ? message("to test it, write ({}){}", only, modifiers)
                         : phrase("to choose among dice, list them, as in {4 x d6, d8}kh3");
        }
        in_.fail_at(begin, message("this group has one member, the total of {}; {}", only, advice));
    }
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

}  // namespace rpgtool::syntax
