#pragma once

// One header for Catch2 2 and 3.
#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#define RPGTOOL_SUBSTRING_MATCHER Catch::Matchers::ContainsSubstring
#else
#include <catch2/catch.hpp>
#define RPGTOOL_SUBSTRING_MATCHER Catch::Contains
#endif

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "messages/error.hpp"
#include "rpgtool/rng/sources.hpp"

namespace rpgtool {

inline auto containing(const std::string& words) {
    return RPGTOOL_SUBSTRING_MATCHER(words);
}

inline bool near(double a, double b, double margin = 1e-12) {
    return std::abs(a - b) <= margin;
}

/// Whether `hits` in `tries` is within five standard deviations of the chance.
inline bool plausible(double hits, double tries, double chance) {
    return near(hits, tries * chance, 5 * std::sqrt(tries * chance * (1 - chance)) + 1e-6);
}

/// The error that `work` throws, as the command line would show it.
template <class Work>
std::string error_of(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message()(Language::english);
    }
    return "no error";
}

inline bool mentions(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
}

bool mentions(const std::same_as<Message> auto& said, const char* words) {
    return mentions(said(Language::english), words);
}

/// Picks for property tests.
class Picker {
public:
    explicit Picker(std::string_view seed) : rng_(seed) {}

    int between(int low, int high) { return low + rng_.roll(high - low + 1, "a test") - 1; }
    bool one_in(int chances) { return between(1, chances) == 1; }
    std::string one_of(const std::vector<std::string>& choices) {
        return choices[static_cast<std::size_t>(between(1, static_cast<int>(choices.size())) - 1)];
    }

private:
    SeededRng rng_;
};

}  // namespace rpgtool
