#pragma once

#include "commands/context.hpp"
#include "commands/options.hpp"
#include "page/format.hpp"

namespace rpgtool::commands {

/// Where the output goes, and in what form.
struct Destination {
    std::optional<std::filesystem::path> path;
    Format format = Format::text;
    Language language = Language::english;
    bool for_excel = false;

    [[nodiscard]] Medium medium() const { return row_of(format).medium; }
};

/// What a command is about to write.
struct Result {
    Phrase name;  ///< For an error, as in "odds".
    std::vector<Medium> media;
};

/// The names of the formats of these media, for --format.
std::vector<std::string_view> format_names(const std::vector<Medium>& media);
/// By its name, or by an extension of its files.
std::optional<Format> named_format(Arguments& arguments, const Option& format);

Destination destination_of(Arguments& arguments, Context& context, const Option& format,
                           const Result& result);

}  // namespace rpgtool::commands
