#pragma once

#include <functional>

#include "commands/context.hpp"
#include "commands/given_names.hpp"
#include "commands/pool_options.hpp"
#include "page/page.hpp"

// What `roll` is asked to roll: by its operands, or a line at a time.

namespace rpgtool::commands {

/// The options that bear on what a line means.
struct LineOptions {
    PoolOptions pools;
    std::vector<GivenName> given = {};

    /// Adds what `arguments` give.
    void read(Arguments& arguments);
};

/// Of the command's operands. Its warnings are the caller's to give.
Program program_of_words(const std::vector<std::string>& words, const LineOptions& options);

/// Gives each line to `serve`. A mistake ends a piped run, but not a person's.
void serve_lines(Context& context, const Page& page, const LineOptions& options,
                 const std::function<void(Program)>& serve);

}  // namespace rpgtool::commands
