#include "notation/parse/scanner.hpp"

#include <array>

#include "text/unicode.hpp"

namespace rpgtool::syntax {

SourceRange Scanner::since(std::size_t begin) const {
    std::size_t end = position_;
    while (end > begin && is_space(text_[end - start_ - 1])) --end;
    return {begin, end};
}

std::string_view Scanner::word() const {
    return leading_name(rest());
}

std::size_t Scanner::skip_spaces() {
    while (true) {
        if (is_space(peek())) {
            ++position_;
        } else if (!take("\u00A0") && !take("\u2009") && !take("\u202F")) {  // No-break and thin spaces.
            return position_;
        }
    }
}

bool Scanner::take(std::string_view text) {
    std::string_view ahead = rest();
    if (!consume(ahead, text)) return false;
    position_ += text.size();
    return true;
}

bool Scanner::take_keyword(std::string_view keyword) {
    const std::size_t start = skip_spaces();
    if (take(keyword) && (is_digit(peek()) || word().empty())) return true;
    position_ = start;
    return false;
}

std::optional<std::int64_t> Scanner::take_number() {
    const std::string_view digits = rest().substr(0, digits_at(rest()));
    if (digits.empty()) return std::nullopt;
    const auto number = parse_number<std::int64_t>(digits);
    if (!number) fail_here(phrase("overflow: this number is over the limit of 64 bits; use a smaller one"));
    position_ += digits.size();
    return number;
}

std::optional<Comparison> Scanner::take_comparison() {
    using enum Comparison;
    static constexpr std::array<std::pair<std::string_view, Comparison>, 8> spellings{{{"<=", at_most},
                                                                                       {"≤", at_most},
                                                                                       {">=", at_least},
                                                                                       {"≥", at_least},
                                                                                       {"<>", unequal},
                                                                                       {"<", less},
                                                                                       {">", greater},
                                                                                       {"=", equal}}};
    const std::size_t start = position_;
    skip_spaces();
    if (rest().starts_with("==")) fail_here(phrase("one = is enough to compare; write ="));
    for (const auto& [spelling, comparison] : spellings) {
        if (take(spelling)) return comparison;
    }
    position_ = start;
    return std::nullopt;
}

std::optional<std::string_view> Scanner::take_tag() {
    const std::size_t start = position_;
    skip_spaces();
    if (peek() != '[' || rest().starts_with("[[")) {
        position_ = start;
        return std::nullopt;
    }
    const std::size_t close = rest().find(']');
    if (close == std::string_view::npos)
        fail_here(phrase("this tag is not closed; add a ], as in 2d6[fire]"));
    const std::string_view tag = rest().substr(1, close - 1);
    position_ += close + 1;
    return tag;
}

}  // namespace rpgtool::syntax
