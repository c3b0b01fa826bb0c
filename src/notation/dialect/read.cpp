#include "notation/dialect/term.hpp"
#include "notation/parse.hpp"
#include "notation/parse/scanner.hpp"
#include "text/strings.hpp"

// Reads a roll by one dialect's rules, and writes ours as it goes.
//
//   roll    = sum [comparison sum]
//   sum     = product {("+" | "-") product}
//   product = signed {("*" | "/") signed}
//   signed  = {"+" | "-"} (call | name | group | [atom] die modifiers | atom)

namespace rpgtool::dialect {
namespace {

/// All the tools spell these alike.
constexpr auto selections = std::to_array<ModifierRule>({
    {"kl", Effect::keep_lowest},
    {"kh", Effect::keep_highest},
    {"k", Effect::keep_highest},
    {"dh", Effect::drop_highest},
    {"dl", Effect::drop_lowest},
    {"d", Effect::drop_lowest},
});

class Reader {
public:
    Reader(std::string_view text, const Rules& rules) : rest_(text), rules_(rules) {}

    Amount whole_line() {
        Amount amount = roll();
        if (peek() != '\0') refuse();
        return amount;
    }

private:
    /// Passes over spaces and [tags].
    char peek() {
        for (rest_ = trimmed(rest_); rest_.starts_with('[') && !rules_.has_obsidian_dice;
             rest_ = trimmed(rest_)) {
            const std::size_t close = rest_.find(']');
            if (close == npos) refuse();
            rest_.remove_prefix(close + 1);
        }
        return rest_.empty() ? '\0' : lower(rest_.front());
    }

    bool take(std::string_view text) { return peek() != '\0' && consume(rest_, text); }
    bool take_minus() { return take("-") || take("−") || take("–"); }

    void expect(std::string_view text) {
        if (!take(text)) refuse();
    }

    [[noreturn]] void refuse() const {
        if (rest_.empty()) fail("it ends too soon; finish the roll");
        fail("we do not read '{}' in the dice of {}; write it another way", shortened(rest_), rules_.name);
    }

    std::string_view take_digits() {
        const std::string_view digits = rest_.substr(0, digits_at(rest_));
        rest_.remove_prefix(digits.size());
        return digits;
    }

    std::optional<std::int64_t> take_number() {
        if (digits_at(rest_) == 0) return std::nullopt;
        if (!parse_number<std::int32_t>(rest_.substr(0, digits_at(rest_)))) refuse();
        return parse_number<std::int64_t>(take_digits());
    }

    std::int64_t number() {
        const bool is_negative = take_minus();
        const std::optional<std::int64_t> value = take_number();
        if (!value) refuse();
        return is_negative ? -*value : *value;
    }

    std::optional<Comparison> take_comparison() {
        using enum Comparison;
        if (take(">=") || take("=>") || take("≥")) return at_least;
        if (take("<=") || take("=<") || take("≤")) return at_most;
        if (take("<>") || (rules_.has_obsidian_dice && take("=!"))) return unequal;
        if (take(">")) return rules_.comparisons_include_number ? at_least : greater;
        if (take("<")) return rules_.comparisons_include_number ? at_most : less;
        return take("=") ? std::optional(equal) : std::nullopt;
    }

    /// An operand, as arithmetic sees it.
    [[nodiscard]] Amount settled(const Amount& amount) const {
        return rules_.rounds_each_division ? amount.rounded(Rounding::down) : amount;
    }

    Amount roll() {
        if (++depth_ > max_expression_depth) refuse();
        starts_level_ = true;
        Amount left = sum();
        if (const auto comparison = rules_.tests_totals ? take_comparison() : std::nullopt) {
            const Spelling total = settled(left).whole();
            const Spelling target = settled(sum()).whole();
            // Without parentheses, dice alone would be counted.
            const std::string tested =
                total.precedence == Precedence::atom ? "(" + total.text + ")" : total.as(Precedence::sum);
            left = Spelling{formatted("{}{}{}", tested, name_of(*comparison), target.as(Precedence::sum)),
                            Precedence::comparison};
        }
        --depth_;
        return left;
    }

    Amount sum() {
        for (Amount left = product();;) {
            const bool adds = take("+");
            if (!adds && !take_minus()) return left;
            left = settled(left).plus(adds ? '+' : '-', settled(product()));
        }
    }

    Amount product() {
        for (Amount left = signed_value();;) {
            const bool multiplies = take("*") || take("×");
            if (!multiplies && !take("/") && !take("÷")) return left;
            const Amount right = settled(signed_value());
            left = multiplies ? settled(left).times(right) : settled(left).over(right);
        }
    }

    Amount signed_value() {
        bool is_negative = false;
        for (bool minus = take_minus(); minus || take("+"); minus = take_minus()) {
            is_negative = is_negative != minus;
            starts_level_ = false;
        }
        Amount amount = value(std::exchange(starts_level_, false));
        return is_negative ? settled(amount).negated() : amount;
    }

