#include "render/fight.hpp"

#include "render/changes.hpp"
#include "render/people.hpp"

namespace rpgtool {
namespace {

std::string health_label(const Page& page, const Game& game, const FightView& fight) {
    const std::string key = health_key(game);
    return key.empty() ? page.tr("Health") : label_for(page, game, key, fight.health_label);
}

std::string conditions_text(const Page& page, const Game& game, std::span<const ConditionView> conditions) {
    return joined(conditions, ", ",
                  [&](const ConditionView& each) { return condition_text(page, game, each.value); });
}

std::string timed_condition_text(const Page& page, const Game& game, const ConditionView& condition) {
    std::string text = condition_text(page, game, condition.value);
    const std::optional<Until>& until = condition.until;
    if (!until) return text;
    if (until->edge == TurnEdge::end)
        return page.tr("{} (until {}'s turn ends)", text, condition.until_whose);
    if (until->round == 0) return page.tr("{} (until {}'s turn)", text, condition.until_whose);
    return page.tr("{} (until {}'s turn in round {})", text, condition.until_whose, until->round);
}

/// With the conditions' ends, if there is room for them.
std::string state_text(const Page& page, const Game& game, const FighterView& fighter, std::size_t room) {
    std::vector<std::string> parts;
    if (fighter.wounds == Wounds::down && fighter.health)
        parts.push_back(fighter.is_dying ? page.tr("dying") : page.tr(phrase_for(Wounds::down)));
    if (fighter.is_hidden) parts.push_back(page.tr("hidden"));
    if (fighter.conditions.empty()) return joined(parts);
    parts.push_back(joined(fighter.conditions, ", ", [&](const ConditionView& each) {
        return timed_condition_text(page, game, each);
    }));
    const auto in_short = [&](const ConditionView& each) {
        const std::string text = condition_text(page, game, each.value);
        return each.until ? page.tr("{} (timed)", text) : text;
    };
    if (display_width(joined(parts)) > room) parts.back() = joined(fighter.conditions, ", ", in_short);
    if (display_width(joined(parts)) > room) parts.back() = conditions_text(page, game, fighter.conditions);
    return shortened(joined(parts), room);
}

Ink ink_for(Wounds wounds) {
    if (wounds == Wounds::down) return Ink::faint;
    return wounds == Wounds::unhurt ? Ink::plain : wounds == Wounds::hurt ? Ink::warm : Ink::bad;
}

std::size_t room_after(const Page& page, const Line& line) {
    constexpr std::size_t least = 10;
    return std::max(page.width - std::min(page.width, display_width(line.text()) + 1), least);
}

Line turn_line(const Page& page, const Game& game, const FightView& fight) {
    Line line(page.tr("Round {}", fight.round), Ink::faint);
    const FighterView* const fighter = fight.turn();
    if (fighter == nullptr) return line;
    line.add(" · ", Ink::faint).add(shortened(fighter->name, 30), Ink::strong).add(": ");
    line.add(
        (fighter->health ? health_label(page, game, fight) + " " : "") + health_text(page, game, *fighter),
        ink_for(fighter->wounds));
    const std::string state = state_text(page, game, *fighter, room_after(page, line) - 2);
    if (!state.empty()) line.add(", ").add(state, Ink::warm);
    const auto name_of_attack = [&](const std::string& name) {
        return fighter->is_dying ? key_for(game.in(page.language, name)) : name;
    };
    if (!fighter->attacks.empty() && room_after(page, line) > 10)
        line.add(shortened(" · " + joined(fighter->attacks, ", ", name_of_attack), room_after(page, line)),
                 Ink::faint);
    return line;
}

void write_order(const Page& page, const Game& game, const FightView& fight) {
    constexpr std::size_t widest_name = 26;
    const std::string initiative = page.tr(phrase_in("short for initiative", "Init"));
    const std::string side = page.tr("Side");
    std::size_t names = 0;
    std::size_t healths = display_width(health_label(page, game, fight));
    for (const FighterView& fighter : fight.order) {
        names = std::max(names, display_width(shortened(printable(fighter.name), widest_name)));
        healths = std::max(healths, display_width(health_text(page, game, fighter)));
    }
    page.write(Line(
        formatted("  {}  {}  {}  {}", initiative, padded("", names), side, health_label(page, game, fight)),
        Ink::faint));
    for (const FighterView& fighter : fight.order) {
        const bool is_down = fighter.wounds == Wounds::down;
        Line line(fighter.has_the_turn ? "> " : "  ", fighter.has_the_turn ? Ink::strong : Ink::plain);
        line.add(right_aligned(fighter.initiative ? std::to_string(*fighter.initiative) : "",
                               display_width(initiative)) +
                 "  ");
        line.add(padded(shortened(printable(fighter.name), widest_name), names), is_down ? Ink::faint
                                                                                 : fighter.side == 0
                                                                                     ? Ink::cool
                                                                                     : Ink::plain);
        line.add("  " + right_aligned(std::to_string(fighter.side + 1), display_width(side)) + "  ");
        const std::string health = health_text(page, game, fighter);
        const std::string state =
            state_text(page, game, fighter, room_after(page, Line(line).add(padded("", healths + 2))));
        line.add(padded(health, state.empty() ? 0 : healths + 2), ink_for(fighter.wounds));
        page.write(state.empty() ? line : line.add(state, is_down ? Ink::faint : Ink::warm));
    }
}

void write_fight_members(Json& json, const FightView& fight, const std::optional<Provenance>& provenance) {
    json.key("round").value(fight.round);
    json.key("turn").value(fight.turn() != nullptr ? std::optional(fight.turn()->name) : std::nullopt);
    json.key("winner").value(fight.winner ? std::optional(*fight.winner + 1) : std::nullopt);
    json.key("order").objects(fight.order, [&](const FighterView& fighter) {
        json.key("name").value(fighter.name);
        json.key("side").value(fighter.side + 1);
        json.key("initiative").value(fighter.initiative);
        json.key("health").value(fighter.health ? std::optional(fighter.health->now) : std::nullopt);
        json.key("down").value(fighter.wounds == Wounds::down);
        json.key("dying").value(fighter.is_dying);
        json.key("conditions").array(fighter.conditions, [&](const ConditionView& each) {
            json.value(each.value.key());
        });
        json.key("wounds").value(fighter.wounds);
        json.key("hidden").value(fighter.is_hidden);
    });
    if (provenance) write_provenance(json, *provenance);
}

void offer_fight(const Page& page, const FightView& fight, const std::optional<Provenance>& provenance,
                 WriterRef<> text) {
    page.offer(
        {.text = text,
         .json = [&](Json& json) { write_fight_members(json, fight, provenance); },
         .values =
             [&] { page.out << printable(fight.turn() != nullptr ? fight.turn()->name : "") << '\n'; }});
}

}  // namespace

std::string health_text(const Page& page, const Game& game, const FighterView& fighter) {
    return fighter.health ? score_text(page, game, health_key(game), *fighter.health)
                          : page.tr(phrase_for(fighter.wounds));
}

std::string outcome_text(const Page& page, const FightSummary& summary) {
    const std::string rounds = page.tr(plural("{} round", "{} rounds", summary.rounds), summary.rounds);
    return summary.winner ? page.tr("side {} won in {}", *summary.winner + 1, rounds)
                          : page.tr("no side won in {}", rounds);
}

void write_winner(const Page& page, const FightView& fight) {
    if (!fight.winner) return;
    page.offer({.text = [&] {
        page.write(Line(page.tr("Only side {} is left standing; 'fight end' sums it up.", *fight.winner + 1),
                        Ink::good));
    }});
}

void write_fight(const Page& page, const Game& game, const FightView& fight,
                 const std::optional<Provenance>& provenance) {
    offer_fight(page, fight, provenance, [&] {
        write_order(page, game, fight);
        page.write(turn_line(page, game, fight));
        write_winner(page, fight);
    });
}

void write_fight_turn(const Page& page, const Game& game, const FightView& fight,
                      const std::optional<Provenance>& provenance) {
    offer_fight(page, fight, provenance, [&] {
        page.write(turn_line(page, game, fight));
        write_winner(page, fight);
    });
}

void write_fight_end(const Page& page, const Game& game, const FightView& fight, const FightSummary& summary,
                     std::span<const Fighter> fighters) {
    offer_fight(page, fight, std::nullopt, [&] {
        page.write(Paragraph{
            formatted("{}: {}.", joined(summary.sides, page.tr(" vs ")), outcome_text(page, summary)),
            Ink::strong});
        std::vector<Fact> facts;
        if (!summary.down.empty())
            facts.push_back({capitalized(page.tr(phrase_for(Wounds::down))), joined(summary.down)});
        for (const Fighter& fighter : fighters) {
            const auto now = std::ranges::find(fight.order, fighter.name, &FighterView::name);
            if (fighter.creature || fighter.has_left || now == fight.order.end()) continue;
            std::vector<std::string> parts;
            if (now->health && now->health->now != fighter.health_on_joining)
                parts.push_back(formatted("{} {} → {}", health_label(page, game, fight),
                                          fighter.health_on_joining, health_text(page, game, *now)));
            if (!now->conditions.empty()) parts.push_back(conditions_text(page, game, now->conditions));
            if (!parts.empty()) facts.push_back({fighter.name, joined(parts)});
        }
        page.write(Facts{FactsLayout::list, std::move(facts)});
    });
}

void write_mark(const Page& page, const Game& game, const Effect& effect, const std::optional<Until>& until,
                const std::string& until_whose) {
    const std::int64_t number = effect.now.value_or(Score{}).now;
    Value value(effect.label, Score{0, std::max<std::int64_t>(number, 1)});
    value.rename(effect.label, effect.key);
    const std::string text = number == 0 ? page.tr("{} ends", condition_text(page, game, value))
                                         : timed_condition_text(page, game, {value, until, until_whose});
    page.offer({.text = [&] { page.write(Line(effect.name + ":", Ink::cool).add(" " + text)); },
                .json = [&](Json& json) { write_effect_members(json, effect); }});
}

std::vector<ActionRecord> records_of(const AttackMade& attack) {
    std::vector<ActionRecord> records;
    for (std::size_t part = 0; part < attack.action.part_count(); ++part) {
        const Person* const target = attack.action.target_of(part);
        records.push_back({attack.action, attack.rolled, part, in_sum(attack.effects[part]),
                           target != nullptr && std::ranges::count(attack.felled, target->name) > 0});
    }
    return records;
}

void write_happening(const Page& page, const Game& game, const Happening& happening,
                     const Provenance& provenance) {
    if (const auto* const attack = std::get_if<std::shared_ptr<const AttackMade>>(&happening)) {
        for (const ActionRecord& record : records_of(**attack)) write_action(page, game, record, provenance);
    }
    const auto tell = [&](const std::string& name, const std::string& what) {
        page.offer({.text = [&] { page.write(Line(name + ":", Ink::cool).add(" " + what)); }});
    };
    if (const auto* const ended = std::get_if<ConditionEnded>(&happening))
        tell(ended->name, page.tr("{} ends", condition_text(page, game, ended->value)));
    if (const auto* const order = std::get_if<NewOrder>(&happening))
        page.offer({.text = [&] {
            page.write(
                Paragraph{page.tr("Order in round {}: {}", order->round, joined(order->names)), Ink::faint});
        }});
    if (const auto* const lost = std::get_if<TurnLost>(&happening))
        tell(lost->name, page.tr("{}, and loses the turn", conditions_text(page, game, lost->conditions)));
}

}  // namespace rpgtool
