#pragma once

#include <memory>
#include <span>

#include "notation/odds.hpp"
#include "notation/parse.hpp"
#include "notation/roll.hpp"
#include "render/stamp.hpp"

// What `roll` writes.

namespace rpgtool {

void write_roll(const Page& page, const Program& program, const RolledLine& roll, const Stamp& stamp);

/// The odds of each result of a line. One that is repeated shares them.
struct LineOdds {
    struct Result {
        const syntax::Statement* statement = nullptr;
        std::shared_ptr<const ResultOdds> odds;
    };

    std::shared_ptr<const Program> program;
    std::vector<Result> results;
    std::optional<GivenName> with;  ///< If it is one of those that --vary asks for.
};

void write_roll_odds(const Page& page, const LineOdds& line, Precision precision);
/// The same line for each value of a name.
void write_varied_odds(const Page& page, std::span<const LineOdds> lines, Precision precision);

struct GridCell {
    CheckedPool pool;
    Chance success;
};

/// The cells go by dice, and then by difficulty.
void write_pool_grid(const Page& page, std::span<const GridCell> cells);

}  // namespace rpgtool
