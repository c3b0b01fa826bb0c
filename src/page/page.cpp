#include "page/page.hpp"

#include <cmath>

#include "text/strings.hpp"
#include "tree/json_writer.hpp"

namespace rpgtool {

[[gnu::flatten]] void Page::offer(const Offer& result) const {
    const OutputKinds takes = format.takes;
    if (result.text && takes.has(OutputKind::text)) return result.text();
    if (result.document && takes.has(OutputKind::document)) return result.document();
    if (result.chart && takes.has(OutputKind::chart)) return result.chart();
    if (result.map && takes.has(OutputKind::map)) return result.map();
    if (result.json && takes.has(OutputKind::json)) return write_json_line(out, result.json);
    if (result.rows && takes.has(OutputKind::rows)) return result.rows();
    if (result.values && takes.has(OutputKind::values)) return result.values();
}

void Page::write(Part part) const {
    std::vector<Part> parts;
    parts.push_back(std::move(part));
    write(std::move(parts));
}

void Page::write(std::vector<Part> parts) const {
    Document document;
    document.sections.push_back({.parts = std::move(parts)});
    write(document);
}

std::string Page::inked(Ink ink, std::string_view text) const {
    if (!colour || ink == Ink::plain) return std::string(text);
    return formatted("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text);
}

void Page::end_document() const {
    if (format.end != nullptr) format.end(*this);
}

std::size_t Page::lines_for(std::vector<Part> parts) const {
    const std::string text = text_written_by([&](Buffer& buffer) {
        Page trial(buffer, format.id, language);
        trial.width = width;
        trial.write(std::move(parts));
    });
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

std::string_view decimal_mark(Language language) {
    return phrase_in("decimal mark", ".")(language);
}

std::string with_decimal_mark(std::string_view number, Language language) {
    return replaced(number, ".", decimal_mark(language));
}

std::string Page::percent(double probability) const {
    std::string text = formatted("{:.2f}%", probability * 100);
    if (probability > 0 && probability < 0.00005) text = "<0.01%";
    if (probability < 1 && probability >= 0.99995) text = ">99.99%";
    return with_decimal_mark(text, language);
}

std::string Page::decimals(double value) const {
    constexpr double largest_with_places = 1e13;  // A double has no hundredths beyond this.
    if (std::abs(value) >= largest_with_places)
        return with_decimal_mark(formatted("{:.14e}", value), language);
    return with_decimal_mark(formatted("{:.2f}", std::abs(value) < 0.005 ? 0 : value), language);
}

}  // namespace rpgtool
