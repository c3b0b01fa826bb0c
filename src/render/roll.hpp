#pragma once

#include <span>

#include "notation/roll.hpp"
#include "pool/roll.hpp"
#include "render/stamp.hpp"

namespace rpgtool {

/// To follow a roll in text; empty if it has no label.
std::string label_text(const Program& program);

void write_roll(const Page& page, const Program& program, const RolledNode& roll, const Stamp& stamp);
void write_roll_odds(const Page& page, const Program& program, const Odds& odds, Precision precision);

/// `program` is what was typed for the pool's size, with its label.
void write_pool(const Page& page, const Program& program, const CheckedPool& pool, const RolledPool& roll,
                const Stamp& stamp);
void write_pool_odds(const Page& page, const CheckedPool& pool, const PoolOdds& odds, Precision precision);

struct GridCell {
    CheckedPool pool;
    Chance success;
};

/// The cells go by dice, and then by difficulty.
void write_pool_grid(const Page& page, std::span<const GridCell> cells);

/// Pools and notation share their columns, since one run may roll both.
struct RollRow {
    std::string faces;
    std::int64_t total = 0;
    const CheckedPool* pool = nullptr;
    const PoolRoll* roll = nullptr;
};
void write_roll_row(const Page& page, const Program& program, const RollRow& row, const Stamp& stamp);

// Words for pools, in text and in charts.
std::string pool_options_text(const Page& page, const CheckedPool& pool);
std::string pool_title(const Page& page, const CheckedPool& pool);

}  // namespace rpgtool
