#include "render/npc.hpp"

#include <algorithm>

#include "render/escape.hpp"
#include "render/html.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr std::int64_t most_boxes = 40;

// Cards are inline blocks, which no browser splits over pages.
constexpr std::string_view card_style = R"(body { font-size: 0 }
article { display: inline-block; vertical-align: top; position: relative; break-inside: avoid;
  width: calc(50% - 3mm); min-height: 82mm; margin: 1.5mm; padding: 3mm 4mm 5mm;
  border: .4mm solid; border-radius: 2mm; font-size: 8pt; line-height: 1.22 }
@media screen and (max-width: 640px) { article { width: 100%; min-height: 0 } }
h2 { font-size: 12pt }
.subtitle { font-style: italic; margin-bottom: 1.5mm }
.scores { display: flex; flex-wrap: wrap; border: solid; border-width: .2mm 0; padding: .6mm 0 }
.scores span { flex: 1 0 30%; text-align: center }
.scores b { font-size: 11pt }
dl { display: grid; grid-template-columns: auto 1fr; gap: .5mm 2mm; margin-top: 1.5mm }
dt { font-weight: bold; font-size: 7pt; padding-top: .3mm; overflow-wrap: normal }
.derived { font-size: 7pt; gap: 0 2mm }
.derived dt { font-weight: normal; padding: 0 }
.derived b { display: inline-block; min-width: 5mm }
.derived i { display: inline-block; width: 2mm; height: 2mm; margin-right: .4mm; border: .15mm solid #555 }
footer { position: absolute; right: 3mm; bottom: 1.5mm; font-size: 6pt; color: #666 }
)";

}  // namespace

NpcWriter::NpcWriter(const NpcRoller& roller, Language language) : roller_(roller), sheet_(roller.sheet()) {
    for (std::size_t i = 0; i < sheet_.items.size(); ++i) {
        labels_.push_back(sheet_.label(i, language));
        if (i == sheet_.name || std::ranges::count(sheet_.subtitle, i) > 0) continue;
        (i < sheet_.attribute_count ? attributes_ : (i < sheet_.number_count() ? derived_ : fields_))
            .push_back(i);
    }
}

void NpcWriter::open(const Page& page) const {
    if (page.format == Format::html) {
        open_html(page, sheet_.title.empty() ? page.tr("Characters") : sheet_.title, card_style);
    }
}

void NpcWriter::close(const Page& page) const {
    if (page.format == Format::html) close_html(page);
}

void NpcWriter::write(const Page& page, const Npc& npc, const Stamp& stamp) const {
    switch (page.format) {
        case Format::json: return write_json(page, npc, stamp);
        case Format::csv: return write_csv(page, npc, stamp);
        case Format::html: return write_html(page, npc, stamp);
        case Format::quiet: page.out << printable(npc.name) << '\n'; return;
        case Format::markdown:
            if (stamp.first && stamp.seed) {
                page.out << '*' << markdown_escaped(seed_line(page.language, *stamp.seed, stamp.index))
                         << "*\n";
            }
            page.out << (stamp.first && !stamp.seed ? "" : "\n");
            return write_markdown(page, npc, "## ");
        default: return write_text(page, npc, stamp);
    }
}

std::string NpcWriter::subtitle(const Npc& npc) const {
    return joined(sheet_.subtitle, " · ", [&](std::size_t i) {
        return i < sheet_.number_count() ? labels_[i] + " " + npc.texts[i] : npc.texts[i];
    });
}

void NpcWriter::write_json(const Page& page, const Npc& npc, const Stamp& stamp) const {
    write_json_line(page.out, [&](Json& json) {
        const auto members = [&](std::size_t first, std::size_t last, const auto& values) {
            json.object([&] {
                for (std::size_t i = first; i < last; ++i) {
                    if (i != sheet_.name) json.named(sheet_.items[i].key).value(values[i]);
                }
            });
        };
        json.key("name").value(npc.name);
        json.key("method").value(roller_.method_name());
        json.key("attributes");
        members(0, sheet_.attribute_count, npc.numbers);
        json.key("derived");
        members(sheet_.attribute_count, npc.numbers.size(), npc.numbers);
        json.key("fields");
        members(npc.numbers.size(), npc.texts.size(), npc.texts);
        write_stamp(json, stamp);
    });
}

void NpcWriter::write_csv(const Page& page, const Npc& npc, const Stamp& stamp) const {
    CsvRow row(stamp.first);
    row.add("name", npc.name);
    row.add("method", roller_.method_name());
    for (std::size_t i = 0; i < npc.texts.size(); ++i) {
        if (i != sheet_.name) row.add_named(sheet_.items[i].key, npc.texts[i]);
    }
    row.add(stamp);
    row.write(page.out);
}

