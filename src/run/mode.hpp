#pragma once

#include <string>
#include <vector>

#include "campaign/campaign.hpp"
#include "messages/message.hpp"
#include "notation/roll.hpp"
#include "options/command.hpp"
#include "page/page.hpp"
#include "run/dice.hpp"
#include "run/roll_request.hpp"

namespace rpgtool::commands {

/// A line at a prompt.
struct TypedLine {
    explicit TypedLine(std::string_view typed);

    std::string text;
    std::string word;  ///< The first, in lower case.
    std::string verb;  ///< The same, but empty if the line goes on like a roll, as `willpower + 1` does.
    std::string rest;

    /// Throws InputError if anything follows the word.
    void expect_no_more() const;
    /// Throws InputError unless a number follows it, which is to be `what`.
    [[nodiscard]] int number(const Message& what) const;
};

/// The words that a shell would have made of `text`, but that a roll's own quotes and label stay.
std::vector<std::string> words_for(const Command& command, std::string_view text);

/// Without quotes round the whole of it.
std::string_view unquoted(std::string_view text);

/// What lasts from one line of a prompt to the next.
struct PromptState {
    struct LastPool {
        PoolRecord record;
        std::string character;
    };

    /// Each record takes their next index.
    Dice& dice;
    Explain explain = Explain::no;
    /// The options that the prompt was started with, and who rolls.
    LineOptions standing = {};
    OwnRolls rolls = {};
    /// Those of the last roll that had any on which Willpower can be spent.
    std::vector<LastPool> last_pools = {};
};

enum class ModeKind { play, bot, roll, explore, walk };

/// What a prompt is doing. A command opens a mode, and the Session gives it lines until it is left.
class Mode {
public:
    /// For suggesting one.
    using VerbNames = std::function<std::vector<std::string>()>;

    Mode(ModeKind of_kind, Context& opened_by)
        : kind(of_kind), opener(opened_by), role(opened_by.role), reader(opened_by.reader) {
        // `play` is the one prompt that trusts a pipe. A mode within it keeps the role that opened it.
        const bool is_piped =
            opener.mode == nullptr && kind != ModeKind::play && !opener.console.is_interactive();
        if (is_piped || kind == ModeKind::bot) role = reader = Role::stranger;
    }
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;
    virtual ~Mode() = default;

    const ModeKind kind;
    Context& opener;
    /// Of its lines.
    Role role;
    Role reader;
    /// If not null, the results of all its lines go here, in its format and language.
    const Page* page = nullptr;
    /// The line that `again` repeats.
    std::string last_line;

    [[nodiscard]] Language language() const { return page != nullptr ? page->language : opener.language; }
    [[nodiscard]] virtual PromptState& state() = 0;
    [[nodiscard]] virtual std::string prompt() = 0;
    /// On what it takes besides verbs.
    [[nodiscard]] virtual Phrase help() const = 0;

    virtual void enter() = 0;
    /// Gets a line that starts with no verb. If it says no, the line is a roll.
    virtual bool take(const TypedLine& /*line*/, const VerbNames& /*verbs*/) { return false; }
    /// Writes out and saves all that it has held back. The mode ends if this throws.
    virtual void flush() {}
    virtual void leave() = 0;

    /// What the party has seen around it, if it is in a dungeon.
    [[nodiscard]] virtual std::optional<Drawing> players_map() const { return std::nullopt; }
    /// The first mode is told this after each line, whichever mode is `present`. It must not throw.
    virtual void update_screen(const Mode& /*present*/) {}

    /// Whether a line's error ends the mode.
    [[nodiscard]] virtual bool is_ended_by(const Message& /*error*/) { return false; }
    /// In place of `leave`, after such an error. It gives the error to tell.
    virtual Message abandon(const Message& error, std::uint64_t /*line*/) { return error; }
};

[[noreturn]] inline void refuse_for_players(std::string_view verb) {
    fail_with(ErrorCode::not_allowed,
              "'{}' is for the game master, and this is the players' prompt; leave --view out to use it",
              verb);
}

}  // namespace rpgtool::commands
