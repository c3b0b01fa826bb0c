#include "page/format.hpp"

#include "page/writers.hpp"

namespace rpgtool {

// A format with no `write` takes no Document: results write their JSON, rows and values straight into the
// buffer, and render/foundry.cpp makes Foundry's files.
std::span<const OutputFormat> rows_for(Format) {
    constexpr int foundry_grid_px = 100;  // Its importer keeps the grid at this, whatever a file says.
    static const std::vector<OutputFormat> formats{
        {.id = Format::text,
         .name = "text",
         .extensions = {"", ".txt"},
         .takes = {OutputKind::text, OutputKind::document, OutputKind::chart},
         .write = write_plain_text,
         .is_plain_text = true,
         .maps_in_characters = true},
        {.id = Format::json,
         .name = "json",
         .extensions = {".json", ".jsonl", ".ndjson"},
         .takes = {OutputKind::json}},
        {.id = Format::csv, .name = "csv", .extensions = {".csv"}, .takes = {OutputKind::rows}},
        {.id = Format::markdown,
         .name = "markdown",
         .extensions = {".md", ".markdown"},
         .takes = {OutputKind::document},
         .write = write_markdown,
         .maps_in_characters = true},
        {.id = Format::html,
         .name = "html",
         .extensions = {".html", ".htm"},
         .takes = {OutputKind::document},
         .write = write_html,
         .end = end_html},
        {.id = Format::svg,
         .name = "svg",
         .extensions = {".svg"},
         .takes = {OutputKind::chart, OutputKind::map},
         .write = write_svg,
         .holds_one_map = true},
        {.id = Format::png,
         .name = "png",
         .extensions = {".png"},
         .takes = {OutputKind::map},
         .write = write_png,
         .is_binary = true,
         .holds_one_map = true},
        {.id = Format::uvtt,
         .name = "uvtt",
         .extensions = {".dd2vtt", ".uvtt"},
         .takes = {OutputKind::map},
         .write = write_uvtt,
         .is_for_players = true,
         .holds_one_map = true,
         .grid_px = foundry_grid_px},
        {.id = Format::foundry,
         .name = "foundry",
         .takes = {OutputKind::map},
         .is_folder = true,
         .grid_px = foundry_grid_px},
        {.id = Format::quiet, .name = "quiet", .takes = {OutputKind::values}},
    };
    return formats;
}

}  // namespace rpgtool
