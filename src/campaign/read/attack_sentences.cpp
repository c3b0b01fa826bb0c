#include "campaign/read/attacks.hpp"
#include "campaign/read/cells.hpp"
#include "messages/names.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"

// Attacks in the sentences of a fifth-edition stat block, as the books of 2014 and of 2024 word them.
namespace rpgtool {
namespace {

/// Of "9 (1d10 + 4) slashing damage": the mean, the dice in parentheses or alone, and the type.
constexpr std::string_view damage_pattern =
    R"((?:(\d+)(?: ?\( ?(\d*d\d+(?: ?[-+] ?\d*d?\d+)*) ?\))?|\(?(\d*d\d+(?: ?[-+] ?\d*d?\d+)*)\)?) (?|(?:magical )?(?:([a-z]+)(?: or [a-z]+)? )?damage|de da(?:n|ñ)o(?: de)?(?: ([^\s.,;]+))?))";

void put_damage(const Regex::Match& match, std::string_view key, std::string_view key_of_type,
                Attack& attack) {
    const std::string_view amount = !match[2].empty() ? match[2] : !match[3].empty() ? match[3] : match[1];
    attack.put(attack_value(key, replaced(amount, " ", "")));
    if (!match[4].empty()) attack.put(attack_value(key_of_type, folded(match[4])));
}

std::string_view first_sentence(std::string_view text) {
    static const Regex full_stop(R"((?<!\bft)\.(?:\s|$))");
    const std::optional<Regex::Match> end = full_stop.find(text);
    return end ? end->before : text;
}

/// Says whether that was all of the text.
bool read_hit(std::string_view text, Attack& attack) {
    static const Regex damage(damage_pattern);
    static const Regex extra(formatted("(?:plus|and|mais) (?:an extra )?{}(?! if)", damage_pattern));
    static const Regex hit(R"(\b(?:Hit|Acerto|Impacto|Dano):)");
    const std::optional<Regex::Match> start = hit.find(text);
    if (start) text = start->after;
    const std::optional<Regex::Match> first = damage.find(start ? first_sentence(text) : text);
    if (!first) {
        // Such as a web's, whose hit does something else.
        static const Regex harm(R"(\d+d\d|damage|dano)");
        if (start && !harm.is_in(first_sentence(text))) attack.put(attack_value("damage", "0"));
        return false;
    }
    put_damage(*first, "damage", "type", attack);
    const std::optional<Regex::Match> more = extra.find(first->after);
    const bool has_extra = more && more->before.find("saving throw") == npos;
    if (has_extra) put_damage(*more, "extra", "extra_type", attack);
    const std::string_view rest = has_extra && trimmed(more->before).empty() ? more->after : first->after;
    return key_for(text.substr(static_cast<std::size_t>(rest.data() - text.data()))).empty() &&
           first->before.find("saving throw") == npos;
}

/// A breath or the like. Says whether it is one.
bool read_save(std::string_view text, Attack& attack) {
    static const Regex save(
        R"(DC (\d+) ([a-z]{3})[a-z]* sav(?:ing throw|e)|([a-z]{3})[a-z]* Saving Throw: DC (\d+))");
    static const Regex damage(
        formatted(R"(^[^.]*(?:\.[^.]*?)??(?:tak(?:es?|ing)|Failure:) {})", damage_pattern));
    static const Regex extra(formatted("^ (?:plus|and) {}", damage_pattern));
    static const Regex half(R"(half (?:as much|(?:the )?(?:[a-z]+ )?damage))");
    static const Regex one_target(R"(\b(?:one|a) (?:[a-z]+ ){0,3}(?:creature|target|humanoid)\b)");
    static const Regex many_targets(R"(\b(?:each|every|any|all) )");
    const std::optional<Regex::Match> dc = save.find(text);
    const std::string after = dc ? replaced(dc->after, "ft.", "ft") : "";
    const std::optional<Regex::Match> harm = damage.find(after);
    if (!dc || !harm) return false;
    attack.put(attack_value("action", "blast"));
    attack.put(attack_value("dc", (*dc)[1].empty() ? (*dc)[4] : (*dc)[1]));
    attack.put(attack_value("save", folded((*dc)[1].empty() ? (*dc)[3] : (*dc)[2])));
    attack.put(attack_value("half", half.is_in(after) ? "1" : "0"));
    put_damage(*harm, "damage", "type", attack);
    if (const std::optional<Regex::Match> more = extra.find(harm->after))
        put_damage(*more, "extra", "extra_type", attack);
    const std::string aim = formatted("{}{}", dc->before, first_sentence(after));
    if (one_target.is_in(aim) && !many_targets.is_in(aim)) attack.put(attack_value("targets", "1"));
    return true;
}

void read_action(const Feature& feature, AttackList& list) {
    static const Regex to_hit(R"(([-+] ?\d+) to hit|(?:Attack(?: Roll)?|Ataque[^:.]*): ?([-+] ?\d+))");
    static const Regex limit(R"(\((?:(\d+) ?/ ?day|recharge))");
    const std::string text = with_plain_signs(feature.text.substr(0, max_attack_text_bytes));
    Attack attack{std::string(trimmed(feature.name.substr(0, feature.name.find('('))))};
    bool is_whole = false;
    if (const std::optional<Regex::Match> bonus = to_hit.find(text)) {
        attack.put(attack_value("bonus", replaced((*bonus)[1].empty() ? (*bonus)[2] : (*bonus)[1], " ", "")));
        is_whole = read_hit(bonus->after, attack);
        // Such as Spellcasting, which only mentions a bonus.
        if (attack.find("damage") == nullptr) return list.unread.push_back(attack.name);
        const std::string kind = folded(std::string(bonus->before).append((*bonus)[0]));
        if (kind.find("ranged") != npos && kind.find("melee") == npos)
            attack.put(attack_value("ranged", "1"));
        if (kind.find("spell attack") != npos) attack.put(attack_value("magical", "1"));
    } else if (!read_save(text, attack)) {
        return list.unread.push_back(attack.name);
    }
    const std::optional<Regex::Match> uses = limit.find(feature.name);
    if (uses) attack.put(attack_value("uses", (*uses)[1].empty() ? "1" : (*uses)[1]));
    if (!is_whole || uses) list.unread.push_back(attack.name);
    if (!key_for(attack.name).empty() && std::ranges::count(list.attacks, attack.name, &Attack::name) == 0)
        list.attacks.push_back(std::move(attack));
}

/// From lists such as "1st level (4 slots): magic missile, shield".
void list_spells(std::string_view text, AttackList& list) {
    static const Regex spells(
        R"((?:will|slots?|day(?: each)?)\)?[*_]*:[*_]* ?(.*?)(?=\n|\v|$|(?:[-•] )?[*_]*\d(?:\w\w level|/day)))");
    static const Regex remark(R"(\([^)]*\)?|[*_.])");
    for (const Regex::Match& match : spells.find_all(text.substr(0, max_attack_text_bytes))) {
        std::string names;
        std::string_view rest = match[1];
        for (const Regex::Match& aside : remark.find_all(rest)) {
            names += aside.before;
            rest = aside.after;
        }
        std::ranges::move(words_of(names.append(rest), ","), std::back_inserter(list.unread));
    }
}

/// Words, with no plural s.
std::vector<std::string> stems_of(std::string_view text) {
    std::vector<std::string> words = words_of(key_for(text), "_");
    for (std::string& word : words) {
        if (word.ends_with('s')) word.pop_back();
    }
    return words;
}

/// The attack whose name comes first in the text, or failing that, one with a word of it.
const Attack* attack_named_in(std::string_view text, const std::vector<Attack>& attacks) {
    const std::vector<std::string> words = stems_of(text);
    for (auto word = words.begin(); word != words.end(); ++word) {
        const Attack* partly = nullptr;
        for (const Attack& attack : attacks) {
            const std::vector<std::string> name = stems_of(attack.name);
            if (std::search(word, words.end(), name.begin(), name.end()) == word) return &attack;
            if (partly == nullptr && name.back() == *word && *word != "attack") partly = &attack;
        }
        if (partly != nullptr) return partly;
    }
    return nullptr;
}

/// Of one way to take a turn, such as "makes three attacks: one with its bite and two with its claws".
std::vector<std::string> routine_in(std::string_view clause, const std::vector<Attack>& attacks) {
    static constexpr auto numbers =
        spelled("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    static const Regex counted(
        formatted(R"(\b({0}|\d)\b(?! of)(.*?)(?=\b(?:{0})\b|[:,;]|$))", joined(numbers, "|")));
    static const Regex any_attack(R"(^ (?:melee |ranged |weapon )*attacks)");
    std::vector<std::string> routine;
    std::size_t total = 0;
    bool lacks_an_attack = false;
    for (const Regex::Match& match : counted.find_all(clause)) {
        const std::size_t count = parse_number<std::size_t>(match[1]).value_or(
            static_cast<std::size_t>(std::ranges::find(numbers, folded(match[1])) - numbers.begin()) + 1);
        if (const Attack* const attack = attack_named_in(match[2], attacks)) {
            routine.insert(routine.end(), count, attack->name);
        } else if (match[2].starts_with(" with its")) {
            lacks_an_attack = true;
        } else if (total == 0 && any_attack.is_in(match[2])) {
            total = count;
        }
    }
    if (!routine.empty() || total == 0 || lacks_an_attack) return routine;

    // It says how many, and leaves the choice open.
    if (clause.find("different") != npos) {
        for (const Attack& attack : std::span(attacks).first(std::min(total, attacks.size())))
            routine.push_back(attack.name);
        return routine;
    }
    const Attack* const named = attack_named_in(clause, attacks);
    const bool is_only_once = clause.find("only one") != npos;
    const auto first = std::ranges::find_if(attacks, [&](const Attack& attack) {
        return attack.find("bonus") != nullptr && attack.find("uses") == nullptr &&
               !(is_only_once && &attack == named);
    });
    const Attack* const usual = named != nullptr && !is_only_once ? named
                                : first != attacks.end()          ? &*first
                                                                  : nullptr;
    if (named != nullptr && is_only_once) routine.push_back(named->name);
    if (usual != nullptr) routine.resize(total, usual->name);
    return routine;
}

/// It takes the first way that they have the attacks for.
void read_multiattack(const Feature& feature, AttackList& list) {
    static const Regex way(
        R"(\b(?:makes?|or(?= (?:one|two|three|four|five)\b))\b(.*?)(?=\.|\bor (?:one|two|three|four|five|uses|makes?)\b|$))");
    const std::string text = feature.text.substr(0, max_attack_text_bytes);
    const std::vector<Regex::Match> ways = way.find_all(text);
    for (const Regex::Match& each : ways) {
        if (list.routine.empty()) list.routine = routine_in(each[1], list.attacks);
    }
    static const Regex one_more(
        R"(\. If [^.]*, [^.]*\bmake (?:an?|one) ([^.]*?) attack(?![^.]*(?:instead|in place)))");
    const std::optional<Regex::Match> more = list.routine.empty() ? std::nullopt : one_more.find(text);
    if (const Attack* const attack = more ? attack_named_in((*more)[1], list.attacks) : nullptr)
        list.routine.push_back(attack->name);
    if (list.routine.empty() || ways.size() > 1) list.unread.push_back(feature.name);
}

}  // namespace

AttackList attacks_in(const std::vector<Feature>& features) {
    static const Regex magic_weapons(R"(weapon attacks are magical)");
    const auto is_multiattack = [](const Feature& feature) {
        return key_for(feature.name).starts_with("multiattack");
    };
    AttackList list;
    for (const Feature& feature : features) {
        if (list.attacks.size() > max_attacks || is_multiattack(feature)) continue;
        if (feature.is_an_action) read_action(feature, list);
        if (!feature.is_an_action) list.unread.push_back(feature.name);
        if (key_for(feature.name).find("spellcasting") != npos) list_spells(feature.text, list);
    }
    if (const auto multiattack = std::ranges::find_if(features, is_multiattack);
        multiattack != features.end())
        read_multiattack(*multiattack, list);
    if (std::ranges::none_of(features, [](const Feature& feature) {
            return !feature.is_an_action && magic_weapons.is_in(feature.text);
        }))
        return list;
    for (Attack& attack : list.attacks) attack.put(attack_value("magical", "1"));
    return list;
}

std::vector<Feature> features_in(std::string_view text) {
    static const Regex is_a_sentence(R"(Attack(?: Roll)?: ?[-+]|\bHit: ?\d)");
    static const Regex name(
        R"((?:^|(?<=[.;\n\v]))\s*(?-i)(?!Hit|Failure|Success|Melee|Ranged)([A-Z][^\s.:]*(?: (?:[A-Z][^\s.:]*|of|the|and|or)){0,4}(?: \([^)]*\))?)[.:]\s+(?=[A-Z+]))");
    const std::string plain = replaced(replaced(with_plain_signs(text), "*", ""), "_", "");
    if (!is_a_sentence.is_in(plain)) return {};
    std::vector<Feature> features;
    std::string_view rest = plain;
    for (const Regex::Match& match : name.find_all(plain)) {
        if (!features.empty()) features.back().text = match.before;
        features.push_back({std::string(match[1])});
        rest = match.after;
    }
    if (features.empty()) features.push_back({"attack"});
    features.back().text = rest;
    return features;
}

}  // namespace rpgtool
