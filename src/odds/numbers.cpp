#include "odds/numbers.hpp"

#include <utility>

namespace rpgtool {

BigInt to_big_int(std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    const std::uint64_t magnitude = value < 0 ? 0 - bits : bits;
    BigInt big;
    mpz_import(big.get_mpz_t(), 1, -1, sizeof magnitude, 0, 0, &magnitude);
    if (value < 0) big = -big;
    return big;
}

std::int64_t to_int64(const BigInt& value) {
    std::uint64_t magnitude = 0;
    mpz_export(&magnitude, nullptr, -1, sizeof magnitude, 0, 0, value.get_mpz_t());
    return static_cast<std::int64_t>(value < 0 ? 0 - magnitude : magnitude);
}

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
    const std::int64_t digits = to_int64(quotient) | (remainder == 0 ? 0 : 1);
    return sgn(part) * std::ldexp(static_cast<double>(digits), static_cast<int>(-shift));
}

Chance chance_of(const Fraction& value) {
    return {approximate(value), value.get_num().get_str() + "/" + value.get_den().get_str()};
}

BigInt binomial(std::int64_t n, std::int64_t k) {
    BigInt ways;
    if (n < 0 || k < 0) return ways;
    if (std::in_range<std::uint32_t>(n)) {
        mpz_bin_uiui(ways.get_mpz_t(), static_cast<std::uint32_t>(n), static_cast<std::uint32_t>(k));
    } else {
        mpz_bin_ui(ways.get_mpz_t(), to_big_int(n).get_mpz_t(), static_cast<std::uint32_t>(k));
    }
    return ways;
}

BigInt raised(const BigInt& base, std::int64_t exponent) {
    BigInt power;
    mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), static_cast<std::uint32_t>(exponent));
    return power;
}

}  // namespace rpgtool
