#pragma once

#include <vector>

#include "odds/cost.hpp"

namespace rpgtool {

/// The weights of a sum, from those of its two parts: {1, 1} and {1, 1} give {1, 2, 1}. None may be negative.
std::vector<double> convolve(const std::vector<double>& a, const std::vector<double>& b, Budget& budget);
std::vector<BigInt> convolve(const std::vector<BigInt>& a, const std::vector<BigInt>& b, Budget& budget);

}  // namespace rpgtool
