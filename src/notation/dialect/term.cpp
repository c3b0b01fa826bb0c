#include "notation/dialect/term.hpp"

#include "notation/parse.hpp"
#include "text/strings.hpp"

namespace rpgtool::dialect {
namespace {

bool selects(const Modifier& modifier) {
    return modifier.effect >= Effect::keep_highest && modifier.effect <= Effect::drop_lowest;
}

bool counts(const Modifier& modifier) {
    return modifier.effect == Effect::count;
}

/// Modifiers of one stage keep their order.
Effect stage_of(const Modifier& modifier) {
    if (rolls_more(modifier)) return Effect::reroll;
    return modifier.effect <= Effect::drop_lowest ? Effect::keep_highest : modifier.effect;
}

/// Our own ! has no limit, and our r has none but the once of ro.
bool has_our_limit(const Modifier& modifier) {
    return modifier.most_dice == without_end &&
           (modifier.times == without_end || (modifier.times == 1 && modifier.effect == Effect::reroll));
}

std::string text_of(const Condition& condition) {
    return formatted("{}{}", name_of(condition.comparison), condition.number);
}

std::string text_of(const Modifier& modifier) {
    constexpr auto letters = spelled("r", "!", "!!", "!p", "min", "max", "kh", "kl", "dh", "dl", "", "f");
    const bool is_once = modifier.effect == Effect::reroll && modifier.times == 1;
    std::string text(is_once ? "ro" : letters.at(static_cast<std::size_t>(modifier.effect)));
    if (!modifier.condition) return text;
    const auto [comparison, number] = *modifier.condition;
    const bool is_bare = comparison == Comparison::equal && number >= 0 && !counts(modifier);
    return text + (is_bare ? std::to_string(number) : text_of(*modifier.condition));
}

/// A count goes before a bare !, which would take the comparison for its own.
Spelling with_modifiers(std::string text, Modifiers modifiers) {
    const auto how_many_counts = std::ranges::count_if(modifiers, counts);
    if (how_many_counts > 1) fail("it counts its dice in two ways at once; keep one comparison");
    if (how_many_counts == 1)
        std::stable_partition(modifiers.begin(), modifiers.end(),
                              [](const Modifier& each) { return each.condition.has_value(); });
    std::string last;
    for (const Modifier& modifier : modifiers) {
        const std::string own = text_of(modifier);
        if (!rolls_more(modifier) || own != last) text += own;
        last = own;
    }
    return {text, how_many_counts == 1 ? Precedence::comparison : Precedence::atom};
}

/// Limits that our terms lack are said with a name for each die. So 2d6 that explode once are
/// (a1=d6; a2=d6; a3=(a1=6)d6; a4=(a2=6)d6; a1+a2+a3+a4), and the dice fall in the usual order.
class NamedDice {
public:
    explicit NamedDice(const Term& term) : term_(term) {
        const std::optional<int> count = term.count.empty() ? 1 : parse_number<int>(term.count);
        if (!count || !term.highest_face || term.lowest_face < 1)
            fail(
                "we limit rerolls and explosions only for plain dice; write their number and sides in "
                "digits");
        for (int die = 0; die < *count; ++die) dice_.push_back({name_for(term.die)});
    }

    void apply(const Modifier& modifier) {
        if (is_closed_ || (modifier.effect == Effect::reroll && modifier.most_dice > 1 &&
                           modifier.most_dice != without_end && modifier.times > 1))
            refuse_combination();
        face_ = modifier.condition.value_or(Condition{Comparison::equal, term_.highest_face.value_or(0)});
        if (modifier.effect == Effect::reroll) return reroll(modifier);
        if (modifier.most_dice != without_end) return explode_a_few(modifier);
        explode(modifier);
    }

    /// `last` keep, drop and count.
    [[nodiscard]] Spelling total(const Modifiers& last) const {
        if (last.empty())
            return {
                formatted("({}{})", namings_,
                          dice_.empty() ? "0" : joined(dice_, "+", [](const Die& die) { return die.name; }))};
        if (is_closed_) refuse_combination();
        std::vector<std::string> members;
        members.reserve(dice_.size());
        for (const Die& die : dice_)
            members.push_back(die.may_be_absent ? formatted("({0}>0) x {0}", die.name) : die.name);
        return {formatted("({}{})", namings_, spelling_of_group(members, last).text)};
    }

private:
    struct Die {
        std::string name;
        bool may_be_absent = false;  ///< It is 0 unless another earned it.
    };

    std::string name_for(const std::string& value) {
        std::string name = formatted("a{}", ++names_);
        namings_ += formatted("{}={}; ", name, value);
        check_expression_length(namings_);
        return name;
    }

