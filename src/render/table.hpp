#pragma once

#include "render/provenance.hpp"
#include "table/check.hpp"
#include "table/roller.hpp"

namespace rpgtool {

void write_table_roll(const Page& page, const TableRequest& request, const TableRoll& roll,
                      const Provenance& provenance);
void write_table_odds(const Page& page, const TableRequest& request, const std::vector<RowOdds>& odds);
/// Which layout rules each table needed, and then all that is wrong. `checked` is the file or the campaign.
void write_table_check(const Page& page, const std::filesystem::path& checked,
                       const std::vector<TableFile*>& files, const std::vector<Finding>& findings);
void write_table_list(const Page& page, const std::vector<TableFile*>& files);

}  // namespace rpgtool
