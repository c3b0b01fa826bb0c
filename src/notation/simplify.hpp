#pragma once

#include "notation/program.hpp"

namespace rpgtool {

/// The same line with all that takes no dice worked out, for one that is rolled very often and never shown.
/// Of an action it keeps the changes, in their order, and what those read. Variables that are `given` become
/// numbers and words.
Program simplified(const Program& program, std::optional<Variables> given = {});

/// Calls `visit` with each variable's slot, once for each mention.
void for_each_variable(const syntax::Node& node, const std::function<void(std::size_t)>& visit);

}  // namespace rpgtool
