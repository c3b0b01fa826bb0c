#pragma once

#include <optional>
#include <string_view>

// What people bring from other tools, and our way of saying it. `rest` is the text from the mistake on.

namespace rpgtool::syntax {

std::optional<std::string_view> advice_for_value(std::string_view rest);
std::optional<std::string_view> advice_after_value(std::string_view rest);

}  // namespace rpgtool::syntax
