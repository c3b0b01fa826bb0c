#include "cli/batch.hpp"

#include <utility>

namespace rpgtool::cli {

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

Batch::Batch(const BatchOptions& options, const Destination& destination)
    : options_(options), dice_(options.dice, destination.language, options.explain), output_(destination) {}

void Batch::begin_text_record() {
    if (options_.count > 1) show_seed();
    if (dice_.recorder() == nullptr) return;
    if (done_ > 0) page().out << '\n';
    write_explanation(page(), *dice_.recorder());
}

void Batch::show_seed() {
    if (std::exchange(seed_shown_, true) || !options_.dice.seed || page().medium() != Medium::terminal)
        return;
    page().write(Line(seed_line(page().language, dice_.stamp(options_.skip)), Ink::faint));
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

}  // namespace rpgtool::cli
