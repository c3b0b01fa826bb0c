#include "render/adventure.hpp"

#include "render/encounter.hpp"
#include "render/npc.hpp"
#include "stock/passages.hpp"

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

/// One for each of the texts, from 1.
Facts numbered_facts(const std::vector<std::string>& texts) {
    Facts facts;
    for (const std::string& text : texts)
        facts.facts.push_back({std::to_string(facts.facts.size() + 1), text});
    return facts;
}

void add_villain(std::vector<Part>& parts, const Plot& plot, const Encounter& finale, Language language) {
    const Villain& villain = plot.villain;
    Section card = NpcWriter(villain.layout, villain.method, language).card(villain.npc);
    std::string heading =
        say(plot.shape == StoryShape::lair ? phrase("The beast: {}") : phrase("The villain: {}"),
            villain.npc.name)(language);
    if (card.heading && card.heading->subtitle) heading += " · " + on_one_line(*card.heading->subtitle);
    parts.emplace_back(Subheading{heading});
    std::vector<Fact>& fields = std::get<Facts>(card.parts.back()).facts;
    fields.push_back({say("Plan")(language), villain.plan});
    fields.push_back({std::string(row_of(plot.shape).sway(language)), villain.sway});
    if (finale.odds) {
        // The sheet's numbers are not those that the fight has.
        for (Phrase label = phrase("In a fight"); const Fact& line : stat_lines_of(finale, language)) {
            const Fact with_its_name{.label = std::string(std::exchange(label, phrase("With"))(language)),
                                     .value = line.label + ": " + line.value,
                                     .is_a_stat_line = true};
            fields.push_back(line.is_a_stat_line ? with_its_name : line);
        }
        if (!finale.has_dead())
            fields.push_back({say("Odds")(language), capitalized(odds_text(*finale.odds, language)) + '.'});
        card.parts.erase(card.parts.begin(), card.parts.end() - 1);
    }
    std::ranges::move(card.parts, std::back_inserter(parts));
}

void add_clock(std::vector<Part>& parts, const PlotClock& clock, Language language) {
    parts.emplace_back(Subheading{say("The clock")(language)});
    parts.emplace_back(
        Facts{FactsLayout::tracks, {with_boxes({clock.name, std::to_string(clock.size)}, clock.size)}});
    Facts stages{FactsLayout::list, {Fact{say("Fills")(language), clock.text}}};
    for (std::size_t stage = 0; stage < clock.stages.size(); ++stage)
        stages.facts.push_back({say("At {}", clock.start_of(stage))(language), clock.stages.at(stage)});
    parts.emplace_back(std::move(stages));
}

std::string what_odds_assume(const FittedParty& party, Language language) {
    return say(
        "They were worked out for {}{}, and are good to two points. Everyone starts unhurt and makes their "
        "usual "
        "attack; the party aims at the weakest foe, and foes aim at random. Surprise, talk, and the tricks "
        "in a "
        "creature's text are not counted. {}",
        joined(party.names), party.game.empty() ? "" : " (" + party.game + ")",
        joined(party.assumptions, " "))(language);
}

/// All that the sheet says of them, run together. Its numbers are left out if the foes are of another game.
std::string villager_text(const Section& card, const CastMember& person, const Encounter& finale) {
    const bool is_of_the_game =
        !finale.odds ||
        (!person.layout.items.empty() && std::ranges::any_of(finale.foes, [&](const Foe& foe) {
            return foe.numbers->find(key_for(person.layout.items.front().key)) != nullptr;
        }));
    std::vector<std::string> sentences;
    if (card.heading && card.heading->subtitle) sentences.push_back(capitalized(*card.heading->subtitle));
    for (const Fact& fact : std::get<Facts>(card.parts.back()).facts)
        sentences.push_back(fact.label + ": " + fact.value);
    for (const Part& numbers : std::span(card.parts).first(is_of_the_game ? 2 : 0))
        sentences.push_back(joined(std::get<Facts>(numbers).facts, ", ",
                                   [](const Fact& fact) { return fact.label + ' ' + fact.value; }));
    std::erase(sentences, "");
    return joined(sentences, " ",
                  [](const std::string& each) { return each.ends_with('.') ? each : each + '.'; });
}

/// What stands between double quotation marks, straight or curly.
std::vector<std::string> quotations_in(std::string_view text) {
    const std::string straight = replaced(replaced(text, "“", "\""), "”", "\"");
    const std::vector<std::string_view> pieces = split(straight, "\"");
    std::vector<std::string> quoted;
    for (std::size_t piece = 1; piece + 1 < pieces.size(); piece += 2) quoted.emplace_back(pieces[piece]);
    return quoted;
}

/// Enough to mean something by itself.
bool is_long(const std::string& quotation) {
    constexpr std::size_t fewest_words = 5;
    return words_of(quotation).size() >= fewest_words;
}

/// Of a text that the players may know all of. Empty if it quotes nothing.
std::string handout_from(const std::string& text) {
    const std::vector<std::string> quoted = quotations_in(text);
    if (quoted.empty()) return "";
    if (quoted.size() == 1 && is_long(quoted.front())) return quoted.front();
    // A pointer ends with the number of its chamber, which is for the game master.
    return text.ends_with(')') ? text.substr(0, text.rfind(" (")) : text;
}

