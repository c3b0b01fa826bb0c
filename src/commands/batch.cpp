#include "commands/batch.hpp"

#include <utility>

namespace rpgtool::commands {

BatchOptions BatchOptions::from(Arguments& arguments) {
    BatchOptions options{DiceChoice::from(arguments),
                         arguments.flag(explain_option) ? Explain::yes : Explain::no};
    options.skip = arguments.number<std::uint64_t>(skip_option).value_or(0);
    options.count = arguments.number<std::uint64_t>(count_option).value_or(1);
    if (options.count > 0 && options.count - 1 > ~options.skip) {
        fail("--skip and --count run past the last index, {}; lower one", ~std::uint64_t{});
    }
    return options;
}

Batch::Batch(Context& context, const BatchOptions& options, const Destination& destination)
    : options_(options),
      dice_(context, options.dice, destination.language, options.explain),
      output_(context, destination),
      progress_(context.console.progress),
      is_text_(destination.medium() == Medium::terminal) {}

void Batch::begin_text_record(const Stamp& stamp) {
    if (options_.count > 1) show_seed();
    if (stamp.recorder == nullptr) return;
    if (done_ > 0) page().write(Line());
    write_explanation(page(), *stamp.recorder);
}

void Batch::show_seed() {
    if (!is_text_ || std::exchange(seed_shown_, true)) return;
    const std::string line = seed_line(page().language, stamp_of(options_.skip));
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
