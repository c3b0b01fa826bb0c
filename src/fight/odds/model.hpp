#pragma once

#include <mutex>

#include "fight/lineup.hpp"
#include "fight/referee.hpp"

namespace rpgtool {

/// A fight's lines, parsed once for all the ways that it can go. Each value that it can change is a variable
/// of those lines, so a fighter is just a row of numbers: one for each such value, and then the uses left of
/// their attacks. An action is rolled with the rows of whoever acts and of each target, one after another.
class FightModel {
public:
    /// The game's rules for one value of the row.
    struct ValueLines {
        std::optional<FightLine> min = {};
        std::optional<FightLine> max = {};
        std::optional<FightLine> fallback = {};  ///< A default that follows other values of the row.
    };

    /// Fighters who differ only in their rows share one.
    struct Kind {
        StandingLines standing;
        FightLine initiative;
        FightLine ties;
        std::vector<ValueLines> values;
        bool has_fallbacks = false;
    };

    struct ActionLines {
        struct Change {
            std::size_t statement = 0;
            std::size_t whose = 0;  ///< 0 for whoever acts, and then each target.
            std::size_t column = 0;
            syntax::Sign sign = syntax::Sign::equals;
            syntax::Type type = syntax::Type::number;
        };

        FightLine line;
        std::vector<Change> changes;
    };

    struct Timer {
        std::size_t fighter = 0;
        std::size_t column = 0;
        Until until;
    };

    FightModel(const Lineup& lineup, NameSources sources, ParseContext context);

    [[nodiscard]] const Game& game() const { return sources_.game; }
    [[nodiscard]] const Fight& fight() const { return lineup_.fight; }
    [[nodiscard]] std::size_t value_count() const { return keys_.size(); }
    [[nodiscard]] std::size_t width() const { return width_; }
    /// Everyone's rows as the fight stands, and then a 1 for each timer.
    [[nodiscard]] const std::vector<std::int64_t>& values() const { return values_; }
    [[nodiscard]] const StringTable& words() const { return words_; }
    [[nodiscard]] const std::vector<Standing>& standings() const { return standings_; }
    [[nodiscard]] const std::vector<Timer>& timers() const { return timers_; }
    [[nodiscard]] const std::vector<Kind>& kinds() const { return kinds_; }
    /// One who has left has none.
    [[nodiscard]] std::size_t kind_of(std::size_t fighter) const { return kind_of_[fighter]; }
    [[nodiscard]] const Tactics& tactics_of(std::size_t fighter) const { return tactics_[fighter]; }

    /// Parsed when it is first asked for, by any thread. Throws InputError if someone lacks a value.
    ActionLines lines_of(std::size_t fighter, std::size_t attack, std::span<const std::size_t> targets);
    /// What the parsing has cost since the last call.
    Steps take_steps() { return std::exchange(steps_, 0); }

private:
    [[nodiscard]] std::size_t column_of(const std::string& key) const;
    void add_column(const std::string& key);
    /// With the values of these people as variables, a row each.
    [[nodiscard]] NameSources sources_for(std::vector<const Person*> people) const;
    [[nodiscard]] std::string likeness_of(std::size_t fighter) const;
    [[nodiscard]] Kind kind_for(const Person& person) const;
    void fill_row(std::size_t fighter);
    [[nodiscard]] ActionLines parse(std::size_t fighter, std::size_t attack,
                                    std::span<const std::size_t> targets) const;

    const Lineup& lineup_;
    NameSources sources_;
    ParseContext context_;
    Tactician tactician_;
    std::vector<Tactics> tactics_;
    std::vector<std::string> keys_;
    std::size_t width_ = 0;
    std::vector<std::int64_t> values_;
    StringTable words_;
    std::vector<Standing> standings_;
    std::vector<Timer> timers_;
    std::vector<Kind> kinds_;
    std::vector<std::size_t> kind_of_;

    std::mutex parsing_;
    std::map<std::vector<std::size_t>, ActionLines>
        actions_;  ///< By the attack, and the kinds of its people.
    std::size_t parts_parsed_ = 0;
    Steps steps_ = 0;
};

}  // namespace rpgtool
