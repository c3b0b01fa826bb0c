#pragma once

#include <filesystem>
#include <string_view>

namespace rpgtool {

/// Throws OtherFormat for what another tool wrote, whose lines would roll as nonsense.
void refuse_other_tools(std::string_view text, const std::filesystem::path& file);

}  // namespace rpgtool
