#include "cli/options.hpp"

#include "cli/files.hpp"
#include "cli/terminal.hpp"

namespace rpgtool::cli {
namespace {

std::optional<Format> format_of_extension(const std::filesystem::path& path) {
    static constexpr std::array<std::pair<std::string_view, Format>, 14> known{
        {{"", Format::text},
         {".txt", Format::text},
         {".json", Format::json},
         {".jsonl", Format::json},
         {".ndjson", Format::json},
         {".csv", Format::csv},
         {".md", Format::markdown},
         {".markdown", Format::markdown},
         {".html", Format::html},
         {".htm", Format::html},
         {".svg", Format::svg},
         {".png", Format::png},
         {".dd2vtt", Format::uvtt},
         {".uvtt", Format::uvtt}}};
    for (const auto& [extension, format] : known) {
        if (extension == folded(path.extension().string())) return format;
    }
    return std::nullopt;
}

/// Text is fine in a .log, but would make a broken .pdf.
void object_to_extension(const std::filesystem::path& path) {
    const std::string extension = folded(path.extension().string());
    if (std::ranges::count(
            spelled(".pdf", ".jpg", ".jpeg", ".gif", ".webp", ".docx", ".odt", ".xlsx", ".ods"), extension) >
        0) {
        fail(
            "rpgtool writes no {} files; write .html to print, .png or .svg for a picture, or .csv for a "
            "spreadsheet",
            extension);
    }
    warn(formatted("{} names no format, so this is text; --format chooses another", extension));
}

std::optional<Format> chosen_format(Arguments& arguments, const Option& format) {
    arguments.exclude(quiet_option, json_option);
    const std::optional<Format> named = arguments.choice<Format>(format);
    const bool json = arguments.flag(json_option);
    if (!json && !arguments.flag(quiet_option)) return named;
    const Format flagged = json ? Format::json : Format::quiet;
    if (named != flagged) arguments.exclude(json ? json_option : quiet_option, format);
    return flagged;
}

}  // namespace

OptionGroup dice_group() {
    return {"Dice", {&seed_option, &count_option, &skip_option, &dice_option, &rng_option, &explain_option}};
}

OptionGroup output_group(const Option& format) {
    return {"Output", {&format, &json_option, &quiet_option, &output_option, &lang_option}};
}

std::optional<Precision> odds_request(Arguments& arguments) {
    arguments.require(exact_option, odds_option);
    if (!arguments.flag(odds_option)) return std::nullopt;
    return arguments.flag(exact_option) ? Precision::exact : Precision::floating;
}

Destination destination_of(Arguments& arguments, const Option& format, std::string_view what,
                           std::initializer_list<Format> formats) {
    Destination destination{arguments.path(output_option)};
    if (destination.path == "-") destination.path.reset();
    destination.language = arguments.choice<Language>(lang_option).value_or(Language::english);
    std::optional<Format> chosen = chosen_format(arguments, format);
    if (destination.path) {
        files().check_output(*destination.path);
        if (!chosen) chosen = format_of_extension(*destination.path);
        if (!chosen) object_to_extension(*destination.path);
    }
    destination.format = chosen.value_or(Format::text);
    if (std::ranges::count(formats, destination.format) == 0) {
        fail("{} cannot be written as {}; choose a --format from {}", what,
             destination.format == Format::quiet ? "bare values (-q)" : name_of(destination.format),
             replaced(joined(formats, ", ", name_of<Format>), ", quiet", ", or use -q"));
    }
    const bool shows_dice = destination.format == Format::text || destination.format == Format::json ||
                            destination.format == Format::csv;
    if (arguments.given(explain_option) && !shows_dice) {
        fail("--explain has no place in {} output; leave it out, or write text or JSON",
             name_of(destination.format));
    }
    return destination;
}

}  // namespace rpgtool::cli
