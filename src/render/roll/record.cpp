#include "render/roll/record.hpp"

#include <utility>

#include "render/roll.hpp"
#include "render/roll/text.hpp"
#include "render/roll/wording.hpp"
#include "text/unicode.hpp"

// One record of a roll, in whichever format is asked for.

namespace rpgtool {
namespace {

using namespace syntax;

/// `width` is that of the names that it stands among.
Section section_of(const Page& page, const RollRecord& record, std::size_t width = 0) {
    std::vector<Line> lines = roll_lines(page, record.program, record.roll);
    if (!record.character.empty()) {
        const bool is_indented = lines.front().parts.front().text.starts_with(' ');
        if (is_indented) lines.insert(lines.begin(), Line());
        Line named(padded(printable(record.character) + ":", lines.size() > 1 ? 0 : width + 1), Ink::cool);
        named.add(is_indented ? "" : " ");
        std::vector<Inked>& parts = lines.front().parts;
        parts.insert(parts.begin(), named.parts.begin(), named.parts.end());
    }
    Section section;
    for (Line& line : lines) section.parts.emplace_back(std::move(line));
    return section;
}

void write_text(const Page& page, const RollRecord& record, const Provenance& provenance) {
    Document document;
    Section& section = document.sections.emplace_back(section_of(page, record));
    const bool runs_on = section.parts.size() > 1 && !is_plain_pool(record.program);
    section.set_apart = runs_on && !provenance.first && provenance.recorder == nullptr;
    page.write(document);
}

void write_in_full(const Page& page, const RollRecord& record, const Provenance& provenance) {
    if (page.medium() == Medium::json) {
        write_json_line(page.out, [&](Json& json) {
            if (!record.character.empty()) json.key("character").value(record.character);
            write_roll_members(json, record);
            write_provenance(json, provenance);
        });
    } else if (page.medium() == Medium::csv) {
        write_roll_rows(page, record, provenance);
    } else if (page.medium() == Medium::bare) {
        page.out << bare_results(record) << '\n';
    } else {
        write_text(page, record, provenance);
    }
}

}  // namespace

std::string bare_results(const RollRecord& record) {
    std::string results;
    std::string_view gap;
    record.for_each_statement([&](const Statement& statement, const RolledNode& result) {
        if (statement.slot) return;
        const bool is_words = result.node->type == Type::words;
        results += std::exchange(gap, "\t");
        results += is_words ? printable(record.roll.words[result.total]) : std::to_string(result.total);
    });
    return results;
}

void write_roll(const Page& page, const RollRecord& record, const Provenance& provenance) {
    const RolledLine& roll = record.roll;
    if (page.medium() != Medium::bare || roll.root.parts.size() > 1 || roll.words.size() > 0)
        return write_in_full(page, record, provenance);
    page.out << roll.total() << '\n';
}

void Ranking::add(const Page& page, const RollRecord& record) {
    const RolledNode& last = record.roll.root.parts.back();
    places_.push_back({record.total_of(last).value_or(0), section_of(page, record, name_width_)});
}

void Ranking::write(const Page& page, bool is_first) && {
    std::ranges::stable_sort(places_, std::greater(), &Place::total);
    Document document;
    for (Place& place : places_) {
        place.text.set_apart = document.sections.empty() ? !is_first : place.text.parts.size() > 1;
        document.sections.push_back(std::move(place.text));
    }
    page.write(document);
}

}  // namespace rpgtool
