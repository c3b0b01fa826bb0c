#pragma once

#include <limits>

#include "budget/budget.hpp"
#include "campaign/secrets.hpp"
#include "files/files.hpp"
#include "page/format.hpp"
#include "platform/console.hpp"
#include "text/buffer.hpp"

namespace rpgtool {
class Campaign;
}

namespace rpgtool::commands {

struct PromptState;

/// The name by which a run's input can be read as a file.
inline constexpr std::string_view standard_input = "/dev/stdin";

Warn warning_to(Console& console);

/// What a command may do, beyond what its console, its storage and its budget let it.
struct Allowance {
    bool choose_dice = true;
    bool choose_format = true;
    bool open_prompt = true;
    std::uint64_t most_records = std::numeric_limits<std::uint64_t>::max();
    bool roll_for_free = true;  ///< If not, dice are paid for out of the budget.

    /// Throws InputError if that is more than it may write.
    void check_records(double count) const;
};

/// All that one run of a command may touch.
struct Context {
    Context(Console& talking_to, Storage& storage,
            std::shared_ptr<Stamps> stamps = std::make_shared<Stamps>());
    /// For a line at a prompt that `outer` has opened.
    Context(const Context& outer, Console& talking_to, Storage& storage);

    Console& console;
    Files files;
    /// What one question may take. Each gets a copy.
    Budget budget;
    Allowance may;
    Role reader = Role::game_master;

    // What holds where no option says otherwise.

    std::string default_rules;  ///< The name of an edition, or nothing.
    Language language = Language::english;
    Format format = Format::text;

    /// Where a game is rescued to, if the current folder will not do.
    std::optional<std::filesystem::path> spare_folder;
    /// It is there while a command runs, even if it has no file.
    std::shared_ptr<Campaign> campaign;
    /// Null unless the command was typed at a prompt.
    PromptState* prompt_state = nullptr;
    /// If not null, it gets each record as JSON, beside what the console gets.
    Buffer* records = nullptr;

    /// As the reader may know them.
    [[nodiscard]] const Roster& people() const;
    void warn(const std::vector<Message>& warnings);
    void expect_records(double count) const { may.check_records(count); }

    // The console's input may be a file, which then is one that the run reads.

    std::optional<std::string> read_line(const std::string& prompt);
    std::optional<std::string> ask(const std::string& question);

private:
    void protect_input();

    bool input_is_protected_ = false;
};

}  // namespace rpgtool::commands
