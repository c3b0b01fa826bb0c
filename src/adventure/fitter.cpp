#include "adventure/fitter.hpp"

#include "adventure/draft.hpp"
#include "fight/foe.hpp"
#include "fight/lines.hpp"
#include "fight/odds.hpp"
#include "fight/unhurt.hpp"

namespace rpgtool {
namespace {

constexpr std::int64_t fights_for_a_guess = 200;
constexpr double error_of_a_guess = 0.05;
/// At 95%. It leaves hardly any chance two points out, even once that is rounded.
constexpr double close_margin = 0.012;

/// How far the chance of winning is from the threat's band.
double miss(double wins, Threat threat) {
    return std::max({0.0, row_of(threat).least_chance - wins, wins - row_of(threat).most_chance});
}

bool needs_a_rank(const Foe& foe) {
    return foe.given.empty();
}

std::string rank_or_creature(const Foe& foe) {
    return foe.rank ? std::to_string(*foe.rank) : foe.given;
}

/// The count that the text has, and then others by their distance from it. Several stay several, so that the
/// words hold.
std::vector<int> counts_to_try(const std::vector<Foe>& foes, const std::string& text) {
    const auto told = std::ranges::find_if(foes, [&](const Foe& foe) { return has_count_of(foe, text); });
    if (told == foes.end()) return {0};
    // Where no rank can change, the count has to go further.
    const int reach = std::ranges::any_of(foes, needs_a_rank) ? 4 : 16;
    std::vector<int> counts{told->count};
    for (int count = 2; told->count > 1 && count <= told->count + reach; ++count) {
        if (count != told->count && count > told->dead) counts.push_back(count);
    }
    std::ranges::stable_sort(counts, {}, [&](int count) { return std::abs(count - told->count); });
    return counts;
}

/// The name of the one foe that stands for all, where a row does not say who is there.
std::string stand_in_for(const Plot& plot, const KeyedLevel& level, int chamber, Language language) {
    const std::optional<ChamberRole> role = level.contents.at(chamber).role;
    if (role == ChamberRole::finale) return plot.villain.npc.name;
    if (role == ChamberRole::guards) return one_of(plot.scheme, "minion", language);
    if (const Faction* const faction = plot.faction_in({level.number, chamber, level.number_of(chamber)}))
        return one_of(faction->story_row, "member", language);
    return std::string(phrase("creature")(language));
}

}  // namespace

std::vector<Newcomer> newcomers_for(std::span<const Foe> foes) {
    std::vector<Newcomer> newcomers;
    for (const Foe& foe : foes) {
        if (foe.alive() > 0)
            newcomers.push_back({1, nullptr, *foe.numbers, parse_line(std::to_string(foe.alive()), {})});
    }
    return newcomers;
}

Fitter::Fitter(const NameSources& sources, const ParseContext& context, const std::string& group,
               Language language, const Budget& budget)
    : sources_(sources), context_(context), group_(group), language_(language), budget_(budget) {
    check_has_turns(sources.game);
    if (sources.game.foe.values.all().empty())
        fail(
            R"(this game builds no foes by rank, which --for needs; add lines such as hp = "3 + 2 * rank" under [foe], in its file or the campaign's)");
    party_ = unhurt_party(sources, group);
    static_cast<void>(lineup_against({}));  // Someone may lack a value.
}

void Fitter::fit(Dungeon& dungeon, Which which, Rng& rng) {
    if (!dungeon.plot) return;
    Plot& plot = *dungeon.plot;
    const auto is_wanted = [&](const Encounter& encounter) {
        return which == Which::all ? !encounter.is_all_dead() : !encounter.odds;
    };
    const auto tell = [&](const std::string& text, const Encounter& encounter) {
        const std::string foes = joined(encounter.foes, ", ", [](const Foe& foe) {
            return formatted("{} {}:{}", foe.count, foe.name, rank_or_creature(foe));
        });
        rng.note(say("{}: against {} the party wins {}%", text, foes,
                     std::lround(100 * encounter.odds.value_or(EncounterOdds{}).wins)));
    };
    rng.note(phrase("the foes, by the odds of each fight"));
    for (KeyedLevel& level : dungeon.levels) {
        for (auto& [chamber, contents] : level.contents) {
            if (contents.kind == ContentsKind::trap && (which == Which::all || !contents.trap))
                fit_trap(contents);
            if (contents.kind != ContentsKind::creature || !contents.detail || !is_wanted(contents.encounter))
                continue;
            fit(contents.encounter, *contents.detail, stand_in_for(plot, level, chamber, language_),
                contents.threat.value_or(Threat::fair));
            contents.threat = contents.encounter.odds.value_or(EncounterOdds{}).threat();
            tell(formatted("{}.{}", level.number, level.number_of(chamber)), contents.encounter);
        }
        for (Wanderer& wanderer : level.plot.wanderers) {
            if (wanderer.home || !is_wanted(wanderer.encounter)) continue;
            fit(wanderer.encounter, wanderer.text, std::string(phrase("wanderer")(language_)), Threat::fair);
            tell(shortened(wanderer.text), wanderer.encounter);
        }
    }
    if (which != Which::all) return;

    FittedParty& party = plot.fitted_to.emplace(
        FittedParty{group_, {}, std::string(sources_.game.in(language_, sources_.game.title))});
    for (const Person& person : party_) party.names.push_back(person.name);
    const std::vector<Message> left_out = left_out_of(lineup_against({}), sources_, {});
    // The first is of the tactics, which the front page tells in its own words.
    for (const Message& each : std::span(left_out).subspan(1)) party.assumptions.push_back(each(language_));
}

void Fitter::fit(Encounter& encounter, std::string& text, const std::string& stand_in, Threat threat) {
    if (encounter.foes.empty()) encounter.foes.push_back({capitalized(stand_in)});
    if (!encounter.meant) encounter.meant = threat;
    for (Foe& foe : encounter.foes) {
        if (!has_count_of(foe, text)) foe.count_at.reset();
    }
    const Strength strength =
        strength_for(encounter.foes, counts_to_try(encounter.foes, text), *encounter.meant);
    for (Foe& foe : encounter.foes) {
        if (foe.count_at) change_count(foe, strength.count, text);
    }
    encounter.foes = at_strength(encounter.foes, strength);
    encounter.odds = close_odds(encounter.foes);
    for (Foe& foe : encounter.foes) give_numbers(foe);
}

int Fitter::rank_of_a_match() {
    return rank_for({Foe{capitalized(phrase("foe")(language_)), static_cast<int>(party_.size())}}, 0,
                    Threat::fair);
}

/// It has no odds, so its rank goes by its threat.
void Fitter::fit_trap(Contents& contents) {
    contents.trap.reset();
    if (sources_.game.trap.attacks.all().empty()) return;
    const int thirds = row_of(contents.threat.value_or(Threat::fair)).thirds_for_a_trap;
    const int rank = std::min<int>(rank_of_a_match() * thirds / 3, max_rank);
    const auto trap = std::make_shared<Person>(trap_of_rank(sources_.game, rank, language_));
    contents.trap = {.name = trap->name, .rank = rank, .numbers = trap};
}

/// The first count at which some rank meets the band, or else whatever comes nearest to it.
Fitter::Strength Fitter::strength_for(const std::vector<Foe>& foes, const std::vector<int>& counts,
                                      Threat threat) {
    Strength best;
    double least_miss = 2;
    for (const int count : counts) {
        std::set<int> tried;
        for (Strength next{count, rank_for(foes, count, threat)};
             next.rank >= 0 && tried.size() < 4 && tried.insert(next.rank).second;) {
            const std::vector<Foe> these = at_strength(foes, next);
            EncounterOdds odds = rough_odds(these);
            if (miss(odds.wins, threat) < error_of_a_guess) odds = close_odds(these);
            if (miss(odds.wins, threat) == 0 && odds.threat() == threat) return next;
            if (miss(odds.wins, threat) < least_miss)
                std::tie(best, least_miss) = std::pair(next, miss(odds.wins, threat));
            next.rank = std::min<int>(next.rank + (odds.threat() < threat ? 1 : -1), max_rank);
        }
    }
    return best;
}

/// By doubling and then halving, on rough odds.
int Fitter::rank_for(const std::vector<Foe>& foes, int count, Threat threat) {
    if (std::ranges::none_of(foes, needs_a_rank)) return 0;
    const double aim = row_of(threat).aim;
    const auto wins_at = [&](int rank) { return rough_odds(at_strength(foes, {count, rank})).wins; };
    int weak = 0;
    int strong = 8;
    while (weak < max_rank && wins_at(strong) >= aim)
        weak = std::exchange(strong, std::min<int>(2 * strong, max_rank));
    // A nuisance is to be a short fight, and not the longest that the party is sure to win.
    const int close_enough = threat == Threat::nuisance ? 4 : 1;
    while (strong - weak > close_enough)
        (wins_at((weak + strong) / 2) >= aim ? weak : strong) = (weak + strong) / 2;
    if (threat == Threat::nuisance) return std::min(weak / 2, rank_of_a_match());
    const auto distance = [&](int rank) {
        return std::pair(miss(wins_at(rank), threat), std::abs(wins_at(rank) - aim));
    };
    return distance(strong) < distance(weak) ? strong : weak;
}

std::vector<Foe> Fitter::at_strength(std::vector<Foe> foes, Strength strength) const {
    int rank = strength.rank;
    for (Foe& foe : foes) {
        if (foe.count_at) foe.count = strength.count;
        foe.rank = needs_a_rank(foe) ? std::exchange(rank, strength.rank / 2) : parse_number<int>(foe.given);
    }
    return foes;
}

void Fitter::give_numbers(Foe& foe) const {
    foe.stat_line.clear();
    if (foe.rank) {
        foe.numbers = std::make_shared<Person>(foe_of_rank(sources_.game, foe.name, *foe.rank, language_));
        return;
    }
    const Person* const creature = sources_.people().creatures().find(foe.given);
    if (creature == nullptr)
        fail(
            "the theme has a foe '{}', which is in no bestiary; list its file under bestiary, or take its "
            "name after the colon out of the theme's Foes",
            shortened(foe.given));
    foe.numbers = std::make_shared<Person>(*creature);
    foe.numbers->name = foe.name;
}

EncounterOdds Fitter::rough_odds(const std::vector<Foe>& foes) {
    return odds_by_sampling(foes, fights_for_a_guess);
}

/// A lopsided fight needs fewer samples.
EncounterOdds Fitter::close_odds(const std::vector<Foe>& foes) {
    const EncounterOdds guess = rough_odds(foes);
    const double from_even = std::min(std::abs(guess.wins - 0.5), std::abs(guess.anyone_falls - 0.5));
    const double chance = 0.5 - std::max(0.0, from_even - error_of_a_guess);
    return odds_by_sampling(
        foes, std::llround(chance * (1 - chance) * (1.96 / close_margin) * (1.96 / close_margin)));
}

EncounterOdds Fitter::odds_by_sampling(std::vector<Foe> foes, std::int64_t fights) {
    const std::string key = std::to_string(fights) + joined(foes, "", [](const Foe& foe) {
                                return formatted(", {} {}", foe.count, rank_or_creature(foe));
                            });
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    for (Foe& foe : foes) {
        foe.dead = 0;
        give_numbers(foe);
    }
    const FightOdds odds =
        odds_of_fight(lineup_against(foes), sources_, context_, {.fights = fights}, budget_);
    const auto rounded = [](double chance) { return std::round(chance * 10'000) / 10'000; };
    return known_[key] = {rounded(odds.wins.front().probability), rounded(odds.anyone_falls)};
}

Lineup Fitter::lineup_against(const std::vector<Foe>& foes) const {
    std::vector<Newcomer> all;
    all.reserve(party_.size() + foes.size());
    for (const Person& person : party_) all.push_back({0, &person});
    std::vector<std::int64_t> counts(all.size(), 1);
    std::ranges::move(newcomers_for(foes), std::back_inserter(all));
    for (const Foe& foe : foes) counts.push_back(foe.count);
    Lineup lineup;
    lineup.enlist(all, counts, sources_, context_);
    return lineup;
}

}  // namespace rpgtool
