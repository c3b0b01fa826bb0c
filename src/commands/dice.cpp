#include "commands/dice.hpp"

#include "render/stamp.hpp"

namespace rpgtool::commands {

DiceChoice DiceChoice::from(Arguments& arguments) {
    DiceChoice choice{arguments.text(seed_option)};
    if (const auto typed = arguments.text(dice_option)) choice.faces = real_dice_from(*typed);
    if (arguments.choice<Source>(rng_option) == Source::system) {
        arguments.exclude(rng_option, seed_option);
        arguments.exclude(rng_option, dice_option);
    } else if (!choice.seed && !choice.faces) {
        choice.seed = fresh_seed();
        choice.seed_is_fresh = true;
    }
    return choice;
}

Dice::Dice(Context& context, DiceChoice choice, Language language, Explain explain)
    : console_(context.console), language_(language), choice_(std::move(choice)) {
    Rng* const fallback = choice_.seed ? &seeded_.emplace(*choice_.seed) : nullptr;
    if (choice_.asks()) {
        const auto ask = [&context](const std::string& question) { return context.ask(question); };
        typed_ = std::make_unique<PromptRng>(ask, language, fallback);
    } else if (choice_.faces) {
        typed_ = std::make_unique<TypedRng>(text_of(*choice_.faces), fallback);
    }
    if (typed_ || seeded_) source_ = typed_ ? typed_.get() : fallback;
    if (explain == Explain::yes) recorder_.emplace(*source_, language);
}

void Dice::tell_fresh_seed(std::uint64_t index) {
    if (std::exchange(choice_.seed_is_fresh, false)) console_.report(seed_line(language_, stamp(index)));
}

void Dice::warn_of_unused() const {
    if (!typed_ || typed_->unused().empty()) return;
    console_.warn(formatted("dice left over and not used: {}", shortened(joined(typed_->unused(), ","))));
}

}  // namespace rpgtool::commands
