#include "render/roll/shared.hpp"

// One record of a roll, in whichever format is asked for.

namespace rpgtool {
namespace {

using namespace syntax;

void write_die(Json& json, const RolledDie& die) {
    json.key("face").value(die.face);
    json.key("value").value(die.value);
    if (die.rerolled) json.key("rerolled").value(true);
    if (die.exploded) json.key("exploded").value(true);
    if (die.added) json.key("added").value(true);
    if (die.dropped) json.key("dropped").value(true);
    if (die.success) json.key("success").value(true);
    if (die.failure) json.key("failure").value(true);
}

void write_pool_members(Json& json, const PoolRecord& record) {
    const CheckedPool& pool = record.pool;
    const RolledPool& roll = record.roll;
    const PoolSetup& setup = pool.setup;
    json.key("rules").value(pool.rules);
    json.key("dice").value(setup.dice);
    json.key("difficulty").value(setup.difficulty);
    json.key("explode").value(setup.again != Pool::none);
    if (pool.hunger) json.key("hunger").value(setup.special.count);
    json.key("waves").value(roll.waves);
    if (std::ranges::any_of(roll.dice, &PoolDie::is_replaced)) {
        json.key("rerolled").array([&] {
            for (std::size_t place = 1; place <= roll.dice.size(); ++place) {
                if (roll.dice[place - 1].is_replaced) json.value(place);
            }
        });
    }
    json.key("successes").value(roll.successes);
    json.key("ones").value(roll.ones);
    json.key("total").value(roll.total);
    json.key("outcome").value(roll.outcome);
    json.key("detail").value(roll.detail);
}

void write_value(Json& json, const RollRecord& record, const RolledNode& result) {
    json.key("total").value(record.total_of(result));
    if (const auto outcome = record.outcome_of(result)) json.key("outcome").value(*outcome);
}

void write_result(Json& json, const RollRecord& record, const RolledNode& rolled) {
    const RolledNode& result = within_calls(rolled);
    if (const PoolRecord* const pool = record.pool_of(result)) return write_pool_members(json, *pool);
    write_value(json, record, result);
    if (result.node->as<Contest>() == nullptr) return;
    json.key("contest").object([&] {
        json.key("first").value(result.parts[0].total);
        json.key("second").value(result.parts[1].total);
        json.key("winner").value(winner_by(result.total));
    });
}

/// The pools and dice terms within the parts. A pool that is itself a result is written there instead.
template <class IsResult>
void write_dice(Json& json, const RollRecord& record, std::span<const RolledNode> parts,
                const IsResult& is_result) {
    std::vector<const PoolRecord*> pools;
    for (const RolledNode& rolled : parts) {
        for_each_rolled<PoolCall>(rolled, [&](const RolledNode& call) {
            if (!is_result(call)) pools.push_back(record.pool_of(call));
        });
    }
    if (!pools.empty())
        json.key("pools").objects(pools, [&](const PoolRecord* pool) { write_pool_members(json, *pool); });
    const auto write_term = [&](const RolledNode& term) {
        json.object([&] {
            json.key("term").value(record.program.text_of(term.node->source));
            json.key("total").value(term.total);
            json.key("dice").objects(term.dice, [&](const RolledDie& die) { write_die(json, die); });
        });
    };
    json.key("terms").array([&] {
        for (const RolledNode& rolled : parts) for_each_rolled<DiceNode>(rolled, write_term);
    });
}

void write_names(Json& json, const RollRecord& record) {
    std::vector<std::pair<std::string_view, const RolledNode*>> names;
    const RolledNode& block =
        record.program.is_one_call() ? record.roll.root.parts.front() : record.roll.root;
    const RolledNode* part = block.parts.begin();
    for (const Statement& statement : std::get<StatementBlock>(block.node->form).statements) {
        if (statement.slot) {
            std::erase_if(names, [&](const auto& earlier) { return earlier.first == statement.name; });
            names.emplace_back(statement.name, part);
        }
        ++part;
    }
    if (names.empty()) return;
    json.key("names").object([&] {
        for (const auto& [name, rolled] : names) {
            if (rolled->node->type == Type::words) {
                json.named(name).value(record.roll.words[rolled->total]);
            } else {
                json.named(name).value(rolled->total);
            }
        }
    });
}

/// In a ranking, the character's name is padded to `width`.
Section section_of(const Page& page, const RollRecord& record, const Provenance& provenance,
                   std::size_t width = 0) {
    std::vector<Line> lines =
        roll_lines(page, record, provenance.recorder != nullptr ? Working::in_full : Working::brief);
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
    Section& section = document.sections.emplace_back(section_of(page, record, provenance));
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

void write_roll_members(Json& json, const RollRecord& record) {
    const Program& program = record.program;
    const RolledParts& parts = record.roll.root.parts;
    const auto write_label = [&] {
        if (!program.label.empty()) json.key("label").value(program.label);
    };
    if (is_plain_pool(program)) {
        write_result(json, record, parts.back());
        return write_label();
    }
    json.key("expression").value(program.text);
    write_label();
    const bool has_several = program.result_count() > 1;
    (has_several ? write_value : write_result)(json, record, parts.back());
    write_names(json, record);
    write_dice(json, record, parts, [&](const RolledNode& call) {
        return std::ranges::any_of(program.statements(), [&](const Statement& each) {
            return !each.slot && &within_calls(*each.value) == call.node;
        });
    });
    if (!has_several) return;
    json.key("results").array([&] {
        record.for_each_statement([&](const Statement& statement, const RolledNode& result) {
            if (statement.slot) return;
            json.object([&] {
                json.key("expression").value(program.text_of(statement.source));
                write_result(json, record, result);
                write_dice(json, record, {&result, 1},
                           [&](const RolledNode& call) { return &call == &within_calls(result); });
            });
        });
    });
}

void write_dice_members(Json& json, const RollRecord& record, std::span<const RolledNode> parts) {
    write_dice(json, record, parts, [](const RolledNode&) { return false; });
}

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
    entries_.push_back(
        {record.total_of(last).value_or(0), section_of(page, record, provenance, name_width_)});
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
