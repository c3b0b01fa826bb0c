#include "campaign/person.hpp"

#include <array>
#include <utility>

#include "messages/language.hpp"
#include "npc/card.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

namespace {

/// To Unicode these are letters of their own, and to whoever lacks their keys, accents.
constexpr auto struck_letters = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"ł", "l"}, {"ø", "o"}, {"đ", "d"}, {"ħ", "h"}, {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"}});

/// Of ASCII letters and digits, with one space or _ between each two.
bool is_plain_words(std::string_view name) {
    bool is_in_a_word = false;
    for (const char c : name) {
        const bool is_a_gap = c == ' ' || c == '_';
        if (is_a_gap ? !is_in_a_word : !is_letter(c) && !is_digit(c)) return false;
        is_in_a_word = !is_a_gap;
    }
    return is_in_a_word;
}

/// The values that rpgtool itself reads or writes answer to their names in every language.
std::span<const std::string> names_like(std::string_view key) {
    static const std::vector<std::vector<std::string>> all = [] {
        std::vector<std::vector<std::string>> groups;
        for (const Phrase name :
             {phrase("Physical"), phrase("Mind"), phrase("Spirit"), phrase("Vitality"), phrase("Hunger")}) {
            std::vector<std::string>& group = groups.emplace_back();
            for (const Language language : all_values<Language>()) group.push_back(key_for(name(language)));
        }
        return groups;
    }();
    for (const std::vector<std::string>& group : all) {
        if (std::ranges::count(group, key) > 0) return group;
    }
    return {};
}

}  // namespace

std::string key_for(std::string_view name) {
    // Most names are plain, and a ledger has thousands.
    if (is_plain_words(name)) {
        std::string key = folded(name);
        std::ranges::replace(key, ' ', '_');
        return key;
    }

    std::string loose = loosely_folded(name);
    for (const auto& [struck, plain] : struck_letters) {
        if (loose.find(struck) != std::string::npos) loose = replaced(loose, struck, plain);
    }
    std::string key;
    for (std::string_view rest = loose; !rest.empty();) {
        const std::string_view word = leading_name(rest);
        if (word.empty()) {
            take_character(rest);
            continue;
        }
        key.append(key.empty() ? "" : "_").append(word);
        rest.remove_prefix(word.size());
    }
    return key;
}

Value::Value(std::string_view as_written, Content held)
    : Value(std::make_shared<const ValueName>(ValueName{std::string(as_written), key_for(as_written)}),
            std::move(held)) {}

const NamedRoll* Value::roll() const {
    const auto* const roll = std::get_if<std::shared_ptr<const NamedRoll>>(&content);
    return roll != nullptr ? roll->get() : nullptr;
}

std::optional<std::string> Value::words() const {
    if (const auto* const list = std::get_if<std::vector<std::string>>(&content)) return joined(*list);
    const auto* const text = std::get_if<std::string>(&content);
    return text != nullptr ? std::optional(*text) : std::nullopt;
}

const Value* Person::find(std::string_view key) const {
    if (const auto found = std::ranges::find(values, key, &Value::key); found != values.end()) return &*found;
    if (!key.empty() && std::ranges::count(values, key, &Value::short_key) == 1)
        return &*std::ranges::find(values, key, &Value::short_key);
    const auto found = std::ranges::find_first_of(values, names_like(key), {}, &Value::key);
    return found == values.end() ? nullptr : &*found;
}

Value* Person::find(std::string_view key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

std::optional<Score> Person::score(std::string_view key) const {
    const Value* const value = find(key);
    return value != nullptr && value->score() != nullptr ? std::optional(*value->score()) : std::nullopt;
}

std::vector<std::string> Person::keys() const {
    std::vector<std::string> usable;
    for (const Value& value : values) {
        if (value.score() != nullptr || value.roll() != nullptr) usable.push_back(value.key());
    }
    return usable;
}

void Person::add(Value value) {
    if (const auto same = std::ranges::find(values, value.key(), &Value::key); same != values.end()) {
        fail("{} has both '{}' and '{}', which a roll cannot tell apart; rename one", shortened(name),
             shortened(same->label()), shortened(value.label()));
    }
    if (values.size() == max_values)
        fail_with(ErrorCode::over_limit, "{} is over the limit of {} values; remove some", shortened(name),
                  grouped(max_values));
    values.push_back(std::move(value));
}

Person person_of(const Npc& npc, const CardLayout& sheet) {
    if (key_for(npc.name).empty())
        fail("'{}' has no letter or digit to be called by; set another name", npc.name);
    Person person{npc.name};
    for (std::size_t i = 0; i < sheet.items.size(); ++i) {
        if (i != sheet.name) person.add({sheet.items[i].key, content_of(on_one_line(npc.texts[i]))});
    }
    if (npc.tie && person.find("tie_text") == nullptr) person.add({"tie_text", on_one_line(npc.tie->text)});
    return person;
}

Value::Content content_of(std::string_view text) {
    if (const std::optional<std::int64_t> number = whole_number_in(text)) return Score{*number, *number};
    return std::string(trimmed(text));
}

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

}  // namespace rpgtool
