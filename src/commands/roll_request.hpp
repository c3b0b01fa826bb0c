#pragma once

#include <functional>

#include "commands/context.hpp"
#include "commands/pool_options.hpp"
#include "page/page.hpp"

// What `roll` is asked to roll: by its operands, or a line at a time.

namespace rpgtool::commands {

/// One thing to roll: a pool, or else the notation.
struct RollRequest {
    Program program;
    std::optional<CheckedPool> pool;
};

/// Of the command's operands.
RollRequest request_of_words(const std::vector<std::string>& words, const PoolOptions& options,
                             Context& context);

/// Gives each line's request to `serve`. A mistake ends a piped run, but not a person's.
void serve_lines(Context& context, const Page& page, const PoolOptions& options,
                 const std::function<void(const RollRequest&)>& serve);

}  // namespace rpgtool::commands
