#include <numeric>

#include "fight/odds/branching.hpp"
#include "fight/odds/methods.hpp"

// A fight as a chain. A state is everyone's values, and a position is a state with the order and whose attack
// comes next. Chance flows from state to state, and never back; within a state it can only go round by a
// round in which nothing changes, and those are summed as a geometric series.

namespace rpgtool {
namespace {

double roughly(double chance) {
    return chance;
}
double roughly(const Fraction& chance) {
    return chance.get_d();
}

Steps to_add_to(double /*chance*/) {
    return 10;
}
Steps to_add_to(const Fraction& chance) {
    return 400 + to_reduce(length_of(chance.get_den()));
}

/// The chance of reaching a place, and that times the mean of the rounds begun by then.
template <class Number>
struct Flow {
    Number chance = 0;
    double rounds = 0;

    void add(const Flow& from, const Number& share) {
        thread_local Number part;  // A fraction keeps its memory.
        part = from.chance * share;
        chance += part;
        rounds += from.rounds * roughly(share);
    }
};

template <class Number>
struct Endings {
    explicit Endings(const Fight& fight) : wins(fight.sides().size()), falls(fight.fighters.size()) {}

    /// The simulation is at the end.
    void add(const Simulation& simulation, const Flow<Number>& flow) {
        const std::optional<std::size_t> side = simulation.winner();
        (side ? wins[*side] : undecided) += flow.chance;
        const double chance = roughly(flow.chance);
        total += chance;
        if (side) rounds += flow.rounds;
        if (simulation.has_the_first_side_lost_anyone()) anyone_falls += chance;
        for (std::size_t fighter = 0; fighter < falls.size(); ++fighter)
            falls[fighter] += simulation.has_fallen(fighter) ? chance : 0;
    }

    /// Doubles are divided by their own total, so that what is certain comes to just 1.
    [[nodiscard]] FightOdds odds() const {
        const auto share = [&](const Number& chance) {
            return chance_of(is_exact<Number> ? chance : Number(chance / total));
        };
        FightOdds odds{.undecided = share(undecided), .anyone_falls = anyone_falls / total};
        double decided = 0;
        for (const Number& chance : wins) decided += odds.wins.emplace_back(share(chance)).probability;
        for (const double chance : falls) odds.falls.push_back(chance / total);
        if (decided > 0) odds.rounds = rounds / decided;
        return odds;
    }

    std::vector<Number> wins;
    Number undecided = 0;
    std::vector<double> falls;
    double anyone_falls = 0;
    double total = 0;
    double rounds = 0;
};

template <class Weight>
class Chain {
public:
    using Number = Ratio<Weight>;
    using Moment = typename BranchingSimulation<Weight>::Moment;

    Chain(const FightModel& model, BranchingSimulation<Weight>& simulation, Budget& budget)
        : simulation_(simulation),
          budget_(budget),
          held_(budget, 0),
          has_new_orders_(model.game().fight.each_round),
          fighter_count_(model.fight().fighters.size()),
          state_rows_(model.values().size() + 1),
          order_rows_(fighter_count_) {}

    void start_at(const Moment& moment, const Number& chance) {
        simulation_.go_to(moment);
        const std::size_t position = present_position();
        positions_[position].flow.add({chance, roughly(chance)}, Number(1));
    }

    /// Says whether it could: there is no way back to an earlier state.
    bool add_to(Endings<Number>& endings) {
        for (std::size_t position = 0; position < positions_.size(); ++position) explore(position);
        std::vector<std::size_t> ready;
        for (std::size_t state = 0; state < states_.size(); ++state) {
            if (states_[state].ways_in == 0) ready.push_back(state);
        }
        std::size_t done = 0;
        for (; done < ready.size(); ++done) pass_through(ready[done], endings, ready);
        return done == states_.size();
    }

private:
    struct Way {
        std::size_t to = 0;
        Number chance;
    };
    struct Position {
        std::size_t state = 0;
        std::vector<Way> ways = {};  ///< None if the fight is over.
        Flow<Number> flow = {};
        Number leaves = 0;  ///< The chance that the state changes before another round begins.
    };
    struct State {
        std::vector<std::size_t> positions;
        std::size_t ways_in = 0;  ///< From other states that are not done yet.
    };
    enum Column : std::size_t { state_column, place_column, attacks_column, order_column, column_count };