    Amount value(bool is_first) {
        if (take("{")) return group(is_first);
        if (is_at_a_die()) return dice("", is_first);
        if (peek() == '@' || is_letter(peek())) return name_or_call();
        Amount count = atom();
        if (!is_at_a_die()) return count;
        const std::string text = settled(count).whole().text;
        return dice(digits_at(text) == text.size() ? text : "(" + text + ")", is_first);
    }

    bool is_at_a_die() {
        return peek() == 'd' && (leading_name(rest_).size() == 1 || is_digit(rest_[1]) ||
                                 (lower(rest_[1]) == 'f' && syntax::reads_as_dice(leading_name(rest_))));
    }

    Amount atom() {
        if (take("(")) {
            Amount inside = roll();
            expect(")");
            return inside;
        }
        std::string digits(take_digits());
        const std::string_view decimals = consume(rest_, ".") ? take_digits() : "";
        if (digits.append(decimals).empty()) refuse();
        if (decimals.empty()) return Spelling{digits};
        digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
        return Amount(Spelling{digits}).over(Spelling{"1" + repeated("0", decimals.size())});
    }

    Amount name_or_call() {
        const std::string at = take("@") ? "@" : "";
        const std::string name(leading_name(rest_));
        rest_.remove_prefix(name.size());
        if (!take("(")) return Spelling{at + name};
        std::vector<Amount> arguments{roll()};
        while (take(",")) arguments.push_back(roll());
        expect(")");
        if (name == "floor" || name == "ceil" || name == "round") {
            const Rounding rounding = name == "floor"  ? Rounding::down
                                      : name == "ceil" ? Rounding::up
                                                       : Rounding::nearest;
            if (arguments.size() == 1) return arguments[0].rounded(rounding);
        }
        if (name != "max" && name != "min" && name != "abs")
            fail("we have no function '{}' of that kind; write it another way", shortened(name));
        for (Amount& argument : arguments) argument = settled(argument);
        return arguments.size() == 1 && name != "abs" ? arguments[0] : Amount::call(name, arguments);
    }

    Amount dice(const std::string& count, bool is_first) {
        return spelling_of(term(count, is_first), rules_);
    }

    Term term(const std::string& count, bool is_first) {
        expect("d");
        Term term = die();
        term.count = count;
        term.modifiers = modifiers(term, is_first);
        return term;
    }

    Term die() {
        if (consume(rest_, "f")) return {"", "dF", -1, 1};
        if (consume(rest_, "%")) return {"", "d%", 1, 100};
        if (rest_.starts_with('(')) return {"", formatted("d({})", settled(atom()).whole().text), 1, {}};
        if (rules_.has_obsidian_dice && consume(rest_, "[")) return listed_die();
        if (rules_.has_obsidian_dice && digits_at(rest_) == 0) return {"", "d100", 1, 100};
        const std::int64_t sides = take_number().value_or(0);
        if (sides == 0) refuse();
        const bool looks_like_digits = sides == 66 || sides == 666;
        const bool is_digits = rules_.has_obsidian_dice ? consume(rest_, "%") : rules_.reads_66_as_digits;
        if (looks_like_digits && is_digits) return {"", formatted("d{}", sides), sides / 6, sides};
        if (rules_.has_obsidian_dice && is_digits && sides > 9)
            fail("we read only d66 and d666 as digits; write the others as a sum, as in 1d4*10+1d8");
        return {"", looks_like_digits ? formatted("d({})", sides) : formatted("d{}", sides), 1, sides};
    }

    Term listed_die() {
        std::vector<std::int64_t> faces{number()};
        const bool has_a_dash = take("-");
        if (has_a_dash) faces.push_back(number());
        while (!has_a_dash && take(",")) faces.push_back(number());
        expect("]");
        const bool is_a_run = faces.size() == 2 && faces[0] <= faces[1];
        return {"", formatted("d{{{}}}", joined(faces, is_a_run ? ".." : ",")), std::ranges::min(faces),
                std::ranges::max(faces)};
    }

    std::optional<ModifierRule> take_letters(bool is_first) {
        for (const auto table : {rules_.modifiers, std::span<const ModifierRule>(selections)}) {
            const auto rule =
                std::ranges::find_if(table, [&](const ModifierRule& each) { return take(each.letters); });
            if (rule != table.end()) return *rule;
        }
        const bool may_count = rules_.counts == BareComparison::any_term ||
                               (rules_.counts == BareComparison::first_term && is_first);
        if (may_count && Reader(*this).take_comparison()) return ModifierRule{"", Effect::count};
        return std::nullopt;
    }

    Modifiers modifiers(const Term& term, bool is_first) {
        Modifiers all;
        while (const std::optional<ModifierRule> rule = take_letters(is_first)) {
            const Modifier read = modifier(*rule, term);
            if (read.effect != Effect::none) all.push_back(read);
        }
        return all;
    }

