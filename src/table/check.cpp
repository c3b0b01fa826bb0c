#include "table/check.hpp"

// The checks of a table: numbers with no row, rows out of reach, and references that never end.

namespace rpgtool {
namespace {

/// The numbers that can come up and have no row.
Ranges gaps_of(const Table& table, const TableDie& die) {
    Ranges taken = table.drawn;
    for (const RowRange& each : die.ranges()) taken.push_back(each.range);
    std::ranges::sort(taken, {}, &Range::low);

    Ranges gaps;
    auto row = taken.begin();
    std::int64_t covered = -Range::open;
    for (const Range numbers : die.reach()) {
        for (; row != taken.end() && row->low <= numbers.high; ++row) {
            const std::int64_t next = std::max(covered + 1, numbers.low);
            if (next < row->low) gaps.push_back({next, row->low - 1});
            covered = std::max(covered, row->high);
        }
        if (covered < numbers.high) gaps.push_back({std::max(covered + 1, numbers.low), numbers.high});
    }
    return gaps;
}

/// Numbers with no row, and rows out of reach.
std::vector<Problem> coverage_problems(const Table& table, const TableDie& die) {
    const std::string& notation = die.spelling();
    const std::vector<bool> reached = die.reached(table.rows.size());
    if (std::ranges::count(reached, true) == 0) {
        return {{Severity::error, table.line,
                 message("{} cannot reach any row; mend the die or the numbers", notation)}};
    }

    std::vector<Problem> problems;
    if (const Ranges gaps = gaps_of(table, die); !gaps.empty()) {
        problems.push_back({Severity::warning, table.line,
                            message("on {} there is no row for {}, which is rolled again", notation,
                                    shortened(joined(gaps, ", ", range_text)))});
    }
    if (die.modifier()) return problems;  // Rows out of reach are what was asked for.
    for (const auto& [range, row] : die.ranges()) {
        if (reached[row]) continue;
        problems.push_back({Severity::warning, table.rows[row].line,
                            message("{} cannot reach the row for {}", notation, range_text(range))});
    }
    return problems;
}

/// One way of rolling a table, and for each row that it can land on, the ways that the row rolls in turn.
struct Node {
    TableUse use;
    std::optional<std::int64_t> modifier;
    std::vector<std::vector<std::size_t>> rows;
    bool ends = false;
};

class ReferenceGraph {
public:
    std::size_t node_for(const Reference& reference, std::optional<std::int64_t> modifier = {}) {
        // A number, like a modifier, may reach rows that the die cannot.
        if (!modifier && reference.row_by == RowBy::number) modifier = 0;
        const auto [place, added] = places_.try_emplace({reference.use, modifier.has_value()}, nodes.size());
        if (added) nodes.push_back({reference.use, modifier, {}});
        return place->second;
    }

    void add_rows(std::size_t index, const TableDie& die) {
        const TableUse use = nodes[index].use;
        const std::vector<bool> reached = die.reached(use.table->rows.size());
        bool ends = std::ranges::count(reached, true) == 0;
        for (std::size_t row = 0; row < reached.size(); ++row) {
            std::vector<std::size_t> next;
            for (const Entry& cell : cells_of(use, row)) {
                for (const Reference& other : references_in(cell.pieces)) {
                    const std::size_t node = node_for(other);
                    if (other.certainty == Certainty::always) next.push_back(node);
                }
            }
            if (reached[row] && next.empty()) ends = true;
            if (reached[row] && !ends) nodes[index].rows.push_back(std::move(next));
        }
        nodes[index].ends = ends;
    }

    /// Marks the nodes that can finish within the limit on depth.
    void find_ends() {
        for (int depth = 1; depth <= max_reference_depth; ++depth) {
            std::vector<Node*> ending;
            for (Node& node : nodes) {
                const auto finishes = [&](const auto& row) {
                    return std::ranges::all_of(row, [&](std::size_t i) { return nodes[i].ends; });
                };
                if (!node.ends && std::ranges::any_of(node.rows, finishes)) ending.push_back(&node);
            }
            if (ending.empty()) return;
            for (Node* node : ending) node->ends = true;
        }
    }

