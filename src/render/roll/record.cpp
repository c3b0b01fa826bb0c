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

void write_text(const Page& page, const RollRecord& record, const Stamp& stamp) {
    std::vector<Line> lines = roll_lines(page, record.program, record.roll);
    const bool runs_on = lines.size() > 1 && !is_plain_pool(record.program);
    Document document;
    Section& section = document.sections.emplace_back();
    section.set_apart = runs_on && !stamp.first && stamp.recorder == nullptr;
    for (Line& line : lines) section.parts.emplace_back(std::move(line));
    page.write(document);
}

void write_bare(const Page& page, const RollRecord& record) {
    std::string_view gap;
    record.for_each_statement([&](const Statement& statement, const RolledNode& result) {
        if (statement.slot) return;
        const bool is_words = result.node->type == Type::words;
        page.out << std::exchange(gap, "\t")
                 << (is_words ? printable(record.roll.words[result.total]) : std::to_string(result.total));
    });
    page.out << '\n';
}

[[gnu::noinline]] void write_in_full(const Page& page, const RollRecord& record, const Stamp& stamp) {
    if (page.medium() == Medium::json) {
        write_json_line(page.out, [&](Json& json) {
            write_roll_members(json, record);
            write_stamp(json, stamp);
        });
    } else if (page.medium() == Medium::csv) {
        write_roll_rows(page, record, stamp);
    } else if (page.medium() == Medium::bare) {
        write_bare(page, record);
    } else {
        write_text(page, record, stamp);
    }
}

}  // namespace

void write_roll(const Page& page, const Program& program, const RolledLine& roll, const Stamp& stamp) {
    if (page.medium() != Medium::bare || roll.root.parts.size() > 1 || roll.words.size() > 0)
        return write_in_full(page, {program, roll}, stamp);
    page.out << roll.total() << '\n';
}

}  // namespace rpgtool
