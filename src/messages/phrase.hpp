#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "rpgtool/text/words.hpp"
#include "text/format.hpp"

// Text for people is written in English, and translated by a gettext file for each language in languages/.
// xgettext finds it by the names phrase, phrase_in, plural, say, tr and those of message.hpp and error.hpp,
// so each must be given a literal.

namespace rpgtool {

/// Something to say, in whichever language it is asked for.
class Phrase {
public:
    constexpr Phrase() = default;

    /// In English if the language lacks it.
    std::string_view operator()(Language language) const;

    friend constexpr Phrase phrase(const char* english);
    friend constexpr Phrase phrase_in(const char* context, const char* english);
    friend constexpr Phrase plural(const char* one, const char* many, std::int64_t count);

private:
    constexpr Phrase(const char* english, const char* context, const char* many, std::int64_t count)
        : english_(english), context_(context), many_(many), count_(count) {}

    const char* english_ = "";
    const char* context_ = "";
    const char* many_ = nullptr;
    std::int64_t count_ = 1;
};

constexpr Phrase phrase(const char* english) {
    return {english, "", nullptr, 1};
}

/// For English that has several meanings, which `context` tells apart.
constexpr Phrase phrase_in(const char* context, const char* english) {
    return {english, context, nullptr, 1};
}

/// The form that suits `count`, of however many the language has.
constexpr Phrase plural(const char* one, const char* many, std::int64_t count) {
    return {one, "", many, count};
}

template <class Value>
decltype(auto) localized(const Value& value, Language language) {
    if constexpr (std::invocable<const Value&, Language>) {
        return value(language);
    } else {
        return (value);
    }
}

/// A phrase with its blanks filled, for passing as Words. It refers to its arguments: use it at once.
template <class... Args>
auto say(Phrase pattern, const Args&... args) {
    return [pattern, &args...](Language language) {
        const auto fill = [&](const auto&... values) {
            return vformatted(pattern(language), fmt::make_format_args(values...));
        };
        return fill(localized(args, language)...);
    };
}

template <class... Args>
auto say(const char* english, const Args&... args) {
    return say(phrase(english), args...);
}

}  // namespace rpgtool
