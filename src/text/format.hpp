#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "rpgtool/error.hpp"
#include "rpgtool/text/words.hpp"

namespace rpgtool {

/// The one place where fmt's engine is compiled; calling fmt::format would compile it in every file.
std::string vformatted(fmt::string_view pattern, fmt::format_args args);

template <class... Args>
std::string formatted(fmt::format_string<const Args&...> pattern, const Args&... args) {
    return vformatted(pattern, fmt::make_format_args(args...));
}

template <class... Args>
[[noreturn]] void fail(fmt::format_string<const Args&...> pattern, const Args&... args) {
    throw InputError(vformatted(pattern, fmt::make_format_args(args...)));
}

template <class Range, class ToText>
std::string joined(const Range& items, std::string_view separator, ToText to_text) {
    std::string text;
    std::string_view gap;
    for (const auto& item : items) {
        text.append(gap).append(to_text(item));
        gap = separator;
    }
    return text;
}

template <class Range>
std::string joined(const Range& items, std::string_view separator = ", ") {
    return joined(items, separator, [](const auto& item) { return formatted("{}", item); });
}

/// 1000000 as "1,000,000".
template <std::integral Integer>
std::string grouped(Integer number) {
    std::string text = std::to_string(number);
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

}  // namespace rpgtool
