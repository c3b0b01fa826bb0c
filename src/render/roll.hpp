#pragma once

#include <memory>
#include <span>

#include "notation/odds.hpp"
#include "notation/parse.hpp"
#include "notation/roll.hpp"
#include "render/provenance.hpp"

// What `roll` writes.

namespace rpgtool {

/// A line that has been rolled.
struct RollRecord {
    const Program& program;
    const RolledLine& roll;
    std::string_view character = {};  ///< Empty if it was not rolled for a character.

    /// Calls `visit(statement, rolled)` for each statement.
    template <class Visit>
    void for_each_statement(const Visit& visit) const {
        const RolledNode* rolled = roll.root.parts.begin();
        for (const syntax::Statement& statement : program.statements()) visit(statement, *rolled++);
    }

    /// Null unless the result is just a pool.
    [[nodiscard]] const PoolRecord* pool_of(const RolledNode& result) const {
        return result.node->as<syntax::PoolCall>() != nullptr ? &roll.pools[result.pool] : nullptr;
    }

    [[nodiscard]] std::optional<std::int64_t> total_of(const RolledNode& result) const {
        return result.node->type == syntax::Type::words ? std::nullopt : std::optional(result.total);
    }

    /// The result's words, or the outcome of its pool.
    [[nodiscard]] std::optional<std::string_view> outcome_of(const RolledNode& result) const {
        if (const PoolRecord* const pool = pool_of(within_calls(result))) return name_of(pool->roll.outcome);
        if (result.node->type == syntax::Type::words) return roll.words[result.total];
        return std::nullopt;
    }
};

void write_roll(const Page& page, const RollRecord& record, const Provenance& provenance);
/// Its JSON, without the character, seed and index.
void write_roll_members(Json& json, const RollRecord& record);
/// `brief` gives a named roll of several steps one line.
enum class Working { brief, in_full };
/// How a roll came about: a line for each naming, each condition that was tested, and each result.
std::vector<Line> roll_lines(const Page& page, const RollRecord& record, Working working);
/// Just the dice of these parts, as in "d20 [14], 2d6 [3, 4]".
Line faces_line(const Page& page, const RollRecord& record, std::span<const RolledNode> parts);
/// Its "pools" and "terms".
void write_dice_members(Json& json, const RollRecord& record, std::span<const RolledNode> parts);

/// Several people's rolls. Text shows the highest first, and the other formats write each as it is added.
class Ranking {
public:
    explicit Ranking(std::size_t name_width) : name_width_(name_width) {}

    void add(const Page& page, const RollRecord& record, const Provenance& provenance);
    void write(const Page& page, bool is_first) &&;

private:
    struct Entry {
        std::int64_t total = 0;
        Section text;
    };

    std::size_t name_width_;
    std::vector<Entry> entries_;
};

/// Its label, or else its text on one line.
std::string summary_of(const NamedRoll& roll, Language language);
/// The named rolls that a line can use, each with its label or else its text.
void write_roll_list(const Page& page, std::span<const NamedRoll* const> rolls);

/// The odds of each result of a line. The repeats of one result share one `ResultOdds`.
struct LineOdds {
    struct Result {
        const syntax::Statement* statement = nullptr;
        std::shared_ptr<const ResultOdds> odds;
    };

    std::shared_ptr<const Program> program;
    std::vector<Result> results;
    std::optional<GivenName> with;  ///< The value that --vary gave to a name.
    std::string character = {};
};

void write_roll_odds(const Page& page, const LineOdds& line, Precision precision);
/// The same line for each value of a name, or for each person.
void write_varied_odds(const Page& page, std::span<const LineOdds> lines, Precision precision);

struct GridCell {
    CheckedPool pool;
    Chance success;
};

/// The cells go by dice, and then by difficulty.
void write_pool_grid(const Page& page, std::span<const GridCell> cells);

}  // namespace rpgtool
