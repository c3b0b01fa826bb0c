#include "render/game.hpp"

#include "campaign/campaign.hpp"
#include "run/output.hpp"

// The command `game`.
namespace rpgtool::commands {
namespace {

constexpr Phrase game_description = phrase(R"(
Shows a game's values, actions and rolls: the campaign's, or those of the game that is named. That checks its
file too. With no game, it lists those that ship.
)");

constexpr Result game_result{phrase("a game"), {OutputKind::text, OutputKind::json}};
constexpr Option game_format_option = format_option(formats_of<game_result>);
constexpr Option list_games_option = flag("list", phrase("List the games that ship"));
constexpr Option init_game_option{
    "init", phrase("FILE"), phrase("Write a shipped game's file here, to change it"), Takes::output_file};

void write_game_file(Arguments& arguments, Context& context, const std::optional<std::string>& name,
                     const std::filesystem::path& path) {
    arguments.reject_unused(phrase("with --init"));
    if (!name) fail("which game? Name it, as in: game 5e --init mygame.toml");
    if (!context.files.create(path, shipped_game_file(*name)))
        fail("{} exists, and is left as it is; edit it, or start in another folder", path);
    context.console.report(message(R"(wrote {0}; to use it, write game = "{0}" in the campaign file)", path));
}

void run_game(Arguments& arguments, Context& context) {
    const std::vector<std::string>& words = arguments.operands();
    if (words.size() > (arguments.given(game_option) ? 0U : 1U)) refuse_operand("game", words.back());
    const std::optional<std::string> name = words.empty() ? arguments.text(game_option) : words.front();
    if (const std::optional<std::filesystem::path> path = arguments.path(init_game_option)) {
        language_of(arguments, context);
        return write_game_file(arguments, context, name ? name : context.campaign->file().game, *path);
    }
    const Destination destination = destination_of(arguments, context, game_format_option, game_result);
    if (!words.empty()) context.campaign = context.campaign->with({.game = name}, context.files.storage());
    const Game& game = context.game();
    if (!arguments.flag(list_games_option) && (!game.title.empty() || !game.actions.all().empty()))
        return write_to(context, destination, [&](const Page& page) { write_game(page, game); });
    std::vector<std::pair<std::string_view, Game>> games;
    for (const std::string_view each : shipped_games())
        games.emplace_back(each, load_game(context.files, std::string(each), ""));
    write_to(context, destination, [&](const Page& page) { write_game_list(page, games); });
}

}  // namespace

Command game_command() {
    return {"game",
            Operands::game,
            phrase("Show a game's rules, or write them out to change"),
            game_description,
            {{"--list", phrase("The games that ship")},
             {"5e", phrase("Its actions, rolls and values")},
             {"osr --init mygame.toml", phrase("Start a game of your own")}},
            {{phrase("Game"), {&list_games_option, &init_game_option}},
             campaign_group(),
             plain_output_group(game_format_option)},
            run_game,
            false,
            shipped_games};
}

}  // namespace rpgtool::commands
