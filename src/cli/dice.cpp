#include "cli/dice.hpp"

#include "cli/terminal.hpp"

namespace rpgtool::cli {

DiceChoice DiceChoice::from(Arguments& arguments) {
    DiceChoice choice{arguments.text(seed_option)};
    if (const auto typed = arguments.text(dice_option)) choice.faces = real_dice_from(*typed);
    if (arguments.choice<Source>(rng_option) == Source::system) {
        arguments.exclude(rng_option, seed_option);
        arguments.exclude(rng_option, dice_option);
    } else if (!choice.seed && !choice.faces) {
        choice.seed = fresh_seed();
    }
    return choice;
}

Dice::Dice(DiceChoice choice, Language language, Explain explain) : choice_(std::move(choice)) {
    Rng* const fallback = choice_.seed ? &seeded_.emplace(*choice_.seed) : nullptr;
    if (choice_.asks()) {
        typed_ = std::make_unique<PromptRng>(ask, language, fallback);
    } else if (choice_.faces) {
        typed_ = std::make_unique<TypedRng>(text_of(*choice_.faces), fallback);
    }
    if (typed_ || seeded_) source_ = typed_ ? typed_.get() : fallback;
    if (explain == Explain::yes) recorder_.emplace(*source_, language);
}

void Dice::warn_of_unused() const {
    if (!typed_ || typed_->unused().empty()) return;
    warn(formatted("dice left over and not used: {}", shortened(joined(typed_->unused(), ","))));
}

}  // namespace rpgtool::cli
