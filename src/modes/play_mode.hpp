#pragma once

#include "run/batch.hpp"
#include "run/mode.hpp"

namespace rpgtool::commands {

/// `play`, for a person or a bot. All its lines share one seed.
class PlayMode final : public Mode {
public:
    PlayMode(ModeKind of_kind, Context& context, const BatchOptions& options, const LineOptions& defaults);

    [[nodiscard]] PromptState& state() override { return state_; }
    [[nodiscard]] std::string prompt() override;
    [[nodiscard]] Phrase help() const override;

    void enter() override;
    void leave() override { dice_.warn_of_unused(); }

    /// Where each line and its result is to be added, if anywhere.
    std::optional<std::filesystem::path> log;

private:
    Dice dice_;
    PromptState state_;
};

}  // namespace rpgtool::commands
