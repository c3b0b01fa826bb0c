#include "text/cell_guard.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rpgtool {
namespace {

bool is_signed_number(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    return !text.empty() && is_digit(text.front()) && text.find_first_not_of("0123456789.") == npos;
}

bool looks_like_a_formula(std::string_view text) {
    text = trimmed(text);
    return text.find_first_of("=+-@") == 0 && !is_signed_number(text);
}

/// Such as 1/6 or 1-2.
bool looks_like_a_date(std::string_view text) {
    const std::size_t sign = digits_at(text);
    if (sign == 0 || sign + 1 >= text.size() || (text[sign] != '/' && text[sign] != '-')) return false;
    return sign + 1 + digits_at(text, sign + 1) == text.size();
}

bool looks_guarded(std::string_view text) {
    const std::string_view rest = text.substr(std::min(text.find_first_not_of('\''), text.size()));
    return text.starts_with('\'') && (looks_like_a_formula(rest) || looks_like_a_date(rest));
}

}  // namespace

std::string guarded_cell(std::string_view text, GuardAgainst danger) {
    // Text that only looks guarded gets a guard too, or reading it back would take its own apostrophe.
    const bool needs_guard = looks_like_a_formula(text) || looks_guarded(text) ||
                             (danger == GuardAgainst::formulas_and_dates && looks_like_a_date(text));
    return std::string(needs_guard ? "'" : "").append(text);
}

std::string_view unguarded_cell(std::string_view cell) {
    return cell.substr(looks_guarded(cell) ? 1 : 0);
}

}  // namespace rpgtool
