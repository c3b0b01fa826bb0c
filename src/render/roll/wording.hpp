#pragma once

#include "notation/program.hpp"
#include "page/page.hpp"

// Words that rolls and odds share.

namespace rpgtool {

/// To follow a roll; empty if it has no label.
std::string label_text(const Program& program);

/// Says how terms' conditions were read, since tools differ and people are surprised.
class Readings {
public:
    void add(const Page& page, const DiceTerm& term);
    /// To follow a roll; it may be empty.
    [[nodiscard]] std::string text() const {
        return parts_.empty() ? "" : "  (" + joined(parts_, "; ") + ")";
    }

private:
    std::vector<std::string> parts_;
};

std::string pool_options_text(const Page& page, const CheckedPool& pool);
std::string pool_title(const Page& page, const CheckedPool& pool);

/// What the command line says of the pools in a result, where the title would not; or nothing.
std::string unwritten_pool_options(const Page& page, const syntax::Node& node);

/// Whether the line is only a pool's size, which its record has no need to repeat.
bool is_plain_pool(const Program& program);

}  // namespace rpgtool
