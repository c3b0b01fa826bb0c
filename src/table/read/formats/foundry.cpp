#include <utility>

#include "files/encoding.hpp"
#include "messages/error.hpp"
#include "messages/names.hpp"
#include "table/named_die.hpp"
#include "table/ranges.hpp"
#include "table/read/cells.hpp"
#include "table/read/foundry_text.hpp"
#include "table/read/html_document.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tree/json_reader.hpp"

// A RollTable that Foundry VTT exported, a list of them, or a pack with one on each line.

namespace rpgtool {
namespace {

constexpr Phrase advice = phrase("export the RollTable from Foundry again, with Export Data");

const JsonValue& member_at(const JsonValue& object, const char* key) {
    static const JsonValue nothing;
    const auto found = object.find(key);
    return found != object.end() ? *found : nothing;
}

std::string text_at(const JsonValue& object, const char* key) {
    const JsonValue& member = member_at(object, key);
    return member.is_string() ? member.get<std::string>() : "";
}

/// The id of "Compendium.world.loot.RollTable.abc".
std::string last_part(const std::string& uuid) {
    return uuid.substr(uuid.rfind('.') + 1);
}

std::string entry_of(const JsonValue& result) {
    const std::string name(trimmed(text_at(result, "name")));
    std::string description = html_to_text(text_at(result, "description"));
    if (name.empty() && description.empty()) description = html_to_text(text_at(result, "text"));
    if (name.empty() || description.empty() || name == description) {
        return from_foundry_text(name.empty() ? description : name);
    }
    return from_foundry_text(name + ": " + description);
}

/// Each version has had its own keys for this.
std::optional<Link> link_of(const JsonValue& result) {
    const JsonValue& type = member_at(result, "type");
    if (type == 0 || type == "text") return std::nullopt;
    const std::string uuid = text_at(result, "documentUuid");
    const std::string collection = text_at(result, "documentCollection") + text_at(result, "collection");
    const std::string name = text_at(result, "name");
    Link link{
        last_part(uuid) + (uuid.empty() ? text_at(result, "documentId") + text_at(result, "resultId") : ""),
        name.empty() ? text_at(result, "text") : name};
    if (collection == "RollTable" || uuid.find("RollTable.") != std::string::npos) return link;

    // An older link to a pack does not say what kind of document that holds.
    const bool is_to_a_pack = uuid.empty() ? collection.find('.') != std::string::npos
                                           : uuid.starts_with("Compendium.") && split(uuid, ".").size() == 4;
    constexpr auto other_kinds =
        spelled("item", "actor", "spell", "journal", "monster", "bestiary", "equipment", "gear", "weapon",
                "armor", "goods", "feat", "macro", "scene");
    const std::string pack = folded(collection + uuid.substr(0, uuid.rfind('.')));
    const auto is_named = [&](std::string_view kind) { return pack.find(kind) != std::string::npos; };
    if (!is_to_a_pack || (!is_named("tables") && std::ranges::any_of(other_kinds, is_named)))
        return std::nullopt;
    link.target = Link::Target::any_document;
    return link;
}

/// An export does not keep its own id, but may say where it came from.
std::vector<std::string> ids_of(const JsonValue& table) {
    const JsonValue& stats = member_at(table, "_stats");
    std::vector ids{text_at(table, "_id"), last_part(text_at(stats, "compendiumSource")),
                    last_part(text_at(member_at(stats, "exportSource"), "uuid")),
                    last_part(text_at(member_at(member_at(table, "flags"), "core"), "sourceId"))};
    std::erase(ids, "");
    return ids;
}

/// With no formula, Foundry numbers the rows afresh by their weights.
std::string range_by_weight(const JsonValue& result, std::int64_t& total) {
    const JsonValue& given = member_at(result, "weight");
    if (given.is_null()) return std::to_string(++total);
    const std::int64_t weight = parse_number<int>(given.dump()).value_or(0);
    if (weight < 1) return "weight=" + given.dump();
    total += weight;
    return range_in_words({total - weight + 1, total});
}

std::string range_of(const JsonValue& result) {
    const auto range = result.find("range");
    if (range == result.end()) return "range=null";
    if (!range->is_array() || range->size() != 2) return range->dump();
    const auto end = [](const JsonValue& number) {
        return number.is_string() ? number.get<std::string>() : number.dump();
    };
    return replaced(end(range->front()) + " to " + end(range->back()) + " ", ".0 ", " ");
}

/// The library keeps no positions, so the rows' lines are found by their "range" keys.
class RangeLines {
public:
    explicit RangeLines(std::string_view text) : text_(text) {}

