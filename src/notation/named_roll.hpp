#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"

namespace rpgtool {

struct Parameter {
    std::string name;
    std::optional<std::int64_t> fallback;
};

/// A roll that a line can call by name. Its body is any number of namings, and then a result.
struct NamedRoll {
    std::string name;
    std::vector<Parameter> parameters;
    std::string body;
    Message title = {};  ///< Stands before an error in the body, as in "game.toml:8: in the roll 'soak'".
    bool is_shipped = false;

    /// Such as "shoot(range=6)".
    [[nodiscard]] std::string heading() const;
};

/// Makes a roll from a heading such as "shoot(range=6)", or throws Error. The body is parsed only when it is
/// called, as its names depend on who rolls.
NamedRoll named_roll(std::string_view heading, std::string_view body);

}  // namespace rpgtool
