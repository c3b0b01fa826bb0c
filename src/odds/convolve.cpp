#include <array>

#include "odds/distribution.hpp"

// The weights of a sum: the step that most odds spend their time in.

namespace rpgtool {
namespace {

bool is_flat(const std::vector<double>& weights) {
    return weights.size() > 8 && std::ranges::all_of(weights, [&](double w) { return w == weights.front(); });
}

/// With a plain die each result is a sum over a window. A running sum would subtract, which ruins tiny
/// chances, so each window is the end of one block plus the start of the next.
std::vector<double> window_sums(const std::vector<double>& weights, const std::vector<double>& die) {
    const std::size_t window = die.size();
    std::vector<double> sums(weights.size() + window - 1);
    for (std::size_t block = 0; block < weights.size(); block += window) {
        const std::size_t end = std::min(block + window, weights.size());
        double head = 0;
        for (std::size_t i = block; i < block + window; ++i) {
            if (i < end) head += weights[i];
            sums[i] += head * die.front();
        }
        double tail = 0;
        for (std::size_t i = end - 1; i > block; --i) {
            tail += weights[i];
            sums[i + window - 1] += tail * die.front();
        }
    }
    return sums;
}

/// Several rows of the long multiplication go together, which spares most trips to memory. Each sum still
/// takes its terms in order, so the digits are the same on every machine. `a` is the shorter.
std::vector<double> sums_of_products(const std::vector<double>& a, const std::vector<double>& b) {
    constexpr std::size_t rows = 8;
    const std::size_t columns = b.size() + rows - 1;
    std::vector<double> padded(columns + rows - 1);
    std::ranges::copy(b, padded.begin() + rows - 1);
    std::vector<double> product(a.size() + b.size() + rows);
    for (std::size_t first = 0; first < a.size(); first += rows) {
        std::array<double, rows> weights{};
        std::copy_n(a.data() + first, std::min(rows, a.size() - first), weights.begin());
        double* const sums = product.data() + first;
        for (std::size_t i = 0; i < columns; ++i) {
            // Written out, as a compiler vectorizes only the innermost loop.
            const double* const terms = padded.data() + i;
            sums[i] = sums[i] + weights[0] * terms[7] + weights[1] * terms[6] + weights[2] * terms[5] +
                      weights[3] * terms[4] + weights[4] * terms[3] + weights[5] * terms[2] +
                      weights[6] * terms[1] + weights[7] * terms[0];
        }
    }
    product.resize(a.size() + b.size() - 1);
    return product;
}

BigInt packed(const std::vector<BigInt>& weights, std::size_t limbs_each) {
    BigInt all;
    const std::size_t size = weights.size() * limbs_each;
    mp_limb_t* const limbs = mpz_limbs_write(all.get_mpz_t(), static_cast<mp_size_t>(size));
    std::fill_n(limbs, size, 0);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        std::copy_n(mpz_limbs_read(weights[i].get_mpz_t()), mpz_size(weights[i].get_mpz_t()),
                    limbs + i * limbs_each);
    }
    mpz_limbs_finish(all.get_mpz_t(), static_cast<mp_size_t>(size));
    return all;
}

std::size_t bits_of_sum(const std::vector<BigInt>& weights) {
    BigInt sum;
    for (const BigInt& weight : weights) sum += weight;
    return mpz_sizeinbase(sum.get_mpz_t(), 2);
}

void pay_to_multiply_packed(Budget& budget, std::size_t a_count, std::size_t b_count,
                            std::size_t words_each) {
    const Length a{static_cast<double>(a_count * words_each)};
    const Length b{static_cast<double>(b_count * words_each)};
    budget.make_room(ListSize{6, a + b}.bytes());  // GMP works on several copies.
    budget.spend(to_multiply(a, b));
    pay_to_store(budget, static_cast<double>(a_count + b_count), {static_cast<double>(words_each)});
}

}  // namespace

std::vector<double> convolve(const std::vector<double>& a, const std::vector<double>& b, Budget& budget) {
    if (const bool b_is_flat = is_flat(b); b_is_flat || is_flat(a)) {
        budget.spend(3.5 * static_cast<double>(a.size() + b.size()));
        return b_is_flat ? window_sums(a, b) : window_sums(b, a);
    }
    pay_to_convolve(budget, size_of(a).count, size_of(b).count);
    return a.size() > b.size() ? sums_of_products(b, a) : sums_of_products(a, b);
}

// Kronecker substitution: written side by side as one long number each, the polynomials take one
// multiplication.
std::vector<BigInt> convolve(const std::vector<BigInt>& a, const std::vector<BigInt>& b, Budget& budget) {
    const std::size_t bits_each = bits_of_sum(a) + bits_of_sum(b);
    pay_to_multiply_packed(budget, a.size(), b.size(), bits_each / 64 + 1);
    const std::size_t limbs_each = bits_each / GMP_NUMB_BITS + 1;
    BigInt all = packed(a, limbs_each);
    if (a == b) {
        all *= all;  // Squaring is quicker.
    } else {
        all *= packed(b, limbs_each);
    }
    const std::size_t size = mpz_size(all.get_mpz_t());
    std::vector<BigInt> product(a.size() + b.size() - 1);
    for (std::size_t i = 0; i * limbs_each < size; ++i) {
        mpz_import(product[i].get_mpz_t(), std::min(limbs_each, size - i * limbs_each), -1, sizeof(mp_limb_t),
                   0, 0, mpz_limbs_read(all.get_mpz_t()) + i * limbs_each);
    }
    return product;
}

}  // namespace rpgtool
