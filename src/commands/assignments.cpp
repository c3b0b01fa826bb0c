#include "commands/assignments.hpp"

#include <utility>

#include "messages/error.hpp"
#include "notation/parse/scanner.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {
namespace {

constexpr std::string_view sample_change = "piers.vitality-=3";

/// Whether the text has its = and then a roll that need not go on.
bool may_end_here(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) return false;
    const std::vector<std::string> words = words_of(text.substr(equals + 1));
    return !words.empty() && !syntax::is_reserved(words.back()) &&
           std::string_view("+-*/<>=;,({").find(words.back().back()) == std::string_view::npos &&
           std::ranges::count(text, '(') == std::ranges::count(text, ')');
}

/// Whether a key comes first, and then =, += or -=.
bool starts_with_target(std::string_view text) {
    if (text.find('=') == std::string_view::npos) return false;
    std::string_view target = trimmed(text.substr(0, text.find('=')));
    if (target.ends_with('+') || target.ends_with('-')) target = trimmed(target.substr(0, target.size() - 1));
    const std::string_view key = target.substr(target.rfind('.') + 1);
    const bool opens_with_name = !target.empty() && (is_word_part(target.front()) || target.front() == '"');
    return opens_with_name && !key.empty() && leading_name(key) == key &&
           !syntax::is_reserved(leading_name(target));
}

Assignment assignment_of(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        fail("'{}' changes nothing; give a value with =, += or -=, as in {}", shortened(text), sample_change);
    Assignment assignment{.roll = std::string(trimmed(text.substr(equals + 1)))};
    std::string_view target = trimmed(text.substr(0, equals));
    if (target.ends_with('+') || target.ends_with('-')) {
        assignment.sign = target.ends_with('+') ? Sign::plus : Sign::minus;
        target = trimmed(target.substr(0, target.size() - 1));
    }
    const std::size_t dot = target.rfind('.');
    if (dot != std::string_view::npos) assignment.who = trimmed(target.substr(0, dot));
    assignment.key = trimmed(target.substr(dot + 1));
    if (!is_a_name(assignment.key)) {
        fail(
            "'{}' is no key; write the person, a dot, the key with _ for its spaces, and =, += or -=, as in "
            "{}",
            shortened(assignment.key), sample_change);
    }
    if (assignment.roll.empty()) fail("'{}' has no number or roll after its =; add one", shortened(text));
    return assignment;
}

}  // namespace

std::vector<Assignment> assignments_in(const std::vector<std::string>& words) {
    std::vector<Assignment> assignments;
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view next = i + 1 < words.size() ? std::string_view(words[i + 1]) : "";
        const bool sign_follows = next.starts_with('=') || next.starts_with("+=") || next.starts_with("-=");
        const bool starts_another =
            starts_with_target(sign_follows ? words[i] + std::string(next) : words[i]);
        if (starts_another && may_end_here(text))
            assignments.push_back(assignment_of(std::exchange(text, "")));
        text.append(text.empty() ? "" : " ").append(words[i]);
    }
    if (!words.empty()) assignments.push_back(assignment_of(text));
    return assignments;
}

}  // namespace rpgtool::commands
