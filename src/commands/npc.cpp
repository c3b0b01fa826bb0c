#include "render/npc.hpp"

#include "campaign/campaign.hpp"
#include "commands/batch.hpp"
#include "commands/campaign_options.hpp"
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
constexpr Option sheet_option{"sheet", "FILE",
                              "A sheet for another game, in TOML; 'player' is an XR-III player character",
                              Takes::input_file};
constexpr Option keep_option = flag("keep", "Add them to the campaign's people");
constexpr Option init_option{"init", "DIR", "Write the built-in sheet and its tables here, to start your own",
                             Takes::folder};
constexpr Option out_dir_option{
    "out-dir", "DIR", "A Markdown note for each, with front matter; none is overwritten", Takes::folder};

Sheet sheet_of(Arguments& arguments, Context& context, Language language) {
    const auto path = arguments.path(sheet_option);
    if (!path) return shipped_sheet({language});
    const bool is_shipped = *path == "player" && context.files.storage().kind_of(*path) != FileKind::regular;
    return is_shipped ? shipped_sheet({language}, player_sheet_file)
                      : load_sheet(context.files, *path, {language});
}

/// The characters of one run, as people of the campaign: kept for good, or at a prompt met in passing.
class Newcomers {
public:
    Newcomers(Context& context, const Sheet& sheet, bool keeps, std::uint64_t count)
        : context_(context), sheet_(sheet), keeps_(keeps) {
        constexpr std::uint64_t most_kept_at_once = 10'000;
        if (keeps && count > most_kept_at_once) {
            fail(
                "--keep is over the limit of {} people at once; write more to a file with -o, and list that "
                "under people",
                grouped(most_kept_at_once));
        }
        if (keeps) context.campaign->people();  // A fault in them is to show before any die is asked for.
    }

    Npc add(Npc npc) {
        if (keeps_) {
            Person person = person_of(npc, sheet_);
            kept_.push_back(
                {.act = Act::add, .name = std::move(person.name), .values = std::move(person.values)});
        } else if (context_.evening != nullptr) {
            context_.campaign->people().meet(person_of(npc, sheet_));
        }
        return npc;
    }

    void keep() {
        if (kept_.empty()) return;
        const std::vector<Effect> effects = context_.campaign->people().change(context_.files, kept_);
        auto effect = effects.begin();
        for (const Change& change : kept_) {
            if (effect != effects.end() && effect->name == change.name) {
                ++effect;
            } else {
                context_.console.warn(
                    formatted("there is a {} already, so this one is not kept", change.name));
            }
        }
    }

private:
    Context& context_;
    const Sheet& sheet_;
    bool keeps_;
    LedgerEntry kept_;
};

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
                 const Sheet& sheet, const NpcRoller& roller, Language language) {
    arguments.exclude(explain_option, out_dir_option);
    arguments.exclude(keep_option, out_dir_option);
    if (named_format(arguments, format).value_or(Format::markdown) != Format::markdown) {
        arguments.exclude(format, out_dir_option);
    }
    const BatchOptions options = BatchOptions::from(arguments, context);
    arguments.reject_unused("with --out-dir");
    Batch batch(context, options, {std::nullopt, Format::text, language});
    const NpcWriter writer(sheet, roller.method_name(), language);
    batch.output().outlive_reader();
    NoteFolder notes(context.files, folder);
    Newcomers newcomers(context, sheet, false, options.count);
    batch.all([&](Rng& rng, std::uint64_t index) { return newcomers.add(roller.roll(rng, index)); },
              [&](const Page& page, const Npc& npc, const Stamp& stamp) {
                  const auto [path, is_new] = notes.add(npc.name, writer.note(npc, stamp));
                  if (!is_new)
                      return context.console.warn(
                          formatted("skipped {}, which has this seed and index", path.string()));
                  page.write(Line(path.string()));
              });
    batch.finish();
}

void run(Arguments& arguments, Context& context) {
    const Language language = language_of(arguments, context);
    if (const auto folder = arguments.path(init_option)) {
        arguments.reject_unused("with --init");
        Memory shipped = shipped_data("npc", language);
        for (const std::filesystem::path& file : shipped.list("")) {
            if (file.stem() == "player") shipped.remove(file);
        }
        return export_shipped(context, std::move(shipped), *folder);
    }
    const Sheet sheet = sheet_of(arguments, context, language);
    const NpcRoller roller(sheet, choices_of(arguments, context));
    context.warn(sheet.warnings);
    context.warn(roller.warnings());
    if (const auto folder = arguments.path(out_dir_option)) {
        return write_notes(arguments, context, *folder, sheet, roller, language);
    }

    const BatchOptions options = BatchOptions::from(arguments, context);
    const Destination destination = destination_of(arguments, context, format, result());

    const bool keeps = arguments.flag(keep_option);
    Newcomers newcomers(context, sheet, keeps, options.count);
    Batch batch(context, options, destination);
    if (keeps) batch.output().withhold();  // What is shown has been kept.
    const NpcWriter writer(sheet, roller.method_name(), language);
    batch.all([&](Rng& rng, std::uint64_t index) { return newcomers.add(roller.roll(rng, index)); },
              [&](const Page& page, const Npc& npc, const Stamp& stamp) { writer.write(page, npc, stamp); });
    newcomers.keep();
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
             {"--sheet player --set name=Bia --keep", "A player character, for the campaign"},
             {"--init mygame", "Start a sheet of your own"}},
            {{"Characters",
              {&method_option, &set_option, &reroll_option, &sheet_option, &init_option, &out_dir_option}},
             {"Campaign", {&keep_option, &campaign_option, &people_option}},
             dice_group(),
             output_group(format)},
            run};
}

}  // namespace rpgtool::commands
