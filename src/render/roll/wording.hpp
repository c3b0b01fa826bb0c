#pragma once

#include "notation/roll.hpp"
#include "page/page.hpp"

// Words that rolls and odds share.

namespace rpgtool {

/// "  # attack", or nothing if the roll has no label.
std::string label_suffix(const Program& program);

/// Says how terms' conditions were read, since tools differ and people are surprised.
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
/// The pool's title followed by `label`, then its dice, then its verdict.
std::vector<Line> pool_lines(const Page& page, const PoolRecord& record, std::string_view label);

/// A pool's difficulty and rules, if they came from options and so are not in the expression.
std::string unwritten_pool_options(const Page& page, const syntax::Node& node);

/// Whether the line is only a pool's size, which its record has no need to repeat.
bool is_plain_pool(const Program& program);

}  // namespace rpgtool
