#include "notation/string_table.hpp"

#include <algorithm>

namespace rpgtool {

std::int64_t StringTable::number_of(std::string_view words) {
    if (const auto known = numbers_.find(words); known != numbers_.end()) return known->second;
    const auto number = static_cast<std::int64_t>(entries_.size());
    entries_.push_back({std::string(words), {number}});
    numbers_.emplace(words, number);
    return number;
}

std::int64_t StringTable::joined(std::int64_t first, std::int64_t second) {
    constexpr std::size_t enough_to_sort_by = 16;
    const std::size_t size_before = size();
    const std::int64_t number = number_of(entry(first).words + entry(second).words);
    if (size() > size_before) {
        std::vector<std::int64_t>& made_of = entries_.back().made_of;
        made_of = entry(first).made_of;
        made_of.insert(made_of.end(), entry(second).made_of.begin(), entry(second).made_of.end());
        made_of.resize(std::min(made_of.size(), enough_to_sort_by));
    }
    return number;
}

}  // namespace rpgtool
