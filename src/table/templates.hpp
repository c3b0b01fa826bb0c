#pragma once

#include <filesystem>

#include "files/files.hpp"
#include "rpgtool/attrs/attrs.hpp"

namespace rpgtool {

/// Where the attributes' names come from, if the file's header differs from the system's.
enum class Naming { from_system, from_file };

/// Reads a CSV or Markdown table with the attributes' names as its header and a row for each template.
void read_templates(Files& files, const std::filesystem::path& path, AttributeSystem& system, Naming naming);

}  // namespace rpgtool
