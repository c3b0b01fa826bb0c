#include "odds/joint.hpp"

#include <cmath>

namespace rpgtool {
namespace {

/// Doubles stay whole while they can, so that a chance of 1 in 4 comes out as 0.25.
double common_multiple(double common, double total) {
    const bool helps = total == std::floor(total) && common * total < 0x1p53 && std::fmod(common, total) != 0;
    return helps ? common * total : common;
}

BigInt common_multiple(const BigInt& common, const BigInt& total) {
    return mpz_divisible_p(common.get_mpz_t(), total.get_mpz_t()) != 0 ? common : lcm(common, total);
}

bool is_one_row(const RowBounds& box) {
    return std::ranges::all_of(box, [](Bounds bounds) { return bounds.low == bounds.high; });
}

}  // namespace

RowBounds exactly(RowView row) {
    RowBounds box;
    for (const std::int64_t number : row) box.push_back(exactly(number));
    return box;
}

template <class Weight>
void Joint<Weight>::mark_inexact(RowBounds box) {
    if (!is_one_row(box)) inexact.insert(std::move(box));
}

template <class Weight>
RowBounds Joint<Weight>::bounds() const {
    RowBounds all = exactly(rows[0]);
    for (std::size_t column = 0; column < all.size(); ++column) {
        for (std::size_t i = 0; i < rows.size(); ++i)
            all[column] = hull(all[column], exactly(rows[i][column]));
        for (const RowBounds& box : inexact) all[column] = hull(all[column], box[column]);
    }
    return all;
}

template <class Weight>
Weight Joint<Weight>::total() const {
    Weight sum{};
    for (const Weight& weight : weights) sum += weight;
    return sum;
}

template <class Weight>
Weight Mixture<Weight>::factor_for(const Weight& weight, const Weight& part_total, double rows) {
    const Weight wider = common_multiple(common_, part_total);
    pay_for_case(length_of(weight), length_of(wider), {rows, length_of(part_total)});
    if (wider != common_) scale_to(wider);
    return weight * (common_ / part_total);
}

template <class Weight>
void Mixture<Weight>::scale_to(const Weight& common) {
    const Weight scale = common / common_;
    budget_.spend(to_reduce(length_of(common)) +
                  mixed_.count() * (1 + 2 * to_multiply(mixed_.length(), length_of(scale))));
    for (Weight& weight : mixed_.weights) weight *= scale;
    common_ = common;
}

template <class Weight>
void Mixture<Weight>::pay_for_case(Length weight, Length common, ListSize part) {
    const Length length = weight + common;
    budget_.make_room(2 * ListSize{part.count, length}.bytes() +
                      part.count * 24 * static_cast<double>(mixed_.rows.width() + 2));
    budget_.spend(4 * to_store(length) + 3 * to_multiply(length, common) +
                  part.count * mixed_.to_add(length, part.length));
}

template <class Weight>
void Mixture<Weight>::end_case() {
    held_.resize(mixed_.bytes());
    pace_.end_round();
}

template <class Weight>
void Mixture<Weight>::add(const Weight& weight, const Distribution<Weight>& part) {
    const Weight factor = factor_for(weight, part.total, part.count());
    for (const auto& entry : part.entries) mixed_.add({&entry.value, 1}, entry.weight, factor);
    inherit_inexact(part);
    end_case();
}

template <class Weight>
void Mixture<Weight>::add(const Weight& weight, const Joint<Weight>& part, RowView lead) {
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

template <class Weight>
void Mixture<Weight>::inherit_inexact(const Distribution<Weight>& part) {
    if (part.inexact) mixed_.mark_inexact({*part.inexact});
}

template <class Weight>
void Mixture<Weight>::inherit_inexact(const Joint<Weight>& part, const RowBounds& lead) {
    for (const RowBounds& box : part.inexact) mark_inexact(lead, box);
    if (is_one_row(lead)) return;
    for (std::size_t i = 0; i < part.rows.size(); ++i) mark_inexact(lead, exactly(part.rows[i]));
}

template <class Weight>
void Mixture<Weight>::mark_inexact(const RowBounds& lead, const RowBounds& rest) {
    constexpr Steps to_keep_a_box = 500;
    budget_.spend(to_keep_a_box + 20 * static_cast<double>(mixed_.rows.width()));
    held_.resize(mixed_.bytes());
    RowBounds box = lead;
    box.insert(box.end(), rest.begin(), rest.end());
    mixed_.mark_inexact(std::move(box));
}

template <class Weight>
Joint<Weight> Mixture<Weight>::joint() && {
    if constexpr (!is_exact<Weight>) {
        const double scale = scale_for(mixed_.total());
        for (double& weight : mixed_.weights) weight *= scale;
    }
    return std::move(mixed_);
}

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

template <class Weight>
Joint<Weight> as_column(const Distribution<Weight>& values, Budget& budget) {
    Mixture<Weight> column(1, 1, budget);
    column.add(1, values);
    return std::move(column).template result<Joint<Weight>>();
}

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

template Joint<double> side_by_side(const std::vector<Distribution<double>>&, Budget&);
template Joint<BigInt> side_by_side(const std::vector<Distribution<BigInt>>&, Budget&);
template Distribution<double> only_column(Joint<double>, Budget&);
template Distribution<BigInt> only_column(Joint<BigInt>, Budget&);
template Joint<double> as_column(const Distribution<double>&, Budget&);
template Joint<BigInt> as_column(const Distribution<BigInt>&, Budget&);
template struct Joint<double>;
template struct Joint<BigInt>;
template class Mixture<double>;
template class Mixture<BigInt>;

}  // namespace rpgtool
