#pragma once

#include "render/roll.hpp"

// What the writers of rolls and of their odds share.

namespace rpgtool {

/// "  # attack", or nothing if the roll has no label.
std::string label_suffix(const Program& program);

std::string yes_or_no(const Page& page, std::int64_t truth);

/// Says how each term's conditions were read, since dice rollers differ on that.
class ConditionNotes {
public:
    void add(const Page& page, const DiceTerm& term);
    /// "  (explodes on 6)", or nothing.
    [[nodiscard]] std::string text() const {
        return parts_.empty() ? "" : "  (" + joined(parts_, "; ") + ")";
    }

private:
    std::vector<std::string> parts_;
};

std::string pool_options_text(const Page& page, const CheckedPool& pool);
std::string pool_title(const Page& page, const CheckedPool& pool);
/// Such as "[6, 2 dropped]".
void add_faces(const Page& page, std::span<const RolledDie> dice, Line& line);
Line pool_faces(const Page& page, const PoolRecord& record);
/// The pool's title followed by `label`, then its dice, then its verdict.
std::vector<Line> pool_lines(const Page& page, const PoolRecord& record, std::string_view label);

/// A pool's difficulty and rules, if they came from options and so are not in the expression.
std::string unwritten_pool_options(const Page& page, const syntax::Node& node);

/// Whether the line is only a pool's size, which its record has no need to repeat.
bool is_plain_pool(const Program& program);

// Odds.

/// The outcomes from `first` up to but not including `last`, which share a bar.
struct Bin {
    std::string label;
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Neighbouring outcomes are grouped where there are too many for the screen, unless they have fractions.
std::vector<Bin> bins_of(const Page& page, const Odds& odds);

std::vector<Bar> bars_of(const Page& page, const Program& program, const ResultOdds& odds);
std::vector<Bar> bars_of_truth(const Page& page, const ResultOdds& odds);
/// The member "outcomes".
void write_outcomes(Json& json, const ResultOdds& odds);

/// "Ana: ", or nothing if the odds are not for a character.
std::string character_prefix(const LineOdds& line);
/// The result's part of the line, or the whole line if that has only one result.
std::string_view expression_of(const LineOdds& line, const LineOdds::Result& result);
/// A pool's title, or else the expression.
std::string heading_of(const Page& page, const LineOdds& line, const LineOdds::Result& result);
/// The lines that go under its chart: its mean, and the chances of its verdicts.
std::vector<std::string> notes_on(const Page& page, const ResultOdds& odds, Precision precision);

/// Offers a JSON record for each result.
void write_odds_records(const Page& page, const LineOdds& line, Precision precision);
/// Offers several results on one scale, as a chart or as rows.
void write_side_by_side(const Page& page, const LineOdds& line, Precision precision);

}  // namespace rpgtool
