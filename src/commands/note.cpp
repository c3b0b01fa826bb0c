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
    const std::string text = printable(trimmed(joined(arguments.operands(), " ")));
    if (text.empty()) fail("the note is empty; write it after the word, as in: note the floor is wet");
    if (text.size() > max_word_bytes)
        fail_with(ErrorCode::over_limit, "this note is over the limit of {} bytes; make it several",
                  grouped(max_word_bytes));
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
