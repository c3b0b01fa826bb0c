#include "render/npc.hpp"

#include "commands/batch.hpp"
#include "commands/note_folder.hpp"

// The command `npc`.

namespace rpgtool::commands {
namespace {

constexpr std::string_view description = R"(
Makes whole characters: a name, attributes, an occupation, a look, a manner, a want and a secret. Under a
seed, no name repeats, and changing one field leaves the others as they were.
)";

Result result() {
    return {"a character", {Medium::terminal, Medium::json, Medium::csv, Medium::markup, Medium::bare}};
}

std::vector<std::string_view> formats() {
    return format_names(result().media);
}

constexpr Option format = format_option(formats);
constexpr Option method_option{"method", "METHOD", "How to roll the attributes", Takes::value,
                               all_names<Method>};
constexpr Option set_option{"set", "FIELD=VALUE", "Fix the name, an attribute or any field; may be repeated",
                            Takes::values};
constexpr Option reroll_option{
    "reroll", "FIELD", "Roll a field, the name or 'attributes' again; may be repeated", Takes::values};
constexpr Option sheet_option{"sheet", "FILE", "A sheet for another game, in TOML", Takes::input_file};
constexpr Option init_option{"init", "DIR", "Write the built-in sheet and its tables here, to start your own",
                             Takes::folder};
constexpr Option out_dir_option{
    "out-dir", "DIR", "A Markdown note for each, with front matter; none is overwritten", Takes::folder};

NpcChoices choices_of(Arguments& arguments, Context& context) {
    NpcChoices choices{arguments.choice<Method>(method_option), {}, arguments.all(reroll_option)};
    for (const std::string& setting : arguments.all(set_option)) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            fail("--set takes FIELD=VALUE, not '{}'; write it like --set occupation=miller",
                 shortened(setting));
        }
        choices.fixed.emplace_back(trimmed(setting.substr(0, equals)), trimmed(setting.substr(equals + 1)));
    }
    if (!choices.rerolled.empty() && !arguments.given(seed_option) && !arguments.given(dice_option)) {
        context.console.warn("without the --seed of the character that you mean, --reroll changes a new one");
    }
    return choices;
}

void write_notes(Arguments& arguments, Context& context, const std::filesystem::path& folder,
                 const NpcRoller& roller, Language language) {
    arguments.exclude(explain_option, out_dir_option);
    if (named_format(arguments, format).value_or(Format::markdown) != Format::markdown) {
        arguments.exclude(format, out_dir_option);
    }
    const BatchOptions options = BatchOptions::from(arguments);
    arguments.reject_unused("with --out-dir");
    Batch batch(context, options, {std::nullopt, Format::text, language});
    const NpcWriter writer(roller, language);
    batch.output().outlive_reader();
    NoteFolder notes(context.files, folder);
    batch.all([&](Rng& rng, std::uint64_t index) { return roller.roll(rng, index); },
              [&](const Npc& npc, const Stamp& stamp) {
                  const auto [path, is_new] = notes.add(npc.name, writer.note(npc, stamp));
                  if (!is_new)
                      return context.console.warn(
                          formatted("skipped {}, which has this seed and index", path.string()));
                  batch.page().write(Line(path.string()));
              });
    batch.finish();
}

void run(Arguments& arguments, Context& context) {
    const Language language = language_of(arguments);
    if (const auto folder = arguments.path(init_option)) {
        arguments.reject_unused("with --init");
        return export_shipped(context, shipped_data("npc", language), *folder);
    }
    const auto path = arguments.path(sheet_option);
    const Sheet sheet = path ? load_sheet(context.files, *path) : shipped_sheet(language);
    const NpcRoller roller(sheet, choices_of(arguments, context));
    context.warn(sheet.warnings);
    context.warn(roller.warnings());
    if (const auto folder = arguments.path(out_dir_option)) {
        return write_notes(arguments, context, *folder, roller, language);
    }

    const BatchOptions options = BatchOptions::from(arguments);
    const Destination destination = destination_of(arguments, context, format, result());

    Batch batch(context, options, destination);
    const NpcWriter writer(roller, language);
    batch.all([&](Rng& rng, std::uint64_t index) { return roller.roll(rng, index); },
              [&](const Npc& npc, const Stamp& stamp) { writer.write(batch.page(), npc, stamp); });

    batch.finish();
}

}  // namespace

Command npc_command() {
    return {"npc",
            Operands::none,
            "Make characters who can be played tonight, for XR-III or any game",
            description,
            {{"--lang pt", "One, in Portuguese"},
             {"-n 20 -o town.html", "Twenty cards to print"},
             {"--seed inn --set physical=4", "Fix an attribute"},
             {"--seed inn --reroll secret", "The same one, with a new secret"},
             {"-n 5 --out-dir vault", "Notes for Obsidian"},
             {"--init mygame", "Start a sheet of your own"}},
            {{"Characters",
              {&method_option, &set_option, &reroll_option, &sheet_option, &init_option, &out_dir_option}},
             dice_group(),
             output_group(format)},
            run};
}

}  // namespace rpgtool::commands
