#include "adventure/draft.hpp"
#include "stock/passages.hpp"

// What is in each chamber: its kind, its text and furniture, and the signs that tie it to the rest.

namespace rpgtool {
namespace {

constexpr int fewest_chambers_for_one_of_each = 6;

bool has_plot_people(const Contents& contents) {
    return contents.role && contents.role != ChamberRole::hoard;
}

std::ptrdiff_t count_with_plot_people(const LevelDraft& level) {
    return std::ranges::count_if(level.paths.chambers(),
                                 [&](int chamber) { return has_plot_people(level.contents(chamber)); });
}

std::ptrdiff_t count_of_kind(const LevelDraft& level, ContentsKind kind) {
    return std::ranges::count(level.level.contents, kind, [](const auto& each) { return each.second.kind; });
}

/// Until a chamber is described, an empty treasure says that it is to have one.
void roll_chamber_kinds(AdventureDraft& draft, LevelDraft& level) {
    std::ptrdiff_t creatures = count_with_plot_people(level);
    for (const int chamber : level.paths.chambers()) {
        Contents& contents = level.contents(chamber);
        if (has_plot_people(contents)) {
            contents.kind = ContentsKind::creature;
            continue;
        }
        const ChamberRoll rolled = roll_chamber_kind(level.level.number_of(chamber), draft.rng);
        contents.kind = rolled.kind;
        if (rolled.kind == ContentsKind::creature && 2 * ++creatures > level.chamber_count() + 1) {
            contents.kind = ContentsKind::empty;
            draft.rng.note(phrase("half of the level has creatures already, so it is empty"));
        }
        if (rolled.has_treasure || contents.role == ChamberRole::hoard) contents.treasure.emplace();
    }
}

/// If the level lacks a trap, a creature or treasure, the farthest chambers without people of the plot get
/// them.
void add_missing_kinds(AdventureDraft& draft, LevelDraft& level) {
    std::vector<int> free = level.paths.chambers();
    std::erase_if(free, [&](int chamber) { return has_plot_people(level.contents(chamber)); });
    if (free.empty() || level.chamber_count() < fewest_chambers_for_one_of_each) return;
    for (const ContentsKind kind : {ContentsKind::trap, ContentsKind::creature}) {
        if (count_of_kind(level, kind) > 0) continue;
        const auto can_be_spared = [&](int chamber) {
            const ContentsKind own = level.contents(chamber).kind;
            return (own != ContentsKind::trap && own != ContentsKind::creature) ||
                   count_of_kind(level, own) > 1;
        };
        const auto spare = std::find_if(free.rbegin(), free.rend(), can_be_spared);
        if (spare == free.rend()) continue;
        level.contents(*spare).kind = kind;
        draft.rng.note(say("the level has no {}, so chamber {} gets one", phrase_for(kind),
                           level.level.number_of(*spare)));
    }
    if (std::ranges::none_of(free,
                             [&](int chamber) { return level.contents(chamber).treasure.has_value(); })) {
        level.contents(free.back()).treasure.emplace();
        draft.rng.note(
            say("the level has no treasure, so chamber {} gets some", level.level.number_of(free.back())));
    }
}

/// The farthest chamber that has no people of the plot, by the first of these kinds that there is one of.
std::optional<int> farthest_spare(const LevelDraft& level, std::initializer_list<ContentsKind> kinds) {
    const std::vector<int>& walk = level.paths.chambers();
    for (const ContentsKind kind : kinds) {
        const auto found = std::find_if(walk.rbegin(), walk.rend(), [&](int chamber) {
            const Contents& contents = level.contents(chamber);
            return contents.kind == kind && !has_plot_people(contents) && contents.with.empty();
        });
        if (found != walk.rend()) return *found;
    }
    return std::nullopt;
}

/// Until a third of the chambers with creatures have monsters. The level keeps one trap.
void add_monsters(AdventureDraft& draft, LevelDraft& level) {
    using enum ContentsKind;
    const std::ptrdiff_t people = count_with_plot_people(level);
    for (std::ptrdiff_t monsters = count_of_kind(level, creature) - people; 2 * monsters < people;
         ++monsters) {
        std::optional<int> chamber = farthest_spare(level, {empty, oddity});
        if (!chamber && count_of_kind(level, trap) > 1) chamber = farthest_spare(level, {trap});
        if (!chamber) return;
        level.contents(*chamber).kind = creature;
        draft.rng.note(
            say("the level has too few monsters, so chamber {} gets one", level.level.number_of(*chamber)));
    }
}

/// A creature that is made for a row of the history lives as deep as there is room for it. It takes the place
/// of a trap only if it must.
void house_beast_of(AdventureDraft& draft, const StoryRow& story_row) {
    using enum ContentsKind;
    for (const bool is_a_last_resort : {false, true}) {
        for (auto level = draft.levels.rbegin(); level != draft.levels.rend(); ++level) {
            if (!draft.theme.has_row_with(TableKind::creatures, level->level.number, story_row.tag)) continue;
            const std::optional<int> chamber = is_a_last_resort
                                                   ? farthest_spare(*level, {trap})
                                                   : farthest_spare(*level, {creature, empty, oddity});
            if (!chamber) continue;
            level->contents(*chamber).kind = creature;
            level->contents(*chamber).with = story_row.tag;
            return draft.rng.note(say("level {}: what the history speaks of is in chamber {}",
                                      level->level.number, level->level.number_of(*chamber)));
        }
    }
}

/// A hint of one of the next few chambers, if any of them holds something.
std::optional<std::string> pointer_from(AdventureDraft& draft, const LevelDraft& level, int chamber) {
    constexpr std::size_t farthest_ahead = 6;
    const std::span<const int> ahead =
        std::span(level.paths.chambers()).subspan(static_cast<std::size_t>(level.level.number_of(chamber)));
    for (const int other : ahead.first(std::min(farthest_ahead, ahead.size()))) {
        const Contents& there = level.contents(other);
        if (has_plot_people(there) || level.hidden.contains(other) || (!there.threat && !there.treasure))
            continue;
        draft.set_direction(bearing(level.paths.middle_of(chamber), level.paths.middle_of(other)));
        const std::string_view tag = there.threat ? name_of(there.kind) : "treasure";
        const std::string text = draft.picker.pick({TableKind::pointers, level.level.number, tag}).text();
        return say("{} (chamber {})", text, level.level.number_of(other))(draft.language);
    }
    return std::nullopt;
}

/// The signs of an adventure take turns: the origin, the plot, the ruin, the plot again, and another chamber.
std::string next_sign(AdventureDraft& draft, const LevelDraft& level, int chamber, std::size_t& signs_made) {
    const Plot& plot = draft.plot;
    const std::array<const StoryRow*, 5> turns{&plot.origin, &plot.scheme, &plot.ruin, &plot.scheme, nullptr};
    const StoryRow* story_row = turns.at(signs_made++ % turns.size());
    if (story_row == nullptr) {
        if (std::optional<std::string> pointer = pointer_from(draft, level, chamber)) return *pointer;
        story_row = &plot.origin;
    }
    return draft.picker
        .pick({TableKind::signs, level.level.number, story_row->tag, size_of(level.chamber(chamber))})
        .text();
}

/// Every empty chamber gets a sign. So do others, until a quarter have a sign, and half have a sign or people
/// of the plot.
void leave_signs(AdventureDraft& draft, LevelDraft& level, std::size_t& signs_made) {
    const std::vector<int>& walk = level.paths.chambers();
    const auto is_empty = [&](int chamber) { return level.contents(chamber).kind == ContentsKind::empty; };
    const std::ptrdiff_t wanted =
        std::max(std::ssize(walk) / 4, (std::ssize(walk) + 1) / 2 - count_with_plot_people(level));
    std::ptrdiff_t more = wanted - std::ranges::count_if(walk, is_empty);
    for (const int chamber : walk) {
        if (has_plot_people(level.contents(chamber)) || (!is_empty(chamber) && more-- <= 0)) continue;
        level.contents(chamber).sign = next_sign(draft, level, chamber, signs_made);
    }
}

/// For a chamber whose own rows give none.
std::string cue_of(AdventureDraft& draft, const LevelDraft& level, int chamber) {
    const Contents& contents = level.contents(chamber);
    const Faction* const faction = draft.plot.faction_in(level.at(chamber));
    const StoryRow* const people = faction != nullptr                     ? &faction->story_row
                                   : contents.role == ChamberRole::guards ? &draft.plot.scheme
                                                                          : nullptr;
    if (people != nullptr && !people->column("cue").empty()) return people->column("cue");
    const std::string_view tag =
        contents.role == ChamberRole::finale ? name_of(ChamberRole::finale) : name_of(contents.kind);
    const bool is_a_den = contents.role == ChamberRole::finale && draft.plot.shape == StoryShape::lair;
    return draft.picker.pick_and_put_back({TableKind::cues, level.level.number, is_a_den ? "den" : tag});
}

void describe_passages(AdventureDraft& draft, LevelDraft& level) {
    const int depth = level.level.number;
    const auto cue = [&](std::string_view tag) {
        return draft.picker.pick_and_put_back({TableKind::cues, depth, tag});
    };
    LevelPlot& plot = level.level.plot;
    plot.cues.up = cue(depth == 1 ? "entrance" : "up");
    if (stairs_down(level.level)) plot.cues.down = cue("down");
    plot.cues.dead_end = cue("dead end");
    plot.cues.quiet = cue("");
    plot.passages = forks_and_dead_ends(level.level);
    const LevelGraph with_all_doors(level.level);
    for (Passage& passage : plot.passages) {
        if (plain_exits(with_all_doors, passage.at).size() < 2)
            passage.text = draft.picker.pick({TableKind::dead_ends, depth}).text();
    }
}

}  // namespace

ChamberRequest request_of(const AdventureDraft& draft, const LevelDraft& level, int chamber) {
    const Contents& contents = level.contents(chamber);
    const int depth = level.level.number;
    const ChamberSize size = size_of(level.chamber(chamber));
    ChamberRequest request = request_for({contents.kind, contents.treasure.has_value()}, depth, size);
    if (contents.role == ChamberRole::finale)
        return {contents.kind, {TableKind::places, depth, name_of(ChamberRole::finale), size}};
    if (request.detail) request.detail->tag = contents.with;
    if (contents.role == ChamberRole::guards)
        request.detail = {TableKind::guards, depth, draft.plot.scheme.tag, size};
    if (contents.role == ChamberRole::hoard)
        request.treasure = {TableKind::treasure, depth, name_of(ChamberRole::hoard), size};
    if (const Faction* const faction = draft.plot.faction_in(level.at(chamber)))
        request.detail = {TableKind::camps, depth, faction->story_row.tag, size};
    return request;
}

void mark_rows_of_chambers(AdventureDraft& draft) {
    for (const LevelDraft& level : draft.levels) {
        for (const int chamber : level.paths.chambers())
            mark_used(request_of(draft, level, chamber), level.contents(chamber).rows, draft.picker);
    }
}

void describe_chamber(AdventureDraft& draft, LevelDraft& level, int chamber) {
    draft.rng.note(
        say("level {}: the words for chamber {}", level.level.number, level.level.number_of(chamber)));
    if (const Faction* const faction = draft.plot.faction_in(level.at(chamber))) draft.use_faction(*faction);
    Contents& contents = level.contents(chamber);
    ChamberRequest request = request_of(draft, level, chamber);
    if (keeps_its_creature(contents)) request.detail.reset();
    contents.trap.reset();
    std::vector<FurnitureRequest> requests = describe(request, draft.picker, contents);
    if (contents.cue.empty()) contents.cue = cue_of(draft, level, chamber);
    if (contents.kind == ContentsKind::trap) requests.push_back({FurnitureKind::trap});
    std::ranges::copy(furnish(level.paths, chamber, requests),
                      std::back_inserter(level.level.plot.furniture));
}

void write_chambers(AdventureDraft& draft) {
    draft.rng.note(phrase("pass 6, the chambers"));
    for (LevelDraft& level : draft.levels) {
        const int depth = level.level.number;
        draft.rng.note(say("level {}", depth));
        draft.select_stream("sorts", depth);
        roll_chamber_kinds(draft, level);
        add_missing_kinds(draft, level);
        add_monsters(draft, level);
    }
    for (const StoryRow* story_row : {&draft.plot.origin, &draft.plot.ruin, &draft.plot.scheme})
        house_beast_of(draft, *story_row);

    std::size_t signs_made = 0;
    for (LevelDraft& level : draft.levels) {
        const int depth = level.level.number;
        for (const int chamber : level.paths.chambers()) {
            draft.select_stream("chamber", depth, chamber);
            describe_chamber(draft, level, chamber);
        }
        draft.select_stream("signs", depth);
        leave_signs(draft, level, signs_made);
        draft.select_stream("passages", depth);
        describe_passages(draft, level);
    }
}

}  // namespace rpgtool
