#include "render/roll.hpp"

// The named rolls, for `roll --list`.

namespace rpgtool {

namespace {

/// Its text on one line, and its label.
std::pair<std::string, std::string> text_and_label(const NamedRoll& roll) {
    const std::size_t hash = find_label(roll.body);
    return {joined(words_of(roll.body.substr(0, hash)), " "),
            std::string(hash == npos ? "" : trimmed(std::string_view(roll.body).substr(hash + 1)))};
}

}  // namespace

std::string summary_of(const NamedRoll& roll, Language language) {
    const auto [text, label] = text_and_label(roll);
    return label.empty() ? text : std::string(translated(roll.translations.get(), label, language));
}

void write_roll_list(const Page& page, std::span<const NamedRoll* const> rolls) {
    Facts facts;
    for (const NamedRoll* roll : rolls) {
        facts.facts.push_back({roll->heading(), summary_of(*roll, page.language)});
        const auto record = [&](Json& json) {
            const auto [text, label] = text_and_label(*roll);
            json.key("name").value(roll->name);
            json.key("parameters").objects(roll->parameters, [&](const Parameter& parameter) {
                json.key("name").value(parameter.name);
                json.key("default").value(parameter.fallback);
            });
            json.key("expression").value(text);
            if (!label.empty()) json.key("label").value(label);
            json.key("shipped").value(roll->is_shipped);
        };
        page.offer({.json = record, .values = [&] { page.out << roll->name << '\n'; }});
    }
    page.offer({.text = [&] { page.write(std::move(facts)); }});
}

}  // namespace rpgtool
