#pragma once

#include "cli/dice.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"

namespace rpgtool::cli {

/// Which records to roll, and with what dice.
struct BatchOptions {
    DiceChoice dice;
    Explain explain = Explain::no;
    std::uint64_t skip = 0;
    std::uint64_t count = 1;

    static BatchOptions from(Arguments& arguments);
};

/// Rolls records one after another and writes each: the one loop that every command runs.
class Batch {
public:
    Batch(const BatchOptions& options, const Destination& destination);

    [[nodiscard]] const Page& page() const { return output_.page(); }
    [[nodiscard]] Dice& dice() { return dice_; }

    /// `roll(rng, index)` makes a result, and `write(result, stamp)` writes it. A record that fails leaves
    /// nothing.
    template <class Roll, class Write>
    void next(Roll&& roll, Write&& write) {
        const std::uint64_t index = options_.skip + done_;
        dice_.start_record(index);
        const auto& result = roll(dice_.rng(), index);
        if (page().medium() == Medium::terminal) begin_text_record();
        write(result, dice_.stamp(index, done_ == 0));
        Progress::reach(++done_);
        options_.dice.asks() ? page().out.flush() : page().out.spill();
    }

    template <class Roll, class Write>
    void all(Roll&& roll, Write&& write) {
        Progress::expect(options_.count);
        while (done_ < options_.count) next(roll, write);
    }

    /// For a person at a prompt, who wants the seed first, and to see each record even if it goes to a file.
    void attend();
    void finish();

private:
    /// Text shows the seed once: under a single record, or else above the first.
    void show_seed();
    void begin_text_record();

    BatchOptions options_;
    Dice dice_;
    Output output_;
    std::uint64_t done_ = 0;
    bool seed_shown_ = false;
};

}  // namespace rpgtool::cli
