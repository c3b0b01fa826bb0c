#include "adventure/draft.hpp"
#include "rng/keys.hpp"

// The first three passes, which write the story: its premise, its finale and its factions.

namespace rpgtool {
namespace {

// Who made the place and for what, what went wrong, who holds it now, and why the party comes.

/// The adventures of one batch get different rows, for as long as there are any.
PickedRow pick_fresh_row(AdventureDraft& draft, TableKind table_kind) {
    draft.rng.select({.key = key_of(name_of(table_kind)), .dealt = true});
    return draft.picker.pick({table_kind});
}

PickedRow pick_plot(AdventureDraft& draft, std::optional<StoryShape> shape) {
    const auto has_it = [&](const RowTraits& row) { return row.can_come_up && row.shape == shape; };
    if (shape && std::ranges::none_of(draft.theme.theme_table(TableKind::plots, 1).rows, has_it))
        fail(
            "this theme has no plot of the shape '{0}'; write {0} under Shape in rows of its Plots and "
            "Finales, or leave --shape out",
            name_of(*shape));
    draft.picker.shape = shape;
    return pick_fresh_row(draft, TableKind::plots);
}

/// A beast has the sheet's numbers, and in its fields only what its row gives.
std::vector<Setting> fields_of_beast(AdventureDraft& draft, const Sheet& sheet) {
    PickedRow row = draft.picker.pick({.table_kind = TableKind::beasts, .tag = draft.plot.scheme.tag});
    std::vector<Setting> fields{{sheet.name ? sheet.items[*sheet.name].key : "name", row.text()}};
    for (std::size_t item = sheet.number_count(); item < sheet.items.size(); ++item) {
        if (item != sheet.name) fields.emplace_back(sheet.items[item].key, row.column(sheet.items[item].key));
    }
    return fields;
}

/// It has three parts more for each level, up to three levels.
PlotClock roll_clock(AdventureDraft& draft) {
    PickedRow row = draft.picker.pick({.table_kind = TableKind::clocks, .tag = draft.plot.scheme.tag});
    PlotClock clock{row.column("Name"), 3 + 3 * std::min(static_cast<int>(draft.levels.size()), 3),
                    row.text()};
    std::ranges::transform(spelled("Early", "Late", "End"), clock.stages.begin(),
                           [&](std::string_view column) { return row.column(column); });
    return clock;
}

// Where the villain and the goal are, and who guards the way there.

constexpr int chambers_a_guard_post = 4;

/// For each chamber by its id, the one that the walk to it last went through, or 0.
std::vector<std::size_t> chambers_passed(const LevelDraft& level) {
    std::vector<std::size_t> passed(level.level.chambers.size() + 1);
    for (const int chamber : level.paths.chambers())
        passed[static_cast<std::size_t>(chamber)] =
            static_cast<std::size_t>(level.paths.chamber_before(level.paths.middle_of(chamber)).value_or(0));
    return passed;
}

/// Those in the farther half of the level that have at most a fifth of it behind them, farthest first. The
/// very farthest has nothing behind it. Until one has more than a block, the next quarter is searched too.
std::vector<int> places_for_finale(const LevelDraft& last, const std::vector<std::size_t>& passed) {
    std::vector<int> behind(passed.size());
    std::vector<int> places;
    const std::vector<int>& walk = last.paths.chambers();
    bool has_room = false;
    for (std::size_t place = walk.size(); place-- > walk.size() / (has_room ? 2 : 4);) {
        const auto chamber = static_cast<std::size_t>(walk[place]);
        if (5 * behind[chamber] <= last.chamber_count()) {
            places.push_back(walk[place]);
            has_room = has_room || last.chamber(walk[place]).size > 1;
        }
        behind[passed[chamber]] += 1 + behind[chamber];
    }
    return places;
}

/// The farthest of the three largest places, counting ties. A chamber of one block is taken only if all are.
int place_finale(LevelDraft& last) {
    const std::vector<std::size_t> passed = chambers_passed(last);
    const std::vector<int> places = places_for_finale(last, passed);
    std::vector<int> sizes;
    sizes.reserve(places.size());
    for (const int chamber : places) sizes.push_back(last.chamber(chamber).size);
    std::ranges::sort(sizes, std::greater{});
    const int third = sizes[std::min<std::size_t>(2, sizes.size() - 1)];
    const int least = std::max(third, std::min(2, sizes.front()));
    const int finale = *std::ranges::find_if(places, [&](int id) { return last.chamber(id).size >= least; });
    for (const int chamber : last.paths.chambers()) {
        if (chamber == finale ||
            last.from_finale_on.contains(static_cast<int>(passed[static_cast<std::size_t>(chamber)])))
            last.from_finale_on.insert(chamber);
    }
    return finale;
}

/// In the last chambers that the shortest walk there goes through, if it goes through any.
void post_guards(LevelDraft& level, Point guarded, int posts, Rng& rng) {
    const std::optional<int> own = level.paths.graph().block_at(guarded).chamber;
    std::optional<int> post = own && level.is_free(*own) ? own : level.paths.chamber_before(guarded);
    for (; post && posts > 0; --posts) {
        level.contents(*post).role = ChamberRole::guards;
        rng.note(say("level {}: guards in chamber {}", level.level.number, level.level.number_of(*post)));
        post = level.paths.chamber_before(level.paths.middle_of(*post));
    }
}

// Two factions: what each wants and thinks, and the chambers that it holds.

constexpr int most_chambers = 3;
constexpr int farthest_from_the_seat = 6;  // In blocks.

std::vector<int> free_chambers(const LevelDraft& level) {
    std::vector<int> free = level.paths.chambers();
    std::erase_if(free, [&](int chamber) { return !level.is_free(chamber); });
    return free;
}

/// A level that the other faction is not on, if there is one. Null if no chamber is free.
LevelDraft* roll_level(AdventureDraft& draft, const Faction& faction, const Faction& other) {
    std::vector<LevelDraft*> levels;
    for (LevelDraft& level : draft.levels) {
        if (!free_chambers(level).empty()) levels.push_back(&level);
    }
    if (levels.size() > 1 && !other.chambers.empty()) {
        std::erase_if(
            levels, [&](const LevelDraft* level) { return level->level.number == other.chambers[0].level; });
    }
    if (levels.empty()) return nullptr;
    return levels[draft.pick(levels.size(), say("which level has {}", faction.name))];
}

/// Gives the faction a home chamber, and the nearest free ones that it can reach without crossing another's.
void settle(AdventureDraft& draft, LevelDraft& level, Faction& faction) {
    const auto claim = [&](int chamber) {
        level.contents(chamber).role = ChamberRole::camp;
        faction.chambers.push_back(level.at(chamber));
        draft.rng.note(say("level {}: {} in chamber {}", level.level.number, faction.name,
                           level.level.number_of(chamber)));
    };
    const std::vector<int> free = free_chambers(level);
    const int seat = free[draft.pick(free.size(), say("which free chamber has {}", faction.name))];
    claim(seat);

    const int chambers_for_each = draft.levels.size() == 1 ? 8 : 5;
    const int wanted = std::min(level.chamber_count() / chambers_for_each, most_chambers);
    const LevelGraph& graph = level.paths.graph();
    graph.breadth_first(graph.blocks_of(seat), [&](Edge step, int distance) {
        if (std::ssize(faction.chambers) >= wanted || distance > farthest_from_the_seat)
            return SearchStep::stop;
        const std::optional<int> chamber = graph.block_at(beyond(step)).chamber;
        if (!chamber) return SearchStep::go_on;
        if (level.is_free(*chamber)) claim(*chamber);
        const bool is_its_own = std::ranges::count(faction.chambers, level.at(*chamber)) > 0;
        return is_its_own ? SearchStep::go_on : SearchStep::skip;
    });
    std::ranges::sort(faction.chambers, {}, &ChamberAt::number);
}

}  // namespace

void write_premise(AdventureDraft& draft, const Sheet& villains, std::optional<StoryShape> shape,
                   const Dungeon* before) {
    Plot& plot = draft.plot;
    draft.rng.note(phrase("pass 1, the premise"));
    const PickedRow scheme = pick_plot(draft, shape);
    plot.scheme.tag = scheme.traits().tag;
    plot.shape = scheme.traits().shape.value_or(StoryShape::scheme);
    draft.use_story();

    draft.select_stream("villain");
    plot.villain = {roll_character(
        draft, villains,
        plot.shape == StoryShape::lair ? fields_of_beast(draft, villains) : std::vector<Setting>(), 0)};
    draft.use_story();
    plot.history =
        draft.read_story_row(TableKind::origins, pick_fresh_row(draft, TableKind::origins), plot.origin);
    plot.history +=
        ' ' + draft.read_story_row(TableKind::ruins, pick_fresh_row(draft, TableKind::ruins), plot.ruin);
    draft.select_stream("hook");
    plot.history += ' ' + draft.read_story_row(TableKind::plots, scheme, plot.scheme);
    draft.use_story();

    if (before != nullptr) plot.hook = open_thread(draft, *before) + line_break;
    plot.hook += draft.picker.pick({.table_kind = TableKind::hooks, .tag = plot.scheme.tag}).text();
    draft.dungeon.title = draft.picker.pick({.table_kind = TableKind::titles, .tag = plot.scheme.tag}).text();
    if (row_of(plot.shape).has_a_clock) plot.clock = roll_clock(draft);
}

void write_finale(AdventureDraft& draft) {
    Plot& plot = draft.plot;
    LevelDraft& last = draft.levels.back();
    draft.rng.note(phrase("pass 2, the finale"));
    const int finale = place_finale(last);
    plot.finale = last.at(finale);
    draft.rng.note(say("level {}: the finale is in chamber {}", plot.finale.level, plot.finale.number));

    draft.select_stream("finale");
    PickedRow row = draft.picker.pick({.table_kind = TableKind::finales, .tag = plot.scheme.tag});
    plot.villain.plan = row.text();
    plot.villain.sway = row.column("Sway");
    Contents& contents = last.contents(finale);
    contents.role = ChamberRole::finale;
    contents.kind = ContentsKind::creature;
    contents.threat = Threat::deadly;
    contents.detail = row.column("Scene");
    contents.encounter = row.encounter(*contents.detail, plot.villain.npc.name);
    contents.encounter.meant = Threat::deadly;
    draft.villain_abroad = row.column("Wanders");
    plot.goal = row.column("Prize");
    contents.treasure = plot.goal;
    contents.treasure_name = plot.scheme.column("goal");

    for (LevelDraft& level : draft.levels) {
        const int posts =
            std::min(row_of(plot.shape).guard_posts, level.chamber_count() / chambers_a_guard_post);
        post_guards(level, stairs_down(level.level).value_or(last.paths.middle_of(finale)), posts, draft.rng);
    }
}

void write_factions(AdventureDraft& draft, const Dungeon* before) {
    std::array<Faction, 2>& factions = draft.plot.factions;
    draft.rng.note(phrase("pass 3, the factions"));
    draft.select_stream("factions");
    if (before != nullptr) factions.front() = returning_faction(draft, *before);
    for (Faction& faction : factions) {
        if (faction.has_returned) continue;
        // When the table has run out, the one that has returned could come up again.
        const std::size_t rows = draft.theme.theme_table(TableKind::factions, 1).rows.size();
        for (std::size_t tries = 0; tries == 0 || (tries < rows && factions[0].name == factions[1].name);
             ++tries) {
            faction.description = draft.read_story_row(
                TableKind::factions, draft.picker.pick({TableKind::factions}), faction.story_row);
            faction.name = faction.story_row.column("name");
        }
        faction.text = faction.description;
    }
    for (Faction& faction : factions) {
        draft.use_faction(faction);
        for (const TableKind view : {TableKind::views_of_rivals, TableKind::views_of_the_villain})
            faction.text +=
                ' ' + draft.picker.pick({.table_kind = view, .tag = faction.story_row.tag}).text();
    }

    draft.select_stream("camps");
    for (std::size_t i = 0; i < factions.size(); ++i) {
        if (LevelDraft* const level = roll_level(draft, factions[i], factions[1 - i]))
            settle(draft, *level, factions[i]);
    }
}

}  // namespace rpgtool
