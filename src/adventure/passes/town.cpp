#include "adventure/draft.hpp"

// A village near the dungeon: its people, their parts in the plot, and the road.

namespace rpgtool {
namespace {

constexpr std::size_t fewest_people = 6;
constexpr std::size_t most_people = 8;
constexpr int road_rows = 6;

/// Newcomers take the trades in turn, if the sheet has a place for them.
void add_newcomers(AdventureDraft& draft, Town& town, const Sheet& sheet, std::size_t wanted,
                   std::vector<std::string> trades) {
    const std::vector<std::string> keys = sheet.keys();
    std::erase(trades, "");
    for (std::size_t added = 0; town.people.size() < wanted; ++added) {
        std::vector<Setting> fixed;
        if (added < trades.size() && std::ranges::count(keys, "occupation") > 0)
            fixed.emplace_back("occupation", trades[added]);
        draft.rng.note(say("person {} of the town", town.people.size() + 1));
        town.people.push_back(roll_character(draft, sheet, fixed, town.people.size() + 1, town.people));
    }
}

/// Gives the trades of those who keep the inn and the shop.
std::vector<std::string> found_town(AdventureDraft& draft, Town& town) {
    PickedRow row = draft.picker.pick({TableKind::towns});
    town.name = row.column("Name");
    draft.give(given::town, town.name);
    town.text = row.text();
    PickedRow inn = draft.picker.pick({TableKind::inns});
    town.inn = inn.text();
    PickedRow shop = draft.picker.pick({TableKind::shops});
    town.shop = shop.text();
    return {inn.column("Keeper"), shop.column("Keeper")};
}

void settle_people(AdventureDraft& draft, Town& town, const Sheet& sheet, std::vector<CastMember> cast,
                   std::vector<std::string> trades) {
    town.people.clear();
    std::size_t wanted = fewest_people;
    if (cast.empty())
        wanted += draft.pick(most_people - fewest_people + 1, phrase("how many people, from six on"));
    while (town.people.size() < most_people && !cast.empty()) {
        const bool must_choose = town.people.size() + cast.size() > most_people;
        const auto next =
            cast.begin() +
            static_cast<std::ptrdiff_t>(must_choose ? draft.pick(cast.size(), phrase("who has a part")) : 0);
        std::ranges::copy(words_of(next->npc.name), std::back_inserter(draft.plot.used.words));
        town.people.push_back(std::move(*next));
        cast.erase(next);
    }
    // A tie goes by its place in the town.
    for (CastMember& person : town.people) {
        if (std::optional<Tie>& tie = person.npc.tie) {
            const auto other = std::ranges::find(town.people, tie->name,
                                                 [](const CastMember& each) { return each.npc.name; });
            tie->to = other == town.people.end() ? std::nullopt
                                                 : std::optional<std::uint64_t>(other - town.people.begin());
        }
    }
    add_newcomers(draft, town, sheet, wanted, std::move(trades));
}

/// In a chamber that the party can reach before the finale, and if it can be, one with no other trace.
ChamberAt leave_trace(AdventureDraft& draft, std::string text) {
    std::vector<ChamberAt> places;
    for (const bool must_be_first : {true, false}) {
        for (const LevelDraft& level : draft.levels) {
            for (const int chamber : level.paths.chambers()) {
                if (!level.hidden.contains(chamber) && !level.from_finale_on.contains(chamber) &&
                    (!must_be_first || level.contents(chamber).traces.empty()))
                    places.push_back(level.at(chamber));
            }
        }
        if (!places.empty()) break;
    }
    const ChamberAt at = places.empty()
                             ? draft.plot.finale
                             : places[draft.pick(places.size(), phrase("which chamber has the trace"))];
    draft.levels[static_cast<std::size_t>(at.level - 1)]
        .contents(at.chamber)
        .traces.push_back(std::move(text));
    return at;
}

std::vector<std::string> names_in(const Town& town) {
    std::vector<std::string> names;
    names.reserve(town.people.size());
    for (const CastMember& person : town.people) names.push_back(person.npc.name);
    return names;
}

/// In a sequel, the parts go to three who had none last time, and while there are others, who were never
/// traitors.
void cast_parts(AdventureDraft& draft, Town& town) {
    std::vector<std::string> names = names_in(town);
    for (const TownPart* part : {&town.patron, &town.mourner, &town.traitor}) {
        if (const auto had_one = std::ranges::find(names, part->name); had_one != names.end())
            names.erase(had_one);
    }
    for (const auto& [name, villain] : town.old_traitors) {
        if (const auto old = std::ranges::find(names, name); old != names.end() && names.size() > 3)
            names.erase(old);
    }
    const auto someone = [&](Phrase purpose) {
        return swap_remove(names, draft.pick(names.size(), purpose));
    };
    town.patron.name = someone(phrase("who gives the hook"));
    town.mourner.name = someone(phrase("who has lost someone"));
    town.traitor.name = someone(phrase("who serves the villain"));
    draft.give(given::mourner, town.mourner.name);
    draft.give(given::traitor, town.traitor.name);

    const std::string& tag = draft.plot.scheme.tag;
    town.patron.text = draft.picker.pick({.table_kind = TableKind::patrons, .tag = tag}).text();
    PickedRow loss = draft.picker.pick({.table_kind = TableKind::losses, .tag = tag});
    town.lost = loss.column("Name");
    town.mourner.text = loss.text();
    town.mourner.trace = leave_trace(draft, loss.column("Trace"));
    PickedRow treason = draft.picker.pick({.table_kind = TableKind::traitors, .tag = tag});
    town.traitor.text = treason.text();
    town.traitor.trace = leave_trace(draft, treason.column("Clue"));
}

/// Nobody tells two.
void give_rumours_tellers(AdventureDraft& draft, const Town& town) {
    std::vector<std::string> names = names_in(town);
    for (Rumour& rumour : draft.plot.rumours)
        rumour.teller = swap_remove(names, draft.pick(names.size(), phrase("who tells the rumour")));
}

}  // namespace

void write_town(AdventureDraft& draft, const Sheet& sheet, const std::vector<CastMember>& cast,
                const Dungeon* before) {
    draft.rng.note(phrase("pass 8, the town"));
    draft.select_stream("town");
    const Plot* const old = before != nullptr && before->plot ? &*before->plot : nullptr;
    Town town = old != nullptr ? old->town.value_or(Town{}) : Town{};
    if (old != nullptr && old->town) town.old_traitors[town.traitor.name] = old->villain.npc.name;
    draft.give(given::town, town.name);
    const std::vector<std::string> trades =
        town.people.empty() ? found_town(draft, town) : std::vector<std::string>();
    if (town.people.empty() || !cast.empty()) settle_people(draft, town, sheet, cast, trades);
    add_newcomers(draft, town, sheet, fewest_people, {});  // A save may have been edited.

    draft.select_stream("parts");
    cast_parts(draft, town);
    give_rumours_tellers(draft, town);
    town.road.clear();
    for (int row = 0; row < road_rows; ++row)
        town.road.push_back(draft.picker.pick({TableKind::roads}).text());
    draft.plot.town = std::move(town);
}

}  // namespace rpgtool
