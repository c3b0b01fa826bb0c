#include "render/fight.hpp"

// The odds of a fight, as bars and as records.

namespace rpgtool {
namespace {

BarTable::Cell cell_for(const Page& page, double chance) {
    return {page.percent(chance), "", chance};
}

bool may_be_undecided(const OddsOfFight& fight) {
    return fight.odds.undecided.probability > 0;
}

/// One column, with a row for each side and for each person.
BarTable bars_of_one(const Page& page, const OddsOfFight& fight) {
    constexpr std::size_t widest_name = 24;
    BarTable bars{.columns = {{page.tr("chance")}}};
    const auto add = [&](const std::string& label, double chance) {
        bars.labels.push_back(label);
        bars.columns.front().cells.push_back(cell_for(page, chance));
    };
    for (std::size_t side = 0; side < fight.odds.wins.size(); ++side) {
        add(page.tr("side {} wins", side + 1), fight.odds.wins[side].probability);
        if (const auto& fraction = fight.odds.wins[side].fraction)
            bars.notes.push_back(bars.labels.back() + ": " + *fraction);
    }
    if (may_be_undecided(fight)) add(page.tr("undecided"), fight.odds.undecided.probability);
    add(page.tr("anyone of side 1 falls"), fight.odds.anyone_falls);
    for (std::size_t number = 0; number < fight.fighters.size(); ++number) {
        if (!fight.fighters[number].has_left)
            add(page.tr("{} falls", shortened(fight.fighters[number].name, widest_name)),
                fight.odds.falls[number]);
    }
    if (fight.odds.rounds)
        bars.notes.push_back(page.tr("It takes {} rounds on average.", page.decimals(*fight.odds.rounds)));
    return bars;
}

BarTable bars_of_each(const Page& page, std::span<const OddsOfFight> all) {
    BarTable bars{
        .columns = {{page.tr("side {} wins", 1)}, {page.tr("anyone of it falls")}, {page.tr("rounds")}}};
    if (std::ranges::any_of(all, may_be_undecided)) bars.columns.push_back({page.tr("undecided")});
    double longest = 1;
    for (const OddsOfFight& fight : all) longest = std::max(longest, fight.odds.rounds.value_or(0));
    for (const OddsOfFight& fight : all) {
        const GivenName with = fight.with.value_or(GivenName{});
        const FightOdds& odds = fight.odds;
        bars.corner = with.name;
        bars.labels.push_back(std::to_string(with.value));
        bars.columns[0].cells.push_back(cell_for(page, odds.wins.front().probability));
        bars.columns[1].cells.push_back(cell_for(page, odds.anyone_falls));
        bars.columns[2].cells.push_back(
            {odds.rounds ? page.decimals(*odds.rounds) : "", "", odds.rounds.value_or(0) / longest});
        if (bars.columns.size() > 3)
            bars.columns[3].cells.push_back(cell_for(page, odds.undecided.probability));
        if (const auto& fraction = odds.wins.front().fraction)
            bars.notes.push_back(formatted("{}={}: {}", with.name, with.value, *fraction));
    }
    return bars;
}

std::string method_text(const Page& page, std::span<const OddsOfFight> all) {
    std::vector<std::int64_t> exact_values;
    std::set<std::int64_t> counts;
    double margin = 0;
    for (const OddsOfFight& fight : all) {
        if (fight.odds.fights) counts.insert(*fight.odds.fights);
        if (!fight.odds.fights && fight.with) exact_values.push_back(fight.with->value);
        margin = std::max(margin, fight.odds.margin);
    }
    if (counts.empty()) return page.tr("These odds are exact.");
    const Message fights = counts.size() == 1
                               ? grouped(*counts.begin())
                               : message("{} to {}", grouped(*counts.begin()), grouped(*counts.rbegin()));
    std::string sampled =
        page.tr(plural("Sampled from {} fight: at 95%, each chance is within {} points.",
                       "Sampled from {} fights: at 95%, each chance is within {} points.", *counts.rbegin()),
                fights, page.decimals(std::ceil(margin * 10'000) / 100));
    if (exact_values.empty()) return sampled;
    return sampled + " " +
           page.tr("Exact for {}={}.", all.front().with.value_or(GivenName{}).name,
                   joined(exact_values, ","));
}

void write_odds_members(Json& json, const OddsOfFight& fight, const std::string& seed, Language language) {
    const FightOdds& odds = fight.odds;
    if (fight.with) json.key("with").object([&] { json.named(fight.with->name).value(fight.with->value); });
    json.key("method").value(odds.fights ? "sampled" : "exact");
    json.key("sides").objects(odds.wins, [&](const Chance& chance) {
        json.key("who").value(fight.sides[static_cast<std::size_t>(&chance - odds.wins.data())]);
        json.key("wins").value(chance.probability);
        if (chance.fraction) json.key("fraction").value(chance.fraction);
    });
    json.key("undecided").value(odds.undecided.probability);
    json.key("people").array([&] {
        for (std::size_t number = 0; number < fight.fighters.size(); ++number) {
            if (fight.fighters[number].has_left) continue;
            json.object([&] {
                json.key("name").value(fight.fighters[number].name);
                json.key("side").value(fight.fighters[number].side + 1);
                json.key("falls").value(odds.falls[number]);
            });
        }
    });
    json.key("anyone_falls").value(odds.anyone_falls);
    json.key("rounds").value(odds.rounds);
    json.key("margin").value(odds.margin);
    json.key("fights").value(odds.fights);
    json.key("seed").value(odds.fights ? std::optional(seed) : std::nullopt);
    json.key("left_out").array(fight.left_out, [&](const Message& text) { json.value(text(language)); });
}

}  // namespace

void write_fight_odds(const Page& page, const std::string& title, std::span<const OddsOfFight> all,
                      const std::string& seed) {
    const auto chart = [&] {
        constexpr std::size_t widest = 100;
        const std::size_t width = std::min(page.width, widest) - 1;
        BarTable bars = all.front().with ? bars_of_each(page, all) : bars_of_one(page, all.front());
        bars.title = shortened(title, width);
        std::vector<std::string> remarks{method_text(page, all)};
        for (const OddsOfFight& fight : all) {
            for (const Message& text : fight.left_out) {
                if (std::ranges::count(remarks, text(page.language)) == 0)
                    remarks.push_back(text(page.language));
            }
        }
        for (const std::string& remark : remarks)
            std::ranges::move(wrapped(printable(remark), width), std::back_inserter(bars.notes));
        page.write(std::move(bars));
    };
    page.offer({.chart = chart});
    for (const OddsOfFight& fight : all) {
        page.offer({.json = [&](Json& json) { write_odds_members(json, fight, seed, page.language); },
                    .values = [&] { page.out << fight.odds.wins.front().probability << '\n'; }});
    }
}

}  // namespace rpgtool
