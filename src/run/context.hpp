#pragma once

#include <limits>

#include "budget/budget.hpp"
#include "campaign/clocks.hpp"
#include "campaign/roster.hpp"
#include "files/files.hpp"
#include "game/game.hpp"
#include "options/arguments.hpp"
#include "page/format.hpp"
#include "run/console.hpp"

namespace rpgtool {

class Campaign;
struct CampaignFile;
}  // namespace rpgtool

namespace rpgtool::commands {

class Mode;
struct PromptState;

/// The name by which a run's input can be read as a file.
inline constexpr std::string_view standard_input = "/dev/stdin";

Warn warning_to(Console& console);

/// What someone of a role may do.
struct Rights {
    bool use_files = false;
    bool change_history = false;
    bool choose_seed = false;
    bool use_real_dice = false;
    bool choose_format = false;
    bool work_freely = false;  ///< If not, a line has a second of work, dice included.
    std::uint64_t most_records = std::numeric_limits<std::uint64_t>::max();

    /// Throws InputError if that is more than it may write.
    void check_records(double count) const;
};

inline const Rights& rights_of(Role role) {
    static constexpr Rights game_master{.use_files = true,
                                        .change_history = true,
                                        .choose_seed = true,
                                        .use_real_dice = true,
                                        .choose_format = true,
                                        .work_freely = true};
    // With a seed or a file, a player could roll the game master's secrets again.
    static constexpr Rights player{.use_real_dice = true, .choose_format = true, .work_freely = true};
    static constexpr Rights stranger{.most_records = 100};
    static constexpr Rights trusted_bot{
        .change_history = true, .choose_seed = true, .use_real_dice = true, .work_freely = true};
    if (role == Role::stranger || role == Role::bot_user) return stranger;
    if (role == Role::trusted_bot) return trusted_bot;
    return role == Role::player ? player : game_master;
}

/// All that one run of a command may touch.
class Context {
public:
    Context(Console& talking_to, Storage& storage,
            std::shared_ptr<Stamps> stamps = std::make_shared<Stamps>());
    /// For a line at a prompt. It has what the command that opened the prompt had, as far as its role allows.
    explicit Context(Mode& prompt);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    Console& console;
    /// Who is asking, and who will read the answer. They differ in a dungeon that has its lines piped
    /// in, and for a trusted bot.
    Role role = Role::game_master;
    Role reader = Role::game_master;
    /// What stands in for the disk, if the role may not use that.
    std::unique_ptr<Storage> lesser_storage;
    Files files;
    /// What one question may take. Each gets a copy.
    Budget budget;

    // What holds where no option says otherwise.

    std::string default_rules;  ///< The name of an edition, or nothing.
    Language language = Language::english;
    Format format = Format::text;

    /// Where a game is rescued to, if the current folder will not do.
    std::optional<std::filesystem::path> spare_folder;
    /// The nearest rpgtool.toml, if it was read before the command was known.
    std::unique_ptr<CampaignFile> nearest_campaign;
    /// It is there while a command runs, even if it has no file.
    std::shared_ptr<Campaign> campaign;

    // These are null unless the command was typed at a prompt.

    Mode* mode = nullptr;
    PromptState* prompt_state = nullptr;

    /// A command opens a prompt by leaving it here. Its context then lives until the prompt is left.
    std::unique_ptr<Mode> opened;

    [[nodiscard]] const Rights& may() const { return rights_of(role); }
    /// Then each result is wanted as JSON too.
    [[nodiscard]] bool has_a_bot() const;
    /// As the files now stand.
    [[nodiscard]] bool has_a_fight() const;
    void expect_records(double count) const { may().check_records(count); }
    /// As the reader may know them.
    [[nodiscard]] const Roster& people() const;
    [[nodiscard]] std::vector<Clock> clocks() const;
    [[nodiscard]] const Game& game() const;

    /// Results go to the prompt's page if it has one, and else to the console.
    void write(std::string_view bytes) const;
    [[nodiscard]] std::optional<Screen> screen() const;
    void warn(const std::vector<Message>& warnings);

    /// The console's input may be a file, which no output is then to replace.
    void protect_input();
    std::optional<std::string> ask(const std::string& question);

private:
    bool input_is_protected_ = false;
};

inline constexpr Option campaign_option{"campaign", phrase("FILE"),
                                        phrase("The campaign file, if not the nearest rpgtool.toml"),
                                        Takes::input_file};
inline constexpr Option people_option{
    "people", phrase("FILE"),
    phrase("More people: a spreadsheet, what npc wrote, or a folder of notes; may be repeated"),
    Takes::input_files};
inline constexpr Option bestiary_option{
    "bestiary", phrase("FILE"), phrase("Creatures, in the same kinds of file as people; may be repeated"),
    Takes::input_files};
inline constexpr Option game_option{
    "game", phrase("NAME|FILE"),
    phrase("The game, in place of the campaign's; 'rpgtool game' lists those that ship"), Takes::input_file,
    shipped_games};
inline constexpr Option as_option{
    "as", phrase("WHO"), phrase("Roll with this person's values; or for each of ana,piers, a group or all")};

OptionGroup campaign_group();

/// Gives the context its campaign, and the defaults that this has.
void open_campaign(Arguments& arguments, Context& context);

}  // namespace rpgtool::commands
