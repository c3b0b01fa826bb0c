#include "run/dice.hpp"

#include "render/provenance.hpp"
#include "run/mode.hpp"

namespace rpgtool::commands {
namespace {

/// Pays for each die, and for what a procedure may do with it.
class MeteredRng final : public Rng {
public:
    MeteredRng(Rng& source, Budget& budget) : source_(source), budget_(budget) {}

    void select(Stream stream) override { source_.select(stream); }

private:
    int face(int sides, Words purpose) override {
        constexpr Steps steps_a_die = 5000;
        budget_.spend(steps_a_die);
        return source_.roll(sides, purpose);
    }

    Rng& source_;
    Budget& budget_;
};

}  // namespace

DiceChoice DiceChoice::from(Arguments& arguments, const Context& context) {
    const bool has_real_dice = arguments.given(dice_option);
    const bool has_own = has_real_dice || arguments.given(seed_option) || arguments.given(rng_option);
    const bool skips = arguments.given(skip_option);
    if ((has_own || skips) && !context.may().use_real_dice)
        fail_with(ErrorCode::not_allowed,
                  "a line here cannot choose its dice; leave out --dice, --seed, --skip and --rng");
    if ((arguments.given(seed_option) || skips) && !context.may().choose_seed)
        fail_with(ErrorCode::not_allowed, "a player cannot choose a seed; leave out --seed and --skip");
    if (context.prompt_state != nullptr && !has_own) {
        Dice& shared = context.prompt_state->dice;
        if (!skips) return {shared.choice().seed, shared.choice().faces, false, &shared};
        if (shared.choice().seed) return {shared.choice().seed};  // To see an earlier record again.
    }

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
    : console_(context.console),
      language_(language),
      is_for_players_(context.reader == Role::player),
      choice_(std::move(choice)) {
    if (choice_.shared != nullptr) {
        source_ = &choice_.shared->unrecorded();
    } else {
        Rng* const fallback = choice_.seed ? &seeded_.emplace(*choice_.seed) : nullptr;
        if (choice_.asks()) {
            const auto ask = [&context](const std::string& question) { return context.ask(question); };
            typed_ = std::make_unique<PromptRng>(ask, language_, fallback);
        } else if (choice_.faces) {
            typed_ = std::make_unique<TypedRng>(text_of(*choice_.faces), fallback);
        }
        if (typed_ || seeded_) source_ = typed_ ? typed_.get() : fallback;
    }
    if (!context.may().work_freely) {
        metered_ = std::make_unique<MeteredRng>(*source_, context.budget);
        source_ = metered_.get();
    }
    if (explain == Explain::yes) recorder_.emplace(*source_, language);
}

void Dice::tell_fresh_seed(std::uint64_t index) {
    if (std::exchange(choice_.seed_is_fresh, false)) console_.report(seed_line(language_, provenance(index)));
}

void Dice::warn_of_unused() const {
    if (!typed_ || typed_->unused().empty()) return;
    console_.warn(message("dice left over and not used: {}", shortened(joined(typed_->unused(), ","))));
}

}  // namespace rpgtool::commands
