#include "table/read/markdown_html.hpp"

#include <algorithm>
#include <utility>

#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

bool arranges_the_page(std::string_view line) {
    constexpr auto tags = spelled("div", "center", "details", "summary", "section", "figure", "p", "hr");
    if (!consume(line, "</") && !consume(line, "<")) return false;
    return std::ranges::count(tags, folded(leading_name(line))) > 0;
}

bool holds(std::string_view line, std::string_view tag) {
    const auto same = [](char a, char b) { return lower(a) == b; };
    return std::search(line.begin(), line.end(), tag.begin(), tag.end(), same) != line.end();
}

}  // namespace

std::map<int, std::string> lift_html(std::vector<std::string>& lines) {
    std::map<int, std::string> tables;
    std::string* open = nullptr;
    int depth = 0;
    bool in_code = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = trimmed(lines[i]);
        if (depth == 0 && (line.starts_with("```") || line.starts_with("~~~"))) in_code = !in_code;
        if (in_code) continue;
        const bool starts_a_table = (depth > 0 || line.starts_with('<')) && holds(line, "<table");
        if (depth == 0 && !starts_a_table) {
            if (arranges_the_page(lines[i])) lines[i].clear();
            continue;
        }
        const bool is_first = depth == 0;
        if (is_first) open = &tables[static_cast<int>(i) + 1];
        depth += (starts_a_table ? 1 : 0) - (holds(line, "</table") ? 1 : 0);
        open->append(std::exchange(lines[i], is_first ? "<!---->" : "")).append("\n");
    }
    return tables;
}

}  // namespace rpgtool