    std::size_t present_position() {
        const Turns& turns = simulation_.fight().turns;
        row_.assign(simulation_.values().begin(), simulation_.values().end());
        row_.push_back(simulation_.has_running_timers() ? turns.round : 0);
        const std::size_t state = state_rows_.number_of(row_);
        if (state == states_.size()) states_.emplace_back();

        const bool is_over = simulation_.is_over();
        row_.assign(turns.order.begin(), turns.order.end());
        if (has_new_orders_ && (is_over || simulation_.is_between_rounds()))
            std::iota(row_.begin(), row_.end(), 0);
        const std::size_t order = order_rows_.number_of(row_);
        const std::array<std::int64_t, column_count> key{
            static_cast<std::int64_t>(state),
            static_cast<std::int64_t>(is_over ? fighter_count_ : turns.place),
            static_cast<std::int64_t>(is_over ? 0 : simulation_.attacks_made()),
            static_cast<std::int64_t>(order)};
        const std::size_t position = position_rows_.number_of(key);
        if (position == positions_.size()) {
            positions_.push_back({state});
            states_[state].positions.push_back(position);
        }
        return position;
    }

    void go_to(std::size_t position) {
        const RowView key = position_rows_[position];
        const RowView values = state_rows_[positions_[position].state];
        const RowView order = order_rows_[static_cast<std::size_t>(key[order_column])];
        simulation_.go_to({{values.begin(), values.end() - 1},
                           Turns{{order.begin(), order.end()},
                                 static_cast<std::size_t>(key[place_column]),
                                 static_cast<int>(values.back())},
                           static_cast<std::size_t>(key[attacks_column])});
    }

    void explore(std::size_t position) {
        const auto width = static_cast<double>(state_rows_.width() + fighter_count_);
        const Steps to_try_a_way = (is_exact<Weight> ? 700 : 200) + 8 * width + 2 * position_rows_.to_find();
        budget_.spend(300 + 80 * static_cast<double>(fighter_count_));
        go_to(position);
        if (simulation_.is_over()) return;
        const Moment from = simulation_.moment();
        std::vector<Way> ways;
        ways.reserve(last_count_of_ways_);  // Growing would copy each fraction.
        simulation_.for_each_way(
            [&] {
                budget_.spend(to_try_a_way + static_cast<double>(ways.size()));
                simulation_.go_to(from);
                simulation_.step();
            },
            [&](const Number& chance) {
                const std::size_t to = present_position();
                if (const auto same = std::ranges::find(ways, to, &Way::to); same != ways.end()) {
                    same->chance += chance;
                    return;
                }
                ways.push_back({to, chance});
                if (positions_[to].state != positions_[position].state)
                    ++states_[positions_[to].state].ways_in;
            });
        held_.grow(250 + 24 * width + static_cast<double>(ways.capacity()) * (is_exact<Weight> ? 110 : 16));
        last_count_of_ways_ = ways.size();
        positions_[position].ways = std::move(ways);
    }

    /// Of each of the state's positions. `round` is the one at which a round begins.
    void find_chances_of_leaving(std::span<const std::size_t> latest_first, const Position* round) {
        for (const std::size_t number : latest_first) {
            Position& position = positions_[number];
            for (const Way& way : position.ways) {
                const Position& to = positions_[way.to];
                if (to.state != position.state) position.leaves += way.chance;
                if (to.state == position.state && &to != round) position.leaves += way.chance * to.leaves;
            }
        }
    }

