#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "messages/names.hpp"

// The languages. The build turns each .po file in languages/ into a Catalogue.

namespace rpgtool {

struct Catalogue {
    Language id;
    std::string_view name;  ///< As in --lang pt.
    std::string_view tag;   ///< As in <html lang="pt-BR">.
    std::size_t (*plural_form)(std::int64_t count) = nullptr;
    /// One string, since an array of strings would need thousands of pointers relocated at every start.
    std::string_view entries;

    static constexpr char after_a_context = '\4';
    static constexpr char before_the_plural = '\3';
    static constexpr char before_a_form = '\2';
    static constexpr char end_of_entry = '\1';
};

std::span<const Catalogue> rows_for(Language);

}  // namespace rpgtool
