#include <bit>

#include <pcg_random.hpp>

#include "rng/keys.hpp"
#include "rpgtool/rng/sources.hpp"

// A record's dice are PCG, keyed by the seed, the stream and the index.

namespace rpgtool {
namespace {

/// Where `position` lands when 0 to size - 1 are shuffled by `key`: a Feistel network, repeated until in
/// range.
std::uint64_t shuffled(std::uint64_t position, std::uint64_t size, std::uint64_t key) {
    const auto half = (static_cast<unsigned>(std::bit_width(size - 1)) + 1) / 2;
    const std::uint64_t mask = (std::uint64_t{1} << half) - 1;
    const std::uint64_t turn = mix(key) % size;  // It makes even a tiny shuffle fair.
    do {
        std::uint64_t left = position >> half;
        std::uint64_t right = position & mask;
        for (std::uint64_t round = 0; round < 4; ++round) {
            left ^= subkey(key, (right << 2) + round) & mask;
            std::swap(left, right);
        }
        position = (left << half) | right;
    } while (position >= size);
    return position + turn < size ? position + turn : position + turn - size;
}

/// Gives each record's index a different run of faces, by writing the index with one digit for each die. Each
/// digit is shuffled by the faces before it and the digits after it, which hides the counting.
struct Deal {
    std::uint64_t key = 0;
    std::uint64_t digits = 0;

    int face(int sides) {
        const auto size = static_cast<std::uint64_t>(sides);
        const std::uint64_t digit = digits % size;
        digits /= size;
        const std::uint64_t shown = shuffled(digit, size, subkey(mix(key), digits));
        key = subkey(key, shown);
        return static_cast<int>(shown) + 1;
    }
};

}  // namespace

struct SeededRng::State {
    std::uint64_t seed = 0;
    std::uint64_t first_key = 0;  ///< The key of the stream that each record starts in.
    std::uint64_t index = 0;
    pcg32 generator;
    std::optional<Deal> deal;

    void start(std::uint64_t key) {
        generator.seed(subkey(key, index), key);
        deal.reset();
    }
};

SeededRng::SeededRng(std::string_view seed, std::uint64_t index) : state_(std::make_unique<State>()) {
    state_->seed = key_of(seed);
    state_->first_key = subkey(state_->seed, Stream{}.key);
    start_record(index);
}

SeededRng::~SeededRng() = default;

void SeededRng::start_record(std::uint64_t index) {
    state_->index = index;
    state_->start(state_->first_key);
}

void SeededRng::select(Stream stream) {
    const std::uint64_t key = subkey(state_->seed, stream.key);
    if (stream.dealt) {
        state_->deal = Deal{key, state_->index};
    } else {
        state_->start(key);
    }
}

int SeededRng::face(int sides, Words /*purpose*/) {
    return state_->deal ? state_->deal->face(sides) : fair_face(sides, state_->generator);
}

}  // namespace rpgtool
