#include "stock/chamber.hpp"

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

TableKind table_kind_for(ContentsKind kind) {
    if (kind == ContentsKind::creature) return TableKind::creatures;
    return kind == ContentsKind::trap ? TableKind::traps : TableKind::oddities;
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
    if (contents.impression.empty() || request.kind == ContentsKind::empty) {
        PickedRow impression = picker.pick(impression_for(request));
        if (!contents.impression.empty()) contents.impression += ' ';
        contents.impression += text_for(DrawnRows::impression, impression);
    }
    if (request.detail) {
        PickedRow detail = picker.pick(*request.detail);
        contents.detail = text_for(DrawnRows::detail, detail);
        if (request.kind != ContentsKind::oddity) contents.threat = detail.threat();
    }
    if (request.treasure) {
        PickedRow treasure = picker.pick(*request.treasure);
        contents.treasure = text_for(DrawnRows::treasure, treasure);
    }
    return furniture;
}

void mark_used(const ChamberRequest& request, const DrawnRows& rows, RowPicker& picker) {
    picker.mark_used(request.place, rows.by_part[DrawnRows::place]);
    picker.mark_used(impression_for(request), rows.by_part[DrawnRows::impression]);
    if (request.detail) picker.mark_used(*request.detail, rows.by_part[DrawnRows::detail]);
    if (request.treasure) picker.mark_used(*request.treasure, rows.by_part[DrawnRows::treasure]);
}

}  // namespace rpgtool