    [[nodiscard]] std::string matches(const Die& die) const {
        const std::string test = die.name + text_of(face_);
        return die.may_be_absent && face_.holds(0) ? formatted("{}>0 and {}", die.name, test) : test;
    }

    [[nodiscard]] std::string matches_among(std::span<const Die> dice) const {
        return joined(dice, "+", [&](const Die& die) { return "(" + matches(die) + ")"; });
    }

    /// A die that goes on by itself, if the modifier has no limit.
    [[nodiscard]] std::string new_die(const Modifier& modifier) const {
        const bool goes_on = modifier.times == without_end && modifier.most_dice == without_end;
        return goes_on ? term_.die + text_of(modifier) : term_.die;
    }

    static std::int64_t waves_of(const Modifier& modifier) {
        return modifier.times == without_end ? 1 : modifier.times;
    }

    void reroll(const Modifier& modifier) {
        for (std::int64_t wave = 0; wave < waves_of(modifier) && !dice_.empty(); ++wave) {
            const std::vector<Die> before = dice_;
            for (std::size_t i = 0; i < before.size(); ++i) {
                std::string test = matches(before[i]);
                if (std::cmp_greater_equal(i, modifier.most_dice))
                    test += formatted(" and {}<={}", matches_among(std::span(before).first(i + 1)),
                                      modifier.most_dice);
                dice_[i].name =
                    name_for(formatted("if {} then {} else {}", test, new_die(modifier), before[i].name));
            }
        }
    }

    void explode(const Modifier& modifier) {
        std::vector<Die> last = dice_;
        for (std::int64_t wave = 0; wave < waves_of(modifier) && !last.empty(); ++wave) {
            for (std::size_t i = 0; i < last.size(); ++i) {
                last[i] = {name_for(formatted("({}){}", matches(last[i]), new_die(modifier))), true};
                if (modifier.effect == Effect::compound) {
                    dice_[i].name = name_for(dice_[i].name + "+" + last[i].name);
                } else {
                    dice_.push_back(last[i]);
                }
            }
        }
        is_closed_ = modifier.effect == Effect::explode && modifier.times == without_end;
    }

    /// The third extra die is rolled if three dice have matched by then.
    void explode_a_few(const Modifier& modifier) {
        const std::size_t first_wave = dice_.size();
        for (std::int64_t extra = 1; extra <= modifier.most_dice && first_wave > 0; ++extra) {
            const auto earlier = std::span(dice_).first(modifier.times == 1 ? first_wave : dice_.size());
            dice_.push_back(
                {name_for(formatted("({}>={}){}", matches_among(earlier), extra, term_.die)), true});
        }
    }

    const Term& term_;
    Condition face_;  ///< Of the modifier that is being applied.
    std::string namings_;
    int names_ = 0;
    std::vector<Die> dice_;
    bool is_closed_ = false;  ///< A name stands for a run of dice, so they can only be added up.
};

}  // namespace

void refuse_combination() {
    fail("we have no way to combine these modifiers; leave one out");
}

Spelling spelling_of(Term term, const Rules& rules) {
    Modifiers& modifiers = term.modifiers;
    if (rules.keeps_in_turn && !std::ranges::is_sorted(modifiers, {}, stage_of))
        fail("it keeps or counts dice before it has rolled them all; put r and x first, and cs last");
    std::ranges::stable_sort(modifiers, {}, stage_of);
    const auto last = std::ranges::find_if_not(modifiers, rolls_more);
    const bool take_turns = rules.rerolls_and_explodes_in_turn && last - modifiers.begin() > 1;
    if (!take_turns && std::all_of(modifiers.begin(), last, has_our_limit))
        return with_modifiers(term.count + term.die, modifiers);

    NamedDice dice(term);
    std::for_each(modifiers.begin(), last, [&](const Modifier& modifier) { dice.apply(modifier); });
    return dice.total({last, modifiers.end()});
}

Spelling spelling_of_group(const std::vector<std::string>& items, const Modifiers& modifiers) {
    const auto suits_a_group = [](const Modifier& each) {
        return selects(each) || each.effect >= Effect::count;
    };
    if (!std::ranges::all_of(modifiers, suits_a_group)) refuse_combination();
    // We refuse a plain group of one as a likely slip.
    const std::string_view repeat = items.size() == 1 && !modifiers.empty() ? "1 x " : "";
    return with_modifiers(formatted("{{{}{}}}", repeat, joined(items)), modifiers);
}

}  // namespace rpgtool::dialect
