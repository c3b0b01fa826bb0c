#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "budget/budget.hpp"

namespace rpgtool {

using RowView = std::span<const std::int64_t>;

/// A set of rows of equal width, numbered in the order that they were first seen. They lie in one array, as
/// odds look up millions of them, and a map of vectors would spend its time allocating.
class Rows {
public:
    explicit Rows(std::size_t width) : width_(width) {}

    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] RowView operator[](std::size_t number) const {
        return {cells_.data() + number * width_, width_};
    }

    /// Adds the row if it is new. `row` must not point into this set.
    std::size_t number_of(RowView row);

    /// Includes room to grow.
    [[nodiscard]] Bytes bytes() const { return static_cast<double>(size_ * (24 * width_ + 24)); }
    /// The cost of `number_of`, which rises once the rows outgrow the processor's cache.
    [[nodiscard]] Steps to_find() const;

private:
    static constexpr std::uint32_t vacant = ~std::uint32_t{};

    std::uint32_t& place_of(RowView row);
    void grow();

    std::size_t width_;
    std::size_t size_ = 0;
    std::vector<std::int64_t> cells_;
    std::vector<std::uint32_t> places_;  ///< A hash table of the rows' numbers.
};

}  // namespace rpgtool
