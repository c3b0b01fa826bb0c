#include "campaign/campaign.hpp"
#include "render/people.hpp"
#include "run/output.hpp"

// The command `who`.

namespace rpgtool::commands {
namespace {

constexpr Phrase who_description = phrase(R"(
Lists the campaign's people with their numbers as they now stand, or shows one person's card. People come
from the campaign file and the files that it lists, from --people, and from 'set --new' and 'npc --keep'. It
shows a creature of the bestiary by its name, and 'who bestiary' lists them.
)");

constexpr Result who_result{phrase("people"),
                            {OutputKind::text, OutputKind::document, OutputKind::json, OutputKind::values}};

constexpr Option who_format = format_option(formats_of<who_result>);

std::vector<const Person*> everyone(Context& context, const Roster& people) {
    std::vector<const Person*> all;
    for (const Person& person : people.all()) {
        // Players have numbers only of their own party, and may not have met the others yet.
        if (!person.is_removed && !person.has_hidden_values) all.push_back(&person);
    }
    constexpr std::size_t most_visitors = 20;
    const std::deque<Person>& visitors = people.visitors();
    for (std::size_t i = visitors.size() - std::min(visitors.size(), most_visitors); i < visitors.size(); ++i)
        all.push_back(&visitors[i]);
    for (const auto& [id, stray] : context.campaign->people().strays()) {
        // Those who may be here are warned of by every command, and those of another file are no news.
        const bool is_gone =
            !stray.may_be_here &&
            !context.campaign->files().exists(context.campaign->history().path_of(stray.target.file));
        if (is_gone && context.reader == Role::game_master)
            context.console.warn(
                message("{} is no longer in the files; the ledger keeps the changes", stray.target.name));
    }
    if (all.empty())
        context.console.warn(phrase(
            "there is nobody here yet; add people with 'npc --keep', 'set --new NAME' or --people FILE"));
    return all;
}

void run_who(Arguments& arguments, Context& context) {
    const Destination destination = destination_of(arguments, context, who_format, who_result);
    const Roster& people = context.people();

    std::vector<const Person*> listed;
    if (arguments.operands().empty()) {
        listed = everyone(context, people);
    } else {
        const std::vector<Chosen> cast = people.choose(joined(arguments.operands(), " "));
        const auto& [first, is_of_a_group] = cast.front();
        if (cast.size() == 1 && !is_of_a_group) {
            const Person& person = *first;
            return write_to(context, destination,
                            [&](const Page& page) { write_person(page, context.game(), person); });
        }
        for (const Chosen& member : cast) listed.push_back(member.person);
    }
    context.expect_records(static_cast<double>(listed.size()));
    write_to(context, destination, [&](const Page& page) { write_people(page, context.game(), listed); });
}

}  // namespace

Command who_command() {
    return {"who",
            Operands::person,
            phrase("List the people, or show one as they now stand"),
            who_description,
            {{"--people party.csv", phrase("Everyone in a spreadsheet")},
             {"piers", phrase("One card, with his wounds")},
             {"party -o party.html", phrase("Cards to print, as they now stand")},
             {"party --json", phrase("A group, for a script")}},
            {campaign_group(), output_group(who_format)},
            run_who};
}

}  // namespace rpgtool::commands
