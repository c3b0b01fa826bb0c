#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "files/files.hpp"
#include "notation/named_roll.hpp"
#include "rpgtool/pool/pool.hpp"
#include "text/key.hpp"
#include "tree/tree_reader.hpp"

// A game's rules, as its file and the campaign's house rules give them; see docs/games.md.
namespace rpgtool {

inline constexpr int game_format = 1;
inline constexpr std::size_t max_game_entries = 1000;

/// Under these keys of an attack, a single word is that word, though a value or a roll has it as its name.
inline constexpr auto weapon_keys_of_words = spelled("type", "extra_type", "action", "save");

/// Entries in the order written, to be found by their keys and by other names.
template <class Entry>
class Entries {
public:
    /// The one that has this key, which is made if need be.
    Entry& entry(const std::string& key) {
        const auto [place, is_new] = by_key_.try_emplace(key, all_.size());
        return is_new ? all_.emplace_back() : all_[place->second];
    }
    /// A key hides another name that is spelled the same.
    void also_call(const std::string& key, const std::string& other) {
        by_other_name_[other] = by_key_.at(key);
    }

    /// Null if there is none.
    [[nodiscard]] const Entry* find(std::string_view key) const {
        for (const Index* index : {&by_key_, &by_other_name_}) {
            if (const auto found = index->find(key); found != index->end()) return &all_[found->second];
        }
        return nullptr;
    }
    [[nodiscard]] bool has_key(std::string_view key) const { return by_key_.contains(key); }
    [[nodiscard]] const std::vector<Entry>& all() const { return all_; }

private:
    using Index = std::map<std::string, std::size_t, std::less<>>;

    std::vector<Entry> all_;
    Index by_key_;
    Index by_other_name_;
};

/// What [values], [derived] and [conditions] say of one key.
struct ValueRule {
    std::string key;
    std::string label;
    bool has_own_label = false;         ///< If not, it is made from the key.
    std::vector<std::string> also;      ///< As keys. A person's value with an earlier one is preferred.
    std::optional<NamedRoll> fallback;  ///< Its `default`.
    std::optional<NamedRoll> derived;
    std::optional<NamedRoll> min;
    std::optional<NamedRoll> max;
    bool max_is_start = false;
    std::vector<std::string> levels;
    std::int64_t dots = 0;                 ///< How many a card has room for, if it shows the value so.
    std::optional<NamedRoll> in_brackets;  ///< Whether "7 [12]" is 12.
    bool is_condition = false;
    bool skips = false;
};

struct Action {
    NamedRoll roll;  ///< It has the action's name and parameters.
    std::optional<NamedRoll> once;
    bool refills = false;
    std::string help;
};

struct FightRules {
    std::optional<NamedRoll> initiative;
    std::optional<NamedRoll> ties;
    std::optional<NamedRoll> health;
    std::optional<NamedRoll> down;
    std::optional<NamedRoll> dying;
    std::optional<NamedRoll> when_dying;  ///< Its body is an action's name.
    bool by_side = false;
    bool each_round = false;
};

/// Lines that read `rank`.
struct FoeRules {
    struct Attack {
        std::string name;
        Entries<NamedRoll> values;
    };

    Entries<NamedRoll> values;
    Entries<Attack> attacks;
};

struct Game {
    std::string title;
    std::string credit;
    std::optional<std::filesystem::path> path;  ///< None for one that ships, and for no game.
    std::optional<RuleSet> rules;
    Entries<NamedRoll> rolls;
    Entries<ValueRule> values;
    Entries<NamedRoll> weapon;
    Entries<Action> actions;
    FightRules fight;
    FoeRules foe;
    FoeRules trap;                                      ///< It has attacks alone.
    std::shared_ptr<Translations> translations;         ///< Null if it has none.
    std::map<std::string, std::string> english_by_key;  ///< The other way round, for short words.

    /// Its own roll of this name, else the built-in one, else null.
    [[nodiscard]] const NamedRoll* find_roll(std::string_view key) const;
    /// Its own rolls, and the built-in ones that those do not hide.
    [[nodiscard]] std::vector<const NamedRoll*> all_rolls() const;
    /// As they can be typed, in English and in this language.
    [[nodiscard]] std::vector<std::string> condition_names(Language language) const;
    /// Words, or each of a list of them, as its lines have them: in English, if they are a translation of its
    /// own.
    [[nodiscard]] std::string as_its_own(std::string_view words) const;
    [[nodiscard]] std::string_view in(Language language, std::string_view words) const {
        return translated(translations.get(), words, language);
    }
};

enum class RulesFrom { shipped_game, users_game, campaign };

/// The keys that a game's file and a campaign file have in common.
inline constexpr auto game_sections = spelled("rules", "rolls", "values", "derived", "weapon", "conditions",
                                              "actions", "fight", "foe", "trap", "words");

/// Adds a file's sections to the game. They win over what it has, key by key.
void read_game_sections(const Tree& root, const TreeReader& in, RulesFrom source, Game& game);

/// Throws InputError if `load_game` would find none.
void check_game_exists(const Files& files, const std::string& name, const std::filesystem::path& folder);
/// One that ships, or else the file of that name in `folder`.
Game load_game(Files& files, const std::string& name, const std::filesystem::path& folder);

std::vector<std::string_view> shipped_games();
/// The text of its file. Throws InputError if none has this name.
std::string_view shipped_game_file(std::string_view name);
/// A spreadsheet of characters to start from.
std::string_view sample_party(std::string_view game, Language language);

/// Whether a text that may be a line or words, such as a default, is words: it has no digit or sign, and
/// starts with no name that `is_known`.
bool is_only_words(std::string_view text, const std::function<bool(const std::string& key)>& is_known);

}  // namespace rpgtool
