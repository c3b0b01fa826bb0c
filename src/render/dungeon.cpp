#include "render/dungeon.hpp"

#include <algorithm>
#include <utility>

#include "render/escape.hpp"
#include "render/html.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

// A page's height fits both A4 and Letter. The map takes what the key leaves.
constexpr std::string_view page_style =
    R"(section { display: flex; flex-direction: column; min-height: 256mm }
section + section { break-before: page }
@media screen { section + section { margin-top: 15mm } }
figure { flex: 1; position: relative; min-height: 90mm; margin-bottom: 2mm }
figure svg { position: absolute; width: 100%; height: 100% }
.key { columns: 2; column-gap: 6mm; font-size: 8pt; line-height: 1.25; border-top: .4mm solid; padding-top: 2mm }
.key.long { columns: 3; column-gap: 4mm; font-size: 6.8pt; line-height: 1.2 }
.key div { break-inside: avoid; padding-bottom: .6em }
.key .blank { height: 11mm }
.key p + p { padding-left: 1em }
.key p + p b { font-size: 90% }
)";

Caption caption_of(const Page& page, const Dungeon& dungeon, const Level& level, const DungeonStyle& style,
                   const Stamp& stamp) {
    return {dungeon.title.value_or(page.tr("Dungeon")),
            style.numbered_levels ? page.tr("Level {}", level.number) : "",
            stamp.seed ? seed_line(page.language, *stamp.seed, stamp.index) : "", page.language};
}

std::string heading_of(const Caption& caption) {
    return caption.subtitle.empty() ? caption.title : caption.title + ", " + caption.subtitle;
}

std::vector<KeyEntry> key_for(const Page& page, const KeyedLevel& level, View view) {
    return view == View::gm ? level_key(level, page.language) : std::vector<KeyEntry>{};
}

Drawing drawing_of(const KeyedLevel& level, const Caption& caption, const DungeonStyle& style) {
    return draw_level(Plan(level), caption, style.view == View::gm ? Audience::gm : Audience::players);
}

void write_text(const Page& page, const KeyedLevel& level, const Caption& caption,
                const DungeonStyle& style) {
    page.out << page.inked(Ink::strong, printable(heading_of(caption)))
             << page.tr(" (blocks: {}, chambers: {})\n", level.blocks.size(), level.chambers.size());
    write_level_text(page, level, {style.view, style.charset});
}

void write_markdown(const Page& page, const KeyedLevel& level, const Caption& caption,
                    const DungeonStyle& style) {
    const Plan plan(level);
    const TextMap map(plan, {style.view, style.charset});
    page.out << "# " << markdown_escaped(heading_of(caption)) << "\n\n```\n";
    const Page plain{page.out, page.format, page.language};
    map.write_whole(plain);
    page.out << '\n' << joined(flowed(map.legend(plain), "   ", plain.width), "\n") << "\n```\n";
    if (!caption.seed.empty()) page.out << "\n*" << markdown_escaped(caption.seed) << "*\n";
    for (const KeyEntry& entry : key_for(page, level, style.view)) {
        page.out << "\n## " << (entry.chamber ? formatted("{}. ", *entry.chamber) : "")
                 << markdown_escaped(entry.heading) << '\n';
        if (!entry.impression.empty()) page.out << "\n> " << markdown_escaped(entry.impression) << '\n';
        if (!entry.facts.empty()) page.out << '\n';
        for (const auto& [label, text] : entry.facts) {
            page.out << "- **" << label << ":** " << markdown_escaped(text) << '\n';
        }
        page.out.spill();
    }
}

void write_html(const Page& page, const KeyedLevel& level, const Caption& caption,
                const DungeonStyle& style) {
    constexpr std::size_t longest_in_large_type = 12;
    page.out << "<section>\n<figure>\n";
    write_svg(page.out, drawing_of(level, caption, style), std::nullopt);
    page.out << "</figure>\n";
    const std::vector<KeyEntry> key = key_for(page, level, style.view);
    if (!key.empty()) {
        page.out << (key.size() > longest_in_large_type ? "<div class=\"key long\">\n"
                                                        : "<div class=\"key\">\n");
    }
    for (const KeyEntry& entry : key) {
        // An unstocked chamber gets room to write in.
        page.out << (entry.impression.empty() && entry.facts.empty() ? "<div class=\"blank\">" : "<div>")
                 << "<p><b>" << (entry.chamber ? formatted("{}. ", *entry.chamber) : "")
                 << xml_escaped(entry.heading) << ".</b> <i>" << xml_escaped(entry.impression) << "</i></p>";
        for (const auto& [label, text] : entry.facts) {
            page.out << "<p><b>" << label << ":</b> " << xml_escaped(text) << "</p>";
        }
        (page.out << "</div>\n").spill();
    }
    page.out << (key.empty() ? "" : "</div>\n") << "</section>\n";
}

}  // namespace

void write_level_text(const Page& page, const KeyedLevel& level, const TextMapStyle& style) {
    const Plan plan(level);
    const TextMap map(plan, style);
    map.write_whole(page);
    for (const std::string& line : flowed(map.legend(page), "   ", page.width - 1)) {
        page.out << page.inked(Ink::faint, line) << '\n';
    }
    std::vector<KeyEntry> key = key_for(page, level, style.view);
    std::erase_if(key, [](const KeyEntry& entry) { return entry.impression.empty() && entry.facts.empty(); });
    if (!key.empty()) page.out << '\n';
    for (const KeyEntry& entry : key) write_key_entry(page, entry);
}

Dungeon seen_by(View view, Format format, Dungeon dungeon) {
    if (view == View::gm || format == Format::uvtt) return dungeon;
    for (KeyedLevel& level : dungeon.levels) level = player_view(level);
    return dungeon;
}

void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style, const Stamp& stamp) {
    if (page.format == Format::json) return write_dungeon_json(page.out, dungeon, stamp);
    bool first = stamp.first;
    for (const KeyedLevel& level : dungeon.levels) {
        const Caption caption = caption_of(page, dungeon, level, style, stamp);
        if (first && page.format == Format::html) open_html(page, caption.title, page_style);
        if (!std::exchange(first, false)) page.out << '\n';
        switch (page.format) {
            case Format::markdown: write_markdown(page, level, caption, style); break;
            case Format::html: write_html(page, level, caption, style); break;
            case Format::svg: write_svg(page.out, drawing_of(level, caption, style), style.grid_px); break;
            case Format::png: page.out << png_of(drawing_of(level, caption, style), style.grid_px); break;
            case Format::uvtt: write_uvtt(page.out, Plan(level), caption, style.grid_px); break;
            case Format::quiet:
                for_each_grid_row(Plan(level),
                                  [&](std::string_view row) { (page.out << row << '\n').spill(); });
                break;
            default: write_text(page, level, caption, style);
        }
    }
}

}  // namespace rpgtool
