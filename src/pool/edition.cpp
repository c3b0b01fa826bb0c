#include "pool/edition.hpp"

#include "rng/limits.hpp"

namespace rpgtool {
namespace {

[[noreturn]] void refuse(RuleSet rules, PoolOption option) {
    std::vector<std::string_view> owners;
    for (const RuleSet other : all_values<RuleSet>()) {
        if (row_of(other).has(option)) owners.push_back(name_of(other));
    }
    fail("the {} rules have no '{}' option; leave it out, or choose rules that have it: {}", name_of(rules),
         name_of(option), joined(owners));
}

template <auto field>
constexpr PoolOptionRow row_for(PoolOption id, std::string_view name) {
    return {id,
            name,
            [](const Pool& pool) { return static_cast<bool>(pool.*field); },
            [](Pool& pool, int value) { pool.*field = value; },
            [](const Pool& from, Pool& to) { to.*field = from.*field; },
            std::is_same_v<decltype(field), bool Pool::*>};
}

}  // namespace

std::span<const PoolOptionRow> rows_for(PoolOption) {
    static constexpr auto rows = std::to_array<PoolOptionRow>({
        row_for<&Pool::difficulty>(PoolOption::difficulty, "difficulty"),
        row_for<&Pool::explode>(PoolOption::explode, "explode"),
        row_for<&Pool::specialty>(PoolOption::specialty, "specialty"),
        row_for<&Pool::willpower>(PoolOption::willpower, "willpower"),
        row_for<&Pool::no_cancel>(PoolOption::no_cancel, "no-cancel"),
        row_for<&Pool::rote>(PoolOption::rote, "rote"),
        row_for<&Pool::again>(PoolOption::again, "again"),
        row_for<&Pool::doubles>(PoolOption::doubles, "double"),
        row_for<&Pool::hunger>(PoolOption::hunger, "hunger"),
    });
    return rows;
}

CheckedPool::CheckedPool(const Pool& pool, EmptyPool if_empty) : Pool(pool) {
    const Edition& edition = row_of(rules);
    for (const PoolOptionRow& option : rows_for(PoolOption{})) {
        if (option.is_used(pool) && !edition.has(option.id)) refuse(rules, option.id);
    }
    check_dice_limit(dice, phrase("roll a smaller pool"));
    setup = edition.set_up(pool);
    if (setup.dice < 1 && if_empty == EmptyPool::is_an_error) {
        fail("a pool of {} has no dice to roll; give at least 1", dice);
    }
    setup.dice = std::max<std::int64_t>(setup.dice, 0);
    check_dice_limit(setup.dice, phrase("roll a smaller pool"));
}

PoolSetup setup_with_target(const Pool& pool) {
    const int target = pool.difficulty.value_or(6);
    if (target < 1 || target > 10) {
        fail("a d10 cannot be rolled against {}; give a difficulty from 1 to 10", target);
    }
    return {.dice = pool.dice, .difficulty = target, .target = target};
}

PoolSetup setup_with_successes(const Pool& pool, int target) {
    const int needed = pool.difficulty.value_or(1);
    if (needed < 1) {
        fail("in {} the difficulty is the number of successes needed; give at least 1", name_of(pool.rules));
    }
    return {.dice = pool.dice, .difficulty = needed, .target = target};
}

}  // namespace rpgtool
