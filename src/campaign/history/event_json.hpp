#pragma once

#include "campaign/history/event.hpp"
#include "tree/tree_reader.hpp"

namespace rpgtool {

inline constexpr int ledger_format = 2;

/// One line of the ledger, with its line break.
std::string json_of(const Event& event);
/// Of any format. One of format 1 has no id.
Event event_from(const Tree& record, const TreeReader& in);

}  // namespace rpgtool
