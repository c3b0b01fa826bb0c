#include "adventure/draft.hpp"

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
    const auto count = [&](ContentsKind kind) {
        return std::ranges::count(level.level.contents, kind,
                                  [](const auto& each) { return each.second.kind; });
    };
    for (const ContentsKind kind : {ContentsKind::trap, ContentsKind::creature}) {
        if (count(kind) > 0) continue;
        const auto can_be_spared = [&](int chamber) {
            const ContentsKind own = level.contents(chamber).kind;
            return (own != ContentsKind::trap && own != ContentsKind::creature) || count(own) > 1;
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

const Faction* faction_in(const Plot& plot, ChamberAt chamber) {
    for (const Faction& faction : plot.factions) {
        if (std::ranges::count(faction.chambers, chamber) > 0) return &faction;
    }
    return nullptr;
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

}  // namespace

ChamberRequest request_of(const AdventureDraft& draft, const LevelDraft& level, int chamber) {
    const Contents& contents = level.contents(chamber);
    const int depth = level.level.number;
    const ChamberSize size = size_of(level.chamber(chamber));
    ChamberRequest request = request_for({contents.kind, contents.treasure.has_value()}, depth, size);
    if (contents.role == ChamberRole::finale)
        return {contents.kind, {TableKind::places, depth, name_of(ChamberRole::finale), size}};
    if (contents.role == ChamberRole::guards)
        request.detail = {TableKind::guards, depth, draft.plot.scheme.tag, size};
    if (contents.role == ChamberRole::hoard)
        request.treasure = {TableKind::treasure, depth, name_of(ChamberRole::hoard), size};
    if (const Faction* const faction = faction_in(draft.plot, level.at(chamber)))
        request.detail = {TableKind::camps, depth, faction->story_row.tag, size};
    return request;
}

void describe_chamber(AdventureDraft& draft, LevelDraft& level, int chamber) {
    draft.rng.note(
        say("level {}: the words for chamber {}", level.level.number, level.level.number_of(chamber)));
    if (const Faction* const faction = faction_in(draft.plot, level.at(chamber))) draft.use_faction(*faction);
    Contents& contents = level.contents(chamber);
    std::vector<FurnitureRequest> requests =
        describe(request_of(draft, level, chamber), draft.picker, contents);
    if (contents.kind == ContentsKind::trap) requests.push_back({FurnitureKind::trap});
    std::ranges::copy(furnish(level.paths, chamber, requests),
                      std::back_inserter(level.level.plot.furniture));
}

void write_chambers(AdventureDraft& draft) {
    draft.rng.note(phrase("pass 6, the chambers"));
    std::size_t signs_made = 0;
    for (LevelDraft& level : draft.levels) {
        const int depth = level.level.number;
        draft.rng.note(say("level {}", depth));
        draft.select_stream("sorts", depth);
        roll_chamber_kinds(draft, level);
        add_missing_kinds(draft, level);
        for (const int chamber : level.paths.chambers()) {
            draft.select_stream("chamber", depth, chamber);
            describe_chamber(draft, level, chamber);
        }
        draft.select_stream("signs", depth);
        leave_signs(draft, level, signs_made);
    }
}

}  // namespace rpgtool
