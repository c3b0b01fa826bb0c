#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "rpgtool/error.hpp"
#include "rpgtool/text/words.hpp"

namespace rpgtool {

/// fmt 9 has only the conversion, and fmt 12 warns of it.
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

// Errors, warnings and help are made far from any option, so they are in one language for the whole process.
// It is English until the program says otherwise, which the library never does. Results are in the language
// of their page.

Language language_of_messages();
void set_language_of_messages(Language language);

/// For a literal, which xgettext finds by this name, as it does by `message` and `fail`.
std::string_view translated(std::string_view english);
std::string vmessage(fmt::string_view english, fmt::format_args args);

template <class... Args>
std::string message(fmt::format_string<const Args&...> english, const Args&... args) {
    return vmessage(unchecked(english), fmt::make_format_args(args...));
}

template <class... Args>
[[noreturn]] void fail(fmt::format_string<const Args&...> english, const Args&... args) {
    throw InputError(vmessage(unchecked(english), fmt::make_format_args(args...)));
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

std::string_view thousands_separator();

/// 1000000 as "1,000,000", for a message.
template <std::integral Integer>
std::string grouped(Integer number) {
    std::string text = std::to_string(number);
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, thousands_separator());
    return text;
}

}  // namespace rpgtool
