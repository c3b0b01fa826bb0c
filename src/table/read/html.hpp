#pragma once

#include <string>
#include <string_view>

namespace rpgtool {

/// The words of some HTML, without its tags.
std::string html_to_text(std::string_view html);

}  // namespace rpgtool
