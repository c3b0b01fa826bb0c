#pragma once

#include "notation/roll.hpp"
#include "render/provenance.hpp"

namespace rpgtool {

/// A line that has been rolled.
struct RollRecord {
    const Program& program;
    const RolledLine& roll;
    std::string_view character = {};  ///< Empty if it was not rolled for a character.

    /// Calls `visit(statement, rolled)` for each statement.
    template <class Visit>
    void for_each_statement(const Visit& visit) const {
        const RolledNode* rolled = roll.root.parts.data();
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

void write_roll_members(Json& json, const RollRecord& record);
/// How a roll came about: a line for each naming, each condition that was tested, and each result.
std::vector<Line> roll_lines(const Page& page, const RollRecord& record);

}  // namespace rpgtool