/// By the numbers of their chambers.
std::multimap<int, std::string> handouts_in_chambers(const KeyedLevel& level) {
    std::multimap<int, std::string> slips;
    const auto add = [&](int chamber, const std::string& text) {
        if (!text.empty()) slips.emplace(level.number_of(chamber), text);
    };
    for (const auto& [chamber, contents] : level.contents) {
        add(chamber, handout_from(contents.sign.value_or("")));
        for (const std::string& trace : contents.traces) add(chamber, handout_from(trace));
        // The rest of these is the game master's, and what a creature's text quotes is spoken.
        const std::string detail =
            contents.kind == ContentsKind::creature ? "" : contents.detail.value_or("");
        for (const std::string& text : {contents.impression, detail, contents.treasure.value_or("")}) {
            for (const std::string& quotation : quotations_in(text))
                add(chamber, is_long(quotation) ? quotation : "");
        }
    }
    // A clue is handed out whole, as what is not quoted may be the way to its door.
    for (const KeyOrClue& opener : level.plot.openers)
        add(opener.chamber, opener.fastening == Fastening::secret ? opener.text : handout_from(opener.text));
    return slips;
}

}  // namespace

std::string rumour_text(const Rumour& rumour, Language language) {
    std::string truth(
        (rumour.is_true ? phrase_in("rumour", "True") : phrase_in("rumour", "False"))(language));
    if (rumour.about) truth += "; " + whereabouts({*rumour.about}, language);
    return formatted("{}{} ({}.)", rumour.teller.empty() ? "" : rumour.teller + ": ", rumour.text, truth);
}

Section cover_of(const Plot& plot, const Dungeon& dungeon, Language language) {
    Facts premise;
    premise.facts.push_back(
        {say("Hook")(language), plot.town ? say("{} ({} of {} brings it to the party.)", plot.hook,
                                                plot.town->patron.name, plot.town->name)(language)
                                          : plot.hook});
    premise.facts.push_back({say("Goal")(language), with_whereabouts(plot.goal, {plot.finale}, language)});
    Facts factions;
    for (const Faction& faction : plot.factions)
        factions.facts.push_back(
            {capitalized(faction.name), with_whereabouts(faction.text, faction.chambers, language)});
    std::vector<std::string> rumours;
    rumours.reserve(plot.rumours.size());
    for (const Rumour& rumour : plot.rumours) rumours.push_back(rumour_text(rumour, language));

    std::vector<Part> parts{Paragraph{plot.history}, std::move(premise)};
    if (plot.clock) add_clock(parts, *plot.clock, language);
    add_villain(parts, plot, dungeon.encounter_at(plot.finale), language);
    parts.emplace_back(Subheading{say("Factions")(language)});
    parts.emplace_back(std::move(factions));
    parts.emplace_back(Subheading{say("Rumours, on a d{}", plot.rumours.size())(language)});
    parts.emplace_back(numbered_facts(rumours));
    if (plot.fitted_to) {
        parts.emplace_back(Subheading{say("What the odds assume")(language)});
        parts.emplace_back(Paragraph{what_odds_assume(*plot.fitted_to, language)});
    }
    const Phrase shape = phrase_for(plot.shape);
    const std::string kind = plot.after.empty() ? std::string(shape(language))
                                                : say("{}, after “{}”", shape, plot.after)(language);
    return {SectionKind::cover, Heading{dungeon.title.value_or(say("Dungeon")(language)), kind},
            std::move(parts)};
}

Section town_page(const Town& town, const Dungeon& dungeon, Language language) {
    Facts stakes;
    const auto add_part = [&](Phrase label, const TownPart& part) {
        const std::string text = formatted("{}. {}", part.name, part.text);
        stakes.facts.push_back(
            {std::string(label(language)),
             part.trace ? say("{} (A trace is on {}.)", text, whereabouts({*part.trace}, language))(language)
                        : text});
    };
    add_part(phrase("Patron"), town.patron);
    add_part(phrase("Mourner"), town.mourner);
    add_part(phrase("Traitor"), town.traitor);
    for (const auto& [name, villain] : town.old_traitors)
        stakes.facts.push_back(
            {say("Before")(language), say("{} was in league with {}.", name, villain)(language)});
    const Encounter& finale = dungeon.encounter_at(dungeon.plot ? dungeon.plot->finale : ChamberAt{});
    Facts people;
    for (const CastMember& person : town.people) {
        const Section card = NpcWriter(person.layout, person.method, language).card(person.npc);
        people.facts.push_back({person.npc.name, villager_text(card, person, finale)});
    }
    Facts places;
    places.facts.push_back({say("Inn")(language), town.inn});
    places.facts.push_back({say("Shop")(language), town.shop});
    return {
        SectionKind::cover,
        Heading{town.name},
        {Paragraph{town.text}, std::move(places), Subheading{say("Who has a stake")(language)},
         std::move(stakes), Subheading{say("People")(language)}, std::move(people),
         Subheading{say("The road there, on a d{}", town.road.size())(language)}, numbered_facts(town.road)}};
}

Section handouts_of(const Dungeon& dungeon, Language language) {
    Section page{SectionKind::handouts,
                 Heading{say("Handouts")(language),
                         say("Cut them out, and give each to the players when they find it.")(language)}};
    const auto add = [&](const std::string& where, const std::string& text) {
        if (!text.empty()) page.parts.emplace_back(KeyEntry{.heading = capitalized(where), .lead = text});
    };
    for (const KeyedLevel& level : dungeon.levels) {
        for (const auto& [number, text] : handouts_in_chambers(level))
            add(whereabouts({{level.number, 0, number}}, language), text);
        for (std::size_t number = 0; const Passage& passage : level.plot.passages)
            add(say("level {}, dead end {}", level.number, letter_numbered(number++))(language),
                handout_from(passage.text));
    }
    return page;
}

}  // namespace rpgtool
