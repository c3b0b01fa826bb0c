#pragma once

#include <memory>

#include "options/options.hpp"
#include "rng/provenance.hpp"
#include "rng/typed.hpp"
#include "rpgtool/rng/sources.hpp"
#include "run/context.hpp"

namespace rpgtool::commands {

class Dice;

/// Where the dice come from, as the options have it.
struct DiceChoice {
    std::optional<std::string> seed;
    std::optional<RealDice> faces;

    bool seed_is_fresh = false;
    Dice* shared = nullptr;  ///< A prompt's dice, if those are the ones to use.

    /// Makes up a seed, unless there are typed dice, the system's were asked for, or a prompt has its own.
    static DiceChoice from(Arguments& arguments, const Context& context);
    [[nodiscard]] bool asks() const { return faces && std::holds_alternative<AskedFaces>(*faces); }
};

enum class Explain { no, yes };

/// The chosen sources, chained, with a recorder around them when explaining.
class Dice {
public:
    Dice(Context& context, DiceChoice choice, Language language, Explain explain);

    void start_record(std::uint64_t index) {
        if (choice_.shared != nullptr) {
            choice_.shared->start_record(index);
            // An index is spent even on a record that fails, whose error may have given its dice away.
            choice_.shared->next_index = index + 1;
        }
        if (seeded_) seeded_->start_record(index);
        if (recorder_) recorder_->clear();
    }
    [[nodiscard]] Rng& rng() { return recorder_ ? *recorder_ : *source_; }
    /// For dice that an explanation must not show.
    [[nodiscard]] Rng& unrecorded() { return *source_; }
    [[nodiscard]] Recorder* recorder() { return recorder_ ? &*recorder_ : nullptr; }
    [[nodiscard]] const DiceChoice& choice() const { return choice_; }
    /// The faces left in a typed list; none for any other source.
    [[nodiscard]] std::deque<std::string>* list() {
        return typed_ && !choice_.asks() ? &typed_->unused() : nullptr;
    }

    [[nodiscard]] Provenance provenance(std::uint64_t index, bool first = true) {
        Provenance provenance{std::nullopt, index, recorder(), first};
        if (choice_.seed && !is_for_players_) provenance.seed.emplace(*choice_.seed);
        return provenance;
    }
    void warn_of_unused() const;
    /// For output that does not show the seed, tells the game master of one that was made up.
    void tell_fresh_seed(std::uint64_t index);

    std::uint64_t next_index = 0;
    bool seed_is_told = false;

private:
    Console& console_;
    Language language_;
    bool is_for_players_;  ///< The prompt's seed may be the dungeon's too.
    DiceChoice choice_;
    std::optional<SeededRng> seeded_;
    SystemRng system_;
    std::unique_ptr<TypedRng> typed_;
    std::unique_ptr<Rng> metered_;
    Rng* source_ = &system_;
    std::optional<Recorder> recorder_;
};

}  // namespace rpgtool::commands
