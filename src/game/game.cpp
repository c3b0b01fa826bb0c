#include "game/game.hpp"

#include "files/memory.hpp"
#include "messages/language.hpp"
#include "notation/parse/scanner.hpp"

namespace rpgtool {

namespace {

constexpr std::string_view games_folder = "game/data/games/";

Game game_in(const Tree& root, const std::string& file, RulesFrom source) {
    const TreeReader in(file);
    in.check_format(root, phrase("game's file"), game_format);
    std::vector<std::string_view> keys{"format", "title", "credit"};
    keys.insert(keys.end(), game_sections.begin(), game_sections.end());
    in.allow_only(root, keys);
    Game game;
    const Tree* const title = root.find("title");
    game.title = title != nullptr ? in.text_of(*title) : std::filesystem::path(file).stem().string();
    if (const Tree* const credit = root.find("credit")) game.credit = in.text_of(*credit);
    read_game_sections(root, in, source, game);
    return game;
}

const Entries<NamedRoll>& built_in_rolls() {
    static const Entries<NamedRoll> rolls = [] {
        const Game game = game_in(parse_toml(shipped_file("game/data/rolls/rolls.toml"), "rolls.toml"),
                                  "rolls.toml", RulesFrom::shipped_game);
        Entries<NamedRoll> entries;
        for (NamedRoll roll : game.rolls.all()) {
            roll.title = message("in {}", roll.heading());
            roll.place.reset();
            entries.entry(roll.name) = roll;
        }
        return entries;
    }();
    return rolls;
}

}  // namespace

const NamedRoll* Game::find_roll(std::string_view key) const {
    const NamedRoll* const own = rolls.find(key);
    return own != nullptr ? own : built_in_rolls().find(key);
}

std::vector<const NamedRoll*> Game::all_rolls() const {
    std::vector<const NamedRoll*> all;
    for (const NamedRoll& roll : rolls.all()) all.push_back(&roll);
    for (const NamedRoll& roll : built_in_rolls().all()) {
        if (rolls.find(roll.name) == nullptr) all.push_back(&roll);
    }
    return all;
}

std::vector<std::string> Game::condition_names(Language language) const {
    std::vector<std::string> names;
    for (const ValueRule& rule : values.all()) {
        if (rule.is_condition) names.insert(names.end(), {rule.key, key_for(in(language, rule.label))});
    }
    return names;
}

std::string Game::as_its_own(std::string_view words) const {
    if (english_by_key.empty()) return std::string(words);
    bool has_a_translation = false;
    const std::string list = joined(split(words, ",;"), ", ", [&](std::string_view word) {
        const auto english = english_by_key.find(key_for(word));
        has_a_translation = has_a_translation || english != english_by_key.end();
        return english != english_by_key.end() ? std::string_view(english->second) : word;
    });
    return has_a_translation ? list : std::string(words);
}

std::vector<std::string_view> shipped_games() {
    std::vector<std::string_view> names;
    for (const ShippedFile& file : shipped_files()) {
        std::string_view name = file.path;
        if (consume(name, games_folder)) names.push_back(name.substr(0, name.rfind('.')));
    }
    return names;
}

std::string_view shipped_game_file(std::string_view name) {
    const std::vector<std::string_view> names = shipped_games();
    return shipped_file(
        formatted("{}{}.toml", games_folder, names[position_of(name, names, phrase("game"))]));
}

std::string_view sample_party(std::string_view game, Language language) {
    const std::string path = formatted("game/data/{}/{}.csv", name_of(language), folded(game));
    const bool is_translated = std::ranges::count(shipped_files(), path, &ShippedFile::path) > 0;
    return shipped_file(is_translated ? path : formatted("game/data/en/{}.csv", folded(game)));
}

void check_game_exists(const Files& files, const std::string& name, const std::filesystem::path& folder) {
    if (std::ranges::count(shipped_games(), folded(name)) > 0 ||
        (!name.empty() && files.exists(folder / name)))
        return;
    if (name.find_first_of("./") != npos)
        fail_with(ErrorCode::bad_path, "there is no file or folder {}; check the path", folder / name);
    fail_with(ErrorCode::unknown_name,
              "there is no game '{}'; choose from {}, or give a game's file, such as mygame.toml",
              shortened(name), joined(shipped_games()));
}

Game load_game(Files& files, const std::string& name, const std::filesystem::path& folder) {
    check_game_exists(files, name, folder);
    if (std::ranges::count(shipped_games(), folded(name)) > 0) {
        const std::string file = folded(name) + ".toml";
        return game_in(parse_toml(shipped_game_file(name), file), file, RulesFrom::shipped_game);
    }
    const std::filesystem::path path = folder / name;
    Game game = game_in(read_toml(files, path), path.string(), RulesFrom::users_game);
    game.path = path;
    return game;
}

bool is_only_words(std::string_view text, const std::function<bool(const std::string&)>& is_known) {
    if (text.find_first_of("0123456789+*/=<>(){}[]\"@.#%_") != npos || text.starts_with('\'') ||
        text.starts_with('-'))
        return false;
    const std::string_view first = leading_name(text);
    return first.empty() ||
           (!syntax::is_reserved(first) && !syntax::reads_as_dice(first) && !is_known(key_for(first)));
}

}  // namespace rpgtool
