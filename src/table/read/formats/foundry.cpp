#include <cstdlib>
#include <utility>

#include "messages/names.hpp"
#include "table/die.hpp"
#include "table/entry/parse.hpp"
#include "table/ranges.hpp"
#include "table/read/cells.hpp"
#include "table/read/html_document.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tree/json_writer.hpp"
#include "tree/tree.hpp"

// A RollTable that Foundry VTT exported, a list of them, or a pack with one on each line.

namespace rpgtool {
namespace from_foundry {

constexpr Phrase advice = phrase("export the RollTable from Foundry again, with Export Data");
constexpr std::size_t max_json_values = 4'000'000;
constexpr std::size_t longest_markup = 400;

/// Takes "[…]", to its partner, from the front of the text.
std::optional<std::string_view> take_bracketed(std::string_view& text) {
    if (!text.starts_with('[')) return std::nullopt;
    int depth = 0;
    for (std::size_t at = 0; at < std::min(text.size(), longest_markup); ++at) {
        if (text[at] == '[') ++depth;
        if (text[at] != ']' || --depth > 0) continue;
        const std::string_view inside = text.substr(1, at - 1);
        text.remove_prefix(at + 1);
        return inside;
    }
    return std::nullopt;
}

std::optional<std::string_view> take_label(std::string_view& text) {
    const std::size_t end = text.starts_with('{') ? text.substr(0, longest_markup).find('}') : npos;
    if (end == npos) return std::nullopt;
    const std::string_view label = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    return label;
}

/// "2d6 cold" of "/damage 2d6 type=cold".
std::string words_inside(std::string_view inside) {
    std::vector<std::string> words = words_of(inside);
    if (inside.starts_with('/')) words.erase(words.begin());
    for (std::string& word : words) {
        const std::size_t equals = word.find('=');
        if (equals != npos && is_letter(word.front())) word.erase(0, equals + 1);
    }
    return joined(words, " ");
}

/// Takes the letters after a die's sides, and gives them as we write them.
std::string_view take_modifier(std::string_view& text) {
    const std::string_view letters(text.begin(), std::ranges::find_if_not(text, is_letter));
    text.remove_prefix(letters.size());
    if (letters == "x" || letters == "X") return "!";
    if (letters == "r" || letters == "R") return "ro";
    return letters == "rr" ? "r" : letters;
}

/// In Foundry, x explodes, r rerolls once, and 1d66 has 66 sides.
std::string from_foundry_dice(std::string_view formula) {
    std::string dice;
    while (!formula.empty()) {
        if (take_bracketed(formula)) continue;  // A tag.
        if (formula.front() == '#') return dice.append(formula);
        if (!is_letter(formula.front())) {
            dice += formula.front();
            formula.remove_prefix(1);
            continue;
        }
        const std::string_view sides = formula.substr(1, digits_at(formula, 1));
        if (lower(formula.front()) == 'd' && (sides == "66" || sides == "666")) {
            dice += formatted("d({})", sides);
            formula.remove_prefix(1 + sides.size());
        } else {
            dice += take_modifier(formula);
        }
    }
    return dice;
}

/// "[[1d4]]{wolves}" or "[[/damage 2d6]]".
std::optional<std::string> take_inline_roll(std::string_view& text) {
    std::string_view rest = text;
    std::string_view outer = take_bracketed(rest).value_or("");
    const std::optional<std::string_view> bracketed = take_bracketed(outer);
    if (!bracketed || !outer.empty()) return std::nullopt;
    const std::string_view written = text.substr(0, text.size() - rest.size());
    std::string_view inside = *bracketed;
    const bool is_command = inside.starts_with('/');
    const bool rolls = consume_rolling_command(inside);
    text = rest;
    if (!is_command && std::ranges::none_of(inside, is_digit)) return std::string(written);

    const std::optional<std::string_view> label = take_label(text);
    if (is_command && !rolls) return label ? std::string(*label) : words_inside(inside);
    if (!is_command && !label) return formatted("[[{}]]", from_foundry_dice(inside));
    return formatted("[[/r {}]]{}", from_foundry_dice(inside), label ? formatted("{{{}}}", *label) : "");
}

/// "@UUID[Item.abc]{Rope}" or "&Reference[Prone]".
std::optional<std::string> take_link(std::string_view& text) {
    std::string_view rest(std::find_if_not(text.begin() + 1, text.end(), is_letter), text.end());
    const bool has_kind = rest.size() + 1 < text.size();
    const std::optional<std::string_view> inside = has_kind ? take_bracketed(rest) : std::nullopt;
    if (!inside) return std::nullopt;
    const std::optional<std::string_view> label = take_label(rest);
    text = rest;
    return label ? std::string(*label) : words_inside(*inside);
}

/// Rolls become [[/r dice]]{label}, and links and other commands their words.
std::string from_foundry_text(std::string_view text) {
    std::string ours;
    for (std::size_t at = text.find_first_of("@&["); at != npos; at = text.find_first_of("@&[")) {
        ours += text.substr(0, at);
        text.remove_prefix(at);
        if (const auto words = text.front() == '[' ? take_inline_roll(text) : take_link(text)) {
            ours += *words;
        } else {
            ours += text.front();
            text.remove_prefix(1);
        }
    }
    return ours.append(text);
}

/// Null if there is no such key. Of a repeated key, the last counts, as in Foundry.
const Tree& member_at(const Tree& object, std::string_view key) {
    static const Tree null;
    const auto found = std::find_if(object.items.rbegin(), object.items.rend(),
                                    [&](const Tree& member) { return member.key == key; });
    return found != object.items.rend() ? *found : null;
}

std::string text_at(const Tree& object, std::string_view key) {
    const Tree& member = member_at(object, key);
    return member.kind == Tree::Kind::text ? member.text : "";
}

std::string json_of(const Tree& value) {
    return text_written_by([&](Buffer& out) { Json(out).tree(value); });
}

/// The id of "Compendium.world.loot.RollTable.abc".
std::string last_part(const std::string& uuid) {
    return uuid.substr(uuid.rfind('.') + 1);
}

std::string entry_of(const Tree& result) {
    const std::string name(trimmed(text_at(result, "name")));
    std::string description = html_to_text(text_at(result, "description"));
    if (name.empty() && description.empty()) description = html_to_text(text_at(result, "text"));
    if (name.empty() || description.empty() || name == description) {
        return from_foundry_text(name.empty() ? description : name);
    }
    return from_foundry_text(name + ": " + description);
}

/// Each version has had its own keys for this.
std::optional<Link> link_of(const Tree& result) {
    const std::string type = json_of(member_at(result, "type"));
    if (type == "0" || type == R"("text")") return std::nullopt;
    const std::string uuid = text_at(result, "documentUuid");
    const std::string collection = text_at(result, "documentCollection") + text_at(result, "collection");
    const std::string name = text_at(result, "name");
    Link link{
        last_part(uuid) + (uuid.empty() ? text_at(result, "documentId") + text_at(result, "resultId") : ""),
        name.empty() ? text_at(result, "text") : name};
    if (collection == "RollTable" || uuid.find("RollTable.") != npos) return link;

    // An older link to a pack does not say what kind of document that holds.
    const bool is_to_a_pack = uuid.empty() ? collection.find('.') != npos
                                           : uuid.starts_with("Compendium.") && split(uuid, ".").size() == 4;
    constexpr auto other_kinds =
        spelled("item", "actor", "spell", "journal", "monster", "bestiary", "equipment", "gear", "weapon",
                "armor", "goods", "feat", "macro", "scene");
    const std::string pack = folded(collection + uuid.substr(0, uuid.rfind('.')));
    const auto is_named = [&](std::string_view kind) { return pack.find(kind) != npos; };
    if (!is_to_a_pack || (!is_named("tables") && std::ranges::any_of(other_kinds, is_named)))
        return std::nullopt;
    link.target = Link::Target::any_document;
    return link;
}

/// An export does not keep its own id, but may say where it came from.
std::vector<std::string> ids_of(const Tree& table) {
    const Tree& stats = member_at(table, "_stats");
    std::vector ids{text_at(table, "_id"), last_part(text_at(stats, "compendiumSource")),
                    last_part(text_at(member_at(stats, "exportSource"), "uuid")),
                    last_part(text_at(member_at(member_at(table, "flags"), "core"), "sourceId"))};
    std::erase(ids, "");
    return ids;
}

/// With no formula, Foundry numbers the rows afresh by their weights.
std::string range_by_weight(const Tree& result, std::int64_t& total) {
    const Tree& given = member_at(result, "weight");
    if (given.kind == Tree::Kind::nothing) return std::to_string(++total);
    const std::int64_t weight = parse_number<int>(json_of(given)).value_or(0);
    if (weight < 1) return "weight=" + json_of(given);
    total += weight;
    return range_in_words({total - weight + 1, total});
}

/// Some modules write an end of a range as "3", or as 3.0.
std::string range_end(const Tree& end) {
    if (end.kind == Tree::Kind::text) return end.text;
    const std::string json = json_of(end);
    const bool is_fraction = end.kind == Tree::Kind::other && is_digit(json.back());
    return is_fraction ? formatted("{}", std::strtod(json.c_str(), nullptr)) : json;
}

std::string range_of(const Tree& result) {
    if (result.find("range") == nullptr) return "range=null";
    const Tree& range = member_at(result, "range");
    if (range.kind != Tree::Kind::list || range.items.size() != 2) return json_of(range);
    return replaced(range_end(range.items.front()) + " to " + range_end(range.items.back()) + " ", ".0 ",
                    " ");
}

RawTable table_of(const Tree& json, std::string_view name) {
    const Tree& results = member_at(json, "results");
    if (results.kind != Tree::Kind::list) {
        throw OtherFormat(
            message("{}:1: this JSON has no \"results\", and the only JSON that rpgtool reads is a Foundry "
                    "RollTable; {}, or save the entries as Markdown, CSV or text",
                    name, advice));
    }
    RawTable table{.form = Form::stated_ranges,
                   .title = text_at(json, "name"),
                   .die = from_foundry_dice(trimmed(text_at(json, "formula"))),
                   .overlap = Overlap::all_drawn,
                   .ids = ids_of(json),
                   .dialect = Dialect::foundry};
    const auto has_weight = [](const Tree& result) { return result.find("weight") != nullptr; };
    const bool by_weight = table.die == "" && std::ranges::any_of(results.items, has_weight);
    std::int64_t total = 0;
    for (const Tree& result : results.items) {
        const int line = result.find("range") != nullptr ? member_at(result, "range").line : result.line;
        if (&result == &results.items.front()) table.line = line;
        const std::string range = by_weight ? range_by_weight(result, total) : range_of(result);
        if (json_of(member_at(result, "drawn")) == "true") {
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
    if (table.rows.empty() && !results.items.empty()) {
        table.problems.push_back(
            {Severity::error, table.line,
             message("every row has been drawn; reset the table in Foundry, and export it again")});
    }
    return table;
}

/// A pack only ever grows: a later line replaces or deletes the one with its id.
Tree tables_of_pack(std::string_view text, std::string_view name) {
    // As one list, with every line where it was.
    std::string list = "[";
    std::string_view comma;
    for (const std::string_view line : split(text, "\n")) {
        if (!line.empty()) list.append(std::exchange(comma, ",")).append(line);
        list += '\n';
    }
    list.back() = ']';
    Tree tables = parse_json(list, name, advice, max_json_values);
    std::map<std::string, Tree*> latest;
    for (Tree& table : tables.items) {
        const std::string id = text_at(table, "_id");
        if (id.empty()) continue;
        if (Tree* const earlier = std::exchange(latest[id], &table))
            earlier->items.push_back({.key = "$$deleted"});
    }
    return tables;
}

/// Its first line is a whole object, and another follows.
bool is_pack(std::string_view text) {
    text = trimmed(text);
    const std::size_t end = text.find('\n');
    return end != npos && text.starts_with('{') && trimmed(text.substr(0, end)).ends_with('}') &&
           trimmed(text.substr(end)).starts_with('{');
}

std::vector<RawTable> read(std::string_view text, std::string_view name) {
    const Tree json =
        is_pack(text) ? tables_of_pack(text, name) : parse_json(text, name, advice, max_json_values);
    if (json.kind != Tree::Kind::list) return {table_of(json, name)};
    std::vector<RawTable> tables;
    for (const Tree& each : json.items) {
        const bool is_gone = each.find("$$deleted") != nullptr || each.find("$$indexCreated") != nullptr;
        if (is_gone && each.find("results") == nullptr) continue;
        RawTable table = table_of(each, name);
        if (!is_gone) tables.push_back(std::move(table));
    }
    return tables;
}

bool recognises(std::string_view text) {
    std::string_view start = trimmed(text);
    if (consume(start, "[")) start = trimmed(start);
    const bool is_list_of_text =
        trimmed(text).starts_with('[') && start.starts_with('"') && trimmed(text).ends_with(']');
    const bool is_object = consume(start, "{") && trimmed(start).starts_with('"') && text.find("\":") != npos;
    return is_object || is_list_of_text;
}

constexpr auto extensions = spelled(".json", ".db");

}  // namespace from_foundry

extern const TableReader foundry_reader{TableFormat::foundry, from_foundry::extensions, from_foundry::read,
                                        from_foundry::recognises};

}  // namespace rpgtool
