#include "render/dungeon.hpp"
#include "render/npc.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// The first page of an adventure.

namespace rpgtool {
namespace {

/// "level 2, chambers 4, 5". They are all on one level.
std::string whereabouts(const std::vector<ChamberAt>& chambers, Language language) {
    const std::string numbers =
        joined(chambers, ", ", [](const ChamberAt& at) { return std::to_string(at.number); });
    return say(plural("level {}, chamber {}", "level {}, chambers {}", std::ssize(chambers)),
               chambers.front().level, numbers)(language);
}

std::string with_whereabouts(const std::string& text, const std::vector<ChamberAt>& chambers,
                             Language language) {
    if (chambers.empty()) return say("{} (They hold no chamber, and wander.)", text)(language);
    return formatted("{} ({}.)", text, capitalized(whereabouts(chambers, language)));
}

void add_villain(std::vector<Part>& parts, const Villain& villain, Language language) {
    Section card = NpcWriter(villain.layout, villain.method, language).card(villain.npc);
    std::string heading = say("The villain: {}", villain.npc.name)(language);
    if (card.heading->subtitle) heading += " · " + on_one_line(*card.heading->subtitle);
    parts.emplace_back(Subheading{heading});
    std::vector<Fact>& fields = std::get<Facts>(card.parts.back()).facts;
    fields.push_back({say("Plan")(language), villain.plan});
    fields.push_back({say("Swayed by")(language), villain.sway});
    std::ranges::move(card.parts, std::back_inserter(parts));
}

}  // namespace

std::string rumour_text(const Rumour& rumour, Language language) {
    std::string truth(
        (rumour.is_true ? phrase_in("rumour", "True") : phrase_in("rumour", "False"))(language));
    if (rumour.about) truth += "; " + whereabouts({*rumour.about}, language);
    return formatted("{} ({}.)", rumour.text, truth);
}

Section cover_of(const Plot& plot, const std::string& title, Language language) {
    Facts premise;
    premise.facts.push_back({say("Hook")(language), plot.hook});
    premise.facts.push_back({say("Goal")(language), with_whereabouts(plot.goal, {plot.finale}, language)});
    Facts factions;
    for (const Faction& faction : plot.factions)
        factions.facts.push_back(
            {capitalized(faction.name), with_whereabouts(faction.text, faction.chambers, language)});
    Facts rumours;
    for (const Rumour& rumour : plot.rumours)
        rumours.facts.push_back({std::to_string(rumours.facts.size() + 1), rumour_text(rumour, language)});

    std::vector<Part> parts{Paragraph{plot.history}, std::move(premise)};
    add_villain(parts, plot.villain, language);
    parts.emplace_back(Subheading{say("Factions")(language)});
    parts.emplace_back(std::move(factions));
    parts.emplace_back(Subheading{say("Rumours, on a d{}", plot.rumours.size())(language)});
    parts.emplace_back(std::move(rumours));
    return {SectionKind::cover, Heading{title}, std::move(parts)};
}

}  // namespace rpgtool