    /// Why a node cannot finish. The nodes on its path go into `told`, so that each loop is reported once.
    Message explain_endless(std::size_t start, std::set<std::size_t>& told) const {
        std::vector<std::size_t> path;
        std::size_t at = start;
        while (told.insert(at).second) {
            path.push_back(at);
            const std::vector<std::size_t>& row = nodes[at].rows.front();
            const auto next = std::ranges::find_if(row, [&](std::size_t i) { return !nodes[i].ends; });
            if (next == row.end()) {
                return message_with(ErrorCode::over_limit,
                                    "references from here go past the limit of {} deep; shorten the chain",
                                    max_reference_depth);
            }
            at = *next;
        }
        path.erase(path.begin(), std::ranges::find(path, at));
        if (path.empty()) return "";
        path.push_back(at);
        return message(
            "these references can never end: {}; give one of the tables a row that refers to none of them",
            joined(path, " → ", [&](std::size_t i) { return nodes[i].use.table->name; }));
    }

    std::deque<Node> nodes;

private:
    std::map<std::pair<TableUse, bool>, std::size_t> places_;
};

}  // namespace

std::vector<Finding> check_tables(Resolver& resolver, const std::vector<Reference>& roots,
                                  std::optional<std::int64_t> modifier) {
    std::vector<Finding> findings;
    const auto report = [&](const Table& table, const Problem& problem) {
        findings.push_back({problem.severity, message("{}: {}", table.place(problem.line), problem.message)});
    };
    ReferenceGraph graph;
    for (const Reference& root : roots) graph.node_for(root, modifier);
    std::set<const Table*> tables;
    std::set<std::pair<const TableDie*, bool>> dice;
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        const TableUse use = graph.nodes[i].use;
        resolver.resolve(*use.table);
        if (tables.insert(use.table).second) {
            for (const Problem& problem : use.table->problems) report(*use.table, problem);
        }
        graph.nodes[i].ends = use.die >= use.table->dice.size();
        if (graph.nodes[i].ends) continue;
        const TableDie& own = die_of(use);
        std::optional<TableDie> modified;
        if (graph.nodes[i].modifier) modified = own.with_modifier(graph.nodes[i].modifier);
        const TableDie& die = modified ? *modified : own;
        if (dice.emplace(&own, modified.has_value()).second) {
            for (const Problem& problem : coverage_problems(*use.table, die)) report(*use.table, problem);
        }
        graph.add_rows(i, die);
    }
    graph.find_ends();
    std::set<std::size_t> told;
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        const Message cause = graph.nodes[i].ends ? "" : graph.explain_endless(i, told);
        const Table& table = *graph.nodes[i].use.table;
        if (!cause.empty()) report(table, {Severity::error, table.line, cause});
    }
    return findings;
}

std::vector<Finding> shared_names(const std::vector<TableFile*>& files) {
    std::vector<Finding> findings;
    std::map<std::string, const TableFile*> first_with;
    for (const TableFile* file : files) {
        for (const Table& table : file->tables) {
            const TableFile* const first = first_with.try_emplace(folded(table.name), file).first->second;
            if (first == file) continue;
            findings.push_back(
                {Severity::warning,
                 message("{}: {} has a table '{}' too; rename one, or name its file when you roll it",
                         table.place(table.line), first->path.string(), table.name)});
        }
    }
    return findings;
}

std::vector<Message> prepare_tables(Resolver& resolver, const std::vector<Reference>& roots,
                                    std::optional<std::int64_t> modifier) {
    constexpr std::size_t most_warnings = 10;
    std::vector<Message> warnings;
    for (Finding& finding : check_tables(resolver, roots, modifier)) {
        if (finding.severity == Severity::error) throw Error(finding.text);
        warnings.push_back(std::move(finding.text));
    }
    if (warnings.size() > most_warnings) {
        warnings[most_warnings - 1] = message("and {} more", warnings.size() - most_warnings + 1);
        warnings.resize(most_warnings);
    }
    return warnings;
}

}  // namespace rpgtool
