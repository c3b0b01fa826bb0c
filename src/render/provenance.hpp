#pragma once

#include "page/csv.hpp"
#include "rng/provenance.hpp"
#include "tree/json_writer.hpp"

// Where a record came from: its seed, its index and its dice.

namespace rpgtool {

/// The members that every rolled record ends with.
void write_provenance(Json& json, const Provenance& provenance);
void add_provenance(CsvRow& row, const Provenance& provenance);
/// Each die on a line, with what it was for and what followed.
void write_explanation(const Page& page, const Recorder& recorder);
/// "seed bako-rimu", as one would type it, with the index unless it is the first. Empty if there is no seed.
std::string seed_line(Language language, const Provenance& provenance);

}  // namespace rpgtool
