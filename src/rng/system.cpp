#include <cerrno>
#include <system_error>

#include <sys/random.h>

#include "rng/keys.hpp"
#include "rpgtool/rng/sources.hpp"
#include "text/format.hpp"

namespace rpgtool {

int SystemRng::face(int sides, Words /*purpose*/) {
    return fair_face(sides, [this] {
        if (entropy_.empty()) {
            entropy_.resize(64);  // 256 bytes, the most that one call gives.
            if (getentropy(entropy_.data(), entropy_.size() * sizeof(std::uint32_t)) != 0) {
                entropy_.clear();
                throw std::system_error(errno, std::generic_category(),
                                        message("the system gave no random bytes"));
            }
        }
        const std::uint32_t draw = entropy_.back();
        entropy_.pop_back();
        return draw;
    });
}

std::string fresh_seed() {
    SystemRng rng;
    const auto pick = [&](std::string_view letters) {
        return letters[static_cast<std::size_t>(rng.roll(static_cast<int>(letters.size()), "seed") - 1)];
    };
    std::string seed;
    for (int syllable = 0; syllable < 8; ++syllable) {
        if (syllable > 0 && syllable % 2 == 0) seed += '-';
        seed += pick("bdfgklmnprstvz");
        seed += pick("aeiou");
    }
    return seed;
}

}  // namespace rpgtool
