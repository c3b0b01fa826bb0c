#include "files/memory.hpp"
#include "page/escape.hpp"
#include "page/paper.hpp"
#include "page/writers.hpp"
#include "text/strings.hpp"

// A Document as one self-contained HTML file, for the screen and for paper.

namespace rpgtool {
namespace to_html {

std::string with_breaks(std::string_view text) {
    return joined(lines_in(text), "<br>", xml_escaped);
}

void write_part(const Page& page, const Paragraph& paragraph) {
    page.out << "<p>" << with_breaks(paragraph.text) << "</p>\n";
}

void write_part(const Page& page, const Subheading& subheading) {
    page.out << "<h3>" << xml_escaped(subheading.text) << "</h3>\n";
}

std::string boxes_of(const Fact& fact) {
    const std::string boxes = repeated("<i class=\"ticked\"></i>", static_cast<std::size_t>(fact.ticked)) +
                              repeated("<i></i>", static_cast<std::size_t>(fact.boxes - fact.ticked));
    return fact.points_a_box == 1 ? boxes : formatted("{} ×{}", boxes, fact.points_a_box);
}

std::string_view class_for(Ink ink) {
    if (ink == Ink::faint) return R"( class="faint")";
    if (ink == Ink::good) return R"( class="good")";
    if (ink == Ink::warm) return R"( class="warm")";
    return ink == Ink::bad ? R"( class="bad")" : "";
}

void write_part(const Page& page, const Facts& facts) {
    Buffer& out = page.out;
    if (facts.layout == FactsLayout::scores) {
        out << "<p class=\"scores\">";
        for (const Fact& fact : facts.facts) {
            out << "<span>" << xml_escaped(fact.label) << (fact.is_in_dots ? " <b class=\"dots\">" : " <b>")
                << xml_escaped(fact.value) << "</b>";
            if (fact.boxes > 0) out << "<small class=\"derived\">" << boxes_of(fact) << "</small>";
            out << "</span>";
        }
        out << "</p>\n";
        return;
    }
    const bool tracks = facts.layout == FactsLayout::tracks;
    out << (tracks ? "<dl class=\"derived\">\n" : "<dl>\n");
    for (const Fact& fact : facts.facts) {
        const std::string value = with_breaks(fact.value);
        out << (fact.is_current ? "<dt class=\"current\">" : "<dt>") << xml_escaped(fact.label) << "</dt><dd"
            << (fact.is_a_stat_line ? R"( class="stats")" : class_for(fact.ink)) << ">"
            << (tracks ? "<b>" + value + "</b>" + boxes_of(fact) : value) << "</dd>\n";
    }
    out << "</dl>\n";
}

/// Results offer these only as text or as a chart, and this format takes neither.
void write_part(const Page& /*page*/, const std::variant<Line, TextTable, Chart, BarTable>& /*part*/) {
    throw std::logic_error("a document has a part that is only for a terminal or a chart");
}

void write_part(const Page& page, const Figure& figure) {
    page.out << "<figure>\n";
    write_svg_drawing(page.out, figure.drawing(), std::nullopt);
    page.out << "</figure>\n";
}

/// A blank entry gets room to write in.
void write_part(const Page& page, const KeyEntry& entry) {
    std::string_view opening = entry.number ? "<div>" : "<div class=\"list\">";
    if (entry.is_blank()) opening = "<div class=\"blank\">";
    page.out << opening << "<p><b>" << (entry.number ? formatted("{}. ", *entry.number) : "")
             << xml_escaped(entry.heading) << ".</b> <i>" << xml_escaped(entry.lead) << "</i></p>";
    for (const Fact& fact : entry.facts)
        page.out << (fact.is_a_stat_line ? R"( <p class="stats"><b>)" : " <p><b>") << xml_escaped(fact.label)
                 << ":</b> " << xml_escaped(fact.value) << "</p>";
    page.out << "</div>\n";
    page.out.spill();
}

void write_part(const Page& page, const Key& key) {
    constexpr std::size_t most_in_large_type = 12;
    if (key.entries.empty()) return;
    page.out << "<div class=\"key" << (key.entries.size() > most_in_large_type ? " long" : "") << "\">\n";
    for (const KeyEntry& entry : key.entries) write_part(page, entry);
    page.out << "</div>\n";
}

void write_map_in_its_key(const Page& page, const Drawing& map, const Key& key) {
    const KeyLayout layout = layout_of(key, map);
    page.out << formatted(
        "<div class=\"key wordy\" style=\"font-size: {:.1f}pt\">\n<figure class=\"{}\" style=\"height: "
        "{:.0f}mm\">\n",
        layout.type, layout.has_map_beside ? "beside" : "above", layout.map_height);
    write_svg_drawing(page.out, map, std::nullopt);
    page.out << "</figure>\n";
    for (const KeyEntry& entry : key.entries) write_part(page, entry);
    page.out << "</div>\n";
}

void write_parts(const Page& page, const Section& section) {
    // A map has its title and seed drawn on it.
    const bool opens_on_figure =
        !section.parts.empty() && std::holds_alternative<Figure>(section.parts.front());
    if (const auto* const key = opens_on_figure ? std::get_if<Key>(&section.parts.back()) : nullptr;
        key != nullptr && key->is_wordy)
        return write_map_in_its_key(page, std::get<Figure>(section.parts.front()).drawing(), *key);
    if (section.heading && !opens_on_figure) {
        page.out << "<h2>" << xml_escaped(section.heading->title) << "</h2>\n<p class=\"subtitle\">"
                 << xml_escaped(section.heading->subtitle.value_or("")) << "</p>\n";
    }
    for (const Part& part : section.parts)
        std::visit([&](const auto& each) { write_part(page, each); }, part);
    if (!section.source.empty() && !opens_on_figure)
        page.out << "<footer>" << xml_escaped(section.source) << "</footer>\n";
}

std::string opening_of(const Section& section) {
    if (section.kind == SectionKind::handouts) return "<section class=\"handouts\">\n";
    if (section.kind != SectionKind::cover) return "<section>\n";
    return formatted("<section class=\"cover\" style=\"font-size: {:.1f}pt\">\n", type_for_cover(section));
}

bool has(const Document& document, SectionKind kind) {
    return std::ranges::count(document.sections, kind, &Section::kind) > 0;
}

std::string style_sheet(std::string_view name) {
    return std::string(shipped_file(formatted("page/data/html/{}.css", name)));
}

/// Cards are inline blocks, which no browser splits over pages. A sheet's height fits both A4 and Letter, and
/// its map takes what the key leaves.
std::string style_for(const Document& document) {
    if (has(document, SectionKind::card)) return style_sheet("card");
    if (has(document, SectionKind::screen)) return style_sheet("screen");
    if (has(document, SectionKind::cover)) return style_sheet("sheet") + style_sheet("cover");
    return style_sheet(has(document, SectionKind::sheet) ? "sheet" : "plain");
}

void write_head(const Page& page, const Document& document) {
    const std::string reloading(shipped_file("page/data/html/reloading.html"));
    page.out << filled_template("page/data/html/head.html",
                                {{"language", std::string(row_of(page.language).tag)},
                                 {"reloading", has(document, SectionKind::screen) ? reloading : ""},
                                 {"title", xml_escaped(document.title)},
                                 {"style", style_sheet("shared") + style_for(document)}});
}

}  // namespace to_html

void write_html(const Page& page, const Document& document) {
    if (document.starts_here) to_html::write_head(page, document);
    for (const Section& section : document.sections) {
        const bool is_a_page = section.kind != SectionKind::plain && section.kind != SectionKind::card;
        if (section.kind == SectionKind::card) page.out << "<article>\n";
        if (is_a_page && section.set_apart) page.out << '\n';
        if (is_a_page) page.out << to_html::opening_of(section);
        to_html::write_parts(page, section);
        if (section.kind == SectionKind::card) page.out << "</article>\n";
        if (is_a_page) page.out << "</section>\n";
    }
}

void end_html(const Page& page) {
    page.out << "</body>\n</html>\n";
}

}  // namespace rpgtool
