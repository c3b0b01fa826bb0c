#include "text/phrase.hpp"

#include <algorithm>

#include "text/language.hpp"

namespace rpgtool {

std::string_view Phrase::operator()(Language language) const {
    const std::string_view english = english_;
    const Catalogue& catalogue = row_of(language);
    const auto found = std::ranges::find_if(catalogue.translations, [&](const Translation& each) {
        return each.english == english && each.context == context_;
    });
    if (found != catalogue.translations.end()) {
        const std::size_t form = many_ == nullptr ? 0 : catalogue.plural_form(count_);
        if (!found->forms.at(form).empty()) return found->forms.at(form);
    }
    return many_ == nullptr || count_ == 1 ? english : many_;
}

}  // namespace rpgtool
