#pragma once

#include <utility>

#include "crawl/player_view.hpp"
#include "render/provenance.hpp"
#include "run/mode.hpp"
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
inline bool tells_seed(const Context& context, const BatchOptions& options) {
    Dice* const shared = options.dice.shared;
    if (shared == nullptr) return true;
    if (!context.may().choose_seed) return false;
    const bool is_news = !std::exchange(shared->seed_is_told, true);
    return is_news || options.seed_line == SeedLine::each_time || options.explain == Explain::yes;
}

/// Only text has such a line, and only if there is a seed.
inline void write_seed_line(const Page& page, const Provenance& provenance) {
    if (page.format.is_plain_text && provenance.seed)
        page.write(Line(seed_line(page.language, provenance), Ink::faint));
}

/// Rolls records one after another and writes each: the one loop that every command runs.
class Batch {
public:
    Batch(Context& context, const BatchOptions& options, const Destination& destination)
        : context_(context),
          options_(options),
          dice_(context, options.dice, destination.language, options.explain),
          output_(context, destination),
          progress_(context.console.progress()),
          is_text_(destination.traits().is_plain_text) {
        dice_.next_index = options.skip;
    }

    [[nodiscard]] const Page& page() const { return output_.page(); }
    [[nodiscard]] Output& output() { return output_; }
    [[nodiscard]] Dice& dice() { return dice_; }

    /// `roll(rng, index)` makes a result, and `write(page, result, provenance)` writes it. A record that
    /// fails leaves nothing.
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
    void attend() {
        output_.echo();
        show_seed();
    }

    void finish() {
        if (done_ > 0) {
            show_seed();
            page().end_document();
        }
        output_.finish();
        dice_.warn_of_unused();
    }

private:
    /// Text shows the seed once: under a single record, or else above the first.
    void show_seed() {
        if (!is_text_ || std::exchange(seed_shown_, true) || !tells_seed(context_, options_)) return;
        dice_.seed_is_told = true;
        write_seed_line(page(), provenance_of(options_.skip));
    }

    void begin_text_record(const Provenance& provenance) {
        if (options_.count > 1) show_seed();
        if (provenance.recorder == nullptr) return;
        if (done_ > 0) page().write(Line());
        write_explanation(page(), *provenance.recorder);
    }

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

inline BatchOptions BatchOptions::from(Arguments& arguments, const Context& context) {
    BatchOptions options{DiceChoice::from(arguments, context)};
    if (context.prompt_state != nullptr) options.explain = context.prompt_state->explain;
    if (arguments.flag(explain_option)) options.explain = Explain::yes;
    const Dice* const shared = options.dice.shared;
    options.skip =
        arguments.number<std::uint64_t>(skip_option).value_or(shared != nullptr ? shared->next_index : 0);
    options.count = arguments.number<std::uint64_t>(count_option).value_or(1);
    context.expect_records(static_cast<double>(options.count));
    constexpr std::uint64_t max_index = std::numeric_limits<std::uint64_t>::max();
    if (options.count > 0 && options.count - 1 > max_index - options.skip)
        fail("--skip and --count run past the last index, {}; lower one", max_index);
    return options;
}

}  // namespace rpgtool::commands
