#include "campaign/recap.hpp"

namespace rpgtool {
namespace {

using Time = std::chrono::sys_seconds;

/// Of 2026-12-31T19:30:00Z.
std::optional<Time> time_of(const Event& event) {
    using namespace std::chrono;
    std::vector<int> parts;
    for (const std::string& part : words_of(event.time, "-T:Z"))
        parts.push_back(parse_number<std::int16_t>(part).value_or(0));
    constexpr std::size_t part_count = 6;
    if (parts.size() != part_count) return std::nullopt;
    const year_month_day date = year(parts[0]) / parts[1] / parts[2];
    return date.ok()
               ? std::optional(sys_days(date) + hours(parts[3]) + minutes(parts[4]) + seconds(parts.back()))
               : std::nullopt;
}

void add_move(const DungeonChanged& move, Evening& evening) {
    if (!move.note.empty()) evening.notes.push_back(move.note);
    if (move.level == 0) return;
    const std::string& dungeon = move.title.empty() ? move.save : move.title;
    auto visit = std::ranges::find_if(evening.visits, [&](const Evening::Visit& each) {
        return each.dungeon == dungeon && each.level == move.level;
    });
    if (visit == evening.visits.end()) visit = evening.visits.insert(visit, {dungeon, move.level});
    if (move.chamber > 0 && std::ranges::count(visit->chambers, move.chamber) == 0)
        visit->chambers.push_back(move.chamber);
}

void add_clock_change(const ClockChanged& change, std::vector<Clock>& clocks, Evening& evening) {
    const auto now = [&] {
        const auto found = std::ranges::find(clocks, change.name, &Clock::name);
        return found == clocks.end() ? std::nullopt : std::optional(*found);
    };
    const std::optional<Clock> before = now();
    apply(change, clocks);
    const std::optional<Clock> after = now();
    if (!before && !after) return;
    auto sum = std::ranges::find_if(
        evening.clocks, [&](const Evening::ClockChange& each) { return each.clock.name == change.name; });
    if (sum == evening.clocks.end())
        sum = evening.clocks.insert(sum, {Clock{}, before ? std::optional(before->filled) : std::nullopt});
    sum->clock = after.value_or(before.value_or(Clock{}));
    sum->was_removed = !after;
}

}  // namespace

std::vector<Evening> evenings_of(Campaign& campaign) {
    constexpr std::chrono::hours longest_pause(6);
    People& people = campaign.people();
    const std::deque<History::Entry>& entries = campaign.history().entries();
    std::vector<Evening> evenings;
    std::vector<std::size_t> ends;
    std::vector<Clock> clocks;
    std::optional<Time> last;
    for (std::size_t number = 0; number < entries.size(); ++number) {
        const auto& [event, is_undone] = entries[number];
        if (is_undone || std::holds_alternative<Bookkeeping>(event.what)) continue;
        const std::optional<Time> time = time_of(event);
        if (evenings.empty() || (time && (!last || std::chrono::abs(*time - *last) > longest_pause))) {
            evenings.push_back({time});
            ends.emplace_back();
        }
        if (time) last = time;
        ends.back() = number + 1;
        if (const auto* const note = std::get_if<Noted>(&event.what))
            evenings.back().notes.push_back(note->text);
        if (const FightStep* const step = event.step(); step != nullptr && step->summary)
            evenings.back().fights.push_back(*step->summary);
        if (const auto* const move = std::get_if<DungeonChanged>(&event.what))
            add_move(*move, evenings.back());
        if (const auto* const clock = std::get_if<ClockChanged>(&event.what))
            add_clock_change(*clock, clocks, evenings.back());
    }
    if (const Fight* const fight = people.fight())
        evenings.back().open_fight = {fight->sides(), std::nullopt, fight->turns.round};
    for (auto evening = evenings.begin(); std::vector<Effect> & sum : people.changes_up_to(ends))
        (evening++)->changes = std::move(sum);
    return evenings;
}

std::string checked_note(std::string_view typed) {
    std::string text = printable(trimmed(typed));
    if (text.empty()) fail("the note is empty; write it after the word, as in: note the floor is wet");
    if (text.size() > max_word_bytes)
        fail_with(ErrorCode::over_limit, "this note is over the limit of {} bytes; make it several",
                  grouped(max_word_bytes));
    return text;
}

}  // namespace rpgtool
