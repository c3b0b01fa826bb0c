#include "render/journal.hpp"

#include <ctime>

#include "render/changes.hpp"
#include "render/fight.hpp"

namespace rpgtool {
namespace {

std::string clock_text(const Page& page, const Clock& clock) {
    return page.tr("{} of {}", clock.filled, clock.size) +
           (clock.filled == clock.size ? page.tr(", full") : "");
}

void write_clock_members(Json& json, const Clock& clock) {
    json.key("name").value(clock.name);
    json.key("filled").value(clock.filled);
    json.key("size").value(clock.size);
    json.key("open").value(clock.is_open);
}

/// Where the game is played, as an evening often ends after midnight in UTC.
std::optional<std::string> date_of(const Evening& evening) {
    if (!evening.start) return std::nullopt;
    const auto time = static_cast<std::time_t>(evening.start->time_since_epoch().count());
    std::tm local{};
    localtime_r(&time, &local);
    constexpr int first_year = 1900;
    return formatted("{:04}-{:02}-{:02}", local.tm_year + first_year, local.tm_mon + 1, local.tm_mday);
}

std::vector<Fact> places_of(const Page& page, const Evening& evening) {
    std::vector<Fact> facts;
    for (const auto& [dungeon, level, chambers] : evening.visits) {
        const std::string rooms =
            chambers.empty()
                ? ""
                : page.tr(plural(", chamber {}", ", chambers {}", std::ssize(chambers)), joined(chambers));
        facts.push_back(
            {dungeon.empty() ? page.tr("A dungeon") : dungeon, page.tr("level {}", level) + rooms});
    }
    return facts;
}

std::vector<Fact> fights_of(const Page& page, const Evening& evening) {
    std::vector<Fact> facts;
    const auto add = [&](const FightSummary& fight, const std::string& outcome) {
        facts.push_back(
            {page.tr("Fight"), formatted("{}: {}", joined(fight.sides, page.tr(" vs ")), outcome)});
    };
    for (const FightSummary& fight : evening.fights)
        add(fight, outcome_text(page, fight) +
                       (fight.down.empty() ? "" : page.tr("; down: {}", joined(fight.down))));
    if (evening.open_fight)
        add(*evening.open_fight, page.tr("still open, in round {}", evening.open_fight->rounds));
    return facts;
}

std::vector<Fact> clocks_of(const Page& page, const Evening& evening) {
    std::vector<Fact> facts;
    for (const auto& [clock, was, was_removed] : evening.clocks) {
        const std::string from = was ? formatted("{} → ", *was) : "";
        facts.push_back({clock.name, from + clock_text(page, clock) +
                                         (was_removed ? page.tr(", removed")
                                          : was       ? ""
                                                      : page.tr(" (new)"))});
    }
    return facts;
}

std::vector<Fact> changes_of(const Page& page, const Game& game, const Evening& evening) {
    std::vector<Fact> facts;
    for (const Effect& effect : evening.changes) {
        const std::string text = effect_line(page, game, effect).text();
        if (facts.empty() || facts.back().label != effect.name) {
            facts.push_back({effect.name, text});
        } else {
            facts.back().value += ", " + text;
        }
    }
    return facts;
}

/// With no more than so many entries of each kind, which are the last.
std::vector<Part> parts_of(const Page& page, const Game& game, const Evening& evening, std::size_t most) {
    std::vector<Part> parts;
    std::size_t left_out = evening.notes.size() - std::min(evening.notes.size(), most);
    for (const std::string& note : std::span(evening.notes).subspan(left_out))
        parts.emplace_back(Paragraph{note});
    for (std::vector<Fact> facts : {places_of(page, evening), fights_of(page, evening),
                                    clocks_of(page, evening), changes_of(page, game, evening)}) {
        const std::size_t earlier = facts.size() - std::min(facts.size(), most);
        left_out += earlier;
        facts.erase(facts.begin(), facts.begin() + static_cast<std::ptrdiff_t>(earlier));
        if (!facts.empty()) parts.emplace_back(Facts{FactsLayout::list, std::move(facts)});
    }
    if (left_out > 0)
        parts.emplace_back(
            Paragraph{page.tr("…and {} more, which 'recap --all' has.", left_out), Ink::faint});
    if (parts.empty()) parts.emplace_back(Paragraph{page.tr("In sum, nothing changed.")});
    return parts;
}

void write_evening_members(Json& json, const Evening& evening) {
    json.key("date").value(date_of(evening));
    json.key("notes").value(evening.notes);
    json.key("places").objects(evening.visits, [&](const Evening::Visit& visit) {
        json.key("dungeon").value(visit.dungeon);
        json.key("level").value(visit.level);
        json.key("chambers").value(visit.chambers);
    });
    std::vector<FightSummary> fights = evening.fights;
    if (evening.open_fight) fights.push_back(*evening.open_fight);
    json.key("fights").objects(fights, [&](const FightSummary& fight) {
        json.key("sides").value(fight.sides);
        json.key("winner").value(fight.winner ? std::optional(*fight.winner + 1) : std::nullopt);
        json.key("rounds").value(fight.rounds);
        json.key("down").value(fight.down);
        json.key("open").value(evening.open_fight && &fight == &fights.back());
    });
    json.key("clocks").objects(evening.clocks, [&](const Evening::ClockChange& change) {
        write_clock_members(json, change.clock);
        json.key("was").value(change.was);
        json.key("removed").value(change.was_removed);
    });
    json.key("changes").objects(evening.changes,
                                [&](const Effect& effect) { write_effect_members(json, effect); });
}

}  // namespace

void write_note(const Page& page, const std::string& text) {
    page.offer({.text = [&] { page.write(Line(page.tr("Noted."))); },
                .json = [&](Json& json) { json.key("note").value(text); }});
}

void write_clocks(const Page& page, std::span<const Clock> clocks) {
    constexpr std::int64_t most_drawn = 40;
    std::size_t width = 0;
    for (const Clock& clock : clocks) width = std::max(width, display_width(shortened(clock.name)));
    for (const Clock& clock : clocks) {
        const auto text = [&] {
            Line line(padded(shortened(clock.name), width + 2), Ink::cool);
            if (clock.size <= most_drawn)
                line.add(repeated("●", static_cast<std::size_t>(clock.filled)) +
                         repeated("○", static_cast<std::size_t>(clock.size - clock.filled)) + "  ");
            line.add(clock_text(page, clock), clock.filled == clock.size ? Ink::warm : Ink::plain);
            page.write(clock.is_open ? line.add(page.tr(" (open)"), Ink::faint) : line);
        };
        page.offer({.text = text,
                    .json = [&](Json& json) { write_clock_members(json, clock); },
                    .values = [&] { page.out << clock.filled << '\n'; }});
    }
}

void write_recap(const Page& page, const Game& game, std::span<const Evening> evenings, RecapLength length) {
    constexpr std::size_t least_screen = 24;
    constexpr std::size_t around_it = 3;  // The heading, and the prompt below.
    const std::size_t room =
        (page.on_screen ? std::max(page.height, least_screen) : least_screen) - around_it;
    for (const Evening& evening : evenings) {
        const auto document = [&] {
            const bool must_fit = length == RecapLength::to_a_screen && page.format.is_plain_text;
            std::size_t most = must_fit ? room : npos;
            while (must_fit && most > 1 && page.lines_for(parts_of(page, game, evening, most)) > room) --most;
            const bool is_first = &evening == evenings.data();
            const Section section{SectionKind::plain, Heading{date_of(evening).value_or(page.tr("Earlier"))},
                                  parts_of(page, game, evening, most), "", !is_first};
            page.write(Document{{section}, page.tr("Journal"), is_first});
        };
        page.offer({.document = document, .json = [&](Json& json) { write_evening_members(json, evening); }});
    }
}

}  // namespace rpgtool
