#pragma once

#include "game/player_view.hpp"
#include "render/provenance.hpp"
#include "run/dice.hpp"
#include "run/output.hpp"

namespace rpgtool::commands {

/// How often text tells the seed of a prompt's dice. One who rolls a d20 has no use for it each time.
enum class SeedLine { each_time, once_a_prompt };

/// Which records to roll, and with what dice.
struct BatchOptions {
    DiceChoice dice;
    Explain explain = Explain::no;
    std::uint64_t skip = 0;
    std::uint64_t count = 1;
    View view = View::gm;  ///< Of the seed and the dice.
    SeedLine seed_line = SeedLine::each_time;

    /// A prompt has spent the indices before this on other lines, and a run starts from 0.
    [[nodiscard]] std::uint64_t first_own_index() const { return dice.shared != nullptr ? skip : 0; }

    static BatchOptions from(Arguments& arguments, const Context& context);
};

/// Whether text is to show the seed now, which then counts as told.
bool tells_seed(const Context& context, const BatchOptions& options);

/// Rolls records one after another and writes each: the one loop that every command runs.
class Batch {
public:
    Batch(Context& context, const BatchOptions& options, const Destination& destination);

    [[nodiscard]] const Page& page() const { return output_.page(); }
    [[nodiscard]] Output& output() { return output_; }
    [[nodiscard]] Dice& dice() { return dice_; }

    /// `roll(rng, index)` makes a result, and `write(page, result, stamp)` writes it. A record that fails
    /// leaves nothing.
    template <class Roll, class Write>
    void next(Roll&& roll, Write&& write) {
        context_.budget.check_not_cancelled();
        const std::uint64_t index = dice_.next_index;
        dice_.start_record(index);
        const auto& result = roll(dice_.rng(), index);
        const Provenance provenance = provenance_of(index);
        if (is_text_) begin_text_record(provenance);
        output_.on_each_page([&](const Page& page) { write(page, result, provenance); });
        dice_.next_index = index + 1;
        ++done_;
        progress_.reached.store(done_, std::memory_order_relaxed);
        if (options_.dice.asks()) {
            page().out.flush();
        } else {
            page().out.spill();
        }
    }

    template <class Roll, class Write>
    void all(Roll&& roll, Write&& write) {
        expect(options_.count);
        for (std::uint64_t i = 0; i < options_.count; ++i) next(roll, write);
    }

    /// For showing progress.
    void expect(std::uint64_t records) { progress_.expected = records; }

    /// For a person at a prompt, who wants the seed first, and to see each record even if it goes to a file.
    void attend();
    void finish();

private:
    /// Text shows the seed once: under a single record, or else above the first.
    void show_seed();
    void begin_text_record(const Provenance& provenance);

    [[nodiscard]] Provenance provenance_of(std::uint64_t index) {
        Provenance provenance = dice_.provenance(index, done_ == 0);
        if (options_.view != View::gm) provenance = player_view(provenance);
        return provenance;
    }

    Context& context_;
    BatchOptions options_;
    Dice dice_;
    Output output_;
    Progress& progress_;
    bool is_text_;
    std::uint64_t done_ = 0;
    bool seed_shown_ = false;
};

}  // namespace rpgtool::commands
