#include "campaign/clocks.hpp"

#include "campaign/history/history.hpp"

namespace rpgtool {

bool Clock::has_the_words(std::string_view key) const {
    return formatted("_{}_", key_for(name)).find(formatted("_{}_", key)) != npos;
}

std::vector<Clock> clocks_of(const History& history) {
    std::vector<Clock> clocks;
    for (const auto& [event, is_undone] : history.entries()) {
        const auto* const change = std::get_if<ClockChanged>(&event.what);
        if (change != nullptr && !is_undone) apply(*change, clocks);
    }
    return clocks;
}

void apply(const ClockChanged& change, std::vector<Clock>& clocks) {
    const auto clock = std::ranges::find(clocks, change.name, &Clock::name);
    const std::int64_t number = std::clamp(change.number, -max_clock_size, max_clock_size);
    if (clock == clocks.end()) {
        if (change.kind == ClockChanged::Kind::make && number > 0 && clocks.size() < max_clocks)
            clocks.push_back({change.name, 0, number, change.is_open});
    } else if (change.kind == ClockChanged::Kind::fill) {
        clock->filled = std::clamp<std::int64_t>(clock->filled + number, 0, clock->size);
    } else if (change.kind == ClockChanged::Kind::remove) {
        clocks.erase(clock);
    }
}

const Clock& one_clock(std::span<const Clock> clocks, std::string_view typed) {
    const std::string key = key_for(typed);
    std::vector<const Clock*> with_the_word;
    for (const Clock& clock : clocks) {
        if (key_for(clock.name) == key) return clock;
        if (clock.has_the_words(key)) with_the_word.push_back(&clock);
    }
    if (with_the_word.size() > 1) {
        fail_with(ErrorCode::ambiguous_name, "'{}' could be {} or {}; give the whole name", shortened(typed),
                  with_the_word[0]->name, with_the_word[1]->name);
    }
    if (!with_the_word.empty()) return *with_the_word.front();
    std::vector<std::string> names;
    for (const Clock& clock : clocks)
        std::ranges::move(words_of(key_for(clock.name), "_"), std::back_inserter(names));
    const Message advice = suggestion(typed, names);
    fail_with(ErrorCode::unknown_name, "there is no clock '{}'; {}", shortened(typed),
              advice.guess() ? advice
                             : message(R"(make one with its size, as in: clock "{}" 6)", shortened(typed)));
}

}  // namespace rpgtool
