#include "page/escape.hpp"
#include "page/writers.hpp"
#include "text/strings.hpp"

// A Document as Markdown. Each part starts with the empty line that sets it apart.

namespace rpgtool {
namespace to_markdown {

std::string with_breaks(std::string_view text) {
    return joined(lines_in(text), "<br>", markdown_escaped);
}

void write_part(const Page& page, const Paragraph& paragraph) {
    // Neither spaces nor "3." at its start may make it code or a list.
    std::string text = with_breaks(trimmed(paragraph.text));
    const std::size_t digits = digits_at(text);
    if (digits > 0 && text.find_first_of(".)") == digits) text.insert(digits, 1, '\\');
    page.out << '\n' << text << '\n';
}

void write_part(const Page& page, const Subheading& subheading) {
    page.out << "\n## " << markdown_escaped(subheading.text) << '\n';
}

void write_part(const Page& page, const Facts& facts) {
    if (facts.facts.empty()) return;
    const auto text_of = [](const Fact& fact) {
        return formatted("**{}:** {}", markdown_escaped(fact.label), with_breaks(fact.value));
    };
    if (facts.layout == FactsLayout::list) {
        page.out << "\n- " << joined(facts.facts, "\n- ", text_of) << '\n';
    } else {
        page.out << '\n' << joined(facts.facts, " · ", text_of) << '\n';
    }
}

/// Results offer these only as text or as a chart, and this format takes neither.
void write_part(const Page& /*page*/, const std::variant<Line, TextTable, Chart, BarTable>& /*part*/) {
    throw std::logic_error("a document has a part that is only for a terminal or a chart");
}

void write_part(const Page& page, const Figure& figure) {
    page.out << "\n```\n";
    figure.lines(std::nullopt, [&](const Line& line) {
        page.out << line.text();
        page.out << '\n';
        page.out.spill();
    });
    constexpr std::size_t legend_width = 80;
    page.out << '\n' << joined(flowed(figure.legend(), "   ", legend_width), "\n") << "\n```\n";
}

void write_part(const Page& page, const KeyEntry& entry) {
    page.out << "\n## " << (entry.number ? formatted("{}. ", *entry.number) : "")
             << markdown_escaped(entry.heading) << '\n';
    if (!entry.lead.empty()) page.out << "\n> " << markdown_escaped(entry.lead) << '\n';
    write_part(page, Facts{FactsLayout::list, entry.facts});
    page.out.spill();
}

void write_part(const Page& page, const Key& key) {
    for (const KeyEntry& entry : key.entries) write_part(page, entry);
}

std::string in_italics(std::string_view text) {
    return formatted("*{}*\n", markdown_escaped(trimmed(text)));
}

/// The seed is shown once above a batch of cards, and under the map of each sheet.
void write_section(const Page& page, const Section& section, bool first) {
    const bool is_card = section.kind == SectionKind::card;
    if (is_card && first && !section.source.empty()) page.out << in_italics(section.source) << '\n';
    if (section.set_apart) page.out << '\n';
    if (section.heading) {
        page.out << (is_card ? "## " : "# ") << markdown_escaped(section.heading->title) << '\n';
        if (section.heading->subtitle) page.out << '\n' << in_italics(*section.heading->subtitle);
    }
    for (const Part& part : section.parts) {
        std::visit([&](const auto& each) { write_part(page, each); }, part);
        if (std::holds_alternative<Figure>(part) && !section.source.empty())
            page.out << '\n' << in_italics(section.source);
    }
}

}  // namespace to_markdown

void write_markdown(const Page& page, const Document& document) {
    for (const Section& section : document.sections) {
        to_markdown::write_section(page, section,
                                   document.starts_here && &section == &document.sections.front());
    }
}

}  // namespace rpgtool
