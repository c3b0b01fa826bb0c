#include "stock/stock.hpp"

#include <queue>

#include "rng/keys.hpp"

namespace rpgtool {
namespace {

/// The first level is gentler, and from the third on nothing is a mere nuisance.
std::optional<Threat> threat_avoided_at(int depth) {
    if (depth == 2) return std::nullopt;
    return depth == 1 ? Threat::deadly : Threat::nuisance;
}

RowRequest impression_for(const ChamberRequest& request) {
    return {TableKind::impressions, request.place.depth, "", request.place.size};
}

/// A chamber does not repeat the rows of the last few.
void mark_recent_rows_used(const LevelContents& contents, int depth, RowPicker& picker) {
    constexpr int chambers_remembered = 30;
    auto each = contents.rbegin();
    for (int count = 0; count < chambers_remembered && each != contents.rend(); ++count, ++each) {
        const Contents& other = each->second;
        mark_used(request_for({other.kind, other.treasure.has_value()}, depth, {}), other.rows, picker);
    }
}

/// The secret doors to make plain, so that the stairs can be reached. The search first covers all that needs
/// no secret door, and then crosses the highest-numbered one in reach. These are the doors on its way.
std::vector<std::size_t> doors_on_the_way(const Level& level, std::size_t first, Point stairs) {
    const BlockIndex index(level.blocks);
    const std::size_t no_door = level.doors.size();
    std::map<Edge, std::size_t> secret;
    for (std::size_t i = first; i < level.doors.size(); ++i) {
        if (level.doors[i].fastening == Fastening::secret) {
            secret[level.doors[i].edge] = i;
            secret[reversed(level.doors[i].edge)] = i;
        }
    }
    struct Crossing {
        std::size_t door;
        std::size_t from;
        std::size_t to;

        auto operator<=>(const Crossing&) const = default;
    };
    std::vector<std::optional<Crossing>> came_by(level.blocks.size());
    std::priority_queue<Crossing> frontier;
    for (frontier.push({no_door, 0, 0}); !frontier.empty();) {
        const Crossing crossing = frontier.top();
        frontier.pop();
        if (came_by[crossing.to]) continue;
        came_by[crossing.to] = crossing;
        const Block& block = level.blocks[crossing.to];
        for (const Side side : all_sides) {
            if (!block.is_open(side)) continue;
            const std::optional<std::size_t> next = index.find(block.at + side);
            const auto door = secret.find({block.at, side});
            if (next && !came_by[*next]) {
                frontier.push({door == secret.end() ? no_door : door->second, crossing.to, *next});
            }
        }
    }
    std::vector<std::size_t> doors;
    for (std::size_t at = index.find(stairs).value_or(0); at != 0; at = came_by[at]->from) {
        if (came_by[at]->door != no_door) doors.push_back(came_by[at]->door);
    }
    return doors;
}

/// For a kind other than `empty`.
TableKind table_kind_for(ContentsKind kind) {
    if (kind == ContentsKind::creature) return TableKind::creatures;
    return kind == ContentsKind::trap ? TableKind::traps : TableKind::oddities;
}

}  // namespace

ChamberRoll roll_chamber_kind(int number, Rng& rng) {
    using enum ContentsKind;
    constexpr std::array by_face{creature, creature, trap, oddity, empty, empty};
    const ContentsKind kind =
        by_face.at(static_cast<std::size_t>(rng.roll(6, say("what is in chamber {}", number)) - 1));
    rng.note(say("chamber {}: {}", number, phrase_for(kind)));
    const bool has_treasure = rng.roll(6, phrase("treasure on 5-6")) >= 5;
    rng.note(has_treasure ? phrase("with treasure") : phrase("no treasure"));
    return {kind, has_treasure};
}

ChamberRequest request_for(ChamberRoll rolled, int depth, ChamberSize size) {
    ChamberRequest request{rolled.kind, {TableKind::places, depth, "", size}};
    if (rolled.kind != ContentsKind::empty)
        request.detail = {table_kind_for(rolled.kind), depth, "", size, threat_avoided_at(depth)};
    if (rolled.has_treasure) request.treasure = {TableKind::treasure, depth, "", size};
    return request;
}

std::vector<FurnitureRequest> describe(const ChamberRequest& request, RowPicker& picker, Contents& contents) {
    std::vector<FurnitureRequest> furniture;
    const auto text_for = [&](DrawnRows::Part part, PickedRow& row) {
        contents.rows.by_part.at(part) = row.number();
        std::ranges::copy(row.traits().furniture, std::back_inserter(furniture));
        return row.text();
    };

    PickedRow place = picker.pick(request.place);
    contents.place = text_for(DrawnRows::place, place);
    contents.impression = place.column("Look");
    if (request.kind == ContentsKind::empty || request.kind == ContentsKind::oddity)
        contents.cue = place.column("Cue");
    if (contents.impression.empty() || request.kind == ContentsKind::empty) {
        PickedRow impression = picker.pick(impression_for(request));
        if (!contents.impression.empty()) contents.impression += ' ';
        contents.impression += text_for(DrawnRows::impression, impression);
    }
    if (request.detail) {
        PickedRow detail = picker.pick(*request.detail);
        contents.detail = text_for(DrawnRows::detail, detail);
        if (request.kind != ContentsKind::oddity) contents.threat = detail.threat();
        if (request.kind == ContentsKind::creature) {
            contents.encounter = detail.encounter(*contents.detail, picker.villain());
            contents.cue = detail.column("Cue");
        }
    }
    if (request.treasure) {
        PickedRow treasure = picker.pick(*request.treasure);
        contents.treasure = text_for(DrawnRows::treasure, treasure);
        contents.treasure_name =
            with_number_from(*contents.treasure, picker.villain(), treasure.column("Taken"));
        contents.taken_by.clear();
    }
    return furniture;
}

void mark_used(const ChamberRequest& request, const DrawnRows& rows, RowPicker& picker) {
    picker.mark_used(request.place, rows.by_part[DrawnRows::place]);
    picker.mark_used(impression_for(request), rows.by_part[DrawnRows::impression]);
    if (request.detail) picker.mark_used(*request.detail, rows.by_part[DrawnRows::detail]);
    if (request.treasure) picker.mark_used(*request.treasure, rows.by_part[DrawnRows::treasure]);
}

Contents Stocker::roll_contents(const Level& level, int chamber, const LevelContents& others,
                                const LevelContents* above, Rng& rng) const {
    const ChamberRoll rolled = roll_chamber_kind(chamber, rng);
    RowPicker picker(theme_, rng);
    mark_recent_rows_used(others, level.number, picker);
    if (above != nullptr) mark_recent_rows_used(*above, level.number - 1, picker);
    const ChamberSize size = size_of(chamber_of(level, chamber));
    Contents contents{rolled.kind};
    describe(request_for(rolled, level.number, size), picker, contents);
    return contents;
}

void Stocker::stock(Level& level, LevelContents& contents, std::size_t first_door, Rng& rng,
                    const LevelContents* above) const {
    const int newest = contents.empty() ? 0 : contents.rbegin()->first;
    for (int chamber = newest + 1; chamber <= std::ssize(level.chambers); ++chamber) {
        rng.select(stream_of(key_of("stock"), level.number, chamber));
        contents.emplace(chamber, roll_contents(level, chamber, contents, above, rng));
    }
    fasten_doors(level, first_door, rng);
}

void Stocker::stock(std::vector<KeyedLevel>& levels, Rng& rng) const {
    const LevelContents* above = nullptr;
    for (KeyedLevel& level : levels) {
        stock(level, level.contents, 0, rng, above);
        level.scenery = scenery();
        above = &level.contents;
    }
}

void Stocker::reroll(KeyedLevel& level, int chamber, Rng& rng) const {
    const int rerolls = level.contents[chamber].rerolls + 1;
    rng.select(stream_of(key_of("reroll"), level.number, chamber, rerolls));
    level.contents[chamber] = roll_contents(level, chamber, level.contents, nullptr, rng);
    level.contents[chamber].rerolls = rerolls;
}

std::string Stocker::title(Rng& rng) const {
    rng.select({key_of("title")});
    return RowPicker(theme_, rng).pick({TableKind::titles}).text();
}

void fasten_doors(Level& level, std::size_t first, Rng& rng) {
    const auto name = [&](std::size_t i) {
        return [edge = level.doors[i].edge](Language language) {
            return say("the {} door of {}", phrase_for(edge.side), position(edge.at))(language);
        };
    };
    for (std::size_t i = first; i < level.doors.size(); ++i) {
        rng.select(stream_of(key_of("door"), level.number, i));
        const int face = rng.roll(6, say("{}: locked on 5, secret on 6", name(i)));
        if (face < 5) continue;
        level.doors[i].fastening = face == 5 ? Fastening::locked : Fastening::secret;
        rng.note(say(face == 5 ? phrase("{} is locked") : phrase("{} is secret"), name(i)));
    }
    const std::optional<Point> stairs = stairs_down(level);
    const std::span rolled = std::span(level.doors).subspan(std::min(first, level.doors.size()));
    if (!stairs || std::ranges::count(rolled, Fastening::secret, &Door::fastening) == 0) return;
    for (const std::size_t i : doors_on_the_way(level, first, *stairs)) {
        level.doors[i].fastening = Fastening::none;
        rng.note(say("our rule: {} is not secret, as that would cut off the stairs", name(i)));
    }
}

}  // namespace rpgtool
