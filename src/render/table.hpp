#pragma once

#include "render/provenance.hpp"
#include "table/check.hpp"
#include "table/roller.hpp"

namespace rpgtool {

void write_table_roll(const Page& page, const TableRequest& request, const TableRoll& roll,
                      const Provenance& provenance);
void write_table_odds(const Page& page, const TableRequest& request, const std::vector<RowOdds>& odds);
/// In text, which named rules made each table what it is.
void write_rules_used(const Page& page, const TableFile& file);
void write_findings(const Page& page, const std::filesystem::path& file,
                    const std::vector<Finding>& findings);
void write_table_list(const Page& page, const std::vector<TableFile*>& files);

}  // namespace rpgtool
