#include "odds/joint.hpp"

#include <cmath>

namespace rpgtool {
namespace {

/// Doubles stay whole while they can, so that a chance of 1 in 4 comes out as 0.25.
double common_multiple(double common, double total) {
    const bool helps = total == std::floor(total) && common * total < 0x1p53 && std::fmod(common, total) != 0;
    return helps ? common * total : common;
}

Whole common_multiple(const Whole& common, const Whole& total) {
    return mpz_divisible_p(common.get_mpz_t(), total.get_mpz_t()) != 0 ? common : lcm(common, total);
}

bool is_one_row(const Box& box) {
    return std::ranges::all_of(box, [](Span span) { return span.low == span.high; });
}

}  // namespace

Box exactly(Row row) {
    Box box;
    for (const std::int64_t number : row) box.push_back(exactly(number));
    return box;
}

template <class Weight>
void Joint<Weight>::doubt(Box box) {
    if (!is_one_row(box)) unsure.insert(std::move(box));
}

template <class Weight>
Box Joint<Weight>::span() const {
    Box all = exactly(rows[0]);
    for (std::size_t column = 0; column < all.size(); ++column) {
        for (std::size_t i = 0; i < rows.size(); ++i)
            all[column] = hull(all[column], exactly(rows[i][column]));
        for (const Box& box : unsure) all[column] = hull(all[column], box[column]);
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
    const Length length = length_of(weight) + length_of(wider);
    budget_.make_room(mixed_.bytes() +
                      rows * (2 * bytes_of(length) + 24 * static_cast<double>(mixed_.rows.width() + 2)));
    budget_.spend(4 * to_store(length) + 3 * to_multiply(length, length_of(wider)) +
                  rows * mixed_.to_add(length, length_of(part_total)));
    if (wider != common_) {
        const Weight scale = wider / common_;
        budget_.spend(to_reduce(length_of(wider)) +
                      mixed_.count() * (1 + 2 * to_multiply(length, length_of(scale))));
        for (Weight& old : mixed_.weights) old *= scale;
        common_ = wider;
    }
    return weight * (common_ / part_total);
}

template <class Weight>
void Mixture<Weight>::add(const Weight& weight, const Distribution<Weight>& part) {
    const Weight factor = factor_for(weight, part.total, part.count());
    for (const auto& entry : part.entries) mixed_.add({&entry.value, 1}, entry.weight, factor);
    doubt_as(part);
}

template <class Weight>
void Mixture<Weight>::add(const Weight& weight, const Joint<Weight>& part, Row lead) {
    const Weight factor = factor_for(weight, part.total(), part.count());
    std::vector<std::int64_t> row(lead.begin(), lead.end());
    row.resize(mixed_.rows.width());
    for (std::size_t i = 0; i < part.weights.size(); ++i) {
        std::ranges::copy(part.rows[i], row.begin() + std::ssize(lead));
        mixed_.add(row, part.weights[i], factor);
    }
    if (!part.unsure.empty()) doubt_as(part, exactly(lead));
}

template <class Weight>
void Mixture<Weight>::doubt_as(const Distribution<Weight>& part) {
    if (part.unsure) mixed_.doubt({*part.unsure});
}

template <class Weight>
void Mixture<Weight>::doubt_as(const Joint<Weight>& part, const Box& lead) {
    for (const Box& box : part.unsure) doubt(lead, box);
    if (is_one_row(lead)) return;
    for (std::size_t i = 0; i < part.rows.size(); ++i) doubt(lead, exactly(part.rows[i]));
}

template <class Weight>
void Mixture<Weight>::doubt(const Box& lead, const Box& rest) {
    constexpr Steps to_keep_a_box = 500;
    budget_.spend(to_keep_a_box + 20 * static_cast<double>(mixed_.rows.width()));
    budget_.make_room(mixed_.bytes());
    Box box = lead;
    box.insert(box.end(), rest.begin(), rest.end());
    mixed_.doubt(std::move(box));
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
Distribution<Weight> Mixture<Weight>::distribution() && {
    constexpr Steps to_sort = 60;
    const Budget::Hold hold(budget_, mixed_.bytes());
    pay_to_store(budget_, mixed_.count(), mixed_.length(), 2);
    budget_.spend(mixed_.count() * to_sort);
    std::vector<typename Distribution<Weight>::Entry> entries;
    entries.reserve(mixed_.weights.size());
    for (std::size_t i = 0; i < mixed_.weights.size(); ++i)
        entries.push_back({mixed_.rows[i].front(), std::move(mixed_.weights[i])});
    Distribution<Weight> odds = Distribution<Weight>::tally(std::move(entries));
    for (const Box& box : mixed_.unsure) odds.doubt(box.front());
    return tidied(std::move(odds), budget_);
}

template <class Weight>
Joint<Weight> side_by_side(const std::vector<Distribution<Weight>>& values, Budget& budget) {
    Joint<Weight> all;
    all.add({}, 1, 1);
    for (const Distribution<Weight>& value : values) {
        budget.foresee(all.count() * value.count() * all.to_add(all.length(), value.length()));
        Joint<Weight> column(1);
        for (const auto& entry : value.entries) column.add({&entry.value, 1}, entry.weight, 1);
        const Budget::Hold hold(budget, all.bytes() + column.bytes());
        Mixture<Weight> wider(all.rows.width() + 1, budget);
        for (std::size_t i = 0; i < all.rows.size(); ++i) wider.add(all.weights[i], column, all.rows[i]);
        all = std::move(wider).template result<Joint<Weight>>();
    }
    return all;
}

template Joint<double> side_by_side(const std::vector<Distribution<double>>&, Budget&);
template Joint<Whole> side_by_side(const std::vector<Distribution<Whole>>&, Budget&);
template struct Joint<double>;
template struct Joint<Whole>;
template class Mixture<double>;
template class Mixture<Whole>;

}  // namespace rpgtool
