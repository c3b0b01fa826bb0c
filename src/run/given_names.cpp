#include "run/given_names.hpp"

#include <set>

namespace rpgtool::commands {
namespace {

constexpr std::size_t max_varied = 1000;

/// The name and what follows its =.
std::pair<std::string, std::string_view> assignment(std::string_view typed, const Option& option) {
    const std::size_t equals = typed.find('=');
    std::string_view name = trimmed(typed.substr(0, equals));
    consume(name, "@");
    if (equals == std::string_view::npos || !is_a_name(name)) {
        fail("--{} takes {}, with a name of letters, digits and _, not '{}'", option.name, option.placeholder,
             shortened(typed));
    }
    return {std::string(name), typed.substr(equals + 1)};
}

std::int64_t whole_number(std::string_view typed, const Option& option) {
    const std::optional<std::int64_t> number = parse_signed(typed);
    if (!number)
        fail(
            "--{} gives whole numbers, and '{}' is not one; name dice or words within the roll, as in 'n = "
            "d4; (n)d6'",
            option.name, shortened(typed));
    return *number;
}

}  // namespace

void read_given(Arguments& arguments, std::vector<GivenName>& given) {
    std::set<std::string> seen;
    for (const std::string& typed : arguments.all(give_option)) {
        const auto [name, value] = assignment(typed, give_option);
        const std::string key = folded(name);
        if (!seen.insert(key).second) fail("--set gives {} a value twice; give it once", name);
        std::erase_if(given, [&](const GivenName& earlier) { return folded(earlier.name) == key; });
        given.push_back({name, whole_number(value, give_option)});
    }
}

std::vector<std::pair<std::string, std::string>> read_settings(Arguments& arguments, const Option& option,
                                                               std::string_view example) {
    std::vector<std::pair<std::string, std::string>> settings;
    for (const std::string_view typed : arguments.all(option)) {
        const std::size_t equals = typed.find('=');
        if (equals == std::string_view::npos) {
            fail("--{0} takes {1}, not '{2}'; write it like --{0} {3}", option.name, option.placeholder,
                 shortened(typed), example);
        }
        settings.emplace_back(trimmed(typed.substr(0, equals)), trimmed(typed.substr(equals + 1)));
    }
    return settings;
}

std::vector<GivenName> read_varied(Arguments& arguments, const std::vector<GivenName>& given) {
    const std::optional<std::string> typed = arguments.text(vary_option);
    if (!typed) return {};
    const auto [name, list] = assignment(*typed, vary_option);
    for (const GivenName& other : given) {
        if (folded(other.name) == folded(name))
            fail("--set and --vary both give {} a value; leave one out", name);
    }
    std::vector<GivenName> values;
    for (const std::string_view item : split(list, ",")) {
        const std::size_t dots = item.find("..");
        if (dots == std::string_view::npos && item.find('-', 1) != std::string_view::npos)
            fail("--vary takes a range with two dots, as in {}=1..12", name);
        const std::int64_t low = whole_number(item.substr(0, dots), vary_option);
        const std::int64_t high =
            dots == std::string_view::npos ? low : whole_number(item.substr(dots + 2), vary_option);
        if (low > high) fail("--vary counts upward; write {}={}..{}", name, high, low);
        for (std::int64_t value = low;; ++value) {
            if (values.size() == max_varied)
                fail_with(ErrorCode::over_limit, "--vary is over the limit of {} values; give fewer",
                          grouped(max_varied));
            values.push_back({name, value});
            if (value == high) break;
        }
    }
    return values;
}

}  // namespace rpgtool::commands
