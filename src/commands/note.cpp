#include "campaign/recap.hpp"
#include "render/journal.hpp"
#include "run/output.hpp"

// The command `note`.
namespace rpgtool::commands {
namespace {

constexpr Phrase note_description = phrase(R"(
Adds a note to the campaign's history, for 'recap'. In a dungeon it also goes on the map. At a prompt, all of
the line is the note.
)");

constexpr Result note_result{phrase("a note"), {OutputKind::text, OutputKind::json}};
constexpr Option note_format = format_option(formats_of<note_result>);

void run_note(Arguments& arguments, Context& context) {
    const std::string text = checked_note(joined(arguments.operands(), " "));
    Output output(context, destination_of(arguments, context, note_format, note_result));
    context.campaign->history().add(context.files, Noted{text});
    output.write_whole([&](const Page& page) { write_note(page, text); });
}

}  // namespace

Command note_command() {
    return {"note",
            Operands::text,
            phrase("Write down what happened"),
            note_description,
            {{"Ana owes Bram ten coins", phrase("For next week's recap")},
             {"'Bram lied (again)'", phrase("Quotes keep the shell off it")}},
            {campaign_group(), plain_output_group(note_format)},
            run_note};
}

}  // namespace rpgtool::commands
