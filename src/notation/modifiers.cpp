#include "notation/scanner.hpp"

// Parses what may follow a die: !, r, kh, min, >= and their kin.

namespace rpgtool {
namespace {

bool take_explosion(Scanner& in, DiceTerm& term) {
    const std::size_t start = in.position();
    if (!in.take("!")) return false;
    if (term.explosion != Explosion::none) {
        in.fail_at(start, "these dice explode already; give one of !, !! or !p");
    }
    term.explosion = Explosion::standard;
    if (in.take("!")) {
        term.explosion = Explosion::compound;
    } else if (in.take("p")) {
        term.explosion = Explosion::penetrating;
    }
    term.explodes_on = in.take_condition();
    return true;
}

bool take_reroll(Scanner& in, DiceTerm& term) {
    const bool once = in.take("ro");
    if (!once && !in.take("rr") && !in.take("r")) return false;
    std::vector<Condition>& rerolls = once ? term.rerolls_once : term.rerolls;
    rerolls.push_back(in.take_condition().value_or(Condition{Comparison::equal, term.lowest_face()}));
    return true;
}

bool take_selection(Scanner& in, DiceTerm& term) {
    Selecting how{};
    if (in.take("kl")) {
        how = Selecting::keep_lowest;
    } else if (in.take("kh") || in.take("k")) {
        how = Selecting::keep_highest;
    } else if (in.take("dh")) {
        how = Selecting::drop_highest;
    } else if (in.take("dl") || in.take("d")) {
        how = Selecting::drop_lowest;
    } else {
        return false;
    }
    term.selections.push_back({how, in.take_number().value_or(1)});
    return true;
}

bool take_clamp(Scanner& in, DiceTerm& term) {
    const std::size_t start = in.position();
    const bool lowest = in.take("min");
    if (!lowest && !in.take("max")) return false;
    std::optional<std::int64_t>& bound = lowest ? term.min : term.max;
    if (bound) in.fail_at(start, "these dice have such a bound already; give one min and one max");
    bound = in.take_signed_number();
    if (!bound) in.fail("expected a number, as in min2 or max5");
    if (term.min && term.max && term.min > term.max) in.fail_at(start, "min is over max; swap them");
    return true;
}

bool take_failure(Scanner& in, DiceTerm& term) {
    if (!in.take("f")) return false;
    const auto condition = in.take_condition();
    if (!condition) in.fail("expected the faces that fail, as in f1 or f<3");
    term.failures.push_back(*condition);
    return true;
}

/// In "2d6 d8" and "1d20>1d8", nobody means to drop eight dice.
bool starts_another_die(const Scanner& in) {
    const std::string_view next = in.rest().substr(0, 2);
    return next.size() == 2 && lower(next[0]) == 'd' && is_digit(next[1]);
}

bool take_count(Scanner& in, DiceTerm& term) {
    if (is_digit(in.peek()) || term.success) return false;
    term.success = in.take_condition();
    if (term.success && starts_another_die(in)) {
        in.fail(
            "this would compare each die with a number, and then drop dice; to compare totals write "
            "(1d20)>1d20, and to drop write dl");
    }
    return term.success.has_value();
}

}  // namespace

void parse_modifiers(Scanner& in, DiceTerm& term, Place place) {
    for (bool found = true; found;) {
        term.end = in.position();
        if (place == Place::prose && is_space(in.peek())) break;
        in.skip_spaces();
        if (const std::size_t start = in.position(); in.take("cs") || in.take("cf")) {
            in.fail_at(start,
                       "cs and cf mean different things in different tools; count successes with >= and "
                       "failures with f, as in 6d10>=8f1");
        }
        if (in.position() > term.end && starts_another_die(in)) break;
        found = take_explosion(in, term) || take_reroll(in, term) || take_selection(in, term) ||
                take_clamp(in, term) || take_failure(in, term) ||
                (place == Place::opening && take_count(in, term));
        term.modified = term.modified || found;
    }
    in.move_to(term.end);
    if (!term.failures.empty() && !term.success && !is_letter(in.peek())) {
        in.fail_at(term.begin,
                   "f takes failures from a count of successes; write these dice like (6d10>=8f1)");
    }
}

}  // namespace rpgtool
