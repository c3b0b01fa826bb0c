#include "platform/entropy.hpp"

#include <cerrno>
#include <cstring>

#include <sys/random.h>

#include "messages/error.hpp"

namespace rpgtool {

std::vector<std::uint32_t> system_entropy() {
    std::vector<std::uint32_t> numbers(64);  // 256 bytes, the most that one call gives.
    if (getentropy(numbers.data(), numbers.size() * sizeof(std::uint32_t)) != 0) {
        const std::string cause = std::strerror(errno);
        throw SystemError(message("the system gave no random bytes") + ": " + cause);
    }
    return numbers;
}

}  // namespace rpgtool
