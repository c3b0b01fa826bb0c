#include <future>
#include <numeric>
#include <thread>

#include "fight/odds/methods.hpp"
#include "rpgtool/rng/sources.hpp"

// Plays many fights. Each has the dice of its own number, and only whole numbers are added up, so the answer
// does not depend on which thread played which.

namespace rpgtool {
namespace {

struct FightCounts {
    explicit FightCounts(const Fight& fight) : wins(fight.sides().size()), falls(fight.fighters.size()) {}

    void add(const FightCounts& more) {
        std::ranges::transform(wins, more.wins, wins.begin(), std::plus());
        std::ranges::transform(falls, more.falls, falls.begin(), std::plus());
        anyone_falls += more.anyone_falls;
        rounds += more.rounds;
        fights += more.fights;
        work += more.work;
    }

    [[nodiscard]] std::int64_t decided() const { return std::reduce(wins.begin(), wins.end()); }

    /// The largest of any of the chances, with `added` fights more on each side of it.
    [[nodiscard]] double variance(std::int64_t added) const {
        double largest = 0;
        for (const std::vector<std::int64_t>& counts : {wins, falls, {anyone_falls, decided()}}) {
            for (const std::int64_t count : counts) {
                const double chance =
                    static_cast<double>(count + added) / static_cast<double>(fights + 2 * added);
                largest = std::max(largest, chance * (1 - chance));
            }
        }
        return largest;
    }
    /// Agresti and Coull's, which holds for chances near 0 and 1 too.
    [[nodiscard]] double margin() const {
        return deviations * std::sqrt(variance(2) / static_cast<double>(fights + 4));
    }
    /// About how many fights would give that margin.
    [[nodiscard]] std::int64_t fights_for(double wanted_margin) const {
        return std::llround((deviations * deviations * variance(0) / wanted_margin + 3) / wanted_margin);
    }

    static constexpr double deviations = 1.96;  ///< For 95%.

    std::vector<std::int64_t> wins;
    std::vector<std::int64_t> falls;
    std::int64_t anyone_falls = 0;
    std::int64_t rounds = 0;  ///< Of those that were decided.
    std::int64_t fights = 0;
    std::int64_t work = 0;
};

// In nanoseconds on one core. The limit is on the time with two.
constexpr std::int64_t to_roll_a_part = 26;
constexpr std::int64_t to_roll_a_die = 60;
constexpr std::int64_t to_take_a_step = 140;
constexpr std::int64_t to_look_at_a_fighter = 3;
constexpr double cores_of_the_limit = 2;

class RolledSimulation final : public Simulation {
public:
    RolledSimulation(FightModel& model, const FightQuestion& question)
        : Simulation(model, question.aims), counts(model.fight()), rng_(question.seed) {}

    void play(std::int64_t number, const Budget& budget) {
        rng_.start_record(static_cast<std::uint64_t>(number));
        start();
        const int rounds_before = fight_.turns.round - 1;
        while (!is_over() && !(is_between_rounds() && fight_.turns.round - rounds_before == most_rounds)) {
            step();
            counts.work += to_take_a_step + to_look_at_a_fighter * std::ssize(standings());
            budget.foresee(static_cast<double>(counts.work) / cores_of_the_limit);
        }

        ++counts.fights;
        if (const std::optional<std::size_t> side = winner()) {
            ++counts.wins[*side];
            counts.rounds += fight_.turns.round - rounds_before;
        }
        for (std::size_t fighter = 0; fighter < standings().size(); ++fighter)
            counts.falls[fighter] += has_fallen(fighter) ? 1 : 0;
        counts.anyone_falls += has_the_first_side_lost_anyone() ? 1 : 0;
    }

    FightCounts counts;

private:
    const RolledLine& roll(FightLine& line, Variables variables) {
        const RolledLine& rolled = line.roll(rng_, variables);
        counts.work += to_roll_a_part * rolled.parts + to_roll_a_die * rolled.dice;
        return rolled;
    }

    void roll_initiatives(std::span<Initiative> rolls) override {
        for (Initiative& each : rolls) {
            each.roll = roll(kind_of(each.fighter).initiative, row_of(each.fighter)).total();
            each.ties = kind_of(each.fighter).ties.value(row_of(each.fighter));
        }
    }

    std::size_t pick_at_random(std::size_t /*fighter*/, std::span<const std::size_t> choices) override {
        return static_cast<std::size_t>(
            rng_.roll(static_cast<int>(choices.size()), phrase("whom to attack")) - 1);
    }

    RowView amounts_of(ActionLines& action, Variables variables) override {
        const RolledLine& rolled = roll(action.line, variables);
        amounts_.clear();
        for (const ActionLines::Change& change : action.changes) {
            const std::int64_t total = rolled.root.parts[change.statement].total;
            amounts_.push_back(change.type == syntax::Type::words ? words_.number_of(rolled.words[total])
                                                                  : total);
        }
        return amounts_;
    }

