#include <algorithm>

#include "adventure/furnish.hpp"
#include "adventure/passes.hpp"

// What is in each chamber: its kind, its text and furniture, and the signs that tie it to the rest.

namespace rpgtool {
namespace {

constexpr int fewest_chambers_for_one_of_each = 6;

bool is_manned(const Contents& contents) {
    return contents.role && contents.role != ChamberRole::hoard;
}

std::ptrdiff_t count_manned(const LevelOutline& level) {
    return std::ranges::count_if(level.routes.chambers(),
                                 [&](int chamber) { return is_manned(level.contents(chamber)); });
}

/// Until a chamber is described, an empty treasure says that it is to have one.
void roll_sorts(Outline& outline, LevelOutline& level) {
    std::ptrdiff_t creatures = count_manned(level);
    for (const int chamber : level.routes.chambers()) {
        Contents& contents = level.contents(chamber);
        if (is_manned(contents)) {
            contents.kind = ContentsKind::creature;
            continue;
        }
        const ChamberSort sort = roll_sort(level.level.number_of(chamber), outline.rng);
        contents.kind = sort.kind;
        if (sort.kind == ContentsKind::creature && 2 * ++creatures > level.chamber_count() + 1) {
            contents.kind = ContentsKind::empty;
            outline.rng.note(phrase("half of the level has creatures already, so it is empty"));
        }
        if (sort.has_treasure || contents.role == ChamberRole::hoard) contents.treasure.emplace();
    }
}

/// If the level lacks a trap, a creature or treasure, the farthest chambers without people of the plot get
/// them.
void make_up_for_lacks(Outline& outline, LevelOutline& level) {
    std::vector<int> free = level.routes.chambers();
    std::erase_if(free, [&](int chamber) { return is_manned(level.contents(chamber)); });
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
        outline.rng.note(say("the level has no {}, so chamber {} gets one", phrase_for(kind),
                             level.level.number_of(*spare)));
    }
    if (std::ranges::none_of(free,
                             [&](int chamber) { return level.contents(chamber).treasure.has_value(); })) {
        level.contents(free.back()).treasure.emplace();
        outline.rng.note(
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
std::optional<std::string> pointer_from(Outline& outline, const LevelOutline& level, int chamber) {
    constexpr std::size_t farthest_ahead = 6;
    const std::span<const int> ahead =
        std::span(level.routes.chambers()).subspan(static_cast<std::size_t>(level.level.number_of(chamber)));
    for (const int other : ahead.first(std::min(farthest_ahead, ahead.size()))) {
        const Contents& there = level.contents(other);
        if (is_manned(there) || level.hidden.contains(other) || (!there.threat && !there.treasure)) continue;
        outline.point(bearing(level.routes.middle_of(chamber), level.routes.middle_of(other)));
        const std::string_view tag = there.threat ? name_of(there.kind) : "treasure";
        const std::string text = outline.dealer.deal({Topic::pointers, level.level.number, tag}).text();
        return say("{} (chamber {})", text, level.level.number_of(other))(outline.language);
    }
    return std::nullopt;
}

/// The signs of an adventure take turns: the origin, the plot, the ruin, the plot again, and another chamber.
std::string next_sign(Outline& outline, const LevelOutline& level, int chamber, std::size_t& signs_made) {
    const Plot& plot = outline.plot;
    const std::array<const Thread*, 5> turns{&plot.origin, &plot.scheme, &plot.ruin, &plot.scheme, nullptr};
    const Thread* thread = turns.at(signs_made++ % turns.size());
    if (thread == nullptr) {
        if (std::optional<std::string> pointer = pointer_from(outline, level, chamber)) return *pointer;
        thread = &plot.origin;
    }
    return outline.dealer
        .deal({Topic::signs, level.level.number, thread->tag, size_of(level.chamber(chamber))})
        .text();
}

/// Every empty chamber gets a sign. So do others, until a quarter have a sign, and half have a sign or people
/// of the plot.
void leave_signs(Outline& outline, LevelOutline& level, std::size_t& signs_made) {
    const std::vector<int>& walk = level.routes.chambers();
    const auto is_empty = [&](int chamber) { return level.contents(chamber).kind == ContentsKind::empty; };
    const std::ptrdiff_t wanted =
        std::max(std::ssize(walk) / 4, (std::ssize(walk) + 1) / 2 - count_manned(level));
    std::ptrdiff_t more = wanted - std::ranges::count_if(walk, is_empty);
    for (const int chamber : walk) {
        if (is_manned(level.contents(chamber)) || (!is_empty(chamber) && more-- <= 0)) continue;
        level.contents(chamber).sign = next_sign(outline, level, chamber, signs_made);
    }
}

}  // namespace

ChamberOrder order_of(const Outline& outline, const LevelOutline& level, int chamber) {
    const Contents& contents = level.contents(chamber);
    const int depth = level.level.number;
    const ChamberSize size = size_of(level.chamber(chamber));
    ChamberOrder order = order_for({contents.kind, contents.treasure.has_value()}, depth, size);
    if (contents.role == ChamberRole::finale)
        return {contents.kind, {Topic::places, depth, name_of(ChamberRole::finale), size}};
    if (contents.role == ChamberRole::guards)
        order.detail = {Topic::guards, depth, outline.plot.scheme.tag, size};
    if (contents.role == ChamberRole::hoard)
        order.treasure = {Topic::treasure, depth, name_of(ChamberRole::hoard), size};
    if (const Faction* const faction = faction_in(outline.plot, level.at(chamber)))
        order.detail = {Topic::camps, depth, faction->thread.tag, size};
    return order;
}

void describe_chamber(Outline& outline, LevelOutline& level, int chamber) {
    outline.rng.note(
        say("level {}: the words for chamber {}", level.level.number, level.level.number_of(chamber)));
    if (const Faction* const faction = faction_in(outline.plot, level.at(chamber)))
        outline.speak_of(*faction);
    Contents& contents = level.contents(chamber);
    std::vector<FurnitureWish> wishes = describe(order_of(outline, level, chamber), outline.dealer, contents);
    if (contents.kind == ContentsKind::trap) wishes.push_back({FurnitureKind::trap});
    std::ranges::copy(furnish(level.routes, chamber, wishes), std::back_inserter(level.level.plot.furniture));
}

void write_chambers(Outline& outline) {
    outline.rng.note(phrase("pass 6, the chambers"));
    std::size_t signs_made = 0;
    for (LevelOutline& level : outline.levels) {
        const int depth = level.level.number;
        outline.rng.note(say("level {}", depth));
        outline.start("sorts", depth);
        roll_sorts(outline, level);
        make_up_for_lacks(outline, level);
        for (const int chamber : level.routes.chambers()) {
            outline.start("chamber", depth, chamber);
            describe_chamber(outline, level, chamber);
        }
        outline.start("signs", depth);
        leave_signs(outline, level, signs_made);
    }
}

}  // namespace rpgtool
