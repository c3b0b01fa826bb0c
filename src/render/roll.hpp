#pragma once

#include <memory>
#include <span>

#include "notation/odds.hpp"
#include "notation/parse.hpp"
#include "render/roll/record.hpp"

// What `roll` writes.

namespace rpgtool {

void write_roll(const Page& page, const RollRecord& record, const Provenance& provenance);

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
