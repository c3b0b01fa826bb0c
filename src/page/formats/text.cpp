
#include "page/page.hpp"
#include "page/text_chart.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// A Document as plain text, in colour on a terminal.

namespace rpgtool {
namespace to_text {

/// Long lines are hard to read, however wide the terminal is.
std::size_t reading_width(const Page& page) {
    return std::clamp<std::size_t>(page.width, 40, 100);
}

void write_part(const Page& page, const Line& line) {
    for (const Inked& part : line.parts) {
        const std::string text = page.inked(part.ink, printable(part.text));
        page.out << (part.also_strong ? page.inked(Ink::strong, text) : text);
    }
    page.out << '\n';
}

void write_part(const Page& page, const Paragraph& paragraph) {
    if (paragraph.text.empty()) return;
    page.out << page.inked(paragraph.ink, joined(wrapped(printable(paragraph.text), page.width - 1), "\n"))
             << '\n';
}

void write_part(const Page& page, const Subheading& subheading) {
    page.out << '\n';
    write_part(page, Line(subheading.text, Ink::strong));
}

void write_side_by_side(const Page& page, const std::vector<Fact>& facts) {
    const std::size_t width = reading_width(page) - 1;
    std::size_t used = 0;
    for (const Fact& fact : facts) {
        const std::size_t size = 3 + display_width(fact.label) + fact.value.size();
        if (used > 0 && used + size > width) {
            page.out << '\n';
            used = 0;
        }
        used += size;
        page.out << "  " << printable(fact.label) << ' ' << page.inked(Ink::strong, printable(fact.value));
    }
    if (used > 0) page.out << '\n';
}

void write_part(const Page& page, const Facts& facts) {
    if (facts.layout != FactsLayout::list) return write_side_by_side(page, facts.facts);
    const std::size_t width = reading_width(page) - 1;
    std::size_t column = 0;
    for (const Fact& fact : facts.facts) column = std::max(column, display_width(fact.label) + 2);
    for (const Fact& fact : facts.facts) {
        std::vector<std::string> lines;
        for (const std::string_view line : lines_in(fact.value)) {
            std::ranges::move(wrapped(printable(line), width - std::min(column + 2, width / 2)),
                              std::back_inserter(lines));
        }
        page.out << "  " << page.inked(Ink::cool, padded(printable(fact.label), column))
                 << joined(lines, "\n" + padded("", column + 2)) << '\n';
    }
}

void write_part(const Page& page, const TextTable& table) {
    Ink ink = Ink::faint;
    for (const std::string& line : lines_of(table)) {
        page.out << page.inked(ink, printable(line)) << '\n';
        ink = Ink::plain;
    }
}

void write_part(const Page& page, const Chart& chart) {
    write_text_chart(page, chart);
}

void write_part(const Page& page, const BarTable& bars) {
    write_text_bars(page, bars);
}

void write_part(const Page& page, const Figure& figure) {
    figure.lines(page.on_screen ? std::optional(page.width) : std::nullopt, [&](const Line& line) {
        for (const Inked& part : line.parts) page.out << page.inked(part.ink, part.text);
        page.out << '\n';
        page.out.spill();
    });
    const std::vector<std::string> legend = figure.legend();
    if (legend.empty()) return;
    for (const std::string& line : flowed(legend, "   ", page.width - 1))
        page.out << page.inked(Ink::faint, line) << '\n';
}

void write_part(const Page& page, const KeyEntry& entry) {
    constexpr std::string_view indent = "    ";
    const auto paragraph = [&](const std::string& text) {
        return joined(wrapped(printable(text), reading_width(page) - indent.size() - 1),
                      formatted("\n{}", indent)) +
               '\n';
    };
    page.out << page.inked(Ink::strong, entry.number ? formatted("{:>2}. ", *entry.number) : "  - ")
             << paragraph(entry.heading + ". " + entry.lead);
    for (const Fact& fact : entry.facts)
        page.out << indent << paragraph(formatted("{}: {}", fact.label, fact.value));
    page.out.spill();
}

/// Blank entries are only of use on paper.
void write_part(const Page& page, const Key& key) {
    if (std::ranges::all_of(key.entries, &KeyEntry::is_blank)) return;
    page.out << '\n';
    for (const KeyEntry& entry : key.entries) {
        if (!entry.is_blank()) write_part(page, entry);
    }
}

void write_heading(const Page& page, const Heading& heading) {
    Line line(heading.title, Ink::strong);
    if (heading.subtitle) line.add(" · " + *heading.subtitle);
    write_part(page, line.add(heading.aside));
}

/// A section's seed is left out, since a batch prints its seed once.
void write(const Page& page, const Document& document) {
    for (const Section& section : document.sections) {
        if (section.set_apart) page.out << '\n';
        if (section.heading) write_heading(page, *section.heading);
        for (const Part& part : section.parts)
            std::visit([&](const auto& each) { write_part(page, each); }, part);
    }
}

constexpr auto extensions = spelled("", ".txt");

}  // namespace to_text

extern const OutputFormat text_format{.id = Format::text,
                                      .name = "text",
                                      .extensions = to_text::extensions,
                                      .takes = {OutputKind::text, OutputKind::document, OutputKind::chart},
                                      .write = to_text::write,
                                      .is_plain_text = true,
                                      .maps_in_characters = true};

}  // namespace rpgtool
