#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "render/buffer.hpp"
#include "render/json.hpp"
#include "rng/stamp.hpp"
#include "rpgtool/rng/recorder.hpp"
#include "text/format.hpp"
#include "text/language.hpp"

namespace rpgtool {

/// `quiet` is bare values.
enum class Format { text, json, csv, markdown, html, svg, png, uvtt, quiet };

inline std::span<const Named<Format>> rows_for(Format) {
    static constexpr auto rows = std::to_array<Named<Format>>({
        {Format::text, "text"},
        {Format::json, "json"},
        {Format::csv, "csv"},
        {Format::markdown, "markdown"},
        {Format::html, "html"},
        {Format::svg, "svg"},
        {Format::png, "png"},
        {Format::uvtt, "uvtt"},
        {Format::quiet, "quiet"},
    });
    return rows;
}

/// The values are the terminal's codes.
enum class Ink { strong = 1, faint = 2, bad = 31, good = 32, warm = 33, cool = 36 };

/// Where a writer writes, and how.
struct Page {
    Buffer& out;
    Format format = Format::text;
    Language language = Language::english;
    bool colour = false;
    bool on_screen = false;
    std::size_t width = 80;
    std::size_t height = 48;

    [[nodiscard]] std::string inked(Ink ink, std::string_view text) const;

    template <class... Args>
    [[nodiscard]] std::string tr(Phrase pattern, const Args&... args) const {
        return say(pattern, args...)(language);
    }

    template <class... Args>
    [[nodiscard]] std::string tr(const char* english, const Args&... args) const {
        return say(english, args...)(language);
    }
};

/// The members that every rolled record ends with.
void write_stamp(Json& json, const Stamp& stamp);
/// Each die on a line, with what it was for and what followed.
void write_explanation(const Page& page, const Recorder& recorder);
/// "seed bako-rimu", as one would type it, with the index unless it is the first.
std::string seed_line(Language language, std::string_view seed, std::uint64_t index = 0);

/// One line of CSV, under a header made of its columns' names if it is the first.
class CsvRow {
public:
    explicit CsvRow(bool first) : first_(first) {}

    template <class Value>
    void add(std::string_view column, const Value& value) {
        if constexpr (requires { value.has_value(); }) {
            value ? add(column, *value) : add_cell(column, "");
        } else if constexpr (std::is_enum_v<Value>) {
            add_cell(column, name_of(value));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            add_cell(column, formatted("{}", value));
        } else {
            add_text(column, value);
        }
    }
    /// A column that the user named. It gets a _ if we have one of that name.
    template <class Value>
    void add_named(std::string_view column, const Value& value) {
        const bool ours = std::ranges::count(spelled("method", "total", "valid", "seed", "index", "rolls",
                                                     "table", "roll", "text", "probability", "fraction"),
                                             column) > 0;
        add(ours ? std::string(column) + '_' : std::string(column), value);
    }
    void add(const Stamp& stamp);
    void write(Buffer& out) const;

private:
    void add_text(std::string_view column, std::string_view text);
    void add_cell(std::string_view column, std::string_view cell);

    bool first_;
    std::string header_;
    std::string cells_;
};

}  // namespace rpgtool
