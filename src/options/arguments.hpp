#pragma once

#include <filesystem>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "messages/error.hpp"
#include "messages/names.hpp"
#include "options/command.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {

[[noreturn]] void refuse_operand(std::string_view command, std::string_view operand);

/// What the user typed. It remembers which options were asked for, so that none is ignored in silence.
class Arguments {
public:
    Arguments(const Command& command, const std::vector<std::string>& words);

    [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
    /// Unlike the others, this does not count as using the option.
    [[nodiscard]] bool given(const Option& option) const { return values_.contains(&option); }

    bool flag(const Option& option) { return !all(option).empty(); }
    std::vector<std::string> all(const Option& option);
    std::optional<std::string> text(const Option& option);
    std::optional<std::filesystem::path> path(const Option& option);

    /// Each NAME=VALUE. `example` is like "level=3".
    std::vector<std::pair<std::string, std::string>> settings(const Option& option, std::string_view example);

    template <class Integer>
    std::optional<Integer> number(const Option& option, Integer min = 0,
                                  Integer max = std::numeric_limits<Integer>::max()) {
        const std::optional<std::string> typed = text(option);
        if (!typed) return std::nullopt;
        const auto value =
            parse_number<Integer>(typed->starts_with('+') && min < 0 ? typed->substr(1) : *typed);
        if (value && *value >= min && *value <= max) return value;
        const bool digits = !typed->empty() && std::ranges::all_of(*typed, is_digit);
        if (digits && (!value || *value > max)) {
            fail_with(ErrorCode::over_limit, "--{} {} is over the limit; give at most {}", option.name,
                      shortened(*typed), grouped(max));
        }
        const bool open = max == std::numeric_limits<Integer>::max();
        fail("--{} takes a whole number{}, not '{}'", option.name,
             open ? (min < 0 ? Message() : message(" from {} up", min))
                  : message(" from {} to {}", grouped(min), grouped(max)),
             shortened(*typed));
    }

    template <class Enum>
    std::optional<Enum> choice(const Option& option) {
        const std::optional<std::string> typed = text(option);
        return typed ? std::optional(value_named<Enum>(*typed, formatted("--{}", option.name)))
                     : std::nullopt;
    }

    /// An error if `option` was given without `needed`.
    void require(const Option& option, const Option& needed) const;
    /// An error if both were given.
    void exclude(const Option& option, const Option& other) const;
    /// An error if an option was given that nothing asked for. `context` is like "with --odds".
    void reject_unused(const Message& context) const;

private:
    std::vector<const Option*> order_;
    std::map<const Option*, std::vector<std::string>> values_;
    std::set<const Option*> used_;
    std::vector<std::string> operands_;
};

}  // namespace rpgtool::commands
