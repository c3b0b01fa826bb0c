#pragma once

#include <set>
#include <span>

#include "odds/distribution.hpp"

// Joint distributions of several numbers, and mixtures of distributions.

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
    std::size_t number_of(RowView row) {
        if (2 * size_ >= places_.size()) grow();
        std::uint32_t& place = place_of(row);
        if (place == vacant) {
            place = static_cast<std::uint32_t>(size_++);
            cells_.insert(cells_.end(), row.begin(), row.end());
        }
        return place;
    }

    /// Includes room to grow.
    [[nodiscard]] Bytes bytes() const { return static_cast<double>(size_ * (24 * width_ + 24)); }

    /// The cost of `number_of`, which rises once the rows outgrow the processor's cache.
    [[nodiscard]] Steps to_find() const {
        constexpr std::size_t most_cached = 100'000;
        return (size_ > most_cached ? 90 : 15) + 3 * static_cast<double>(width_);
    }

private:
    static constexpr std::uint32_t vacant = ~std::uint32_t{};

    std::uint32_t& place_of(RowView row) {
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
        auto at = static_cast<std::size_t>(hash & mask);
        while (places_[at] != vacant && !is_the_row(places_[at])) at = (at + 1) & mask;
        return places_[at];
    }

    void grow() {
        places_.assign(std::max<std::size_t>(16, 2 * places_.size()), vacant);
        for (std::size_t number = 0; number < size_; ++number)
            place_of((*this)[number]) = static_cast<std::uint32_t>(number);
    }

    std::size_t width_;
    std::size_t size_ = 0;
    std::vector<std::int64_t> cells_;
    std::vector<std::uint32_t> places_;  ///< A hash table of the rows' numbers.
};

/// Bounds on each number of a row.
using RowBounds = std::vector<Bounds>;

inline RowBounds exactly(RowView row) {
    RowBounds box;
    for (const std::int64_t number : row) box.push_back(exactly(number));
    return box;
}

inline bool is_one_row(const RowBounds& box) {
    return std::ranges::all_of(box, [](Bounds bounds) { return bounds.low == bounds.high; });
}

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
    void mark_inexact(RowBounds box) {
        if (!is_one_row(box)) inexact.insert(std::move(box));
    }

    /// Bounds on each column, with explosions of any length.
    [[nodiscard]] RowBounds bounds() const {
        RowBounds all = exactly(rows[0]);
        for (std::size_t column = 0; column < all.size(); ++column) {
            for (std::size_t i = 0; i < rows.size(); ++i)
                all[column] = hull(all[column], exactly(rows[i][column]));
            for (const RowBounds& box : inexact) all[column] = hull(all[column], box[column]);
        }
        return all;
    }

    [[nodiscard]] double count() const { return static_cast<double>(weights.size()); }

    [[nodiscard]] Weight total() const {
        Weight sum{};
        for (const Weight& weight : weights) sum += weight;
        return sum;
    }

    [[nodiscard]] Length length() const { return size_of(weights).length; }
    [[nodiscard]] Bytes bytes() const {
        const auto boxes = static_cast<double>(inexact.size() * (96 + sizeof(Bounds) * rows.width()));
        return rows.bytes() + 32 * count() + size_of(weights).bytes() + boxes;
    }
};

/// Converts a joint that has one column.
template <class Weight>
Distribution<Weight> only_column(Joint<Weight> joint, Budget& budget) {
    constexpr Steps to_sort = 60;
    const Budget::Hold hold(budget, joint.bytes());
    pay_to_store(budget, joint.count(), joint.length(), 2);
    budget.spend(joint.count() * to_sort);
    std::vector<typename Distribution<Weight>::Entry> entries;
    entries.reserve(joint.weights.size());
    for (std::size_t i = 0; i < joint.weights.size(); ++i)
        entries.push_back({joint.rows[i].front(), std::move(joint.weights[i])});
    Distribution<Weight> odds = Distribution<Weight>::tally(std::move(entries));
    for (const RowBounds& box : joint.inexact) odds.mark_inexact(box.front());
    return simplified(std::move(odds), budget);
}

/// Doubles stay whole while they can, so that a chance of 1 in 4 comes out as 0.25.
inline double common_multiple(double common, double total) {
    const bool helps = total == std::floor(total) && common * total < 0x1p53 && std::fmod(common, total) != 0;
    return helps ? common * total : common;
}

inline BigInt common_multiple(const BigInt& common, const BigInt& total) {
    return mpz_divisible_p(common.get_mpz_t(), total.get_mpz_t()) != 0 ? common : lcm(common, total);
}

/// Adds up the distributions of several cases, each scaled by the weight of its case.
template <class Weight>
class Mixture {
public:
    /// Knowing how many `cases` will be added, it refuses early if they cannot all be paid for.
    Mixture(std::size_t width, double cases, Budget& budget)
        : mixed_(width), budget_(budget), held_(budget, 0), pace_(budget, cases) {}

    void add(const Weight& weight, const Distribution<Weight>& part) {
        const Weight factor = factor_for(weight, part.total, part.count());
        for (const auto& entry : part.entries) mixed_.add({&entry.value, 1}, entry.weight, factor);
        inherit_inexact(part);
        end_case();
    }

