#include "render/encounter.hpp"

#include "fight/lines.hpp"
#include "render/people/parts.hpp"

namespace rpgtool {
namespace {

/// A chance that is rounded must not look as if it had another threat.
std::string whole_percent(double chance, double least, double most, Language language) {
    if (chance >= 0.995) return std::string(phrase("over 99%")(language));
    if (chance < 0.005) return std::string(phrase("under 1%")(language));
    return formatted(
        "{}%", std::clamp(std::lround(100 * chance), std::lround(100 * least), std::lround(100 * most) - 1));
}

std::string stat_line_on(const Page& page, const Person& foe, const Game& game) {
    const std::optional<Value> health =
        foe.values.size() > 1 ? value_or_default(game, foe, health_key(game)) : std::nullopt;
    std::vector<std::string> values;
    const auto add = [&](const Value& value) {
        const std::string text = value.score() != nullptr ? std::to_string(value.score()->now)
                                                          : shortened(value.words().value_or(""), 80);
        std::string label = label_for(page, game, value.key(), value.label());
        if (label.size() == 2 && is_letter(label.front()))
            label = label.front() + capitalized(label.substr(1));  // HP, and not Hp.
        if (!text.empty()) values.push_back(label + ' ' + text);
    };
    if (health) add(*health);
    for (const Value& value : foe.values) {
        // A bestiary has much that no rule reads.
        const bool matters = foe.find("rank") != nullptr || game.values.find(value.key()) != nullptr;
        if (matters && value.key() != "rank" && (!health || value.key() != health->key())) add(value);
    }
    std::vector<std::string> parts{joined(values)};
    for (const Attack& attack : foe.attacks)
        parts.push_back(attack.name + ' ' + attack_text(page, game, foe, attack));
    if (foe.routine().size() > 1) parts.push_back(page.tr("Routine") + ": " + joined(foe.routine()));
    if (!foe.unread.empty()) parts.push_back(page.tr("not in the odds: {}", joined(foe.unread)));
    std::erase(parts, "");
    return joined(parts, "; ");
}

std::string counted_name(const Foe& foe, int count) {
    return foe.count == 1 ? foe.name : formatted("{} × {}", count, foe.name);
}

Fact stat_line_fact(const Foe& foe, Language language) {
    const std::string who = counted_name(foe, foe.alive());
    return {.label = foe.rank ? say("{}, rank {}", who, *foe.rank)(language) : who,
            .value = foe.stat_line,
            .is_a_stat_line = true};
}

}  // namespace

std::string stat_line_of(const Person& foe, const Game& game, Language language) {
    return text_written_by(
        [&](Buffer& out) { out << stat_line_on(Page(out, Format::text, language), foe, game); });
}

std::string odds_text(const EncounterOdds& odds, Language language) {
    const Threat threat = odds.threat();
    return say("{}: the party wins {}, someone falls {}", phrase_for(threat),
               whole_percent(odds.wins, row_of(threat).least_chance, row_of(threat).most_chance, language),
               whole_percent(odds.anyone_falls, 0, 1, language))(language);
}

std::string foes_text(const Encounter& encounter, const std::function<int(const Foe&)>& part) {
    std::vector<std::string> kinds;
    for (const Foe& foe : encounter.foes) {
        if (part(foe) > 0) kinds.push_back(counted_name(foe, part(foe)));
    }
    return joined(kinds);
}

std::vector<Fact> stat_lines_of(const Encounter& encounter, Language language) {
    std::vector<Fact> facts;
    for (const Foe& foe : encounter.foes) {
        if (foe.numbers && foe.alive() > 0) facts.push_back(stat_line_fact(foe, language));
    }
    if (encounter.has_dead()) facts.push_back({say("Dead")(language), foes_text(encounter, &Foe::dead)});
    return facts;
}

std::string in_sight(const Encounter& encounter) {
    const auto told =
        std::ranges::find_if(encounter.foes, [](const Foe& foe) { return foe.count_at.has_value(); });
    if (encounter.has_dead()) return "";
    return told == encounter.foes.end() ? encounter.seen
                                        : replaced(encounter.seen, "#", std::to_string(told->count));
}

std::string read_aloud(const Encounter& encounter, Language language) {
    if (!encounter.has_dead()) return in_sight(encounter);
    if (encounter.is_all_dead()) return "";
    return say("Still here: {}.", foes_text(encounter, &Foe::alive))(language);
}

void write_numbers_members(Json& json, const Foe& foe) {
    if (!foe.numbers) return;
    json.key("rank").value(foe.rank);
    if (!foe.rank) json.key("creature").value(foe.given);
    json.key("stat_line").value(foe.stat_line);
    write_numbers_and_attacks(json, Game(), *foe.numbers);
}

void write_encounter_members(Json& json, const Encounter& encounter) {
    if (!encounter.odds) return;
    json.key("foes").objects(encounter.foes, [&](const Foe& foe) {
        json.key("name").value(foe.name);
        json.key("count").value(foe.count);
        if (foe.dead > 0) json.key("dead").value(foe.dead);
        write_numbers_members(json, foe);
    });
    json.key("odds").object([&, &odds = *encounter.odds] {
        json.key("wins").value(odds.wins);
        json.key("anyone_falls").value(odds.anyone_falls);
    });
    json.key("meant").value(encounter.meant);
}

}  // namespace rpgtool
