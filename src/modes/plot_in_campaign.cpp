#include "modes/plot_in_campaign.hpp"

#include "campaign/campaign.hpp"
#include "run/towns.hpp"

namespace rpgtool::commands {
namespace {

/// The campaign's clock of the same name.
std::optional<Clock> clock_in_play(const PlotClock& of_plot, const Context& context) {
    for (const Clock& clock : context.clocks()) {
        if (key_for(clock.name) == key_for(of_plot.name)) return clock;
    }
    return std::nullopt;
}

}  // namespace

void introduce_people_of(const Plot& plot, Context& context) {
    People& people = context.campaign->people();
    const auto is_new = [&](const CastMember& character) {
        const std::string& name = character.npc.name;
        return !key_for(name).empty() && std::ranges::count(people.roster().all(), name, &Person::name) == 0;
    };
    if (!plot.fitted_to && is_new(plot.villain))
        people.meet(person_of(plot.villain.npc, plot.villain.layout));
    if (!plot.town) return;
    for (const CastMember& each : plot.town->people) {
        if (is_new(each)) people.meet(townsperson(each, context.game(), context.language));
    }
}

std::string advice_on_clock(const Plot& plot, const Context& context, Language language) {
    if (!plot.clock || clock_in_play(*plot.clock, context)) return "";
    return ' ' + say("'clock {} {}' starts the plot's clock.", plot.clock->name, plot.clock->size)(language);
}

std::string stage_of_clock(const Plot& plot, const Context& context) {
    if (!plot.clock) return "";
    const std::optional<Clock> clock = clock_in_play(*plot.clock, context);
    if (!clock || 3 * clock->filled < clock->size) return "";
    const auto thirds = static_cast<std::size_t>(3 * clock->filled / clock->size);
    return formatted("{} {}/{}: {}", clock->name, clock->filled, clock->size,
                     plot.clock->stages.at(thirds - 1));
}

std::string give_treasure(const Person& taker, const std::string& name, Context& context, Language language) {
    check_can_be_changed(taker);
    std::string key = key_for(phrase("treasure")(language));
    if (taker.score(key)) key += 's';  // They count coins under that one.
    const Value* const own = taker.find(key);
    const std::string had = own != nullptr ? own->words().value_or("") : "";
    const Change change{.act = Act::write_start,
                        .target = Target{taker.name, taker.file, key},
                        .text = had.empty() ? name : had + "; " + name};
    context.campaign->people().change(context.files, {.changes = {change}, .goes_with_a_move = true});
    return context.campaign->history().entries().back().event.id;
}

}  // namespace rpgtool::commands
