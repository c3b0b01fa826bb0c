#pragma once

#include "table/entry/resolve.hpp"

// Before any die is rolled, a table and all that it can reach are resolved and checked.

namespace rpgtool {

inline constexpr int max_reference_depth = 32;

struct Finding {
    Severity severity;
    Message text;  ///< Starts with the file and line.
};

/// All that is wrong. Without an error, the tables can be rolled. `modifier` is for the roots alone.
std::vector<Finding> check_tables(Resolver& resolver, const std::vector<Reference>& roots,
                                  std::optional<std::int64_t> modifier = {});

/// A warning for each table whose name an earlier one of the files has too.
std::vector<Finding> shared_names(const std::vector<TableFile*>& files);

/// The first few warnings, or else an InputError for the first error.
std::vector<Message> prepare_tables(Resolver& resolver, const std::vector<Reference>& roots,
                                    std::optional<std::int64_t> modifier = {});

}  // namespace rpgtool
