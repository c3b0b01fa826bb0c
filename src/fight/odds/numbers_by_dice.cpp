#include "fight/odds.hpp"
#include "notation/odds.hpp"

// `1d4 rat` is four fights. Each counts by its chance, and gets that share of the samples.

namespace rpgtool {
namespace {

/// A column for each newcomer.
Joint<BigInt> odds_of_numbers(std::span<const Newcomer> newcomers, Budget& budget) {
    std::vector<Distribution<BigInt>> numbers;
    for (const Newcomer& newcomer : newcomers) {
        numbers.push_back(newcomer.count ? distribution_of<BigInt>(*newcomer.count, 1, budget)
                                         : Distribution<BigInt>::constant(1));
        if (numbers.back().inexact)
            fail(
                "dice that explode can bring any number to a fight; for its odds, give plain dice or a "
                "number");
    }
    return side_by_side(numbers, budget);
}

/// The same for one fighter, however many copies there are.
std::vector<std::string> identities_in(const Fight& fight) {
    std::map<std::string, int> seen;
    std::vector<std::string> all;
    for (const Fighter& fighter : fight.fighters) {
        const Person* const creature = fighter.creature ? &fight.creatures[*fighter.creature] : nullptr;
        const std::string kind = creature == nullptr
                                     ? fighter.name
                                     : formatted("{} {} {}", creature->name, fighter.side,
                                                 creature->score("rank").value_or(Score{}).now);
        all.push_back(formatted("{} {}", kind, ++seen[kind]));
    }
    return all;
}

class MixedOdds {
public:
    explicit MixedOdds(const Fight& largest) : identities_(identities_in(largest)) {
        sum_.wins.resize(largest.sides().size(), {0, "0"});
        sum_.undecided = {0, "0"};
        sum_.falls.resize(identities_.size());
    }

    void add(const Fight& fight, const FightOdds& odds, const Fraction& chance) {
        const double share = approximate(chance);
        const auto add_to = [&](Chance& sum, const Chance& more) {
            sum = sum.fraction && more.fraction
                      ? chance_of(Fraction(Fraction(*sum.fraction) + chance * Fraction(*more.fraction)))
                      : chance_of(std::min(sum.probability + share * more.probability, 1.0));
        };
        for (std::size_t side = 0; side < odds.wins.size(); ++side) add_to(sum_.wins[side], odds.wins[side]);
        add_to(sum_.undecided, odds.undecided);
        for (std::size_t fighter = 0; const std::string& identity : identities_in(fight))
            sum_.falls.at(static_cast<std::size_t>(std::ranges::find(identities_, identity) -
                                                   identities_.begin())) += share * odds.falls[fighter++];
        sum_.anyone_falls += share * odds.anyone_falls;
        const double decided = share * (1 - odds.undecided.probability);
        if (odds.rounds) decided_ += decided;
        if (odds.rounds) sum_.rounds = sum_.rounds.value_or(0) + decided * *odds.rounds;
        if (odds.fights) sum_.fights = sum_.fights.value_or(0) + *odds.fights;
        squared_margin_ += share * odds.margin * share * odds.margin;
    }

    FightOdds odds() && {
        if (sum_.rounds) *sum_.rounds /= decided_;
        sum_.margin = std::sqrt(squared_margin_);
        return std::move(sum_);
    }

private:
    std::vector<std::string> identities_;
    FightOdds sum_;
    double decided_ = 0;
    double squared_margin_ = 0;
};

}  // namespace

std::pair<Lineup, FightOdds> odds_of_new_fight(std::span<const Newcomer> newcomers,
                                               const NameSources& sources, const ParseContext& context,
                                               const FightQuestion& question, Budget& budget) {
    const auto lineup_with = [&](RowView counts) {
        Lineup lineup;
        lineup.enlist(newcomers, counts, sources, context);
        return lineup;
    };
    const Joint<BigInt> numbers = odds_of_numbers(newcomers, budget);
    Lineup largest = lineup_with(numbers.rows[numbers.rows.size() - 1]);

    MixedOdds mixed(largest.fight);
    const BigInt total = numbers.total();
    for (std::size_t row = 0; row < numbers.rows.size(); ++row) {
        const Fraction chance = ratio(numbers.weights[row], total);
        FightQuestion part = question;
        part.share = approximate(chance);
        if (row > 0) part.seed += formatted(" {}", row);
        const Lineup lineup = lineup_with(numbers.rows[row]);
        mixed.add(lineup.fight, odds_of_fight(lineup, sources, context, part, budget), chance);
    }
    return {std::move(largest), std::move(mixed).odds()};
}

}  // namespace rpgtool
