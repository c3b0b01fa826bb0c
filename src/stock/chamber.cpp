#include "stock/chamber.hpp"

namespace rpgtool {
namespace {

/// The first level is gentler, and from the third on nothing is a mere nuisance.
std::optional<Threat> shunned_at(int depth) {
    if (depth == 2) return std::nullopt;
    return depth == 1 ? Threat::deadly : Threat::nuisance;
}

Order impression_for(const ChamberOrder& order) {
    return {Topic::impressions, order.place.depth, "", order.place.size};
}

}  // namespace

ChamberSort roll_sort(int number, Rng& rng) {
    using enum ContentsKind;
    constexpr std::array by_face{creature, creature, trap, oddity, empty, empty};
    const ContentsKind kind =
        by_face.at(static_cast<std::size_t>(rng.roll(6, say("what is in chamber {}", number)) - 1));
    rng.note(say("chamber {}: {}", number, phrase_for(kind)));
    const bool has_treasure = rng.roll(6, phrase("treasure on 5-6")) >= 5;
    rng.note(has_treasure ? phrase("with treasure") : phrase("no treasure"));
    return {kind, has_treasure};
}

Topic topic_for(ContentsKind kind) {
    if (kind == ContentsKind::creature) return Topic::creatures;
    return kind == ContentsKind::trap ? Topic::traps : Topic::oddities;
}

ChamberOrder order_for(ChamberSort sort, int depth, ChamberSize size) {
    ChamberOrder order{sort.kind, {Topic::places, depth, "", size}};
    if (sort.kind != ContentsKind::empty)
        order.detail = {topic_for(sort.kind), depth, "", size, shunned_at(depth)};
    if (sort.has_treasure) order.treasure = {Topic::treasure, depth, "", size};
    return order;
}

std::vector<FurnitureWish> describe(const ChamberOrder& order, Dealer& dealer, Contents& contents) {
    std::vector<FurnitureWish> furniture;
    const auto text_for = [&](DrawnRows::Part part, Card& card) {
        contents.rows.by_part.at(part) = card.number();
        std::ranges::copy(card.traits().furniture, std::back_inserter(furniture));
        return card.text();
    };

    Card place = dealer.deal(order.place);
    contents.place = text_for(DrawnRows::place, place);
    contents.impression = place.column("Look");
    if (contents.impression.empty() || order.kind == ContentsKind::empty) {
        Card impression = dealer.deal(impression_for(order));
        if (!contents.impression.empty()) contents.impression += ' ';
        contents.impression += text_for(DrawnRows::impression, impression);
    }
    if (order.detail) {
        Card detail = dealer.deal(*order.detail);
        contents.detail = text_for(DrawnRows::detail, detail);
        if (order.kind != ContentsKind::oddity) contents.threat = detail.threat();
    }
    if (order.treasure) {
        Card treasure = dealer.deal(*order.treasure);
        contents.treasure = text_for(DrawnRows::treasure, treasure);
    }
    return furniture;
}

void set_aside(const ChamberOrder& order, const DrawnRows& rows, Dealer& dealer) {
    dealer.set_aside(order.place, rows.by_part[DrawnRows::place]);
    dealer.set_aside(impression_for(order), rows.by_part[DrawnRows::impression]);
    if (order.detail) dealer.set_aside(*order.detail, rows.by_part[DrawnRows::detail]);
    if (order.treasure) dealer.set_aside(*order.treasure, rows.by_part[DrawnRows::treasure]);
}

}  // namespace rpgtool
