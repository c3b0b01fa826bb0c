#include "odds/numbers.hpp"

#include <cmath>

namespace rpgtool {

Fraction ratio(const BigInt& part, const BigInt& total) {
    Fraction value(part, total);
    value.canonicalize();
    return value;
}

double approximate(const BigInt& part, const BigInt& total) {
    if (part == 0) return 0;
    // GMP's own conversion truncates. A quotient of 62 or 63 bits, made odd if inexact, rounds correctly.
    const auto bits = [](const BigInt& value) {
        return static_cast<long>(mpz_sizeinbase(value.get_mpz_t(), 2));
    };
    const long shift = 62 + bits(total) - bits(part);
    const BigInt top = abs(part) << static_cast<mp_bitcnt_t>(std::max(shift, 0L));
    const BigInt bottom = total << static_cast<mp_bitcnt_t>(std::max(-shift, 0L));
    BigInt quotient;
    BigInt remainder;
    mpz_tdiv_qr(quotient.get_mpz_t(), remainder.get_mpz_t(), top.get_mpz_t(), bottom.get_mpz_t());
    const unsigned long digits = quotient.get_ui() | (remainder == 0 ? 0UL : 1UL);
    return sgn(part) * std::ldexp(static_cast<double>(digits), static_cast<int>(-shift));
}

Chance chance_of(const Fraction& value) {
    return {approximate(value), value.get_num().get_str() + "/" + value.get_den().get_str()};
}

BigInt binomial(std::int64_t n, std::int64_t k) {
    BigInt ways;
    if (n >= 0 && k >= 0) {
        mpz_bin_uiui(ways.get_mpz_t(), static_cast<unsigned long>(n), static_cast<unsigned long>(k));
    }
    return ways;
}

BigInt raised(const BigInt& base, std::int64_t exponent) {
    BigInt power;
    mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), static_cast<unsigned long>(exponent));
    return power;
}

}  // namespace rpgtool
