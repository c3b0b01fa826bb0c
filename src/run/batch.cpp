#include "run/batch.hpp"

#include <utility>

#include "run/mode.hpp"

namespace rpgtool::commands {

BatchOptions BatchOptions::from(Arguments& arguments, const Context& context) {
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

bool tells_seed(const Context& context, const BatchOptions& options) {
    Dice* const shared = options.dice.shared;
    if (shared == nullptr) return true;
    if (!context.may().choose_seed) return false;
    const bool is_news = !std::exchange(shared->seed_is_told, true);
    return is_news || options.seed_line == SeedLine::each_time || options.explain == Explain::yes;
}

Batch::Batch(Context& context, const BatchOptions& options, const Destination& destination)
    : context_(context),
      options_(options),
      dice_(context, options.dice, destination.language, options.explain),
      output_(context, destination),
      progress_(context.console.progress()),
      is_text_(destination.traits().is_plain_text) {
    dice_.next_index = options.skip;
}

void Batch::begin_text_record(const Provenance& provenance) {
    if (options_.count > 1) show_seed();
    if (provenance.recorder == nullptr) return;
    if (done_ > 0) page().write(Line());
    write_explanation(page(), *provenance.recorder);
}

void Batch::show_seed() {
    if (!is_text_ || std::exchange(seed_shown_, true) || !tells_seed(context_, options_)) return;
    dice_.seed_is_told = true;
    const std::string line = seed_line(page().language, provenance_of(options_.skip));
    if (!line.empty()) page().write(Line(line, Ink::faint));
}

void Batch::attend() {
    output_.echo();
    show_seed();
}

void Batch::finish() {
    if (done_ > 0) {
        show_seed();
        page().end_document();
    }
    output_.finish();
    dice_.warn_of_unused();
}

}  // namespace rpgtool::commands
