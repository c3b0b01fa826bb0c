#include "page/numbers.hpp"

#include <cmath>

#include "messages/phrase.hpp"
#include "text/strings.hpp"

namespace rpgtool {

std::string_view decimal_mark(Language language) {
    return phrase_in("decimal mark", ".")(language);
}

std::string with_decimal_mark(std::string_view number, Language language) {
    return replaced(number, ".", decimal_mark(language));
}

std::string percent(double probability, Language language) {
    std::string text = formatted("{:.2f}%", probability * 100);
    if (probability > 0 && probability < 0.00005) text = "<0.01%";
    if (probability < 1 && probability >= 0.99995) text = ">99.99%";
    return with_decimal_mark(text, language);
}

std::string decimals(double value, Language language) {
    constexpr double largest_with_places = 1e13;  // A double has no hundredths beyond this.
    if (std::abs(value) >= largest_with_places)
        return with_decimal_mark(formatted("{:.14e}", value), language);
    return with_decimal_mark(formatted("{:.2f}", std::abs(value) < 0.005 ? 0 : value), language);
}

}  // namespace rpgtool
