#include "render/changes.hpp"

#include "render/people.hpp"

namespace rpgtool {
namespace {

Line line_of(const Page& page, const Game& game, const Effect& effect) {
    Line line(effect.name + ":", Ink::cool);
    line.add(" ").add(effect_line(page, game, effect));
    return effect.was_stopped ? line.add(page.tr(" (as far as it goes)"), Ink::faint) : line;
}

void write_effect_json(Json& json, const Effect& effect, const std::optional<Cause>& cause) {
    write_effect_members(json, effect);
    json.key("start").value(effect.now ? std::optional(effect.now->start) : std::nullopt);
    if (!cause) return;
    json.key("roll").object([&] { write_roll_members(json, cause->roll); });
    write_provenance(json, cause->provenance);
}

}  // namespace

Line effect_line(const Page& page, const Game& game, const Effect& effect) {
    if (effect.kind == Effect::Kind::came) return Line(page.tr("added to the campaign"));
    if (effect.kind == Effect::Kind::went) return Line(page.tr("taken out of the campaign"));
    if (effect.kind == Effect::Kind::refilled) return Line(page.tr("{} is ready again", effect.label));
    if (effect.kind == Effect::Kind::none) return Line(page.tr("no number has changed"));

    const auto quoted = [](const std::string& words) { return formatted("\"{}\"", shortened(words)); };
    Line line(label_for(page, game, effect.key, effect.label) + " ");
    if (effect.was) line.add(formatted("{} → ", effect.was->now));
    if (effect.old_words) line.add(quoted(*effect.old_words) + " → ");
    line.add(effect.now         ? score_text(page, game, effect.key, *effect.now)
             : effect.new_words ? quoted(*effect.new_words)
                                : page.tr("none"),
             Ink::strong);
    if (!effect.was && !effect.old_words) return line.add(page.tr(" (new)"));
    if (effect.was && effect.now && effect.now->start != effect.was->start)
        line.add(page.tr(", and starts at {}", effect.now->start));
    return line;
}

void write_effect_members(Json& json, const Effect& effect) {
    const auto write = [&](const std::optional<Score>& score, const std::optional<std::string>& words) {
        if (score) json.value(score->now);
        if (!score) json.value(words);
    };
    json.key("character").value(effect.name);
    json.key("key").value(effect.key.empty() ? std::nullopt : std::optional(effect.key));
    json.key("was");
    write(effect.was, effect.old_words);
    json.key("now");
    write(effect.now, effect.new_words);
    if (effect.kind == Effect::Kind::came || effect.kind == Effect::Kind::went)
        json.key("kept").value(effect.kind == Effect::Kind::came);
}

void write_effect(const Page& page, const Game& game, const Effect& effect,
                  const std::optional<Cause>& cause) {
    const auto text = [&] {
        if (cause && cause->provenance.recorder != nullptr)
            write_explanation(page, *cause->provenance.recorder);
        if (cause) write_roll(page, cause->roll, {.recorder = cause->provenance.recorder});
        page.write(line_of(page, game, effect));
    };
    const auto new_value = [&] {
        if (effect.now) page.out << effect.now->now << '\n';
        if (effect.new_words) page.out << printable(*effect.new_words) << '\n';
    };
    page.offer({.text = text,
                .json = [&](Json& json) { write_effect_json(json, effect, cause); },
                .values = new_value});
}

void write_undone(const Page& page, const Game& game, const Undone& undone) {
    const auto text = [&] {
        if (!undone.save.empty())
            return page.write(Line(page.tr("Undone: {}, in {}.", undone.kind, undone.save)));
        page.write(
            Line(page.tr("Undone: {}.", trimmed(formatted("{} {}", undone.kind, shortened(undone.what))))));
        for (const Effect& effect : undone.effects) page.write(line_of(page, game, effect));
    };
    const auto members = [&](Json& json) {
        json.key("undone").value(undone.kind);
        json.key("save").value(undone.save.empty() ? std::nullopt : std::optional(undone.save));
        json.key("changes").objects(
            undone.effects, [&](const Effect& effect) { write_effect_json(json, effect, std::nullopt); });
    };
    page.offer({.text = text, .json = members});
}

}  // namespace rpgtool
