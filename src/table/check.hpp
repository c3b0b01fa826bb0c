#pragma once

#include "table/entry/resolve.hpp"

// Before any die is rolled, a table and all that it can reach are resolved and checked.

namespace rpgtool {

inline constexpr int max_reference_depth = 32;

struct Finding {
    Severity severity;
    Message text;  ///< Starts with the file and line.
};

/// Every error and warning. If there is no error, the tables can be rolled. `modifier` applies only to the
/// roots.
std::vector<Finding> check_tables(Resolver& resolver, const std::vector<Reference>& roots,
                                  std::optional<std::int64_t> modifier = {});

/// A warning for each table whose name an earlier one of the files has too.
std::vector<Finding> shared_names(const std::vector<TableFile*>& files);

/// Throws InputError for the first error, or else returns the first few warnings.
std::vector<Message> prepare_tables(Resolver& resolver, const std::vector<Reference>& roots,
                                    std::optional<std::int64_t> modifier = {});

}  // namespace rpgtool
