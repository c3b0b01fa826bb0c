#include "odds/rows.hpp"

#include <algorithm>
#include <functional>

namespace rpgtool {

std::size_t Rows::number_of(RowView row) {
    if (2 * size_ >= places_.size()) grow();
    std::uint32_t& place = place_of(row);
    if (place == vacant) {
        place = static_cast<std::uint32_t>(size_++);
        cells_.insert(cells_.end(), row.begin(), row.end());
    }
    return place;
}

Steps Rows::to_find() const {
    constexpr std::size_t most_cached = 100'000;
    return (size_ > most_cached ? 90 : 15) + 3 * static_cast<double>(width_);
}

std::uint32_t& Rows::place_of(RowView row) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (const std::int64_t cell : row) {
        hash = (hash ^ static_cast<std::uint64_t>(cell)) * golden_ratio;
        hash ^= hash >> 32;
    }
    const auto is_the_row = [&](std::uint32_t number) {
        return std::equal(row.begin(), row.end(), (*this)[number].begin(), std::equal_to<>());
    };
    const std::size_t mask = places_.size() - 1;
    std::size_t at = hash & mask;
    while (places_[at] != vacant && !is_the_row(places_[at])) at = (at + 1) & mask;
    return places_[at];
}

void Rows::grow() {
    places_.assign(std::max<std::size_t>(16, 2 * places_.size()), vacant);
    for (std::size_t number = 0; number < size_; ++number)
        place_of((*this)[number]) = static_cast<std::uint32_t>(number);
}

}  // namespace rpgtool
