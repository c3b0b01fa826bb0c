#include "npc/card.hpp"

#include "campaign/action.hpp"
#include "campaign/read/attacks.hpp"
#include "render/people/parts.hpp"

// A person's card, as they now stand.

namespace rpgtool {
namespace {

/// A number with its dots, its boxes, or the remark that its cell had.
Fact fact_of(const Page& page, const Game& game, const Person& person, const Value& value) {
    const Score score = *value.score();
    const ValueRule* const rule = game.values.find(value.key());
    Fact fact{label_for(page, game, value.key(), value.label()), score_text(page, game, value.key(), score)};
    if (rule != nullptr && rule->dots > 0 && score.now >= 0 && score.now <= rule->dots) {
        fact.value = repeated("●", static_cast<std::size_t>(score.now)) +
                     repeated("○", static_cast<std::size_t>(rule->dots - score.now));
        fact.is_in_dots = true;
        return fact;
    }
    const bool cell_holds = value.cell && score.now == score.start &&
                            (rule == nullptr || rule->levels.empty()) && value.cell->find('/') == npos;
    if (cell_holds) fact.value = *value.cell;
    if (rule == nullptr || !rule->max) {
        const bool is_a_track = score.now < score.start || person.find("vitality") == &value;
        return with_boxes(fact, is_a_track ? score.start : 0,
                          score.start - std::max<std::int64_t>(score.now, 0));
    }
    try {
        // Boxes are ticked for what is lost, unless the value counts up from nothing.
        const std::int64_t top = limits_of(game, person, value.key()).high;
        return with_boxes(fact, top,
                          rule->max_is_start || score.start == top
                              ? top - std::max<std::int64_t>(score.now, 0)
                              : score.now);
    } catch (const Error&) {
        return fact;  // They lack what its top is worked out from.
    }
}

/// What only the game supplies is on a card if the game gave it a look of its own.
bool is_worth_showing(const Game& game, const Value& supplied) {
    const ValueRule& rule = *game.values.find(supplied.key());
    const bool is_blank =
        supplied.score() != nullptr ? supplied.score()->now == 0 : supplied.words().value_or("").empty();
    return rule.max || !rule.levels.empty() ||
           ((rule.has_own_label || rule.dots > 0) && (!is_blank || rule.derived));
}

void add_attacks(const Page& page, const Game& game, const Person& person, std::vector<Fact>& facts) {
    for (const Attack& attack : person.attacks)
        facts.push_back({capitalized(attack.name), attack_text(page, game, person, attack)});
    if (person.routine().size() > 1) facts.push_back({page.tr("Routine"), joined(person.routine())});
    std::vector<std::string> unread = person.unread;
    for (std::string& name : unread) {
        if (person.is_partly_read(name)) name = page.tr("part of {}", name);
    }
    if (!unread.empty()) facts.push_back({page.tr("Not read"), joined(unread)});
}

}  // namespace

std::string attack_text(const Page& page, const Game& game, const Person& person, const Attack& attack) {
    const auto text_of = [&](std::string_view key) {
        return weapon_text(game, person, attack, key).value_or("");
    };
    const auto damage = [&](std::string_view amount, std::string_view type) {
        return tidied(formatted("{} {}", text_of(amount), game.in(page.language, text_of(type))));
    };
    std::vector<std::string> parts;
    const std::optional<std::int64_t> bonus = weapon_number(game, person, attack, "bonus");
    if (attack.find("bonus") != nullptr || bonus.value_or(0) != 0)
        parts.push_back(bonus ? formatted("{:+}", *bonus) : text_of("bonus"));
    parts.push_back(damage("damage", "type") +
                    (attack.find("extra") != nullptr ? " + " + damage("extra", "extra_type") : ""));
    for (const Value& value : attack.values) {
        if (std::ranges::count(spelled("bonus", "damage", "type", "extra", "extra_type", "uses", "uses_left"),
                               value.key()) > 0)
            continue;
        const std::string text = text_of(value.key());
        const std::string label(game.in(page.language, replaced(value.key(), "_", " ")));
        if (value.key() == "action") parts.emplace_back(game.in(page.language, text));
        if (value.key() != "action" && text != "0")
            parts.push_back(text == "1" && value.key() != "targets" ? label
                                                                    : formatted("{} {}", label, text));
    }
    if (const std::optional<std::int64_t> left = uses_left(game, person, attack))
        parts.push_back(page.tr(plural("{} use left", "{} uses left", *left), *left));
    std::erase(parts, "");
    return joined(parts);
}

Section card_of(const Page& page, const Game& game, const Person& own) {
    const Person person = with_game_values(game, own);
    Facts numbers{FactsLayout::scores, {}};
    std::vector<std::string> conditions;
    std::vector<Fact> rolls;
    std::vector<Fact> words;
    for (const Value& value : person.values) {
        const bool is_own = value.origin != Value::Origin::game;
        const bool is_changed =
            value.before_play || (value.score() != nullptr && value.score()->now != value.score()->start);
        if (!is_changed && (is_own ? value.is_clutter : !is_worth_showing(game, value))) continue;
        const std::string label = label_for(page, game, value.key(), value.label());
        if (is_a_condition(game, person, value)) {
            conditions.push_back(condition_text(page, game, value));
        } else if (value.score() != nullptr) {
            numbers.facts.push_back(fact_of(page, game, person, value));
        } else if (const NamedRoll* const roll = value.roll()) {
            rolls.push_back(
                {roll->parameters.empty() ? label : label_for(page, game, value.key(), roll->heading()),
                 value.text().value_or(roll->body)});
        } else if (!holds_attacks(value) || person.attacks.empty()) {
            words.push_back({label, value.text().value_or("")});
        }
    }
    Facts others;
    std::erase(conditions, "");
    if (!conditions.empty()) others.facts.push_back({page.tr("Conditions"), joined(conditions)});
    add_attacks(page, game, person, others.facts);
    for (const std::vector<Fact>* more : {&rolls, &words})
        others.facts.insert(others.facts.end(), more->begin(), more->end());
    Heading heading{person.name};
    if (page.format.is_plain_text)
        heading.subtitle = person.is_kept() ? person.place.text() : page.tr("(not kept)");
    return {SectionKind::card, heading, {std::move(numbers), std::move(others)}};
}

}  // namespace rpgtool
