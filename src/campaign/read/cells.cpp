#include "campaign/read/cells.hpp"

#include "messages/names.hpp"
#include "notation/parse.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// Anything longer is prose.
constexpr std::size_t longest_number_cell = 200;

constexpr auto full_dots = spelled("●", "•", "⬤", "⚫");
constexpr auto empty_dots = spelled("○", "◦", "◯", "⚪", "〇", "o", "O", " ");
constexpr auto hit_dice_keys = spelled("hd", "hit_dice", "dv", "dados_de_vida");

std::optional<std::int64_t> dots_in(std::string_view text) {
    if (text.empty() || is_letter(text.front())) return std::nullopt;
    const auto take = [&](const auto& dots) {
        return std::ranges::any_of(dots, [&](std::string_view dot) { return consume(text, dot); });
    };
    std::int64_t count = 0;
    while (!text.empty()) {
        if (take(full_dots)) {
            ++count;
        } else if (!take(empty_dots)) {
            return std::nullopt;
        }
    }
    return count;
}

bool is_dice(std::string_view text) {
    static const Regex usual(R"(^\d*d\d+(?: ?[-+] ?\d+)?$)");
    return usual.is_in(text) || (text.find_first_of("dD") != npos && leading_dice(text) == text.size());
}

/// Of "14 (hide)", "7 [12]" and "7 hp".
std::optional<std::int64_t> number_before_remark(const std::string& text, const std::string& key) {
    static const Regex remark(R"(^([-+]?\d+)\**\s*(?:[(\[].*[)\]]\.?|([a-z]+)|(?<=\*)|(?:☐|□|❏| )+)$)");
    const std::optional<Regex::Match> match = remark.find(text);
    return match && ((*match)[2].empty() || key_for((*match)[2]) == key) ? parse_signed((*match)[1])
                                                                         : std::nullopt;
}

/// Such as "3+1** (14hp)": the dice, what is added, and the hit points.
std::optional<Regex::Match> hit_dice_in(const std::string& text, const std::string& key) {
    static const Regex hit_dice(
        R"(^(\d+|½|1/2) ?([-+] ?\d+)?\**(?: ?\((?|(\d+) ?(?:hp|pv)|(?:hp|pv):? ?(\d+)|[^)]*)\))?$)");
    return std::ranges::count(hit_dice_keys, key) > 0 ? hit_dice.find(text) : std::nullopt;
}

void add_from_remark(const Value& value, Person& person) {
    const std::size_t count = person.values.size();
    static const Regex in_parentheses(R"(^[-+]?\d+\s*\(([^()]+)\))");
    static const Regex in_brackets(R"(^[-+]?\d+\s*\[\s*([-+]?\d+)\s*\])");
    const std::string text = with_plain_signs(*value.cell);
    const auto add_number = [&](const std::string& label, std::string_view written) {
        if (const std::optional<std::int64_t> number = whole_number_in(written))
            person.add_if_new(label, Score{*number, *number});
    };
    if (const std::optional<Regex::Match> match = in_parentheses.find(text);
        match && is_dice(trimmed((*match)[1])))
        person.add_if_new(value.label() + " dice",
                          line_called(value.key() + "_dice", replaced((*match)[1], " ", "")));
    if (const std::optional<Regex::Match> match = in_brackets.find(text))
        add_number(value.label() + " bracket", (*match)[1]);
    const std::optional<Regex::Match> hit_dice = hit_dice_in(text, value.key());
    if (hit_dice) add_number("HD bonus", (*hit_dice)[2]);
    // A card shows these in the cell that they came from.
    for (Value& implied : std::span(person.values).subspan(count)) implied.is_clutter = true;
    if (hit_dice) add_number("HP", (*hit_dice)[3]);
}

/// Of "Dex +6, Con +13", or of "D12 W13 P14 B15 S16".
void add_bonuses(const std::string& text, bool are_saves, Person& person) {
    static const Regex bonus(R"(^([a-z][a-z ]+?):? ?([-+]\d+)$)");
    static const Regex old_school(R"(^D(\d+) W(\d+) P(\d+) B(\d+) S(\d+))");
    constexpr std::size_t letters_of_an_ability = 3;
    if (const std::optional<Regex::Match> match = old_school.find(text)) {
        for (std::size_t group = 1;
             const std::string_view against : spelled("death", "wands", "paralysis", "breath", "spells"))
            person.add_if_new(formatted("Save {}", against), number_or_words((*match)[group++]));
    }
    for (const std::string& part : words_of(with_plain_signs(text), ",;")) {
        const std::optional<Regex::Match> match =
            part.size() <= longest_number_cell ? bonus.find(part) : std::nullopt;
        if (!match) continue;
        const std::string name((*match)[1]);
        person.add_if_new(are_saves ? name.substr(0, letters_of_an_ability) + " save" : name,
                          number_or_words((*match)[2]));
    }
}

/// The types of one part of such a list, as in "piercing and slashing from nonmagical attacks".
void add_types_in(const std::string& part, std::vector<std::string>& types) {
    static const Regex proviso(
        R"( ?(?:damage )?(?:from|dealt by|by) (?:\w+ )?non[- ]?magical[^,]*| ?\(non[- ]?magical[^)]*\)|non[- ]?magical )");
    static const Regex physical("bludgeoning|piercing|slashing");
    static const Regex type(R"(\s*(?:(?:and|e) )?([^,/]+?)(?: damage)?\s*(?:[,/]|$| (?:and|e) ))");
    const std::optional<Regex::Match> match = proviso.find(part);
    const std::string listed = match ? formatted("{},{}", match->before, match->after) : part;
    for (const Regex::Match& each :
         type.find_all(match ? std::string_view(listed).substr(0, listed.find('(')) : listed)) {
        // Where commas alone part them, the proviso is for the types that weapons deal.
        const bool is_covered = match && (physical.is_in(each[1]) || !physical.is_in(listed));
        if (!trimmed(each[1]).empty())
            types.push_back(formatted(
                "{}{}", is_covered && !each[1].starts_with("nonmagical") ? "nonmagical " : "", each[1]));
    }
}

