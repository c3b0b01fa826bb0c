#include "render/people/parts.hpp"

// People in each format, and in text a line each.

namespace rpgtool {
namespace {

Line summary_of(const Page& page, const Game& game, const Person& person, std::size_t name_width) {
    std::vector<Inked> facts;
    for (const Value& value : person.values) {
        const Score* const score = value.score();
        if (score == nullptr ||
            ((value.is_clutter || value.origin == Value::Origin::game) && score->now == score->start))
            continue;
        if (!is_a_condition(game, person, value)) {
            facts.push_back({label_for(page, game, value.key(), value.label()) + " " +
                                 score_text(page, game, value.key(), *score),
                             score->now == score->start ? Ink::plain : Ink::warm});
        } else if (score->now != 0) {
            facts.push_back({condition_text(page, game, value), Ink::warm});
        }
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

/// A list and a card differ only in their text.
void offer_person(const Page& page, const Game& game, const Person& person, bool is_first, WriterRef<> text) {
    const auto document = [&] {
        Document card{{card_of(page, game, person)}, page.tr("Characters"), is_first};
        card.sections.front().set_apart = !is_first;
        page.write(card);
    };
    page.offer({
        .text = text,
        .document = document,
        .json = [&](Json& json) { write_person_record(json, game, person); },
        .values = [&] { page.out << printable(person.name) << '\n'; },
    });
}

}  // namespace

void write_people(const Page& page, const Game& game, std::span<const Person* const> people) {
    constexpr std::size_t widest_name = 28;
    std::size_t name_width = 0;
    for (const Person* person : people)
        name_width = std::max(name_width, std::min(widest_name, display_width(person->name)));
    if (people.empty()) page.offer({.document = [&] { page.write(Document{{}, page.tr("Characters")}); }});
    for (const Person* person : people) {
        offer_person(page, game, *person, person == people.front(),
                     [&] { page.write(summary_of(page, game, *person, name_width)); });
        page.out.spill();
    }
}

void write_person(const Page& page, const Game& game, const Person& person) {
    offer_person(page, game, person, true, {});
}

}  // namespace rpgtool
