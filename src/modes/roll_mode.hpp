#pragma once

#include "run/mode.hpp"
#include "run/rollers.hpp"

namespace rpgtool::commands {

/// `roll` with no expression: a roll a line, all in one batch. A mistake ends a piped run, but not a
/// person's.
class RollMode final : public Mode {
public:
    /// Rolls a line, or gives its odds.
    using Answer = std::function<void(const Rollers&, Batch&)>;

    RollMode(Context& context, const BatchOptions& batch, const Destination& destination, LineOptions options,
             Answer answer);

    [[nodiscard]] Batch& batch() { return batch_; }

    [[nodiscard]] PromptState& state() override { return state_; }
    [[nodiscard]] std::string prompt() override { return "roll> "; }
    [[nodiscard]] Phrase help() const override;

    void enter() override;
    bool take(const TypedLine& line, const VerbNames& verbs) override;
    void flush() override { page->out.flush(); }
    void leave() override;
    [[nodiscard]] bool is_ended_by(const Message& /*error*/) override { return role == Role::stranger; }
    Message abandon(const Message& error, std::uint64_t line) override;

private:
    Batch batch_;
    LineOptions options_;
    Answer answer_;
    PromptState state_;
};

}  // namespace rpgtool::commands
