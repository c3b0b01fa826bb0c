#include "render/players_screen.hpp"

#include "render/fight.hpp"

namespace rpgtool {
namespace {

Section section_of_order(const Page& page, const Game& game, const FightView& fight) {
    static constexpr std::array inks{Ink::good, Ink::warm, Ink::bad, Ink::faint};  // In the order of Wounds.
    Facts order;
    for (const FighterView& fighter : fight.order)
        order.facts.push_back({.label = fighter.name,
                               .value = health_text(page, game, fighter),
                               .ink = inks.at(static_cast<std::size_t>(fighter.wounds)),
                               .is_current = fighter.has_the_turn});
    return {.kind = SectionKind::screen,
            .parts = {Subheading{page.tr("Round {}", fight.round)}, std::move(order)}};
}

Section section_of_news(const Page& page, const PlayersView& view) {
    Section news{.kind = SectionKind::screen};
    Facts clocks{FactsLayout::tracks};
    for (const Clock& clock : view.clocks)
        clocks.facts.push_back(with_boxes({clock.name, page.tr("{} of {}", clock.filled, clock.size)},
                                          clock.size, clock.filled));
    if (!clocks.facts.empty()) news.parts.emplace_back(std::move(clocks));
    if (!view.actions.empty()) news.parts.emplace_back(Subheading{page.tr("Just now")});
    for (const std::string& action : view.actions) news.parts.emplace_back(Paragraph{action});
    return news;
}

}  // namespace

void write_players_screen(const Page& page, const Game& game, const PlayersView& view) {
    Document screen{.title = page.tr("The players' screen")};
    if (const std::optional<Drawing>& map = view.map)
        screen.sections.push_back(
            {.kind = SectionKind::screen, .parts = {Figure{.drawing = [&] { return *map; }}}});
    if (view.fight) screen.sections.push_back(section_of_order(page, game, *view.fight));
    Section news = section_of_news(page, view);
    if (news.parts.empty() && screen.sections.empty()) news.parts.emplace_back(Subheading{screen.title});
    if (!news.parts.empty()) screen.sections.push_back(std::move(news));
    page.write(screen);
}

}  // namespace rpgtool
