#include "page/escape.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "text/format.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

bool is_one_of(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

}  // namespace

std::string xml_escaped(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        switch (c) {
            case '&': result += "&amp;"; break;
            case '<': result += "&lt;"; break;
            case '>': result += "&gt;"; break;
            case '"': result += "&quot;"; break;
            default: result += c;
        }
    }
    return result;
}

std::string markdown_escaped(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        if (c == '<' || c == '>' || c == '&') {
            result += xml_escaped({&c, 1});
        } else {
            if (is_one_of(c, "\\`*_[]|#~$=%^") || (result.empty() && is_one_of(c, "-+"))) result += '\\';
            result += c;
        }
    }
    return result;
}

std::string shell_quoted(std::string_view text) {
    const bool plain = !text.empty() && std::ranges::all_of(text, [](char c) {
        return is_word_part(c) || is_one_of(c, "-./");
    });
    if (printable(text) == text) return plain ? std::string(text) : "'" + replaced(text, "'", "'\\''") + "'";

    std::string spelled_out = "$'";
    for (const char c : text) {
        const bool shown = c >= ' ' && c <= '~' && !is_one_of(c, "'\\");
        spelled_out += shown ? std::string(1, c) : formatted("\\x{:02x}", static_cast<unsigned char>(c));
    }
    return spelled_out + "'";
}

std::vector<std::string> without_clashes(const std::vector<std::string_view>& ours,
                                         std::vector<std::string> users) {
    std::set<std::string> taken(users.begin(), users.end());
    std::set<std::string> given(ours.begin(), ours.end());
    for (std::string& name : users) {
        if (given.insert(name).second) continue;
        do {
            name += '_';
        } while (!taken.insert(name).second);
    }
    return users;
}

std::string file_name_for(std::string_view text) {
    constexpr std::size_t most_bytes = 120;
    std::string name = printable(text);
    std::ranges::replace_if(
        name, [](char c) { return is_one_of(c, "/\\:*?\"<>|#^[]"); }, ' ');
    name = joined(words_of(name), " ");
    std::string_view rest = name;
    while (!rest.empty() && name.size() - rest.size() < most_bytes) take_character(rest);
    name.resize(name.size() - rest.size());
    name.erase(0, name.find_first_not_of(". -"));
    name.erase(name.find_last_not_of(". ") + 1);

    // Windows keeps a few names for devices.
    constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "com", "lpt"};
    const std::string stem = folded(name.substr(0, name.find('.')));
    const bool device = std::ranges::count(devices, stem.substr(0, 3)) > 0 &&
                        (stem.size() == 3 || (stem.size() == 4 && is_digit(stem[3])));
    return name.empty() || device ? "_" + name : name;
}

}  // namespace rpgtool