    Modifier modifier(const ModifierRule& rule, const Term& term) {
        Modifier read{rule.effect, {}, rule.times};
        std::optional<std::int64_t> bare = take_number();
        if (rule.effect >= Effect::raise_to && rule.effect <= Effect::drop_lowest) {
            read.condition = {Comparison::equal, bare.value_or(1)};
            return read;
        }
        if (bare && rolls_more(read) && rules_.number == NumberAfterLetters::times_for_each_die)
            read.times = std::max<std::int64_t>(std::exchange(bare, std::nullopt).value_or(1), 1);
        const bool may_be_a_limit =
            rolls_more(read) && rules_.number == NumberAfterLetters::face_or_most_dice;
        if (const auto comparison = !bare || may_be_a_limit ? take_comparison() : std::nullopt) {
            read.condition = {*comparison, number()};
            read.most_dice = bare.value_or(without_end);
        } else if (bare) {
            read.condition = {Comparison::equal, *bare};
        } else if (rule.effect == Effect::reroll || rule.letters == "cf") {
            read.condition = {Comparison::equal, term.lowest_face};
        } else if (rule.effect == Effect::count && term.highest_face) {
            read.condition = {Comparison::equal, *term.highest_face};
        } else if (!rolls_more(read) && rule.effect != Effect::none) {
            refuse();
        }
        return read;
    }

    Amount group(bool is_first) {
        const std::size_t end = rest_.find_first_of(",(){}");
        if (rules_.lone_item_is_its_dice && end != npos && rest_[end] == '}' &&
            Reader(rest_.substr(end + 1), rules_).take_letters(true))
            return dice_in_a_group();
        std::vector<std::string> items;
        do {
            items.push_back(settled(roll()).whole().text);
        } while (take(","));
        expect("}");
        return spelling_of_group(items, modifiers({}, is_first));
    }

    /// The modifiers of {3d20+5}>21 look at each die, with the 5 added to it.
    Amount dice_in_a_group() {
        std::vector<Term> terms;
        std::int64_t added = 0;
        for (bool is_first = true; terms.empty() || !take("}"); is_first = false) {
            const bool adds = is_first || take("+");
            if (!adds && !take_minus()) refuse();
            peek();
            const std::optional<std::int64_t> count = take_number();
            if (adds && is_at_a_die()) {
                terms.push_back(term(count ? std::to_string(*count) : "", true));
            } else if (count) {
                added += adds ? *count : -*count;
            } else {
                refuse();
            }
        }
        Modifiers outer = modifiers(terms.front(), true);
        for (Modifier& each : outer) {
            if (each.effect >= Effect::count && each.condition) each.condition->number -= added;
        }
        Amount result = each_die_of(std::move(terms), outer);
        if (added == 0 || std::ranges::count(outer, Effect::count, &Modifier::effect) > 0) return result;
        return result.plus(added > 0 ? '+' : '-', Spelling{std::to_string(std::abs(added))});
    }

    Spelling each_die_of(std::vector<Term> terms, const Modifiers& outer) {
        if (terms.size() == 1) {
            terms[0].modifiers.insert(terms[0].modifiers.end(), outer.begin(), outer.end());
            return spelling_of(terms[0], rules_);
        }
        std::vector<std::string> items;
        for (const Term& each : terms) {
            if (!each.modifiers.empty()) refuse_combination();
            items.push_back(each.count.empty() ? each.die : formatted("{} x {}", each.count, each.die));
        }
        return spelling_of_group(items, outer);
    }

    std::string_view rest_;
    const Rules& rules_;
    std::size_t depth_ = 0;
    bool starts_level_ = false;
};

std::optional<std::string> reading_by(std::string_view text, Dialect dialect) {
    try {
        return Reader(text, rules_of(dialect)).whole_line().rounded(Rounding::down).text;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace
}  // namespace rpgtool::dialect

namespace rpgtool {

std::string in_our_notation(std::string_view text, Dialect dialect, Rounding rounding) {
    check_expression_length(text);
    text = trimmed(text.substr(0, find_label(text)));
    const std::string ours =
        dialect::Reader(text, dialect::rules_of(dialect)).whole_line().rounded(rounding).text;
    return ours.find(';') == npos ? ours : formatted("{} # {}", ours, text);
}

std::optional<Message> other_tools_spellings(std::string_view text) {
    const std::optional<std::string> ours = dialect::reading_by(text, Dialect::ours);
    const std::optional<std::string> roll20 = dialect::reading_by(text, Dialect::roll20);
    const std::optional<std::string> foundry = dialect::reading_by(text, Dialect::foundry);
    if ((!roll20 || roll20 == ours) && (!foundry || foundry == ours)) return std::nullopt;
    if (!foundry) return message("for what it means in Roll20, write {}", roll20.value_or(""));
    if (!roll20) return message("for what it means in Foundry, write {}", *foundry);
    if (roll20 == foundry) return message("for what it means in Roll20 and Foundry, write {}", *roll20);
    return message("for what it means in Roll20, write {} and for Foundry, write {}", *roll20, *foundry);
}

}  // namespace rpgtool
