#include "run/destination.hpp"

namespace rpgtool::commands {
namespace {

std::optional<Format> format_of_extension(std::string_view extension) {
    for (const OutputFormat& format : rows_for(Format{})) {
        if (std::ranges::count(format.extensions, folded(extension)) > 0) return format.id;
    }
    return std::nullopt;
}

/// Text is allowed in a .log, with a warning, but would make a broken .pdf.
void object_to_extension(const std::filesystem::path& path, Console& console) {
    constexpr auto never_text =
        spelled(".pdf", ".jpg", ".jpeg", ".gif", ".webp", ".docx", ".odt", ".xlsx", ".ods");
    const std::string extension = folded(path.extension().string());
    if (std::ranges::count(never_text, extension) > 0) {
        fail(
            "rpgtool writes no {} files; "
            "write .html to print, .png or .svg for a picture, or .csv for a spreadsheet",
            extension);
    }
    console.warn(message("{} names no format, so this is text; --format chooses another", extension));
}

/// By --format, or by one of the flags that stand for a format.
std::optional<Format> chosen_format(Arguments& arguments, const Option& format) {
    constexpr std::array<std::pair<const Option*, Format>, 3> flags{
        {{&json_option, Format::json}, {&quiet_option, Format::quiet}, {&excel_option, Format::csv}}};
    std::optional<Format> chosen = named_format(arguments, format);
    const Option* chooser = &format;
    for (const auto& [option, flagged] : flags) {
        if (!arguments.flag(*option)) continue;
        if (chosen != flagged) arguments.exclude(*option, *chooser);
        chosen = flagged;
        chooser = option;
    }
    return chosen;
}

Format format_for(std::optional<Format> chosen, const Context& context, const Result& result) {
    if (context.may().choose_format) {
        return chosen.value_or(result.suits(context.format) ? context.format : Format::text);
    }
    const bool gets_it_anyway = chosen == context.format || (chosen == Format::json && context.has_a_bot());
    if (chosen && !gets_it_anyway)
        fail_with(ErrorCode::not_allowed,
                  "a line here cannot choose how it is written; leave the format out");
    return context.format;
}

[[noreturn]] void refuse_format(const Destination& destination, const Result& result) {
    fail("{} cannot be written as {}; choose a --format from {}{}", result.name,
         destination.format == Format::quiet ? Message(phrase("bare values (-q)"))
                                             : name_of(destination.format),
         joined(format_names(result.offers)), result.suits(Format::quiet) ? phrase(", or use -q") : Phrase());
}

}  // namespace

std::vector<std::string_view> format_names(OutputKinds kinds) {
    std::vector<std::string_view> names;
    for (const OutputFormat& format : rows_for(Format{})) {
        if (format.id != Format::quiet && format.takes.has_any(kinds)) names.push_back(format.name);
    }
    return names;
}

std::optional<Format> named_format(Arguments& arguments, const Option& format) {
    const std::optional<std::string> typed = arguments.text(format);
    if (!typed) return std::nullopt;
    if (const auto found = format_of_extension(typed->starts_with('.') ? *typed : "." + *typed)) return found;
    // One that this command cannot write is told of later; a slip gets a choice of those that it can.
    if (std::ranges::count(all_names<Format>(), folded(*typed)) == 0)
        position_of(*typed, format.listed(), "--format");
    return arguments.choice<Format>(format);
}

Language language_of(Arguments& arguments, const Context& context) {
    return arguments.choice<Language>(lang_option).value_or(context.language);
}

Destination destination_of(Arguments& arguments, Context& context, const Option& format,
                           const Result& result) {
    Destination destination{.path = arguments.path(output_option),
                            .language = language_of(arguments, context)};
    if (destination.path == "-") destination.path.reset();
    std::optional<Format> chosen = chosen_format(arguments, format);
    destination.for_excel = arguments.flag(excel_option);
    if (destination.path) {
        context.files.check_output(*destination.path);
        if (!chosen) chosen = format_of_extension(destination.path->extension().string());
        if (!chosen) object_to_extension(*destination.path, context.console);
    }
    destination.format = format_for(chosen, context, result);

    if (!result.suits(destination.format)) refuse_format(destination, result);
    if (arguments.given(explain_option) && !destination.traits().shows_dice()) {
        fail("--explain has no place in {} output; leave it out, or write text or JSON",
             name_of(destination.format));
    }
    return destination;
}

}  // namespace rpgtool::commands
