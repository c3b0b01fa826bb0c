#include "campaign/shipped_rolls.hpp"

#include "campaign/campaign_file.hpp"
#include "files/memory.hpp"
#include "messages/language.hpp"
#include "tree/tree.hpp"

namespace rpgtool {
namespace {

std::map<Language, Tree> translations() {
    std::map<Language, Tree> all;
    for (const Language language : all_values<Language>()) {
        Memory shipped = shipped_data("campaign", language);
        if (shipped.kind_of("words.toml") == FileKind::regular)
            all[language] = parse_toml(shipped.read("words.toml", std::string::npos), "words.toml");
    }
    return all;
}

}  // namespace

const std::vector<NamedRoll>& shipped_rolls() {
    static const std::vector<NamedRoll> rolls = [] {
        Memory shipped = shipped_data("campaign", Language::english);
        Files files(shipped);
        std::vector<NamedRoll> read = read_campaign(files, "rolls.toml").rolls;
        for (NamedRoll& roll : read) {
            roll.title = message("in {}", roll.heading());
            roll.is_shipped = true;
        }
        return read;
    }();
    return rolls;
}

std::string_view words_shown(const Program& program, std::string_view words, Language language) {
    const auto is_shipped = [](const auto& passage) { return passage.second.is_shipped; };
    if (language == Language::english || std::ranges::none_of(program.bodies, is_shipped) ||
        program.users_words.contains(words)) {
        return words;
    }
    return shipped_words(words, language);
}

std::string_view shipped_words(std::string_view english, Language language) {
    static const std::map<Language, Tree> all = translations();
    const Tree* const found = all.contains(language) ? all.at(language).find(english) : nullptr;
    return found != nullptr ? found->text : english;
}

}  // namespace rpgtool
