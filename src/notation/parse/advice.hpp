#pragma once

#include <optional>
#include <string_view>

#include "messages/message.hpp"

// Advice on syntax that people bring from other tools. `rest` is the text from the mistake on.

namespace rpgtool::syntax {

std::optional<Message> advice_for_value(std::string_view rest);
std::optional<Message> advice_after_value(std::string_view rest);

}  // namespace rpgtool::syntax