void NpcWriter::write_text(const Page& page, const Npc& npc, const Stamp& stamp) const {
    const std::size_t width = std::clamp<std::size_t>(page.width, 40, 100) - 1;
    if (!stamp.first && stamp.recorder == nullptr) page.out << '\n';
    page.out << page.inked(Ink::strong, printable(npc.name))
             << (sheet_.subtitle.empty() ? "" : " · " + printable(subtitle(npc))) << '\n';
    for (const Items* numbers : {&attributes_, &derived_}) {
        std::size_t used = 0;
        for (const std::size_t i : *numbers) {
            const std::size_t size = 3 + display_width(labels_[i]) + npc.texts[i].size();
            if (used > 0 && used + size > width) page.out << '\n';
            used = used + size > width ? size : used + size;
            page.out << "  " << printable(labels_[i]) << ' ' << page.inked(Ink::strong, npc.texts[i]);
        }
        if (used > 0) page.out << '\n';
    }
    std::size_t column = 0;
    for (const std::size_t i : fields_) column = std::max(column, display_width(labels_[i]) + 2);
    for (const std::size_t i : fields_) {
        page.out << "  " << page.inked(Ink::cool, padded(printable(labels_[i]), column))
                 << joined(wrapped(printable(npc.texts[i]), width - std::min(column + 2, width / 2)),
                           "\n" + padded("", column + 2))
                 << '\n';
    }
}

void NpcWriter::write_markdown(const Page& page, const Npc& npc, std::string_view heading) const {
    const auto pair = [&](std::size_t i) {
        return formatted("**{}:** {}", markdown_escaped(labels_[i]), markdown_escaped(npc.texts[i]));
    };
    page.out << heading << markdown_escaped(npc.name) << '\n';
    if (!sheet_.subtitle.empty()) page.out << "\n*" << markdown_escaped(trimmed(subtitle(npc))) << "*\n";
    for (const Items* numbers : {&attributes_, &derived_}) {
        if (!numbers->empty()) page.out << '\n' << joined(*numbers, " · ", pair) << '\n';
    }
    if (!fields_.empty()) page.out << "\n- " << joined(fields_, "\n- ", pair) << '\n';
}

void NpcWriter::write_note(const Page& page, const Npc& npc, const Stamp& stamp) const {
    // A JSON string is also a YAML string, whatever it holds.
    const auto property = [&](const std::string& key, const auto& value) {
        const bool plain = is_letter(key[0]) && key.size() > 3 &&
                           std::ranges::all_of(key, [](char c) { return is_letter(c) || c == '_'; }) &&
                           folded(key) != "null" && folded(key) != "true" && folded(key) != "false";
        plain ? void(page.out << key) : write_json_string(page.out, key);
        Json(page.out << ": ").value(value);
        page.out << '\n';
    };
    page.out << "---\n";
    property("name", npc.name);
    for (std::size_t i = 0; i < npc.texts.size(); ++i) {
        if (i != sheet_.name) {
            i < npc.numbers.size() ? property(sheet_.items[i].key, npc.numbers[i])
                                   : property(sheet_.items[i].key, npc.texts[i]);
        }
    }
    property("seed", stamp.seed);
    property("index", stamp.index);
    page.out << "---\n\n";
    write_markdown(page, npc, "# ");
}

void NpcWriter::write_html(const Page& page, const Npc& npc, const Stamp& stamp) const {
    Buffer& out = page.out;
    out << "<article>\n<h2>" << xml_escaped(npc.name) << "</h2>\n<p class=\"subtitle\">"
        << xml_escaped(subtitle(npc)) << "</p>\n<p class=\"scores\">";
    for (const std::size_t i : attributes_) {
        out << "<span>" << xml_escaped(labels_[i]) << " <b>" << npc.numbers[i] << "</b></span>";
    }
    out << "</p>\n<dl class=\"derived\">\n";
    for (const std::size_t i : derived_) {
        const bool boxed =
            std::ranges::count(sheet_.tracks, i) > 0 && npc.numbers[i] > 0 && npc.numbers[i] <= most_boxes;
        out << "<dt>" << xml_escaped(labels_[i]) << "</dt><dd><b>" << npc.numbers[i] << "</b>"
            << repeated("<i></i>", boxed ? static_cast<std::size_t>(npc.numbers[i]) : 0) << "</dd>\n";
    }
    out << "</dl>\n<dl>\n";
    for (const std::size_t i : fields_) {
        out << "<dt>" << xml_escaped(labels_[i]) << "</dt><dd>" << xml_escaped(npc.texts[i]) << "</dd>\n";
    }
    out << "</dl>\n";
    if (stamp.seed) {
        out << "<footer>" << xml_escaped(seed_line(page.language, *stamp.seed, stamp.index)) << "</footer>\n";
    }
    out << "</article>\n";
}

}  // namespace rpgtool
