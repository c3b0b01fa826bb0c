
#include <utility>

#include "notation/odds.hpp"
#include "render/roll/shared.hpp"
#include "text/unicode.hpp"

// One record of a roll, in whichever format is asked for.

namespace rpgtool {
namespace {

using namespace syntax;

/// In a ranking, the character's name is padded to `width`.
Section section_of(const Page& page, const RollRecord& record, std::size_t width = 0) {
    std::vector<Line> lines = roll_lines(page, record);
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

void write_record(Json& json, const RollRecord& record, const Provenance& provenance) {
    if (!record.character.empty()) json.key("character").value(record.character);
    write_roll_members(json, record);
    write_provenance(json, provenance);
}

/// Adds the faces of each term and each wave.
void add_faces(const RollRecord& record, const RolledNode& rolled, std::vector<std::string>& handfuls) {
    for (const RolledNode& part : rolled.parts) add_faces(record, part, handfuls);
    if (rolled.node->as<DiceNode>() != nullptr) {
        handfuls.push_back(
            joined(rolled.dice, " ", [](const RolledDie& die) { return std::to_string(die.face); }));
    } else if (const PoolRecord* const pool = record.pool_of(rolled)) {
        for (const std::vector<int>& wave : pool->roll.waves) handfuls.push_back(joined(wave, " "));
    }
}

/// A row for each result. Pools and notation share their columns, since one run may roll both.
void write_roll_rows(const Page& page, const RollRecord& record, const Provenance& provenance) {
    const Program& program = record.program;
    bool is_first = provenance.first;
    std::vector<std::string> faces;
    record.for_each_statement([&](const Statement& statement, const RolledNode& rolled) {
        add_faces(record, rolled, faces);
        if (statement.slot) return;
        const RolledNode& result = within_calls(rolled);
        CsvRow csv(page, std::exchange(is_first, false));
        if (!record.character.empty()) csv.add("character", record.character);
        const PoolRecord* const pool = record.pool_of(result);
        const auto for_pools = [&](std::string_view column, const auto& value) {
            csv.add(column, pool != nullptr ? std::optional(value()) : std::nullopt);
        };
        csv.add("expression", program.result_count() > 1 ? program.text_of(statement.source) : program.text);
        csv.add("label", program.label);
        csv.add("faces", joined(std::exchange(faces, {}), " | "));
        csv.add("total", record.total_of(result));
        for_pools("rules", [&] { return pool->pool.rules; });
        for_pools("dice", [&] { return pool->pool.setup.dice; });
        csv.add("difficulty", pool != nullptr ? pool->pool.setup.difficulty : std::nullopt);
        for_pools("successes", [&] { return pool->roll.successes; });
        for_pools("ones", [&] { return pool->roll.ones; });
        csv.add("outcome", result.node->as<Contest>() != nullptr ? name_of(winner_by(result.total))
                                                                 : record.outcome_of(result));
        csv.add("detail", pool != nullptr ? pool->roll.detail : std::nullopt);
        add_provenance(csv, provenance);
        csv.write();
    });
}

void write_results(Buffer& out, const RollRecord& record) {
    bool is_first = true;
    record.for_each_statement([&](const Statement& statement, const RolledNode& result) {
        if (statement.slot) return;
        if (!std::exchange(is_first, false)) out << '\t';
        if (result.node->type == Type::words) {
            out << printable(record.roll.words[result.total]);
        } else {
            out << result.total;
        }
    });
    out << '\n';
}

}  // namespace

void write_roll(const Page& page, const RollRecord& record, const Provenance& provenance) {
    page.offer({
        .text = [&] { write_text(page, record, provenance); },
        .json = [&](Json& json) { write_record(json, record, provenance); },
        .rows = [&] { write_roll_rows(page, record, provenance); },
        .values = [&] { write_results(page.out, record); },
    });
}

void Ranking::add(const Page& page, const RollRecord& record, const Provenance& provenance) {
    if (!page.format.is_plain_text) return write_roll(page, record, provenance);
    const RolledNode& last = record.roll.root.parts.back();
    entries_.push_back({record.total_of(last).value_or(0), section_of(page, record, name_width_)});
}

void Ranking::write(const Page& page, bool is_first) && {
    std::ranges::stable_sort(entries_, std::greater(), &Entry::total);
    Document document;
    for (Entry& entry : entries_) {
        entry.text.set_apart = document.sections.empty() ? !is_first : entry.text.parts.size() > 1;
        document.sections.push_back(std::move(entry.text));
    }
    page.offer({.text = [&] { page.write(document); }});
}

}  // namespace rpgtool
