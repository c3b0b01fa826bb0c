#include "text/strings.hpp"

#include <algorithm>

#include "text/format.hpp"

namespace rpgtool {

std::string vformatted(fmt::string_view pattern, fmt::format_args args) {
    return fmt::vformat(pattern, args);
}

std::size_t digits_at(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (true) {
        const std::size_t end = text.find_first_of(separators);
        pieces.push_back(trimmed(text.substr(0, end)));
        if (end == std::string_view::npos) return pieces;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string> words_of(std::string_view text, std::string_view separators) {
    std::vector<std::string> words;
    for (const std::string_view piece : split(text, separators)) {
        if (!piece.empty()) words.emplace_back(piece);
    }
    return words;
}

std::vector<std::string_view> untrimmed_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string replaced(std::string_view text, std::string_view old_text, std::string_view new_text) {
    std::string result;
    for (std::size_t at = text.find(old_text); at != std::string_view::npos; at = text.find(old_text)) {
        result.append(text.substr(0, at)).append(new_text);
        text.remove_prefix(at + old_text.size());
    }
    return result.append(text);
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    for (std::size_t i = 0; i < times; ++i) result += text;
    return result;
}

std::string on_one_line(std::string text) {
    std::ranges::replace(text, line_break, ' ');
    return text;
}

std::vector<std::string_view> lines_in(std::string_view text) {
    if (text.find(line_break) == std::string_view::npos) return {text};
    return split(text, {&line_break, 1});
}

std::string tidied(std::string_view text) {
    std::string tidy;
    char gap = ' ';
    bool after_space = false;
    for (const char c : text) {
        if (is_space(c)) {
            gap = c == line_break || (after_space && gap == line_break) ? line_break : ' ';
        } else {
            if (after_space && !tidy.empty()) tidy += gap;
            tidy += c;
        }
        after_space = is_space(c);
    }
    return tidy;
}

std::string with_line_breaks(std::string_view text) {
    std::string broken;
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<')) {
        broken += text.substr(0, at);
        text.remove_prefix(at);
        if (consume(text, "<br>") || consume(text, "<br/>") || consume(text, "<br />")) {
            broken += line_break;
        } else {
            broken += '<';
            text.remove_prefix(1);
        }
    }
    return broken.append(text);
}

}  // namespace rpgtool
