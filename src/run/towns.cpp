#include "run/towns.hpp"

#include "campaign/campaign.hpp"
#include "campaign/cards.hpp"
#include "fight/foe.hpp"
#include "fight/lines.hpp"

namespace rpgtool::commands {
namespace {

/// In place of the method by which someone was rolled.
constexpr std::string_view from_the_campaign = "loaded";

bool is_down(const Person& person, const Game& game) {
    try {
        return game.fight.health && !StandingLines(game, CampaignNames({game}, &person)).standing({}).is_up;
    } catch (const Error&) {
        return false;  // A villager need not have the game's numbers.
    }
}

bool is_dead(const Person& person, const Game& game) {
    return person.is_marked_dead() || is_down(person, game);
}

}  // namespace

std::vector<CastMember> cast_of_town(const std::string& group, const std::optional<std::string>& party,
                                     Context& context, Language language) {
    if (folded(group) == "new" || folded(group) == phrase_in("a town", "new")(language)) return {};
    const Roster& people = context.people();
    if (people.group(group).empty() && group.find(',') == npos) {
        fail_with(ErrorCode::unknown_name,
                  "the campaign has no group '{}'; give --town new, or the name of a file that is listed "
                  "under people",
                  shortened(group));
    }
    std::vector<const Person*> heroes = people.group("party");
    for (const Chosen& chosen : party ? people.choose(*party) : std::vector<Chosen>())
        heroes.push_back(chosen.person);
    const Sheet sheet = shipped_sheet({language});
    std::vector<CastMember> cast;
    std::set<std::string> names;
    for (const Chosen& chosen : people.choose(group)) {
        const Person& person = *chosen.person;
        if (std::ranges::count(heroes, &person) > 0 || person.is_a_copy() || person.is_creature ||
            is_dead(person, context.game()) || !names.insert(key_for(person.name)).second)
            continue;
        Roster alone;
        alone.add(person);
        const Cards card(alone, sheet);
        cast.push_back({card.layout(), std::string(from_the_campaign), card.card_of(0)});
    }
    if (cast.empty())
        fail("'{}' has nobody alive but the party; give --town another group, or new", shortened(group));
    return cast;
}

std::vector<CastMember> survivors_of(const Town& town, Context& context) {
    std::vector<CastMember> living = town.people;
    for (const Person& person : context.people().all()) {
        const auto is_them = [&](const CastMember& each) { return each.npc.name == person.name; };
        if (std::ranges::any_of(living, is_them) && !person.is_a_copy() &&
            (person.is_removed || is_dead(person, context.game())))
            std::erase_if(living, is_them);
    }
    return living;
}

Person townsperson(const CastMember& member, const Game& game, Language language) {
    Person person = person_of(member.npc, member.layout);
    if (game.foe.values.all().empty() || member.npc.numbers.empty() || member.method == from_the_campaign)
        return person;
    const Person commoner = foe_of_rank(game, person.name, 0, language);
    if (game.values.find(person.values.front().key()) != nullptr) return person;
    std::erase_if(person.values, [](const Value& value) { return value.score() != nullptr; });
    for (const Value& value : std::span(commoner.values).subspan(1)) {  // The first is the rank.
        if (value.score() != nullptr) person.add({value.key(), *value.score()});
    }
    return person;
}

bool keeps_town(Arguments& arguments, Context& context, bool has_a_town) {
    if (!arguments.flag(keep_town_option)) return false;
    if (!has_a_town)
        fail("--keep is for the people of a town, and this has none; roll an adventure with --town new");
    context.campaign->people();  // Reads them now, so that an error comes before any die.
    return true;
}

std::vector<Message> keep_town(const Dungeon& dungeon, Context& context) {
    if (!dungeon.plot || !dungeon.plot->town) return {};
    const Town& town = *dungeon.plot->town;
    People& people = context.campaign->people();
    const std::vector<const Person*> group = people.roster().group(town.name);
    std::vector<Message> told;
    std::vector<Change> additions;
    for (const CastMember& each : town.people) {
        if (people.roster().named(each.npc.name).empty()) {
            Person person = townsperson(each, context.game(), context.language);
            additions.push_back({.act = Act::add,
                                 .target = Target{std::move(person.name)},
                                 .values = std::move(person.values),
                                 .text = town.name});
        } else if (each.method != from_the_campaign &&
                   std::ranges::count(group, each.npc.name, &Person::name) == 0) {
            told.push_back(message("{} is in the campaign already, and does not join the group {}",
                                   each.npc.name, key_for(town.name)));
        }
    }
    if (additions.empty()) return told;
    people.change(context.files, {std::move(additions)});
    told.push_back(message("the town's new people are kept, in the group {}", key_for(town.name)));
    return told;
}

}  // namespace rpgtool::commands
