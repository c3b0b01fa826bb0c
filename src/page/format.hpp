#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "messages/names.hpp"

// The output formats. Their table is in format.cpp.

namespace rpgtool {

struct Document;
struct Page;

/// `quiet` is bare values.
enum class Format { text, json, csv, markdown, html, svg, png, uvtt, foundry, quiet };

/// What a result can offer, and a format can take. If several match, the first is written.
enum class OutputKind {
    text,      ///< Lines for a terminal.
    document,  ///< Sections with headings.
    chart,
    map,  ///< A picture of one level.
    json,
    rows,    ///< For a spreadsheet.
    values,  ///< With no labels, for a script.
};

class OutputKinds {
public:
    constexpr OutputKinds(std::initializer_list<OutputKind> kinds) {
        for (const OutputKind kind : kinds) bits_ |= 1U << static_cast<unsigned>(kind);
    }

    [[nodiscard]] constexpr bool has(OutputKind kind) const { return has_any({kind}); }
    [[nodiscard]] constexpr bool has_any(OutputKinds kinds) const { return (bits_ & kinds.bits_) != 0; }
    constexpr OutputKinds operator|(OutputKinds other) const {
        other.bits_ |= bits_;
        return other;
    }

private:
    unsigned bits_ = 0;
};

struct OutputFormat {
    Format id;
    std::string_view name;
    std::vector<std::string_view> extensions;
    OutputKinds takes;
    void (*write)(const Page&, const Document&) = nullptr;
    void (*end)(const Page&) = nullptr;  ///< Called after a document's last record.
    bool is_plain_text = false;          ///< For a person at a terminal, who is also told the seed.
    bool is_binary = false;
    bool is_folder = false;
    bool is_for_players = false;
    bool holds_one_map = false;
    bool maps_in_characters = false;
    int grid_px = 70;  ///< The default for --grid-px.

    /// Whether --explain has a place in it.
    [[nodiscard]] bool shows_dice() const {
        return takes.has_any({OutputKind::text, OutputKind::json, OutputKind::rows});
    }
};

std::span<const OutputFormat> rows_for(Format);

}  // namespace rpgtool
