#include "render/people.hpp"

#include "npc/sheet.hpp"

namespace rpgtool {
namespace {

using Labels = std::map<std::string, std::string>;

Labels shipped_labels(Language language) {
    const Sheet sheet = shipped_sheet({language});
    Labels labels;
    for (std::size_t i = 0; i < sheet.items.size(); ++i)
        labels[sheet.items[i].key] = sheet.label(i, language);
    return labels;
}

/// A key as people read it. Those of the shipped sheet are in the page's language.
std::string label_for(const Page& page, const std::string& key, const std::string& as_written) {
    // The sheet brings all its tables, which is too much to read for each line of a prompt.
    static std::map<Language, Labels> by_language;
    Labels& labels = by_language[page.language];
    if (labels.empty()) labels = shipped_labels(page.language);
    const auto found = labels.find(key);
    return found != labels.end() ? found->second : capitalized(replaced(as_written, "_", " "));
}

std::string score_text(const Page& page, Score score) {
    if (score.now == score.start) return std::to_string(score.now);
    if (score.now < score.start) return page.tr("{} of {}", score.now, score.start);
    return page.tr("{} (from {})", score.now, score.start);
}

void write_json(Json& json, const Person& person) {
    // `part_of` gives none for a value of another kind.
    const auto members = [&](const auto& part_of) {
        json.object([&] {
            for (const Value& value : person.values) {
                if (const auto part = part_of(value)) json.named(value.key()).value(part);
            }
        });
    };
    const auto number = [](std::int64_t Score::*part) {
        return [part](const Value& value) {
            return value.score() ? std::optional(value.score()->*part) : std::nullopt;
        };
    };
    json.key("name").value(person.name);
    json.key("values");
    members(number(&Score::now));
    json.key("start");
    members(number(&Score::start));
    json.key("words");
    members(std::mem_fn(&Value::words));
    json.key("named_rolls");
    members(
        [](const Value& value) { return value.roll() ? std::optional(value.roll()->body) : std::nullopt; });
    json.key("kept").value(person.is_kept());
}

Line summary_of(const Page& page, const Person& person, std::size_t name_width) {
    std::vector<Inked> facts;
    for (const Value& value : person.values) {
        if (const Score* const score = value.score())
            facts.push_back({label_for(page, value.key(), value.label()) + " " + score_text(page, *score),
                             score->now == score->start ? Ink::plain : Ink::warm});
    }
    std::stable_partition(facts.begin(), facts.end(),
                          [](const Inked& fact) { return fact.ink == Ink::warm; });
    if (!person.is_kept()) facts.insert(facts.begin(), {page.tr("(not kept)"), Ink::faint});

    const std::string name = printable(person.name);
    Line line(facts.empty() ? name : padded(name, name_width), Ink::strong);
    std::size_t used = std::max(name_width, display_width(name));
    for (const Inked& fact : facts) {
        used += 2 + display_width(fact.text);
        if (used + 3 > page.width && fact.ink != Ink::warm) return line.add(" …");
        line.add("  ").add(fact.text, fact.ink);
    }
    return line;
}

Line line_of(const Page& page, const Effect& effect) {
    Line line(effect.name + ":", Ink::cool);
    line.add(" ");
    if (effect.kind == Effect::Kind::came) return line.add(page.tr("is now kept"));
    if (effect.kind == Effect::Kind::went) return line.add(page.tr("is no longer kept"));
    if (effect.kind == Effect::Kind::none) return line.add(page.tr("no number has changed"));

    line.add(label_for(page, effect.key, effect.label) + " ");
    if (effect.was) line.add(formatted("{} → ", effect.was->now));
    line.add(effect.now ? score_text(page, *effect.now) : page.tr("none"), Ink::strong);
    if (!effect.was) return line.add(page.tr(" (new)"));
    if (effect.now && effect.now->start != effect.was->start)
        line.add(page.tr(", and starts at {}", effect.now->start));
    return line;
}

void write_card(const Page& page, const Person& person) {
    Facts numbers{FactsLayout::scores, {}};
    Facts others;
    std::ptrdiff_t rolls = 0;  // They come before the words.
    for (const Value& value : person.values) {
        const std::string label = label_for(page, value.key(), value.label());
        if (const Score* const score = value.score())
            numbers.facts.push_back({label, score_text(page, *score)});
        if (const std::optional<std::string> words = value.words()) others.facts.push_back({label, *words});
        if (const NamedRoll* const roll = value.roll()) {
            others.facts.insert(
                others.facts.begin() + rolls++,
                {roll->parameters.empty() ? label : label_for(page, value.key(), roll->heading()),
                 roll->body});
        }
    }
    const Heading heading{person.name, person.is_kept() ? person.place.text() : page.tr("(not kept)")};
    page.write(Document{{{SectionKind::card, heading, {std::move(numbers), std::move(others)}}}});
}

/// A list and a card differ only in their text.
void offer_person(const Page& page, const Person& person, WriterRef<> text) {
    page.offer({
        .text = text,
        .json = [&](Json& json) { write_json(json, person); },
        .values = [&] { page.out << printable(person.name) << '\n'; },
    });
}

void write_effect_text(const Page& page, const Effect& effect, const std::optional<Cause>& cause) {
    if (cause && cause->provenance.recorder != nullptr) write_explanation(page, *cause->provenance.recorder);
    if (cause) write_roll(page, cause->roll, {});
    page.write(line_of(page, effect));
}

void write_effect_json(Json& json, const Effect& effect, const std::optional<Cause>& cause) {
    const auto part_of = [](const std::optional<Score>& score, std::int64_t Score::*part) {
        return score ? std::optional(*score.*part) : std::nullopt;
    };
    json.key("character").value(effect.name);
    json.key("key").value(effect.key.empty() ? std::nullopt : std::optional(effect.key));
    json.key("was").value(part_of(effect.was, &Score::now));
    json.key("now").value(part_of(effect.now, &Score::now));
    json.key("start").value(part_of(effect.now, &Score::start));
    if (!cause) return;
    json.key("roll").object([&] { write_roll_members(json, cause->roll); });
    write_provenance(json, cause->provenance);
}

}  // namespace

void write_people(const Page& page, std::span<const Person* const> people) {
    constexpr std::size_t widest_name = 28;
    std::size_t name_width = 0;
    for (const Person* person : people)
        name_width = std::max(name_width, std::min(widest_name, display_width(person->name)));
    for (const Person* person : people) {
        offer_person(page, *person, [&] { page.write(summary_of(page, *person, name_width)); });
        page.out.spill();
    }
}

void write_person(const Page& page, const Person& person) {
    offer_person(page, person, [&] { write_card(page, person); });
}

void write_effect(const Page& page, const Effect& effect, const std::optional<Cause>& cause) {
    const auto new_value = [&] {
        if (effect.now) page.out << effect.now->now << '\n';
    };
    page.offer({
        .text = [&] { write_effect_text(page, effect, cause); },
        .json = [&](Json& json) { write_effect_json(json, effect, cause); },
        .values = new_value,
    });
}

void write_undone(const Page& page, const Undone& undone) {
    const auto text = [&] {
        if (!undone.move.empty())
            return page.write(Line(page.tr("Undone: {}, in {}.", undone.move, undone.save)));
        page.write(Line(page.tr("Undone: {}.", "set")));
        for (const Effect& effect : undone.effects) page.write(line_of(page, effect));
    };
    const auto members = [&](Json& json) {
        json.key("undone").value(undone.move.empty() ? "set" : undone.move);
        json.key("save").value(undone.save.empty() ? std::nullopt : std::optional(undone.save));
        json.key("changes").objects(
            undone.effects, [&](const Effect& effect) { write_effect_json(json, effect, std::nullopt); });
    };
    page.offer({.text = text, .json = members});
}

}  // namespace rpgtool
