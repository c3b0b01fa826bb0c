#include "campaign/shipped_rolls.hpp"
#include "render/roll.hpp"

// The named rolls, for `roll --list`.

namespace rpgtool {

void write_roll_list(const Page& page, std::span<const NamedRoll* const> rolls) {
    Facts facts;
    for (const NamedRoll* roll : rolls) {
        const std::size_t hash = masked(roll->body).find('#');
        const std::string text = joined(words_of(roll->body.substr(0, hash)), " ");
        const std::string label(hash == std::string::npos ? "" : trimmed(roll->body.substr(hash + 1)));
        const std::string shown(roll->is_shipped ? shipped_words(label, page.language) : label);
        facts.facts.push_back({roll->heading(), label.empty() ? text : shown});
        const auto record = [&](Json& json) {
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
