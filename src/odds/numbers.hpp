#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include <gmpxx.h>

#include "rpgtool/odds/odds.hpp"

// Each algorithm for odds is written once, over a weight that is either a double or a BigInt.
namespace rpgtool {

using BigInt = mpz_class;
using Fraction = mpq_class;

template <class Number>
inline constexpr bool is_exact = !std::is_same_v<Number, double>;

/// What one weight divided by another is.
template <class Weight>
using Ratio = std::conditional_t<is_exact<Weight>, Fraction, double>;

// GMP's own conversions go through `long`, which has only 32 bits on some systems. These do not.

BigInt to_big_int(std::int64_t value);
/// The value must fit.
std::int64_t to_int64(const BigInt& value);

template <class Number>
Number number(std::int64_t value) {
    if constexpr (is_exact<Number>) {
        return to_big_int(value);
    } else {
        return static_cast<double>(value);
    }
}

inline double ratio(double part, double total) {
    return part / total;
}
Fraction ratio(const BigInt& part, const BigInt& total);

/// The nearest double.
double approximate(const BigInt& part, const BigInt& total);
inline double approximate(double part, double total) {
    return part / total;
}
inline double approximate(const Fraction& value) {
    return approximate(value.get_num(), value.get_den());
}
inline double approximate(double value) {
    return value;
}

/// As a Fraction or as the nearest double.
template <class Number>
Number quotient_as(const BigInt& part, const BigInt& total) {
    if constexpr (is_exact<Number>) {
        return ratio(part, total);
    } else {
        return approximate(part, total);
    }
}

inline Chance chance_of(double value) {
    return {value, std::nullopt};
}
Chance chance_of(const Fraction& value);

inline void add_product(double& sum, double a, double b) {
    sum += a * b;
}

inline void add_product(BigInt& sum, const BigInt& a, const BigInt& b) {
    mpz_addmul(sum.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
}

/// A factor that keeps doubles which add up to `total` in range. It is a power of two, so it loses no digits.
inline double scale_for(double total) {
    return total < 0x1p64 ? 1 : std::ldexp(1.0, -std::ilogb(total));
}

// `k` and `exponent` count dice or attributes, and so fit in 32 bits.

BigInt binomial(std::int64_t n, std::int64_t k);
BigInt raised(const BigInt& base, std::int64_t exponent);

}  // namespace rpgtool
