#include <optional>

#include <pcg_random.hpp>

#include "rng/keys.hpp"
#include "rpgtool/rng/sources.hpp"

// A record's dice are PCG, keyed by the seed, the stream and the index.

namespace rpgtool {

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
