#pragma once

#include "odds/distribution.hpp"
#include "odds/rows.hpp"

// The chances of several numbers that bear on each other, and mixtures of chances.

namespace rpgtool {

/// Bounds on each number of a row.
using Box = std::vector<Span>;

/// As a Distribution, but of rows. Those in `unsure` may have been touched by explosions that were cut short.
template <class Weight>
struct Joint {
    explicit Joint(std::size_t width = 0) : rows(width) {}

    Rows rows;
    std::vector<Weight> weights;  ///< One for each row.
    std::optional<Box> unsure;

    /// Adds the product of two weights to a row's. The caller pays `to_add` for it.
    void add(Row row, const Weight& weight, const Weight& factor) {
        const std::size_t number = rows.number_of(row);
        if (number == weights.size()) weights.emplace_back();
        add_product(weights[number], weight, factor);
    }
    [[nodiscard]] Steps to_add(Length weight, Length factor) const {
        return rows.to_find() + 2 * to_multiply(weight, factor) + to_store(weight + factor) / 3;
    }

    void doubt(const Box& box);

    [[nodiscard]] double count() const { return static_cast<double>(weights.size()); }
    [[nodiscard]] Weight total() const;
    /// That of a typical weight.
    [[nodiscard]] Length length() const {
        return weights.empty() ? Length{} : length_of(weights[weights.size() / 2]);
    }
    [[nodiscard]] Bytes bytes() const { return rows.bytes() + count() * (32 + bytes_of(length())); }
};

/// Gathers the chances of what follows from each of several cases, whose weights share one total.
template <class Weight>
class Mixture {
public:
    Mixture(std::size_t width, Budget& budget) : mixed_(width), budget_(budget) {}

    void add(const Weight& weight, const Distribution<Weight>& part);
    /// Each of the part's rows goes after the numbers in `lead`. The part's doubt is the caller's to follow.
    void add(const Weight& weight, Row lead, const Joint<Weight>& part);
    void add(const Weight& weight, const Joint<Weight>& part);

    /// Takes on a part's doubt, and none of its chances.
    void doubt_as(const Distribution<Weight>& part);
    void doubt_as(const Joint<Weight>& part);
    void doubt_all() { mixed_.doubt(Box(mixed_.rows.width())); }

    [[nodiscard]] Bytes bytes() const { return mixed_.bytes(); }

    /// As a Joint, or if it is one number wide, as a Distribution.
    template <class Result>
    [[nodiscard]] Result result() && {
        if constexpr (std::is_same_v<Result, Joint<Weight>>) {
            return std::move(*this).joint();
        } else {
            return std::move(*this).distribution();
        }
    }

private:
    Joint<Weight> joint() &&;
    Distribution<Weight> distribution() &&;

    /// Makes ready for a part of so many rows, and gives what its weights are to be multiplied by.
    Weight factor_for(const Weight& weight, const Weight& part_total, double rows);

    Joint<Weight> mixed_;
    Weight common_ = 1;  ///< What every part's total is brought to.
    Budget& budget_;
};

extern template struct Joint<double>;
extern template struct Joint<Whole>;
extern template class Mixture<double>;
extern template class Mixture<Whole>;

}  // namespace rpgtool
