#pragma once

#include "page/buffer.hpp"
#include "text/descriptor.hpp"
#include "text/files.hpp"
#include "text/memory.hpp"

namespace rpgtool::cli {

/// Ignores SIGPIPE and SIGXFSZ, so that they arrive as errors, and has Ctrl-C remove unfinished files.
void handle_signals();

Files& files();
bool create_file(const std::filesystem::path& path, const std::function<void(Buffer&)>& write);

/// Writes out built-in files, as a start for the user's own. None is overwritten.
void export_shipped(Memory shipped, const std::filesystem::path& folder);

}  // namespace rpgtool::cli
