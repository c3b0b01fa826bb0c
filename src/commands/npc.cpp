#include "render/npc.hpp"

#include "campaign/campaign_file.hpp"
#include "campaign/cards.hpp"
#include "npc/town.hpp"
#include "run/batch.hpp"
#include "run/context.hpp"
#include "run/note_folder.hpp"

// The command `npc`.

namespace rpgtool::commands {
namespace {

constexpr Phrase npc_description = phrase(R"(
Makes whole characters: a name, attributes, an occupation, a look, a manner, a want and a secret. Under a
seed, no name repeats, and changing one field leaves the others as they were.
)");

constexpr Result npc_result{phrase("a character"),
                            {OutputKind::document, OutputKind::json, OutputKind::rows, OutputKind::values}};

constexpr Option npc_format = format_option(formats_of<npc_result>);
constexpr Option npc_method_option{"method", phrase("METHOD"), phrase("How to roll the attributes"),
                                   Takes::value, all_names<Method>};
constexpr Option npc_set_option{"set", phrase("FIELD=VALUE"),
                                phrase("Fix the name, an attribute or any field; may be repeated"),
                                Takes::values};
constexpr Option cast_option{"cast", phrase("FIELD=A,B,C"),
                             phrase("Give the first people these values; may be repeated"), Takes::values};
constexpr Option npc_reroll_option{
    "reroll", phrase("FIELD"),
    phrase("Roll a field or 'attributes' again, or with 3.FIELD only at index 3; may be repeated"),
    Takes::values};
constexpr Option ties_option = flag("ties", phrase("Tie each person to an earlier one"));
constexpr Option npc_load_option{"load", phrase("FILE"),
                                 phrase("Print the people of a file or folder, in place of rolling new ones"),
                                 Takes::input_file};
constexpr Option npc_sheet_option{
    "sheet", phrase("FILE"),
    phrase("A sheet for another game, in TOML; 'player' is an XR-III player character"), Takes::input_file};
constexpr Option keep_option =
    flag("keep", phrase("Add them to the campaign's people; a word after it is a group to join"));
constexpr Option init_sheet_option{"init", phrase("DIR"),
                                   phrase("Write the built-in sheet and its tables here, to start your own"),
                                   Takes::folder};
constexpr Option npc_out_dir_option{
    "out-dir", phrase("DIR"), phrase("A Markdown note for each, with front matter; none is overwritten"),
    Takes::folder};

NpcChoices& choices_at(TownChoices& town, std::uint64_t index) {
    constexpr std::size_t max_singled_out = 1000;
    NpcChoices& own = town.by_index.try_emplace(index, town.everyone).first->second;
    if (town.by_index.size() > max_singled_out) {
        fail_with(ErrorCode::over_limit,
                  "--cast and --reroll are over the limit of {} people; single out fewer",
                  grouped(max_singled_out));
    }
    return own;
}

/// "3.secret" is for one record, and "secret" for all.
void add_rerolls(Arguments& arguments, Context& context, const BatchOptions& options, TownChoices& town) {
    std::vector<std::pair<std::uint64_t, std::string>> single;
    for (const std::string& typed : arguments.all(npc_reroll_option)) {
        const std::size_t dot = typed.find('.');
        const auto index =
            dot == std::string::npos ? std::nullopt : parse_number<std::uint64_t>(typed.substr(0, dot));
        if (index) {
            single.emplace_back(*index, typed.substr(dot + 1));
        } else {
            town.everyone.rerolled.push_back(typed);
        }
    }
    for (const auto& [index, field] : single) {
        choices_at(town, options.first_own_index() + index).rerolled.push_back(field);
        if (index < options.count || arguments.given(skip_option)) continue;
        context.console.warn(
            message("nobody here has the index {}, as those start at 0; add -n {}", index, index + 1));
    }
    const bool is_repeatable = arguments.given(seed_option) || arguments.given(dice_option);
    if (arguments.given(npc_reroll_option) && !is_repeatable)
        context.console.warn(
            phrase("without the --seed of the character that you mean, --reroll changes a new one"));
}

/// Without --count, the batch grows to take in the whole cast.
TownChoices town_choices_of(Arguments& arguments, Context& context, BatchOptions& options,
                            const std::vector<Setting>& fixed, const std::vector<Setting>& lists) {
    std::uint64_t cast_size = 0;
    std::set<std::string> seen;
    for (const auto& [field, values] : lists) {
        if (!seen.insert(folded(field)).second)
            fail("--cast has '{}' twice; put its values in one list", field);
        cast_size = std::max<std::uint64_t>(cast_size, split(values, ",").size());
    }
    if (cast_size > options.count && !arguments.given(skip_option)) {
        if (arguments.given(count_option)) {
            context.console.warn(
                message("--cast has {} people, and only the first {} are rolled", cast_size, options.count));
        } else {
            options.count = cast_size;
            context.expect_records(static_cast<double>(cast_size));
        }
    }

    TownChoices town{{arguments.choice<Method>(npc_method_option), fixed, {}}};
    add_rerolls(arguments, context, options, town);
    for (const auto& [field, values] : lists) {
        for (std::uint64_t index = options.first_own_index();
             const std::string_view value : split(values, ",")) {
            if (!value.empty()) choices_at(town, index).cast.emplace_back(field, value);
            ++index;
        }
    }
    return town;
}

Sheet sheet_of(Arguments& arguments, Context& context, const SheetNeeds& needs) {
    const auto path = arguments.path(npc_sheet_option);
    return path ? sheet_named(context.files, *path, needs) : shipped_sheet(needs);
}

/// For --keep: adds the people to the campaign, but for those whose names it has already.
void keep_people(Context& context, const std::vector<Change>& additions) {
    if (additions.empty()) return;
    const std::vector<Effect> effects = context.campaign->people().change(context.files, {additions});
    auto effect = effects.begin();
    for (const Change& change : additions) {
        if (effect != effects.end() && effect->name == change.target.name) {
            ++effect;
        } else {
            context.console.warn(
                message("there is a {} already, so this one is not kept", change.target.name));
        }
    }
}

/// The people of a run, and how to write them.
struct NpcBatch {
    BatchOptions options;
    std::function<Npc(Rng&, std::uint64_t)> make;
    NpcWriter writer;
    const std::vector<Change>* kept = nullptr;       ///< With --keep, `make` adds each person to these.
    std::map<std::string, int> loaded_by_name = {};  ///< How many of each name came from a file.
};

void write_notes(Arguments& arguments, Context& context, const std::filesystem::path& folder,
                 const NpcBatch& npcs) {
    if (named_format(arguments, npc_format).value_or(Format::markdown) != Format::markdown) {
        arguments.exclude(npc_format, npc_out_dir_option);
    }
    const Language language = language_of(arguments, context);
    arguments.reject_unused(phrase("with --out-dir"));
    Batch batch(context, npcs.options, {std::nullopt, Format::text, language});
    batch.output().outlive_reader();
    NoteFolder notes(context.files, folder);
    batch.all(npcs.make, [&](const Page& page, const Npc& npc, const Provenance& provenance) {
        const auto loaded = npcs.loaded_by_name.find(npc.name);
        const bool is_unique = loaded != npcs.loaded_by_name.end() && loaded->second == 1;
        const auto [path, is_new] =
            notes.add(npc.name, is_unique ? NoteFolder::Name::is_unique : NoteFolder::Name::may_be_shared,
                      npcs.writer.note(npc, provenance));
        if (is_new) return page.write(Line(path.string()));
        context.console.warn(provenance.seed
                                 ? message("skipped {}, which has this seed and index", path.string())
                                 : message("skipped {}, which is this person's note", path.string()));
    });
    batch.finish();
}

void write_npcs(Arguments& arguments, Context& context, const NpcBatch& npcs) {
    if (const auto folder = arguments.path(npc_out_dir_option))
        return write_notes(arguments, context, *folder, npcs);
    const Destination destination = destination_of(arguments, context, npc_format, npc_result);
    if (arguments.given(npc_load_option)) arguments.reject_unused(phrase("with --load"));
    Batch batch(context, npcs.options, destination);
    if (npcs.kept != nullptr) batch.output().withhold();  // Nothing is shown unless it is kept.
    batch.all(npcs.make, [&](const Page& page, const Npc& npc, const Provenance& provenance) {
        npcs.writer.write(page, npc, provenance);
    });
    if (npcs.kept != nullptr) keep_people(context, *npcs.kept);
    batch.finish();
}

void print_loaded(Arguments& arguments, Context& context, const std::filesystem::path& path,
                  Language language) {
    const Sheet sheet = sheet_of(arguments, context, {language});
    const Roster roster = read_people(context.files, {path});
    if (roster.all().empty())
        fail("there is nobody in {}; load a file that npc wrote, or one like it", path.string());
    const Cards cards(roster, sheet);
    const NpcWriter writer(cards.layout(), "loaded", language);
    NpcBatch npcs{BatchOptions{.count = roster.all().size()},
                  [&](Rng&, std::uint64_t index) { return cards.card_of(static_cast<std::size_t>(index)); },
                  writer};
    for (const Person& person : roster.all()) ++npcs.loaded_by_name[person.name];
    write_npcs(arguments, context, npcs);
}

void roll_town(Arguments& arguments, Context& context, Language language) {
    const std::vector<Setting> fixed = arguments.settings(npc_set_option, "occupation=miller");
    const std::vector<Setting> lists = arguments.settings(cast_option, "occupation=innkeeper,priest,smith");
    SheetNeeds needs{language, {}, arguments.flag(ties_option)};
    for (const auto& [name, value] : fixed) needs.set_names.push_back(name);
    for (const auto& [name, values] : lists) needs.set_names.push_back(name);
    const Sheet sheet = sheet_of(arguments, context, needs);
    BatchOptions options = BatchOptions::from(arguments, context);
    const TownChoices choices = town_choices_of(arguments, context, options, fixed, lists);
    // At a prompt, the seed's earlier records were other rolls, so it cannot give earlier people to tie to.
    TownRoller town(sheet, choices,
                    {options.skip, options.dice.shared == nullptr ? options.dice.seed : std::nullopt});
    context.warn(sheet.warnings);
    context.warn(town.warnings());

    const bool keeps = arguments.flag(keep_option);
    constexpr std::uint64_t most_kept_at_once = 10'000;
    if (keeps && options.count > most_kept_at_once) {
        fail_with(
            ErrorCode::over_limit,
            "--keep is over the limit of {} people at once; write more to a file with -o, and list that "
            "under people",
            grouped(most_kept_at_once));
    }
    if (keeps) context.campaign->people();  // Reads them now, so that an error comes before any die.

    std::vector<Change> kept;
    const auto make = [&](Rng& rng, std::uint64_t index) {
        Npc npc = town.roll(rng, index);
        if (keeps) {
            Person person = person_of(npc, sheet);
            kept.push_back({.act = Act::add,
                            .target = Target{std::move(person.name)},
                            .values = std::move(person.values),
                            .text = printable(joined(arguments.operands(), " "))});
        } else if (context.prompt_state != nullptr) {
            context.campaign->people().meet(person_of(npc, sheet));  // Known until the prompt ends.
        }
        return npc;
    };
    write_npcs(arguments, context,
               {options, make, {sheet, town.method_name(), language}, keeps ? &kept : nullptr});
}

void run_npc(Arguments& arguments, Context& context) {
    const Language language = language_of(arguments, context);
    const std::vector<std::string>& group = arguments.operands();
    if (group.size() > (arguments.given(keep_option) ? 1U : 0U)) refuse_operand("npc", group.back());
    if (!group.empty() && !is_a_name(key_for(group.front())))
        fail(
            "'{}' is no name for a group; start with a letter, as in --keep guards, and give a count with -n",
            shortened(group.front()));
    if (const auto folder = arguments.path(init_sheet_option)) {
        arguments.reject_unused(phrase("with --init"));
        Memory shipped = shipped_data("npc", language);
        for (const std::filesystem::path& file : shipped.list("")) {
            if (file.stem() == "player") shipped.remove(file);
        }
        return export_shipped(context, std::move(shipped), *folder);
    }
    arguments.exclude(explain_option, npc_out_dir_option);
    arguments.exclude(keep_option, npc_out_dir_option);
    if (const auto path = arguments.path(npc_load_option))
        return print_loaded(arguments, context, *path, language);
    roll_town(arguments, context, language);
}

}  // namespace

Command npc_command() {
    return {"npc",
            Operands::group,
            phrase("Make characters who can be played tonight, for XR-III or any game"),
            npc_description,
            {{"--lang pt", phrase("One, in Portuguese")},
             {"-n 20 -o town.html", phrase("Twenty cards to print")},
             {"-n 9 --ties --cast occupation=priest -o town.csv", phrase("A town, tied")},
             {"--load town.csv -o town.html", phrase("Print what you edited")},
             {"--seed inn --set physical=4", phrase("Fix an attribute")},
             {"--seed inn --reroll secret", phrase("The same one, with a new secret")},
             {"-n 5 --out-dir vault", phrase("Notes for Obsidian")},
             {"--sheet player --set name=Bia --keep party", phrase("A player character, for the campaign")},
             {"--init mygame", phrase("Start a sheet of your own")}},
            {{phrase("Characters"),
              {&npc_method_option, &npc_set_option, &cast_option, &ties_option, &npc_reroll_option,
               &npc_sheet_option, &init_sheet_option, &npc_load_option, &npc_out_dir_option, &keep_option}},
             campaign_group(),
             dice_group(),
             output_group(npc_format)},
            run_npc};
}

}  // namespace rpgtool::commands
