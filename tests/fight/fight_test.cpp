#include "campaign/campaign.hpp"
#include "fight/odds.hpp"
#include "fight/played.hpp"
#include "files/memory.hpp"
#include "testing.hpp"

namespace rpgtool {
namespace {

/// A shipped game, with its sample party.
class SampleCampaign {
public:
    explicit SampleCampaign(std::string_view game) {
        disk_.put("party.csv", sample_party(game, Language::english));
        campaign_.emplace(
            disk_, [](const Message&) {}, CampaignFile{},
            CampaignOptions{.people = {"party.csv"}, .game = std::string(game)});
    }

    NameSources sources() {
        return {campaign_->game(), nullptr,
                [this]() -> const Roster& { return campaign_->people().roster(); }};
    }
    ParseContext context() {
        return {.pool_defaults = [this](std::optional<RuleSet>) {
            return Pool{.rules = campaign_->game().rules.value_or(RuleSet::classic)};
        }};
    }
    std::vector<Newcomer> sides(const std::string& words) {
        return sides_in({words}, sources(), Language::english);
    }

    FightOdds odds(const std::string& words, const FightQuestion& question) {
        Budget budget;
        return odds_of_new_fight(sides(words), sources(), context(), question, budget).second;
    }

    /// The shares of so many fights, each played by `auto` with the real people.
    FightOdds played(const std::string& words, const Aims& aims, int count) {
        FightOdds shares{.wins = {{}, {}}, .rounds = 0, .fights = count};
        const std::vector<Newcomer> newcomers = sides(words);
        for (int number = 0; number < count; ++number) {
            SeededRng rng(words, static_cast<std::uint64_t>(number));
            PlayedFight fight(campaign_->people(), {}, sources(), context(), rng, aims);
            fight.join(newcomers, {});
            while (!fight.is_over()) fight.play_by_tactics();
            if (const std::optional<std::size_t> side = fight.winner())
                shares.wins[*side].probability += 1.0 / count;
            shares.falls.resize(fight.standings().size());
            for (std::size_t each = 0; each < shares.falls.size(); ++each)
                shares.falls[each] += fight.standings()[each].is_up ? 0 : 1.0 / count;
            shares.rounds =
                shares.rounds.value_or(0) + fight.fight().turns.round / static_cast<double>(count);
        }
        return shares;
    }

private:
    Memory disk_;
    std::optional<Campaign> campaign_;
};

/// Within four standard deviations. That of the rounds is under their mean.
void check_agrees(const FightOdds& sample, const FightOdds& truth) {
    const auto count = static_cast<double>(sample.fights.value_or(1));
    const auto check = [&](double seen, double chance) {
        CHECK(std::abs(seen - chance) <=
              4 * std::sqrt(chance * (1 - chance) / count) + 2 / count + truth.margin);
    };
    for (std::size_t side = 0; side < 2; ++side)
        check(sample.wins[side].probability, truth.wins[side].probability);
    REQUIRE(sample.falls.size() == truth.falls.size());
    for (std::size_t each = 0; each < truth.falls.size(); ++each)
        check(sample.falls[each], truth.falls[each]);
    CHECK(std::abs(sample.rounds.value_or(0) / truth.rounds.value_or(0) - 1) < 3 / std::sqrt(count));
}

const auto games_with_turns = spelled("5e", "cairn", "osr", "v20", "v5", "xr3");

TEST_CASE("exact odds, sampled odds and fights that are played agree", "[fight]") {
    static constexpr auto heroes = spelled("ana", "borin", "cora", "davi");
    for (const std::string_view game : games_with_turns) {
        SampleCampaign campaign(game);
        SeededRng maker(game);
        const auto pick = [&](int count) {
            return static_cast<std::size_t>(maker.roll(count, "a choice") - 1);
        };
        for (const bool is_a_duel : {true, false}) {
            const std::size_t hero = pick(4);
            const std::string words = is_a_duel ? formatted("{} vs foe:{}", heroes.at(hero), 6 + pick(8))
                                                : formatted("{}, {} vs 2 foe:{}", heroes.at(hero),
                                                            heroes.at((hero + 1 + pick(3)) % 4), 4 + pick(8));
            const Aims aims{{all_values<Aim>().at(pick(2)), all_values<Aim>().at(pick(2))}};
            INFO(game << ": " << words);
            // Two against two may be too large, or have death saves that wake someone.
            const FightOdds truth =
                campaign.odds(words, {aims, is_a_duel ? Precision::exact : Precision::floating});
            if (is_a_duel) CHECK(truth.wins.front().fraction);
            check_agrees(campaign.odds(words, {.aims = aims, .fights = 5000, .seed = "another"}), truth);
            check_agrees(campaign.played(words, aims, 150), truth);
        }
    }
}

TEST_CASE("sampling gives one answer on any number of threads", "[fight]") {
    SampleCampaign campaign("5e");
    const auto figures = [&](unsigned threads) {
        const FightOdds odds = campaign.odds("party vs 4 foe:9", {.fights = 1234, .threads = threads});
        return std::tuple(odds.wins.front().probability, odds.falls, odds.rounds, odds.margin);
    };
    CHECK(figures(1) == figures(2));
    CHECK(figures(1) == figures(7));
}

TEST_CASE("each rank is a small step, from no danger to overwhelming", "[fight]") {
    for (const std::string_view game : games_with_turns) {
        SampleCampaign campaign(game);
        INFO(game);
        std::vector<double> wins;
        for (int rank = 0; rank <= 40; ++rank)
            wins.push_back(campaign.odds(formatted("party vs 3 foe:{}", rank), {.fights = 300})
                               .wins.front()
                               .probability);
        CHECK(wins.front() > 0.99);
        CHECK(wins.back() < 0.03);
        CHECK(std::ranges::adjacent_find(wins, [](double easier, double harder) {
                  return easier - harder > 0.5 || harder - easier > 0.1;
              }) == wins.end());
        CHECK(std::ranges::any_of(wins, [](double chance) { return chance >= 0.85 && chance < 0.98; }));
        CHECK(std::ranges::any_of(wins, [](double chance) { return chance >= 0.5 && chance < 0.85; }));
    }
}

}  // namespace
}  // namespace rpgtool
