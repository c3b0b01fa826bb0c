#pragma once

#include "options/options.hpp"
#include "page/format.hpp"
#include "run/context.hpp"

namespace rpgtool::commands {

/// Where the output goes, and in what form.
struct Destination {
    std::optional<std::filesystem::path> path;
    Format format = Format::text;
    Language language = Language::english;
    bool for_excel = false;
    FileUse use = FileUse::output;
    bool is_aside = false;  ///< On the console, but apart from the results.

    [[nodiscard]] const OutputFormat& traits() const { return row_of(format); }
};

/// What a command is about to write.
struct Result {
    Phrase name;  ///< For an error, as in "odds".
    OutputKinds offers;

    [[nodiscard]] bool suits(Format format) const { return offers.has_any(row_of(format).takes); }
};

inline constexpr Result odds_result{phrase("odds"), {OutputKind::chart, OutputKind::json, OutputKind::rows}};
inline constexpr Result list_result{phrase("the list"),
                                    {OutputKind::text, OutputKind::json, OutputKind::values}};

/// The names of the formats that take any of these kinds. Bare values are asked for by -q instead.
std::vector<std::string_view> format_names(OutputKinds kinds);

/// The choices of --format, for a command with these results.
template <const Result&... Results>
std::vector<std::string_view> formats_of() {
    return format_names((Results.offers | ...));
}

/// By its name, or by an extension of its files.
std::optional<Format> named_format(Arguments& arguments, const Option& format);

Language language_of(Arguments& arguments, const Context& context);
Destination destination_of(Arguments& arguments, Context& context, const Option& format,
                           const Result& result);

}  // namespace rpgtool::commands
