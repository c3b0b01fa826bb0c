#include "page/paper.hpp"

#include "text/unicode.hpp"

namespace rpgtool {
namespace {

// In characters, with what the ends of its lines and its gaps waste.

double length_of(const std::vector<Fact>& facts, std::size_t waste) {
    std::size_t length = 0;
    for (const Fact& fact : facts)
        length +=
            (fact.is_a_stat_line ? 2 : 1) * waste + display_width(fact.label) + display_width(fact.value);
    return static_cast<double>(length);
}

double length_of(const Key& key) {
    constexpr std::size_t waste = 30;
    double length = 0;
    for (const KeyEntry& entry : key.entries)
        length += length_of(entry.facts, waste) +
                  static_cast<double>(3 * waste + display_width(entry.heading) + display_width(entry.lead));
    return length;
}

double length_of(const Section& cover) {
    constexpr std::size_t waste = 100;
    double length = 0;
    for (const Part& part : cover.parts) {
        if (const auto* const facts = std::get_if<Facts>(&part))
            length += facts->layout == FactsLayout::scores ? waste : length_of(facts->facts, waste);
        if (const auto* const paragraph = std::get_if<Paragraph>(&part))
            length += static_cast<double>(waste + display_width(paragraph->text));
        if (std::holds_alternative<Subheading>(part)) length += 3 * waste;
    }
    return length;
}

constexpr double page_width = 190;
constexpr double page_height = 252;  // It fits both A4 and Letter.
constexpr double smallest_type = 7;
constexpr double largest_type = 9;

/// The size at which so many characters fill this area.
double type_for(double length, double area) {
    constexpr double area_of_a_letter = 0.096;  // At one point, in the wider of our two typefaces.
    return std::sqrt(area / area_of_a_letter / length);
}

}  // namespace

KeyLayout layout_of(const Key& key, const Drawing& map) {
    constexpr double column_width = 92;
    const double tallness = static_cast<double>(map.height) / map.width;
    const bool is_beside = tallness > 1.3;
    const auto height_on = [&](int pages) {
        return is_beside ? std::min(column_width * tallness, page_height)
                         : std::min(page_width * tallness, pages == 1 ? 105.0 : 135.0);
    };
    const auto type_on = [&](int pages) {
        const double room =
            pages * page_width * page_height - height_on(pages) * (is_beside ? page_width / 2 : page_width);
        return type_for(length_of(key), room);
    };
    const int pages = type_on(1) >= smallest_type ? 1 : 2;
    constexpr double type_for_many_pages = 8;
    return {is_beside, height_on(pages),
            std::min(type_on(pages) >= smallest_type ? type_on(pages) : type_for_many_pages, largest_type)};
}

double type_for_cover(const Section& cover) {
    constexpr double title_height = 28;
    return std::clamp(type_for(length_of(cover), page_width * (page_height - title_height)),
                      smallest_type - 0.5, largest_type);
}

}  // namespace rpgtool
