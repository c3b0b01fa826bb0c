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

class CoverWriter {
public:
    CoverWriter(const Plot& plot, Language language) : plot_(plot), language_(language) {}

    std::vector<Part> parts() && {
        parts_.emplace_back(Paragraph{plot_.history});
        parts_.emplace_back(Facts{FactsLayout::list,
                                  {{words(phrase("Hook")), plot_.hook},
                                   {words(phrase("Goal")), placed(plot_.goal, {plot_.finale})}}});
        add_villain();
        add_factions();
        add_rumours();
        return std::move(parts_);
    }

private:
    [[nodiscard]] std::string words(Phrase text) const { return std::string(text(language_)); }

    [[nodiscard]] std::string placed(const std::string& text, const std::vector<ChamberAt>& chambers) const {
        if (chambers.empty()) return say("{} (They hold no chamber, and wander.)", text)(language_);
        return formatted("{} ({}.)", text, capitalized(whereabouts(chambers, language_)));
    }

    void add_villain() {
        const Villain& villain = plot_.villain;
        Section card = NpcWriter(villain.layout, villain.method, language_).card(villain.npc);
        std::string heading = say("The villain: {}", villain.npc.name)(language_);
        if (card.heading->subtitle) heading += " · " + on_one_line(*card.heading->subtitle);
        parts_.emplace_back(Subheading{heading});
        std::vector<Fact>& fields = std::get<Facts>(card.parts.back()).facts;
        fields.push_back({words(phrase("Plan")), villain.plan});
        fields.push_back({words(phrase("Swayed by")), villain.sway});
        std::ranges::move(card.parts, std::back_inserter(parts_));
    }

    void add_factions() {
        Facts factions;
        for (const Faction& faction : plot_.factions)
            factions.facts.push_back({capitalized(faction.name), placed(faction.text, faction.chambers)});
        parts_.emplace_back(Subheading{words(phrase("Factions"))});
        parts_.emplace_back(std::move(factions));
    }

    void add_rumours() {
        Facts rumours;
        for (const Rumour& rumour : plot_.rumours)
            rumours.facts.push_back(
                {std::to_string(rumours.facts.size() + 1), rumour_text(rumour, language_)});
        parts_.emplace_back(Subheading{say("Rumours, on a d{}", plot_.rumours.size())(language_)});
        parts_.emplace_back(std::move(rumours));
    }

    const Plot& plot_;
    Language language_;
    std::vector<Part> parts_;
};

}  // namespace

std::string rumour_text(const Rumour& rumour, Language language) {
    std::string truth(
        (rumour.is_true ? phrase_in("rumour", "True") : phrase_in("rumour", "False"))(language));
    if (rumour.about) truth += "; " + whereabouts({*rumour.about}, language);
    return formatted("{} ({}.)", rumour.text, truth);
}

Section cover_of(const Plot& plot, const std::string& title, Language language) {
    return {SectionKind::cover, Heading{title}, CoverWriter(plot, language).parts()};
}

}  // namespace rpgtool