    void pass_through(std::size_t state, Endings<Number>& endings, std::vector<std::size_t>& ready) {
        // In the order of a round: its beginning, and then each place and attack.
        std::vector<std::size_t>& own = states_[state].positions;
        const auto begins_a_round = [&](std::size_t position) {
            return std::cmp_equal(position_rows_[position][place_column], fighter_count_);
        };
        std::ranges::sort(own, {}, [&](std::size_t position) {
            const RowView key = position_rows_[position];
            return std::tuple(!begins_a_round(position), key[place_column], key[attacks_column], position);
        });
        Position* const round = begins_a_round(own.front()) ? &positions_[own.front()] : nullptr;
        if (round != nullptr) {
            find_chances_of_leaving(std::vector(own.rbegin(), own.rend()), round);
            for (const std::size_t position : std::span(own).subspan(1))
                round->flow.add(positions_[position].flow, 1 - positions_[position].leaves);
            if (round->leaves == 0) {  // The fight is over, or nothing can ever change.
                go_to(own.front());
                endings.add(simulation_, std::exchange(round->flow, {}));
            } else {
                round->flow.chance /= round->leaves;
                round->flow.rounds =
                    (round->flow.rounds + roughly(round->flow.chance)) / roughly(round->leaves);
            }
        }
        for (const std::size_t number : own) {
            const Position position = std::exchange(positions_[number], {state});
            budget_.spend(static_cast<double>(position.ways.size()) * to_add_to(position.flow.chance));
            for (const Way& way : position.ways) {
                Position& to = positions_[way.to];
                if (&to != round) to.flow.add(position.flow, way.chance);
                if (to.state != state && --states_[to.state].ways_in == 0) ready.push_back(to.state);
            }
        }
    }

    BranchingSimulation<Weight>& simulation_;
    Budget& budget_;
    Budget::Hold held_;
    bool has_new_orders_;
    std::size_t fighter_count_;
    Rows state_rows_;  ///< The values, and then the round for as long as a condition waits for one.
    Rows order_rows_;
    Rows position_rows_{column_count};
    std::vector<State> states_;
    std::deque<Position> positions_;
    std::vector<std::int64_t> row_;
    std::size_t last_count_of_ways_ = 0;
};

}  // namespace

template <class Weight>
std::optional<FightOdds> exact_odds_of_fight(FightModel& model, const Aims& aims, Budget& budget) {
    using Number = Ratio<Weight>;
    BranchingSimulation<Weight> simulation(model, aims, budget);
    std::vector<std::pair<typename BranchingSimulation<Weight>::Moment, Number>> starts;
    Budget::Hold held(budget, 0);
    simulation.for_each_way([&] { simulation.start(); },
                            [&](const Number& chance) {
                                const auto size = static_cast<double>(200 + 8 * model.values().size() +
                                                                      24 * model.standings().size());
                                budget.spend(4 * size);
                                held.grow(size);
                                starts.emplace_back(simulation.moment(), chance);
                            });

    // An order that lasts never meets another, so each is a chain of its own, and about as long as the next.
    Endings<Number> endings(model.fight());
    const std::size_t together = model.game().fight.each_round ? starts.size() : 1;
    for (std::size_t first = 0; first < starts.size(); first += together) {
        const Budget::Share share(
            budget, static_cast<double>(starts.size() - first) / static_cast<double>(together) / 1.25);
        Chain<Weight> chain(model, simulation, budget);
        for (const auto& [moment, chance] : std::span(starts).subspan(first, together))
            chain.start_at(moment, chance);
        if (!chain.add_to(endings) || (is_exact<Weight> && simulation.has_met_explosions()))
            return std::nullopt;
    }
    return endings.odds();
}

template std::optional<FightOdds> exact_odds_of_fight<double>(FightModel&, const Aims&, Budget&);
template std::optional<FightOdds> exact_odds_of_fight<BigInt>(FightModel&, const Aims&, Budget&);

}  // namespace rpgtool
