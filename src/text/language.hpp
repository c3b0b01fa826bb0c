#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "text/names.hpp"

// The languages. The build turns each .po file in languages/ into a Catalogue.

namespace rpgtool {

/// One entry of a .po file.
struct Translation {
    std::string_view context;
    std::string_view english;
    std::string_view english_plural;
    std::array<std::string_view, 6> forms;  ///< One, or one for each plural form.
};

struct Catalogue {
    Language id;
    std::string_view name;  ///< As in --lang pt.
    std::string_view tag;   ///< As in <html lang="pt-BR">.
    std::size_t (*plural_form)(std::int64_t count) = nullptr;
    std::span<const Translation> translations;
};

std::span<const Catalogue> rows_for(Language);

}  // namespace rpgtool