    SeededRng rng_;
    std::vector<std::int64_t> amounts_;
};

class Sampler {
public:
    Sampler(FightModel& model, const FightQuestion& question, Budget& budget)
        : model_(model), question_(question), budget_(budget), counts_(model.fight()) {}

    FightOdds sample() && {
        constexpr std::int64_t enough_to_judge_by = 100;
        const double share = static_cast<double>(question_.fights.value_or(usual_fights)) * question_.share;
        const std::int64_t wanted = std::llround(std::clamp(share, 1.0, 1e18));
        play_up_to(std::min(wanted, enough_to_judge_by));
        if (question_.fights || cost_of(wanted) <= std::min(budget_.left() / 2, steps_a_second))
            play_up_to(wanted);

        // A long fight gets only as many as the margin needs, which are few if it is lopsided.
        const double aim = usual_margin / std::sqrt(question_.share);
        const double widest = question_.widest_margin / std::sqrt(question_.share);
        while (counts_.fights < wanted && counts_.margin() > aim) {
            budget_.foresee(cost_of(std::min(counts_.fights_for(widest), wanted)));
            const std::int64_t end =
                std::min(wanted, counts_.fights + std::max(counts_.fights / 4, enough_to_judge_by));
            if (counts_.margin() <= widest && 2 * cost_of(end) > budget_.left()) break;
            play_up_to(end);
        }
        return odds();
    }

private:
    [[nodiscard]] Steps cost_of(std::int64_t fights) const {
        const double each = static_cast<double>(counts_.work) /
                            static_cast<double>(std::max<std::int64_t>(counts_.fights, 1));
        return each * static_cast<double>(fights - counts_.fights) / cores_of_the_limit;
    }

    struct Share {
        FightCounts counts;
        std::int64_t failed_at = std::numeric_limits<std::int64_t>::max();
        std::exception_ptr failure = {};
    };

    /// Takes runs of fights until none is left. After a failure the earlier runs still finish, so the first
    /// failure of all is always found.
    Share play_share(std::atomic<std::int64_t>& next, std::int64_t end) {
        constexpr std::int64_t run = 25;
        RolledSimulation simulation(model_, question_);
        std::int64_t number = 0;
        try {
            while ((number = next.fetch_add(run)) < end) {
                for (const std::int64_t last = std::min(number + run, end); number < last; ++number)
                    simulation.play(number, budget_);
            }
        } catch (...) {
            next = end;
            return {simulation.counts, number, std::current_exception()};
        }
        return {simulation.counts};
    }

    void play_up_to(std::int64_t end) {
        budget_.foresee(cost_of(end));
        std::atomic<std::int64_t> next = counts_.fights;
        const auto work = [&] { return play_share(next, end); };
        const unsigned threads =
            question_.threads > 0 ? question_.threads : std::thread::hardware_concurrency();
        // A thread that the system cannot start leaves its share to the others.
        std::vector<std::future<Share>> others;
        for (unsigned thread = 1; thread < threads; ++thread)
            others.push_back(std::async(std::launch::async | std::launch::deferred, work));
        std::vector<Share> shares{work()};
        for (std::future<Share>& other : others) shares.push_back(other.get());

        if (const Share& first = *std::ranges::min_element(shares, {}, &Share::failed_at); first.failure)
            std::rethrow_exception(first.failure);
        const std::int64_t work_before = counts_.work;
        for (const Share& share : shares) counts_.add(share.counts);
        budget_.spend(static_cast<double>(counts_.work - work_before) / cores_of_the_limit +
                      model_.take_steps());
    }

    [[nodiscard]] FightOdds odds() const {
        const auto share = [&](std::int64_t count) {
            return static_cast<double>(count) / static_cast<double>(counts_.fights);
        };
        FightOdds odds{.undecided = chance_of(share(counts_.fights - counts_.decided())),
                       .anyone_falls = share(counts_.anyone_falls),
                       .fights = counts_.fights,
                       .margin = counts_.margin()};
        for (const std::int64_t count : counts_.wins) odds.wins.push_back(chance_of(share(count)));
        for (const std::int64_t count : counts_.falls) odds.falls.push_back(share(count));
        if (counts_.decided() > 0)
            odds.rounds = static_cast<double>(counts_.rounds) / static_cast<double>(counts_.decided());
        return odds;
    }

    FightModel& model_;
    const FightQuestion& question_;
    Budget& budget_;
    FightCounts counts_;
};

}  // namespace

FightOdds sampled_odds_of_fight(FightModel& model, const FightQuestion& question, Budget& budget) {
    return Sampler(model, question, budget).sample();
}

}  // namespace rpgtool