    /// Each of the part's rows goes after the numbers in `lead`.
    void add(const Weight& weight, const Joint<Weight>& part, RowView lead = {}) {
        const Weight factor = factor_for(weight, part.total(), part.count());
        std::vector<std::int64_t> row(lead.begin(), lead.end());
        row.resize(mixed_.rows.width());
        for (std::size_t i = 0; i < part.weights.size(); ++i) {
            std::ranges::copy(part.rows[i], row.begin() + std::ssize(lead));
            mixed_.add(row, part.weights[i], factor);
        }
        if (!part.inexact.empty()) inherit_inexact(part, exactly(lead));
        end_case();
    }

    // These mark rows as inexact, and add no weight.

    void inherit_inexact(const Distribution<Weight>& part) {
        if (part.inexact) mixed_.mark_inexact({*part.inexact});
    }

    /// If `lead` is more than one row, all the part's rows become inexact.
    void inherit_inexact(const Joint<Weight>& part, const RowBounds& lead = {}) {
        for (const RowBounds& box : part.inexact) mark_inexact(lead, box);
        if (is_one_row(lead)) return;
        for (std::size_t i = 0; i < part.rows.size(); ++i) mark_inexact(lead, exactly(part.rows[i]));
    }

    /// Marks every value that the part can have.
    void mark_inexact_within(const Distribution<Weight>& part) { mixed_.mark_inexact({part.bounds()}); }
    void mark_inexact_within(const Joint<Weight>& part) { mixed_.mark_inexact(part.bounds()); }
    void mark_all_inexact() { mixed_.mark_inexact(RowBounds(mixed_.rows.width())); }

    /// As a Joint, or if it is one number wide, as a Distribution.
    template <class Result>
    [[nodiscard]] Result result() && {
        held_.resize(0);
        if constexpr (std::is_same_v<Result, Joint<Weight>>) {
            if constexpr (!is_exact<Weight>) {
                const double scale = scale_for(mixed_.total());
                for (double& weight : mixed_.weights) weight *= scale;
            }
            return std::move(mixed_);
        } else {
            return only_column(std::move(mixed_), budget_);
        }
    }

private:
    void mark_inexact(const RowBounds& lead, const RowBounds& rest) {
        constexpr Steps to_keep_a_box = 500;
        budget_.spend(to_keep_a_box + 20 * static_cast<double>(mixed_.rows.width()));
        held_.resize(mixed_.bytes());
        RowBounds box = lead;
        box.insert(box.end(), rest.begin(), rest.end());
        mixed_.mark_inexact(std::move(box));
    }

    void scale_to(const Weight& common) {
        const Weight scale = common / common_;
        budget_.spend(to_reduce(length_of(common)) +
                      mixed_.count() * (1 + 2 * to_multiply(mixed_.length(), length_of(scale))));
        for (Weight& weight : mixed_.weights) weight *= scale;
        common_ = common;
    }

    void pay_for_case(Length weight, Length common, ListSize part) {
        const Length length = weight + common;
        budget_.make_room(2 * ListSize{part.count, length}.bytes() +
                          part.count * 24 * static_cast<double>(mixed_.rows.width() + 2));
        budget_.spend(4 * to_store(length) + 3 * to_multiply(length, common) +
                      part.count * mixed_.to_add(length, part.length));
    }

    void end_case() {
        held_.resize(mixed_.bytes());
        pace_.end_round();
    }

    /// Prepares for a part of `rows` rows, and returns the factor for its weights.
    Weight factor_for(const Weight& weight, const Weight& part_total, double rows) {
        const Weight wider = common_multiple(common_, part_total);
        pay_for_case(length_of(weight), length_of(wider), {rows, length_of(part_total)});
        if (wider != common_) scale_to(wider);
        return weight * (common_ / part_total);
    }

    Joint<Weight> mixed_;
    Weight common_ = 1;  ///< The total that each part is scaled to.
    Budget& budget_;
    Budget::Hold held_;
    Budget::Pace pace_;
};

/// The reverse of `only_column`.
template <class Weight>
Joint<Weight> as_column(const Distribution<Weight>& values, Budget& budget) {
    Mixture<Weight> column(1, 1, budget);
    column.add(1, values);
    return std::move(column).template result<Joint<Weight>>();
}

/// The joint distribution of independent values. The caller must mark what is inexact.
template <class Weight>
Joint<Weight> side_by_side(const std::vector<Distribution<Weight>>& values, Budget& budget) {
    Joint<Weight> all;
    all.add({}, 1, 1);
    for (const Distribution<Weight>& value : values) {
        Joint<Weight> column = as_column(value, budget);
        column.inexact.clear();
        const Budget::Hold hold(budget, all.bytes() + column.bytes());
        Mixture<Weight> wider(all.rows.width() + 1, all.count(), budget);
        for (std::size_t i = 0; i < all.rows.size(); ++i) wider.add(all.weights[i], column, all.rows[i]);
        all = std::move(wider).template result<Joint<Weight>>();
    }
    return all;
}

}  // namespace rpgtool
