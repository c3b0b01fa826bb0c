#pragma once

#include <cstdint>
#include <vector>

namespace rpgtool {

/// A few dozen random numbers from the operating system. Throws SystemError if it has none.
std::vector<std::uint32_t> system_entropy();

}  // namespace rpgtool
