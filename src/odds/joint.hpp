#pragma once

#include <set>

#include "odds/distribution.hpp"
#include "odds/rows.hpp"

// Joint distributions of several numbers, and mixtures of distributions.

namespace rpgtool {

/// Bounds on each number of a row.
using RowBounds = std::vector<Bounds>;

RowBounds exactly(RowView row);

/// A distribution of rows of numbers. Rows within a box of `inexact` may have wrong weights, as explosions
/// were cut short.
template <class Weight>
struct Joint {
    explicit Joint(std::size_t width = 0) : rows(width) {}

    Rows rows;
    std::vector<Weight> weights;  ///< One for each row.
    std::set<RowBounds> inexact;  ///< Separate boxes, as one round them all would take in exact rows.

    /// Adds the product of two weights to a row's. The caller pays `to_add` for it.
    void add(RowView row, const Weight& weight, const Weight& factor) {
        const std::size_t number = rows.number_of(row);
        if (number == weights.size()) weights.emplace_back();
        add_product(weights[number], weight, factor);
    }
    [[nodiscard]] Steps to_add(Length weight, Length factor) const {
        return rows.to_find() + 2 * to_multiply(weight, factor) + to_store(weight + factor) / 3;
    }

    /// A box of a single row is ignored, as weight cannot have moved within it.
    void mark_inexact(RowBounds box);
    /// Bounds on each column, with explosions of any length.
    [[nodiscard]] RowBounds bounds() const;

    [[nodiscard]] double count() const { return static_cast<double>(weights.size()); }
    [[nodiscard]] Weight total() const;
    [[nodiscard]] Length length() const { return size_of(weights).length; }
    [[nodiscard]] Bytes bytes() const {
        const auto boxes = static_cast<double>(inexact.size() * (96 + sizeof(Bounds) * rows.width()));
        return rows.bytes() + 32 * count() + size_of(weights).bytes() + boxes;
    }
};

/// Converts a joint that has one column.
template <class Weight>
Distribution<Weight> only_column(Joint<Weight> joint, Budget& budget);

/// The reverse of `only_column`.
template <class Weight>
Joint<Weight> as_column(const Distribution<Weight>& values, Budget& budget);

/// Adds up the distributions of several cases, each scaled by the weight of its case.
template <class Weight>
class Mixture {
public:
    /// Knowing how many `cases` will be added, it refuses early if they cannot all be paid for.
    Mixture(std::size_t width, double cases, Budget& budget)
        : mixed_(width), budget_(budget), held_(budget, 0), pace_(budget, cases) {}

    void add(const Weight& weight, const Distribution<Weight>& part);
    /// Each of the part's rows goes after the numbers in `lead`.
    void add(const Weight& weight, const Joint<Weight>& part, RowView lead = {});

    // These mark rows as inexact, and add no weight.

    void inherit_inexact(const Distribution<Weight>& part);
    /// If `lead` is more than one row, all the part's rows become inexact.
    void inherit_inexact(const Joint<Weight>& part, const RowBounds& lead = {});
    /// Marks every value that the part can have.
    void mark_inexact_within(const Distribution<Weight>& part) { mixed_.mark_inexact({part.bounds()}); }
    void mark_inexact_within(const Joint<Weight>& part) { mixed_.mark_inexact(part.bounds()); }
    void mark_all_inexact() { mixed_.mark_inexact(RowBounds(mixed_.rows.width())); }

    /// As a Joint, or if it is one number wide, as a Distribution.
    template <class Result>
    [[nodiscard]] Result result() && {
        held_.resize(0);
        if constexpr (std::is_same_v<Result, Joint<Weight>>) {
            return std::move(*this).joint();
        } else {
            return only_column(std::move(mixed_), budget_);
        }
    }

private:
    void mark_inexact(const RowBounds& lead, const RowBounds& rest);

    Joint<Weight> joint() &&;
    void scale_to(const Weight& common);
    void pay_for_case(Length weight, Length common, ListSize part);
    void end_case();

    /// Prepares for a part of `rows` rows, and returns the factor for its weights.
    Weight factor_for(const Weight& weight, const Weight& part_total, double rows);

    Joint<Weight> mixed_;
    Weight common_ = 1;  ///< The total that each part is scaled to.
    Budget& budget_;
    Budget::Hold held_;
    Budget::Pace pace_;
};

/// The joint distribution of independent values. The caller must mark what is inexact.
template <class Weight>
Joint<Weight> side_by_side(const std::vector<Distribution<Weight>>& values, Budget& budget);

extern template struct Joint<double>;
extern template struct Joint<BigInt>;
extern template class Mixture<double>;
extern template class Mixture<BigInt>;

}  // namespace rpgtool
