#include "messages/phrase.hpp"

#include <unordered_map>

#include "messages/language.hpp"

namespace rpgtool {
namespace {

/// Each phrase's forms, by its context and its English.
using Translations = std::unordered_map<std::string_view, std::string_view>;

std::string_view cut_at(std::string_view& text, char mark) {
    const std::string_view before = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(text.size(), before.size() + 1));
    return before;
}

Translations read(std::string_view entries) {
    Translations translations;
    while (!entries.empty()) {
        std::string_view forms = cut_at(entries, Catalogue::end_of_entry);
        std::string_view english = cut_at(forms, Catalogue::before_a_form);
        translations[cut_at(english, Catalogue::before_the_plural)] = forms;
    }
    return translations;
}

/// Empty if the language lacks it. The catalogues are read when a phrase is first wanted in one.
std::string_view translation_of(std::string_view key, Language language, std::size_t form) {
    static const std::vector<Translations> by_language = [] {
        std::vector<Translations> all;
        for (const Catalogue& catalogue : rows_for(Language{})) all.push_back(read(catalogue.entries));
        return all;
    }();
    const Translations& translations = by_language.at(static_cast<std::size_t>(language));
    const auto found = translations.find(key);
    std::string_view forms = found == translations.end() ? "" : found->second;
    for (; form > 0; --form) cut_at(forms, Catalogue::before_a_form);
    return cut_at(forms, Catalogue::before_a_form);
}

}  // namespace

std::string_view Phrase::operator()(Language language) const {
    const std::string_view english = many_ == nullptr || count_ == 1 ? english_ : many_;
    if (language == Language::english || english.empty()) return english;
    const std::size_t form = many_ == nullptr ? 0 : row_of(language).plural_form(count_);
    const std::string_view text =
        *context_ == '\0'
            ? translation_of(english_, language, form)
            : translation_of(std::string(context_) + Catalogue::after_a_context + english_, language, form);
    return text.empty() ? english : text;
}

}  // namespace rpgtool
