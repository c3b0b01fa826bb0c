#pragma once

#include "campaign/person.hpp"
#include "messages/names.hpp"

// Who is met in a chamber or a passage, and how a fight with them would go.

namespace rpgtool {

enum class Threat { nuisance, fair, deadly, overwhelming };

struct ThreatRow {
    Threat id;
    std::string_view name;
    Phrase words;
    double least_chance;  ///< That the party wins.
    double most_chance;
    double aim;
    int thirds_for_a_trap;
};

inline std::span<const ThreatRow> rows_for(Threat) {
    static constexpr auto rows = std::to_array<ThreatRow>({
        {Threat::nuisance, "nuisance", phrase("nuisance"), 0.98, 1, 0.99, 1},
        {Threat::fair, "fair", phrase("fair fight"), 0.85, 0.98, 0.92, 2},
        {Threat::deadly, "deadly", phrase("deadly"), 0.5, 0.85, 0.68, 4},
        {Threat::overwhelming, "overwhelming", phrase("overwhelming"), 0, 0.5, 0.3, 6},
    });
    return rows;
}

struct EncounterOdds {
    double wins = 0;
    double anyone_falls = 0;

    [[nodiscard]] Threat threat() const {
        return std::ranges::find_if(rows_for(Threat{}),
                                    [&](const ThreatRow& row) { return wins >= row.least_chance; })
            ->id;
    }
};

/// One or several of a kind.
struct Foe {
    std::string name;
    int count = 1;
    std::optional<std::size_t> count_at = {};  ///< Where the text has the count in digits, if it does.
    std::string given = {};  ///< A rank, or a creature of the bestiary, if the theme's row says which.
    int dead = 0;

    // These are there once it has been fitted to a party, and need no game to be read.

    std::optional<int> rank = {};
    std::shared_ptr<Person> numbers = {};
    std::string stat_line = {};

    [[nodiscard]] int alive() const { return count - dead; }
};

struct Encounter {
    std::vector<Foe> foes;  ///< None if the theme's row does not say, until it is fitted.
    std::string seen = {};  ///< To be read aloud. A # stands for the count.
    std::optional<Threat> meant = {};
    std::optional<EncounterOdds> odds = {};

    [[nodiscard]] bool has_dead() const {
        return std::ranges::any_of(foes, [](const Foe& foe) { return foe.dead > 0; });
    }
    [[nodiscard]] bool is_all_dead() const { return has_dead() && std::ranges::none_of(foes, &Foe::alive); }
};

/// What a row says of its creatures.
struct RowText {
    std::string_view written;
    std::string_view rolled;
    std::string_view villain;  ///< Commas and digits within this are part of a name.
};

/// Reads a cell of Foes, such as "Gudrun, # ghoul", in which # is what the text's first dice gave. Throws
/// InputError if it cannot.
std::vector<Foe> foes_in(std::string_view cell, const RowText& text);

/// `words`, with the first number in `text` for each #.
std::string with_number_from(std::string_view text, std::string_view villain, std::string_view words);

/// Whether the text still has the foe's count where it had, as a save may have been edited.
bool has_count_of(const Foe& foe, std::string_view text);
/// Changes it in the text too.
void change_count(Foe& foe, int count, std::string& text);

}  // namespace rpgtool
