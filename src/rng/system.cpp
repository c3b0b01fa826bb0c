#include "platform/entropy.hpp"
#include "rng/keys.hpp"
#include "rpgtool/rng/sources.hpp"

namespace rpgtool {

int SystemRng::face(int sides, Words /*purpose*/) {
    return fair_face(sides, [this] {
        if (entropy_.empty()) entropy_ = system_entropy();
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