/// Makes "cold; piercing and slashing from nonmagical attacks" a list with an entry for each type.
void spell_out_types(Value& value) {
    const std::string text = value.words().value_or("");
    if (text.size() > 2 * longest_number_cell) return;
    const auto* const entries = std::get_if<std::vector<std::string>>(&value.content);
    // Some tools cut the sentence into a list at its commas.
    const bool is_cut_up = entries != nullptr && std::ranges::any_of(*entries, [](const std::string& entry) {
                               return entry.starts_with("and ");
                           });
    std::vector<std::string> types;
    for (const std::string& part : entries != nullptr && !is_cut_up ? *entries : words_of(text, ";"))
        add_types_in(part, types);
    if (types == words_of(text, ",;")) return;
    value.content = std::move(types);
    value.cell = std::make_shared<const std::string>(text);
}

}  // namespace

std::optional<std::int64_t> whole_number_in(std::string_view text) {
    text = trimmed(text);
    consume(text, "'");  // It keeps a spreadsheet from taking +2 for a formula.
    const bool is_negative = consume(text, "-") || consume(text, "−") || consume(text, "–");
    if (!is_negative) consume(text, "+");
    text = trimmed(text);

    const std::string_view digits = text.substr(0, digits_at(text));
    std::string_view decimals = text.substr(digits.size());
    // 3.0 and 3,00 are 3, but 3.000 is three thousand in half the world.
    if (consume(decimals, ".") || consume(decimals, ",")) {
        if (decimals != "0" && decimals != "00") return std::nullopt;
    } else if (!decimals.empty()) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> size = parse_number<std::int64_t>(digits);
    return size && is_negative ? -*size : size;
}

Value::Content number_or_words(std::string_view text) {
    if (const std::optional<std::int64_t> number = whole_number_in(text)) return Score{*number, *number};
    return std::string(trimmed(text));
}

std::optional<Score> part_of_a_whole(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, "/");
    const std::optional<std::int64_t> part = whole_number_in(parts.front());
    const std::optional<std::int64_t> whole = whole_number_in(parts.back());
    return parts.size() == 2 && part && whole ? std::optional(Score{*whole, *part}) : std::nullopt;
}

std::string with_plain_signs(std::string_view text) {
    return std::ranges::all_of(text, is_ascii)
               ? std::string(text)
               : replaced(replaced(without_typography(text), "−", "-"), "–", "-");
}

Value::Content line_called(std::string_view name, std::string_view text) {
    return std::make_shared<const NamedRoll>(
        NamedRoll{.name = std::string(name),
                  .body = std::string(text.substr(0, max_expression_bytes)),
                  .title = message("in the roll '{}'", name),
                  .kind = NamedRoll::Kind::value,
                  .is_of_a_game = true});
}

bool read_as_dice(Value& value, std::string_view text) {
    static const Regex dice_first(R"(^(\d*d[\d%f][^\s(]*(?: ?[-+*] ?\d[^\s(]*)*)(?: ?\(.*\)| [a-z]+)?$)");
    const bool may_be_dice = !text.empty() && text.size() <= longest_number_cell &&
                             (is_digit(text.front()) || lower(text.front()) == 'd');
    const std::string plain = may_be_dice ? with_plain_signs(text) : "";
    const std::optional<Regex::Match> match = may_be_dice ? dice_first.find(plain) : std::nullopt;
    if (!match || !is_dice((*match)[1])) return false;
    value.content = line_called(value.key(), (*match)[1]);
    value.cell = std::make_shared<const std::string>(text);
    return true;
}

Value value_in_cell(std::shared_ptr<const ValueName> name, std::string_view text) {
    text = trimmed(text);
    Value value(std::move(name), number_or_words(text));
    if (value.score() != nullptr || text.empty() || text.size() > longest_number_cell ||
        read_as_dice(value, text) || is_letter(text.front()))
        return value;
    const std::string plain = with_plain_signs(text);
    std::optional<std::int64_t> number = dots_in(text);
    if (!number) number = number_before_remark(plain, value.key());
    // Half a hit die is no whole one.
    if (const std::optional<Regex::Match> match = hit_dice_in(plain, value.key()))
        number = parse_signed((*match)[1]).value_or(0);
    if (!number) return value;
    value.content = Score{*number, *number};
    value.cell = std::make_shared<const std::string>(text);
    return value;
}

bool is_a_number_or_dice(std::string_view key, std::string_view text) {
    return !value_in_cell(Value(key, Score{}).name, text).words();
}

void add_what_cells_imply(Person& person) {
    const auto says = [](const std::string& key, const auto& words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return key.find(word) != npos; });
    };
    for (std::size_t i = 0, count = person.values.size(); i < count; ++i) {
        Value& value = person.values[i];
        const std::string& key = value.key();
        if (value.score() != nullptr) {
            if (value.cell) add_from_remark(Value(value), person);
        } else if (key == "saving_throws" || key == "saves" || key == "sv" || key == "skills") {
            add_bonuses(value.words().value_or(""), key != "skills", person);
        } else if (says(key, spelled("resist", "immun", "vulnerab"))) {
            spell_out_types(value);
        }
    }
}

}  // namespace rpgtool
