#pragma once

#include "notation/roll.hpp"
#include "page/page.hpp"
#include "tree/json_writer.hpp"

namespace rpgtool {

/// The pool's title followed by `label`, then its dice, then its verdict.
std::vector<Line> pool_lines(const Page& page, const PoolRecord& record, std::string_view label);
void write_pool_members(Json& json, const PoolRecord& record);

}  // namespace rpgtool
