#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

namespace rpgtool {

/// The text of a checked pattern. fmt 9 has only the conversion, and fmt 12 warns of it.
template <class Pattern>
fmt::string_view unchecked(const Pattern& pattern) {
#if FMT_VERSION >= 100000
    return pattern.get();
#else
    return pattern;
#endif
}

/// The one place where fmt's engine is compiled; calling fmt::format would compile it in every file.
std::string vformatted(fmt::string_view pattern, fmt::format_args args);

template <class... Args>
std::string formatted(fmt::format_string<const Args&...> pattern, const Args&... args) {
    return vformatted(unchecked(pattern), fmt::make_format_args(args...));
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

}  // namespace rpgtool
