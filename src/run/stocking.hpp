#pragma once

#include "crawl/save.hpp"
#include "options/options.hpp"
#include "run/context.hpp"

// The options that fill a dungeon, and what does it.

namespace rpgtool::commands {

inline constexpr Option adventure_option =
    flag("adventure", phrase("Give it a plot: a villain, factions, keys and clues"));
inline constexpr Option theme_option{"theme", phrase("NAME|FILE"),
                                     phrase("Stock it as a crypt, mine or temple, or from your theme"),
                                     Takes::input_file};
inline constexpr Option tables_option{
    "tables", phrase("FILE"), phrase("Your tables, in place of ours of the same names"), Takes::input_file};
inline constexpr Option init_option{"init", phrase("DIR"),
                                    phrase("Write our tables, or a --theme, here to edit"), Takes::folder};

inline constexpr Option load_option{"load", phrase("FILE"), phrase("Draw a saved dungeon, or go on with it"),
                                    Takes::input_file};
inline constexpr Option after_option{"after", phrase("SAVE"),
                                     phrase("Make it the sequel to a saved adventure"), Takes::input_file};

OptionGroup stocking_group();
OptionGroup adventure_group();
/// Gives what the user asks of an adventure, if it is to be one. A sequel has the theme, sheet and language
/// of the adventure before it, unless options say otherwise.
AdventureWishes read_stocking(Arguments& arguments, Context& context, CrawlSetup& setup);

/// Changes to a dungeon that has been rolled.
struct Revision {
    struct Reroll {
        std::optional<int> level;  ///< A dungeon of one level needs none.
        int number = 0;
    };

    std::vector<Reroll> rerolls;
    std::optional<std::string> title;
    std::optional<std::string> party = {};  ///< For a saved adventure: whom to fit its foes to.

    static Revision from(Arguments& arguments);
    [[nodiscard]] bool is_empty() const { return rerolls.empty() && !title && !party; }
};

/// A Stocker, an AdventureBuilder or neither, as the setup has it.
class Stocking {
public:
    /// For a run that rolls no chamber.
    Stocking() = default;
    Stocking(const CrawlSetup& setup, AdventureWishes wishes, Context& context);

    [[nodiscard]] CrawlDice with(Rng& layout, Rng& stocking) const {
        return {layout, stocking, stocker_.get(), builder_.get()};
    }
    void fill(Dungeon& dungeon, Rng& rng) const;
    void revise(Dungeon& dungeon, const Revision& revision, Context& context, Language language,
                Rng& rng) const;

private:
    std::unique_ptr<Stocker> stocker_;
    std::unique_ptr<AdventureBuilder> builder_;
};

}  // namespace rpgtool::commands
