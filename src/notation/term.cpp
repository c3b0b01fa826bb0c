#include "notation/term.hpp"

#include <numeric>
#include <set>

#include "odds/distribution.hpp"
#include "rng/limits.hpp"

namespace rpgtool {
namespace {

std::optional<Message> listed_fault(const DiceTerm& term) {
    for (const Range faces : term.listed) {
        if (faces.low > faces.high) return message("faces run upward; write {}..{}", faces.high, faces.low);
        if (faces.low < -max_sides || faces.high > max_sides) {
            return message_with(ErrorCode::over_limit,
                                "a face is over the limit of {} either way; use smaller ones",
                                grouped(max_sides));
        }
    }
    return sides_fault(term.listed_count(), phrase("list fewer faces"));
}

std::optional<Message> modifier_fault(const DiceTerm& term) {
    if (term.min && term.max && term.min > term.max) return message("min is over max; swap them");
    for (const Selection& selection : term.selections) {
        if (selection.count < 0) {
            return message("a negative number, {}, cannot be kept or dropped; keep it at 0 or more",
                           selection.count);
        }
    }
    return std::nullopt;
}

}  // namespace

void DiceTerm::set(TermNumber number, std::int64_t value) {
    const auto set_condition = [&](std::optional<Condition>& condition) {
        condition = {condition.value_or(Condition{}).comparison, value};
    };
    switch (number.part) {
        case TermPart::face: listed[number.index] = {value, value}; break;
        case TermPart::first_face: listed[number.index].low = value; break;
        case TermPart::last_face: listed[number.index].high = value; break;
        case TermPart::reroll: rerolls[number.index].number = value; break;
        case TermPart::reroll_once: rerolls_once[number.index].number = value; break;
        case TermPart::explosion: set_condition(explodes_on); break;
        case TermPart::min: min = value; break;
        case TermPart::max: max = value; break;
        case TermPart::selection: selections[number.index].count = value; break;
        case TermPart::success: set_condition(success); break;
        case TermPart::failure: failures[number.index].number = value;
    }
}

std::int64_t DiceTerm::listed_count() const {
    std::int64_t count = 0;
    for (const Range faces : listed) count += faces.size();
    return count;
}

std::int64_t DiceTerm::listed_face(std::int64_t place) const {
    auto faces = listed.begin();
    for (; place > faces->size(); ++faces) place -= faces->size();
    return faces->low + place - 1;
}

std::int64_t DiceTerm::top(std::int64_t written) const {
    return listed.empty() ? written : std::ranges::max(listed, {}, &Range::high).high;
}

std::int64_t DiceTerm::lowest_face() const {
    switch (kind) {
        case DieKind::plain: return 1;
        case DieKind::fate: return -1;
        case DieKind::d66: return 11;
        case DieKind::d666: return 111;
        case DieKind::listed: return std::ranges::min(listed, {}, &Range::low).low;
    }
    return 1;
}

Ranks DiceTerm::kept(std::int64_t dice) const {
    Ranks ranks{0, dice};
    for (const Selection& selection : selections) {
        const std::int64_t count = std::clamp<std::int64_t>(selection.count, 0, ranks.size());
        switch (selection.how) {
            case Selecting::keep_highest: ranks.last = ranks.first + count; break;
            case Selecting::keep_lowest: ranks.first = ranks.last - count; break;
            case Selecting::drop_highest: ranks.first += count; break;
            case Selecting::drop_lowest: ranks.last -= count; break;
        }
    }
    return ranks;
}

Ranges DiceTerm::face_runs(std::int64_t sides) const {
    Ranges runs;
    if (kind != DieKind::plain && kind != DieKind::listed) {
        for (std::int64_t value = lowest_face(); value <= sides; ++value) {
            const bool readable = std::to_string(value).find_first_of("0789") == std::string::npos;
            if (kind == DieKind::fate || readable) runs.push_back({value, value});
        }
        return runs;
    }
    std::set<std::int64_t> starts{sides, sides + 1};
    const auto cut_at = [&](const Condition& condition) {
        if (condition.number <= sides) starts.insert({condition.number, condition.number + 1});
    };
    for (const auto* conditions : {&rerolls, &rerolls_once, &failures}) {
        std::ranges::for_each(*conditions, cut_at);
    }
    if (explodes_on) cut_at(*explodes_on);
    if (success) cut_at(*success);
    for (Range faces : listed.empty() ? Ranges{{1, sides}} : listed) {
        for (auto start = starts.upper_bound(faces.low); *start <= faces.high; ++start) {
            runs.push_back({faces.low, *start - 1});
            faces.low = *start;
        }
        runs.push_back(faces);
    }
    return runs;
}

std::optional<Message> DiceTerm::fault(std::int64_t count, std::int64_t sides) const {
    if (count < 0) {
        return message("a negative number of dice, {}, cannot be rolled; keep the count at 0 or more", count);
    }
    if (auto fault = dice_fault(count, phrase("roll fewer"))) return fault;
    if (auto fault = listed_fault(*this)) return fault;
    if (auto fault = modifier_fault(*this)) return fault;
    if (sides < 1 && listed.empty()) return message("there is no d{}; give a die at least 1 side", sides);
    if (auto fault = sides_fault(sides, phrase("use a smaller die"))) return fault;
    if (explosion == Explosion::none && rerolls.empty()) return std::nullopt;
    for (const Range& run : face_runs(sides)) {
        if (!any_holds(rerolls, run.low) && !explodes(run.low, sides)) return std::nullopt;
    }
    return message(
        "this roll would never end, as every face is rerolled or explodes; leave a face that stops");
}

bool Query::operator==(const Query& other) const {
    return kind == other.kind && sets == other.sets && condition.comparison == other.condition.comparison &&
           rolled_number == other.rolled_number &&
           (rolled_number != nullptr || condition.number == other.condition.number);
}

Ranks Query::among(Ranks kept) const {
    const std::int64_t wanted = std::clamp<std::int64_t>(condition.number, 0, kept.size());
    if (sets == 0 && kind == QueryKind::highest) return {kept.first, kept.first + wanted};
    if (sets == 0 && kind == QueryKind::lowest) return {kept.last - wanted, kept.last};
    return kept;
}

Members set_sizes(Members members) {
    std::ranges::sort(members);
    Members sizes;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (i == 0 || members[i] != members[i - 1]) sizes.push_back(0);
        ++sizes.back();
    }
    std::ranges::sort(sizes, std::greater());
    return sizes;
}

std::int64_t answer(const Query& query, Members members) {
    if (query.kind == QueryKind::detail) return 0;  // Only a pool has one.
    for (int level = 0; level < query.sets; ++level) members = set_sizes(std::move(members));
    if (query.kind == QueryKind::count) {
        return std::ranges::count_if(members,
                                     [&](std::int64_t member) { return query.condition.holds(member); });
    }
    auto end = members.end();
    if (query.kind != QueryKind::total) {
        end = members.begin() + static_cast<std::ptrdiff_t>(
                                    std::clamp<std::int64_t>(query.condition.number, 0, std::ssize(members)));
        const auto comes_first = [&](std::int64_t a, std::int64_t b) {
            return query.kind == QueryKind::highest ? a > b : a < b;
        };
        std::nth_element(members.begin(), end, members.end(), comes_first);
    }
    return std::accumulate(members.begin(), end, std::int64_t{}, checked_sum);
}

}  // namespace rpgtool
