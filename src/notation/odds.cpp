#include "notation/odds.hpp"

#include "notation/odds/tree.hpp"
#include "pool/odds.hpp"

namespace rpgtool {
namespace {

using syntax::Node;

template <class Weight>
Chance chance_in(const Distribution<Weight>& odds, std::int64_t value, Budget& budget) {
    budget.spend(to_list(odds.length()));
    const auto found = std::ranges::lower_bound(odds.entries, value, {}, &Distribution<Weight>::Entry::value);
    const Weight weight = found != odds.entries.end() && found->value == value ? found->weight : Weight{};
    return chance_of(odds, value, weight);
}

template <class Weight>
class Question {
public:
    Question(const Program& program, const Node& result, Budget& budget)
        : program_(program), result_(result), budget_(budget) {
        for (const std::string& words : program.words) words_.number_of(words);
    }

    ResultOdds answer() {
        ResultOdds odds;
        const Distribution<Weight> totals = of(PoolFacet::total);
        if (result_.type == syntax::Type::words) {
            odds.words = words_in(totals);
            return odds;
        }
        odds.totals = summarize(totals, budget_);
        const Node& own = within_calls(result_);
        if (own.as<syntax::Contest>() != nullptr) odds.winners = winners_by(totals);
        if (const auto* const call = own.as<syntax::PoolCall>()) {
            odds.outcomes = verdicts<PoolOutcome>(PoolFacet::outcome, all_values<PoolOutcome>());
            odds.details = verdicts<PoolDetail>(PoolFacet::detail, row_of(call->defaults.rules).details);
        }
        return odds;
    }

private:
    Distribution<Weight> of(PoolFacet facet) {
        const auto compute = [&](DepthFactor depth_factor, Budget& budget) {
            return TreeOdds<Weight>(program_, result_, words_, depth_factor, budget).of_result(facet);
        };
        if constexpr (is_exact<Weight>) {
            return deep_enough(compute, budget_);
        } else {
            return compute(1, budget_);
        }
    }

    std::vector<WordsChance> words_in(const Distribution<Weight>& totals) {
        std::vector<std::int64_t> numbers;
        for (const auto& entry : totals.entries) numbers.push_back(entry.value);
        std::ranges::stable_sort(numbers,
                                 [&](std::int64_t a, std::int64_t b) { return words_.comes_before(a, b); });
        Budget::Hold hold(budget_, 0);
        std::vector<WordsChance> chances;
        for (const std::int64_t number : numbers) {
            // The words have copies in the string table and on the page.
            hold.grow(600 + 4 * static_cast<double>(words_[number].size()));
            chances.push_back({words_[number], chance_in(totals, number, budget_)});
        }
        return chances;
    }

    std::map<Winner, Chance> winners_by(const Distribution<Weight>& margins) {
        const auto sign = [](auto margin) { return std::clamp<decltype(margin)>(margin, -1, 1); };
        const auto sign_bounds = [&](Bounds bounds) { return Bounds{sign(bounds.low), sign(bounds.high)}; };
        const Distribution<Weight> signs = margins.map(sign, sign_bounds, budget_);
        std::map<Winner, Chance> winners;
        for (const std::int64_t margin : {1, 0, -1})
            winners[winner_by(margin)] = chance_in(signs, margin, budget_);
        return winners;
    }

    template <class Verdict>
    std::map<Verdict, Chance> verdicts(PoolFacet facet, std::span<const Verdict> all) {
        std::map<Verdict, Chance> chances;
        if (all.empty()) return chances;
        const Distribution<Weight> odds = of(facet);
        for (const Verdict verdict : all)
            chances[verdict] = chance_in(odds, static_cast<std::int64_t>(verdict), budget_);
        return chances;
    }

    const Program& program_;
    const Node& result_;
    Budget& budget_;
    StringTable words_;
};

}  // namespace

ResultOdds result_odds(const Program& program, const Node& result, Precision precision, Budget& budget) {
    const auto* const call = within_calls(result).as<syntax::PoolCall>();
    // A naming that is never read may still have an error to report.
    if (call != nullptr && call->checked && program.named.empty())
        return {pool_odds(*call->checked, precision, budget)};
    return or_too_large(phrase("ask about fewer or smaller dice"), precision, [&] {
        if (precision == Precision::floating) return Question<double>(program, result, budget).answer();
        return Question<BigInt>(program, result, budget).answer();
    });
}

template <class Weight>
Joint<Weight> joint_odds(const Program& program, StringTable& words, Budget& budget) {
    syntax::Group all;
    for (const syntax::Statement& statement : program.statements()) {
        const Node& value = *statement.value;
        if (statement.is_result()) all.items.push_back(statement.value);
        if (statement.change)
            all.items.push_back(
                std::make_shared<const Node>(Node{value.source, value.position, value.type, value.known,
                                                  syntax::Name{statement.slot.value_or(0)}}));
    }
    const Node group{.form = std::move(all)};
    return TreeOdds<Weight>(program, group, words, 1, budget).of_each_item();
}

template Joint<double> joint_odds(const Program&, StringTable&, Budget&);
template Joint<BigInt> joint_odds(const Program&, StringTable&, Budget&);

template <class Weight>
Distribution<Weight> distribution_of(const Program& program, DepthFactor depth_factor, Budget& budget) {
    StringTable words;
    return TreeOdds<Weight>(program, *program.statements().back().value, words, depth_factor, budget)
        .of_result(PoolFacet::total);
}

template Distribution<double> distribution_of(const Program&, DepthFactor, Budget&);
template Distribution<BigInt> distribution_of(const Program&, DepthFactor, Budget&);

Odds notation_odds(const Program& program, Precision precision, Budget& budget) {
    return result_odds(program, *program.statements().back().value, precision, budget).totals;
}

}  // namespace rpgtool
