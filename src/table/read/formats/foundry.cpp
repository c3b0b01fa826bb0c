#include "table/read/cells.hpp"
#include "table/read/html.hpp"
#include "text/encoding.hpp"
#include "text/format.hpp"
#include "text/json_reader.hpp"
#include "text/names.hpp"
#include "text/strings.hpp"

// A RollTable that Foundry VTT exported, or a list of them.

namespace rpgtool {
namespace {

constexpr std::string_view advice = "export the RollTable from Foundry again, with Export Data";

std::string text_at(const JsonValue& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

/// "@UUID[Item.abc]{Rope}" is "Rope".
std::string with_labels(std::string_view text) {
    constexpr std::size_t longest_link = 400;
    std::string result;
    for (std::size_t at = text.find_first_of("@&"); at != std::string_view::npos;
         at = text.find_first_of("@&")) {
        const std::string_view link = text.substr(at, longest_link);
        const auto open = static_cast<std::size_t>(std::find_if_not(link.begin() + 1, link.end(), is_letter) -
                                                   link.begin());
        const std::size_t close = link.find(']');
        const std::size_t end = link.find('}');
        const bool labelled = link.find('[') == open && close != std::string_view::npos &&
                              link.find('{') == close + 1 && end != std::string_view::npos && end > close;
        result.append(text.substr(0, at))
            .append(labelled ? link.substr(close + 2, end - close - 2) : link.substr(0, 1));
        text.remove_prefix(at + (labelled ? end + 1 : 1));
    }
    return result.append(text);
}

std::string entry_of(const JsonValue& result) {
    const std::string name(trimmed(text_at(result, "name")));
    std::string description = html_to_text(text_at(result, "description"));
    if (name.empty() && description.empty()) description = html_to_text(text_at(result, "text"));
    if (name.empty() || description.empty() || name == description) {
        return with_labels(name.empty() ? description : name);
    }
    return with_labels(name + ": " + description);
}

std::string range_of(const JsonValue& result) {
    const auto range = result.find("range");
    if (range == result.end()) return "no range";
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
    const auto results = json.find("results");
    if (results == json.end() || !results->is_array()) {
        fail("{}:1: this JSON has no \"results\", so it is no RollTable; {}", name, advice);
    }
    Cells table{.form = Form::stated_ranges,
                .title = text_at(json, "name"),
                .die = std::string(trimmed(text_at(json, "formula"))),
                .overlap = Overlap::all_drawn};
    for (const JsonValue& result : *results) {
        table.rows.push_back({lines.next(), {range_of(result), entry_of(result)}});
    }
    return table;
}

std::vector<Cells> read(std::string_view text, std::string_view name) {
    const JsonValue json = parse_json(text, name, advice);
    RangeLines lines(text);
    if (!json.is_array()) return {table_of(json, name, lines)};
    std::vector<Cells> tables;
    for (const JsonValue& each : json) tables.push_back(table_of(each, name, lines));
    return tables;
}

constexpr auto extensions = spelled(".json");

}  // namespace

extern const TableReader foundry_reader{TableFormat::foundry, extensions, read};

}  // namespace rpgtool
