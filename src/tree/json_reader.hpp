#pragma once

#include <nlohmann/json.hpp>

namespace rpgtool {

using JsonValue = nlohmann::json;

/// Throws InputError with `name`, the line and `advice` if the text is not JSON.
JsonValue parse_json(std::string_view text, std::string_view name, const Message& advice);

}  // namespace rpgtool
