#include "campaign/read/attacks.hpp"
#include "campaign/read/cells.hpp"
#include "messages/names.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"

// Attacks in short, as a spreadsheet or a stat line has them: 2 claws +3 (1d4) and bite +3 (1d8).
namespace rpgtool {
namespace {

/// What stands between an attack and the one before it.
enum class Conjunction { choice, comma, and_also };

struct ListItem {
    Conjunction joint = Conjunction::choice;
    std::string text;
};

/// Parts the text wherever it is outside parentheses.
std::vector<ListItem> items_of(std::string_view text) {
    constexpr auto joints =
        std::to_array<std::pair<std::string_view, Conjunction>>({{", or ", Conjunction::choice},
                                                                 {", and ", Conjunction::and_also},
                                                                 {";", Conjunction::choice},
                                                                 {"\n", Conjunction::choice},
                                                                 {"\v", Conjunction::choice},
                                                                 {" or ", Conjunction::choice},
                                                                 {" ou ", Conjunction::choice},
                                                                 {" | ", Conjunction::choice},
                                                                 {",", Conjunction::comma},
                                                                 {" and ", Conjunction::and_also},
                                                                 {" e ", Conjunction::and_also},
                                                                 {" & ", Conjunction::and_also}});
    std::vector<ListItem> items(1);
    int depth = 0;
    while (!text.empty()) {
        const auto* const joint =
            depth > 0
                ? joints.end()
                : std::ranges::find_if(joints, [&](const auto& each) { return consume(text, each.first); });
        if (joint != joints.end()) {
            items.push_back({joint->second});
            continue;
        }
        const char next = text.front();
        text.remove_prefix(1);
        depth = std::max(0, depth + (next == '(' ? 1 : next == ')' ? -1 : 0));
        const bool multiplies =
            next == '*' && depth > 0 && digits_at(text) > 0 && is_word_part(items.back().text.back());
        if (next != '[' && next != ']' && (next != '*' || multiplies)) items.back().text += next;
    }
    // "Bite: +4, 1d6+2" is one attack.
    static const Regex has_no_name(R"(^\s*(?:[-+]\d+(?! (?!to hit)[a-z])|\(|\d*d\d|\d+ ?\())");
    std::vector<ListItem> whole;
    for (ListItem& item : items) {
        if (!whole.empty() && item.joint == Conjunction::comma && has_no_name.is_in(item.text)) {
            whole.back().text += "," + item.text;
        } else if (!trimmed(item.text).empty()) {
            whole.push_back(std::move(item));
        }
    }
    return whole;
}

std::optional<std::size_t> count_in(std::string_view word) {
    static const std::map<std::string, std::size_t> counts{{"two", 2},  {"three", 3}, {"four", 4},
                                                           {"dois", 2}, {"duas", 2},  {"três", 3}};
    const auto found = counts.find(folded(word));
    if (found != counts.end()) return found->second;
    return parse_number<std::uint32_t>(word);
}

/// Of _blast_. One within a name, as in dex_mod, stays.
std::string without_emphasis(std::string_view text) {
    return joined(words_of(text), " ", [](std::string_view word) {
        while (word.ends_with('_')) word.remove_suffix(1);
        return word.substr(std::min(word.size(), word.find_first_not_of('_')));
    });
}

/// Such as "blast", "ignores armor", "DC 13" or "action=blast". The first plain word after the damage is its
/// type.
void read_remark(std::string_view remark, bool follows_damage, Attack& attack, AttackList& list) {
    static const Regex extra(R"((?:\+|plus|mais) ?(\d*d\d+(?: ?[-+] ?\d+)?|\d+) ([^\s,]+))");
    static const Regex setting(R"(^([a-z_ \x80-\xff]+?)(?: ?[=:] ?(.+)| ([-+]?\d+))$)");
    static const Regex filler(R"(\b(?:damage|dmg|(?:de )?dano|each|or by weapon|to hit)\b)");
    std::string text(remark);
    while (const std::optional<Regex::Match> match = filler.find(text))
        text = formatted("{}{}", match->before, match->after);
    if (const std::optional<Regex::Match> match = extra.find(text)) {
        attack.put(attack_value("extra", replaced((*match)[1], " ", "")));
        attack.put(attack_value("extra_type", (*match)[2]));
        if (!key_for(match->after).empty()) list.unread.push_back(attack.name);
        text = std::string(match->before);
    }
    const std::string words = without_emphasis(text);
    if (key_for(words).empty()) return;
    if (constexpr std::string_view save = " save"; folded(words).ends_with(save)) {
        const std::vector<std::string> parts = words_of(words);
        if (parts.size() == 4 && folded(parts[0]) == "dc") attack.put(attack_value("dc", parts[1]));
        return attack.put(attack_value("save", parts[parts.size() - 2]));
    }
    if (const std::optional<Regex::Match> match = setting.find(words))
        return attack.put(attack_value((*match)[1], (*match)[2].empty() ? (*match)[3] : (*match)[2]));
    const bool is_one_name = is_a_name(key_for(words)) && is_word_part(words.front());
    if (follows_damage && is_a_name(words)) return attack.put(attack_value("type", words));
    if (is_one_name && !follows_damage && attack.find(key_for(words)) == nullptr)
        attack.put(attack_value(words, "1"));
    if (!is_one_name || follows_damage) list.unread.push_back(attack.name);
}

/// What follows an attack's name.
void read_numbers(const std::string& text, Attack& attack, AttackList& list) {
    static const Regex bonus(R"((?:^|[(),:/]) *([-+] ?\d+)(?![\dd]))");
    constexpr std::string_view term =
        R"((?:\d*d(?:\d+|\(\w+\))(?:k[hl]?\d*|![!p]?|(?:ro?|min)\d+)*|(?:max|min)\([^()]*d\d[^()]*\))(?:\*\d+)?)";
    constexpr std::string_view name = R"([a-z\x80-\xff]+(?:_\w+)?(?:[*/]\d+)?)";
    // A name needs a sign with no spaces beside it, or an _, to be more than a remark.
    static const Regex dice(formatted(
        R"((?:(?<=\(){1} ?[-+] ?|(?<![a-z\d])){0}(?: ?[-+] ?(?:{0}|\d+|(?=[a-z]+_){1})(?![\dd])|[-+]{1})*)",
        term, name));
    // A fixed number, or a line such as Str+1.
    static const Regex diceless(
        R"(\( *(\d+(?= *[,)]| +[a-z+])|[^\s\d(),+*-]+(?: ?[-+*] ?\w+(?:/\d+)?)+|(?:strength|força|str|for)(?:/\d+)?(?![a-z\x80-\xff])))");
    std::string rest = text;
    const auto take = [&](const Regex& part, std::size_t group, std::string_view key, std::string_view mark) {
        const std::optional<Regex::Match> match = part.find(rest);
        if (!match) return false;
        attack.put(attack_value(key, replaced((*match)[group], " ", "")));
        rest = formatted("{},{}{}", match->before, mark, match->after);
        return true;
    };
    static const Regex to_hit(R"(([-+] ?\d+) to hit)");
    // The damage with two hands or arithmetic that was not read, and any marks between the damage and its
    // type.
    static const Regex after_damage(R"(\x01( ?(?:/|or) ?\d*d\d+(?: ?[-+] ?\d+)?| ?[*/] ?\d+)?[)/ ]*)");
    take(to_hit, 1, "bonus", "");
    constexpr std::string_view place_of_damage = "\x01";
    if (!take(dice, 0, "damage", place_of_damage)) take(diceless, 1, "damage", place_of_damage);
    // In "Longsword +1 +6", the first is part of its name.
    for (int times = 0; times < 2 && (times > 0 || attack.find("bonus") == nullptr); ++times) {
        const Value* const earlier = attack.find("bonus");
        const std::string longer = earlier != nullptr && earlier->score() != nullptr
                                       ? formatted("{} {:+}", attack.name, earlier->score()->now)
                                       : attack.name;
        if (take(bonus, 1, "bonus", "")) attack.name = longer;
    }
    if (const std::optional<Regex::Match> match = after_damage.find(rest)) {
        if (!(*match)[1].empty()) list.unread.push_back(attack.name);
        rest = formatted("{}{}{}", match->before, place_of_damage, match->after);
    }
    for (std::string_view remark : split(rest, "(),/")) {
        const bool follows_damage = consume(remark, place_of_damage);
        if (attack.values.size() < max_attacks && !whole_number_in(remark))
            read_remark(remark, follows_damage, attack, list);
    }
    const bool is_saved_against = attack.find("dc") != nullptr && attack.find("bonus") == nullptr;
    if (is_saved_against && attack.find("action") == nullptr) attack.put(attack_value("action", "blast"));
}

}  // namespace

AttackList attacks_in(std::string_view text) {
    static const Regex parts(
        R"(^\s*(?:(\d+|two|three|four|dois|duas|três) ?(?:x|×)? +(?!\(|handed))?((?:\+\d (?=[a-z])(?!to hit))?.*?)(?: ?(?:x|×) ?(\d+))?\s*((?:[(:]|(?<![a-z])[-+] ?\d|(?<![a-z\d])\d*d\d).*)?$)");
    if (text.size() > max_attack_text_bytes) return {.unread = {shortened(text)}};
    if (const std::vector<Feature> features = features_in(text); !features.empty())
        return attacks_in(features);

    AttackList list;
    std::vector<std::string> without_numbers;  // In "bite or kick (d6)", they share the next one's.
    bool is_in_routine = true;
    bool has_counts = false;
    for (const auto& [joint, item] : items_of(with_plain_signs(text))) {
        const std::optional<Regex::Match> match = parts.find(trimmed(item));
        if (!match || list.attacks.size() > max_attacks) continue;
        const std::optional<std::size_t> count = count_in((*match)[1].empty() ? (*match)[3] : (*match)[1]);
        const std::string name = without_emphasis((*match)[2]);
        if (joint != Conjunction::choice)
            std::ranges::move(std::exchange(without_numbers, {}), std::back_inserter(list.unread));
        if (!list.attacks.empty())
            is_in_routine = is_in_routine && (joint == Conjunction::and_also ||
                                              (joint == Conjunction::comma && has_counts && count));
        has_counts = count.has_value();

        Attack attack{key_for(name).empty() ? "attack" : name};
        read_numbers(std::string((*match)[4]), attack, list);
        if (attack.find("damage") == nullptr && attack.find("bonus") == nullptr) {
            if (!key_for(name).empty()) without_numbers.push_back(name);
            continue;
        }
        for (const std::string& other : std::exchange(without_numbers, {})) {
            if ((*match)[1].empty()) list.attacks.push_back({other, attack.values});
            if (!(*match)[1].empty()) list.unread.push_back(other);
        }
        const std::size_t room = max_attacks + 1 - list.routine.size();  // One too many is enough to refuse.
        if (is_in_routine)
            list.routine.insert(list.routine.end(), std::min(count.value_or(1), room), attack.name);
        // The same weapon may be listed twice, as for one hand and for two.
        if (std::ranges::count(list.attacks, attack.name, &Attack::name) == 0)
            list.attacks.push_back(std::move(attack));
    }
    std::ranges::move(without_numbers, std::back_inserter(list.unread));
    if (list.routine.size() == 1) list.routine.clear();
    return list;
}

}  // namespace rpgtool