    int next() {
        const std::size_t at = text_.find("\"range\"");
        if (at == std::string_view::npos) return line_;
        line_ += line_at(text_, at) - 1;
        text_.remove_prefix(at + 1);
        return line_;
    }

private:
    std::string_view text_;
    int line_ = 1;
};

Cells table_of(const JsonValue& json, std::string_view name, RangeLines& lines) {
    const JsonValue& results = member_at(json, "results");
    if (!results.is_array()) {
        throw OtherFormat(
            message("{}:1: this JSON has no \"results\", and the only JSON that rpgtool reads is a Foundry "
                    "RollTable; {}, or save the entries as Markdown, CSV or text",
                    name, advice));
    }
    Cells table{.form = Form::stated_ranges,
                .title = text_at(json, "name"),
                .die = from_foundry_dice(trimmed(text_at(json, "formula"))),
                .overlap = Overlap::all_drawn,
                .ids = ids_of(json),
                .dialect = Dialect::foundry};
    const auto has_weight = [](const JsonValue& result) { return result.contains("weight"); };
    const bool by_weight = table.die == "" && std::ranges::any_of(results, has_weight);
    std::int64_t total = 0;
    for (const JsonValue& result : results) {
        const int line = lines.next();
        if (&result == &results.front()) table.line = line;
        const std::string range = by_weight ? range_by_weight(result, total) : range_of(result);
        if (member_at(result, "drawn") == true) {
            std::ranges::copy(parse_ranges(range).value_or(Ranges{}), std::back_inserter(table.drawn));
            continue;
        }
        std::string entry = entry_of(result);
        if (std::optional<Link> link = link_of(result)) {
            if (entry.empty()) entry = link->id;
            table.links[table.rows.size()] = std::move(*link);
        }
        table.rows.push_back({line, {range, std::move(entry)}});
    }
    if (by_weight) table.die = plain_die(1, std::max<std::int64_t>(total, 1));
    if (table.rows.empty() && !results.empty()) {
        table.problems.push_back(
            {Severity::error, table.line,
             message("every row has been drawn; reset the table in Foundry, and export it again")});
    }
    return table;
}

/// A pack only ever grows: a later line replaces or deletes the one with its id.
JsonValue tables_of_pack(std::string_view text, std::string_view name) {
    // As one list, with every line where it was.
    std::string list = "[";
    std::string_view comma;
    for (const std::string_view line : split(text, "\n")) {
        if (!line.empty()) list.append(std::exchange(comma, ",")).append(line);
        list += '\n';
    }
    list.back() = ']';
    JsonValue tables = parse_json(list, name, advice);
    std::map<std::string, JsonValue*> latest;
    for (JsonValue& table : tables) {
        const std::string id = text_at(table, "_id");
        if (id.empty()) continue;
        if (JsonValue* const earlier = std::exchange(latest[id], &table)) (*earlier)["$$deleted"] = true;
    }
    return tables;
}

/// Its first line is a whole object, and another follows.
bool is_pack(std::string_view text) {
    text = trimmed(text);
    const std::size_t end = text.find('\n');
    return end != std::string_view::npos && text.starts_with('{') &&
           trimmed(text.substr(0, end)).ends_with('}') && trimmed(text.substr(end)).starts_with('{');
}

std::vector<Cells> read(std::string_view text, std::string_view name) {
    const JsonValue json = is_pack(text) ? tables_of_pack(text, name) : parse_json(text, name, advice);
    RangeLines lines(text);
    if (!json.is_array()) return {table_of(json, name, lines)};
    std::vector<Cells> tables;
    for (const JsonValue& each : json) {
        const bool is_gone = each.contains("$$deleted") || each.contains("$$indexCreated");
        if (is_gone && !each.contains("results")) continue;
        Cells table = table_of(each, name, lines);
        if (!is_gone) tables.push_back(std::move(table));
    }
    return tables;
}

bool recognises(std::string_view text) {
    std::string_view start = trimmed(text);
    if (consume(start, "[")) start = trimmed(start);
    const bool is_list_of_text =
        trimmed(text).starts_with('[') && start.starts_with('"') && trimmed(text).ends_with(']');
    const bool is_object =
        consume(start, "{") && trimmed(start).starts_with('"') && text.find("\":") != std::string_view::npos;
    return is_object || is_list_of_text;
}

constexpr auto extensions = spelled(".json", ".db");

}  // namespace

extern const TableReader foundry_reader{TableFormat::foundry, extensions, read, recognises};

}  // namespace rpgtool
