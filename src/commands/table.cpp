#include "render/table.hpp"

#include "run/batch.hpp"
#include "run/context.hpp"

// The command `table`.

namespace rpgtool::commands {
namespace {

constexpr Phrase table_description = phrase(R"(
Rolls on a table in a Markdown, CSV, HTML, text, JSON or YAML file, or on one made for Obsidian,
Foundry, Datasworn, 5etools, Tracery or Hex Describe. In an entry, {Other} rolls on another table,
{2d6} rolls dice, {red|green} picks one, and {host = Names} keeps a row for {$host}.
In a campaign, a table's name is enough.
)");

constexpr Result table_result{
    phrase("a table's roll"),
    {OutputKind::text, OutputKind::document, OutputKind::json, OutputKind::rows, OutputKind::values}};
constexpr Result check_result{phrase("a check"), {OutputKind::text, OutputKind::json}};

constexpr Option table_format = format_option(formats_of<table_result, odds_result>);
constexpr Option name_option{
    "name", phrase("TABLE"),
    phrase("Which table of the file; the first that has a die or numbers, if not given")};
constexpr Option column_option{"column", phrase("NAME"),
                               phrase("Only this column of results, or this column of ranges")};
constexpr Option each_option = flag("each", phrase("Roll for every column separately"));
constexpr Option modifier_option{"modifier", phrase("N"),
                                 phrase("Add to the roll, which stops at the first and last rows")};
constexpr Option set_option{"set", phrase("NAME=VALUE"), phrase("Give {$NAME} a value; may be repeated"),
                            Takes::values};
constexpr Option unique_option = flag("unique", phrase("No row twice"));
constexpr Option list_tables_option = flag("list", phrase("List the file's tables"));
constexpr Option check_option =
    flag("check", phrase("List how the file is read, and all that is wrong with it"));
constexpr Option no_header_option = flag("no-header", phrase("The first row is an entry"));
constexpr Option no_weights_option =
    flag("no-weights", phrase("A 'weight' column is a result, as in a list of gear"));

[[noreturn]] void refuse_unknown_table(std::string_view typed, const std::vector<TableFile*>& files) {
    std::vector<std::string> names;
    for (const TableFile* file : files) std::ranges::move(file->names(), std::back_inserter(names));
    fail("'{}' is neither a file nor a table of the campaign; {}", shortened(typed),
         suggestion(typed, names));
}

/// The files that a command is about, and the name of the table in them, if it gave one.
struct TableChoice {
    std::vector<TableFile*> files;
    std::optional<std::string> name;
};

/// A file of that name comes first, and then the campaign's table.
TableChoice table_choice_of(Arguments& arguments, Context& context, TableLibrary& library) {
    const ReadOptions options{!arguments.flag(no_header_option), !arguments.flag(no_weights_option)};
    const std::vector<std::string>& words = arguments.operands();
    const std::optional<std::string> name = arguments.text(name_option);
    const bool has_tables = !context.campaign->file().tables.empty();
    if (words.empty() && !has_tables)
        fail("table needs a file; give one, as in 'rpgtool table encounters.md'");

    const std::filesystem::path path = words.empty() || words.front() == "-" ? standard_input : words.front();
    const FileKind kind = words.empty() ? FileKind::missing : context.files.storage().kind_of(path);
    if (!has_tables && kind == FileKind::folder) {
        fail(
            "{0} is a folder; give a file in it, or use them all: run 'rpgtool play --init', and write "
            "tables = [\"{0}\"] in rpgtool.toml",
            path.string());
    }
    if (!has_tables || kind == FileKind::regular || kind == FileKind::other) {
        if (words.size() > 1) refuse_operand("table", words[1]);
        return {{&library.load(context.files, path, options)}, name};
    }
    const std::vector<TableFile*> files = context.campaign->load_tables(library, options);
    if (words.empty()) return {files, name};

    const std::string typed = joined(words, " ");
    if (Table* const table = name ? nullptr : library.find_offered(typed))
        return {{*std::ranges::find(files, table->file)}, table->name};
    for (TableFile* file : files) {
        const auto is_typed = [&](const std::filesystem::path& part) {
            return folded(part.string()) == folded(typed);
        };
        if (is_typed(file->path.stem()) || is_typed(file->path.filename())) return {{file}, name};
    }
    refuse_unknown_table(typed, files);
}

Table& chosen_table(const TableChoice& choice, const TableLibrary& library) {
    const auto& [files, name] = choice;
    if (files.size() != 1) {
        if (!name) fail("table needs a file or one of the campaign's tables; 'table --list' shows those");
        Table* const table = library.find_offered(*name);
        if (table == nullptr) refuse_unknown_table(*name, files);
        return *table;
    }
    TableFile& file = *files.front();
    if (name) {
        Table* const table = file.find(*name);
        if (table == nullptr) {
            fail("{} has no table '{}'; {}", file.path.string(), shortened(*name),
                 suggestion(*name, file.names()));
        }
        return *table;
    }
    return *file.usual;
}

std::vector<Setting> given_values(Arguments& arguments, Context& context, VariableIndex& variables) {
    std::vector<Setting> given = arguments.settings(set_option, "level=3");
    std::set<std::string> seen;
    for (const auto& [name, value] : given) {
        if (!seen.insert(folded(name)).second) fail("--set gives {} a value twice; give it once", name);
        if (!variables.is_used(name))
            context.console.warn(message("no entry has ${}, so its --set changes nothing", shortened(name)));
        variables.give(name);
    }
    return given;
}

void warn_of_misfit(Context& context, const TableLibrary& library, const Setting& setting) {
    for (const TableFile& file : library.files()) {
        for (const Table& table : file.tables) {
            for (const Row& row : table.rows) {
                for (const Entry& cell : row.cells) {
                    if (const auto warning = unused_setting_warning(cell.pieces, setting))
                        return context.console.warn(*warning);
                }
            }
        }
    }
}

TableRequest request_of(Arguments& arguments, Context& context, Resolver& resolver, Table& table) {
    const std::optional<std::int64_t> modifier = arguments.number(modifier_option, -max_sides, max_sides);
    TableUse wanted{&table};
    const std::optional<std::string> column = arguments.text(column_option);
    if (column && !table.dice.empty()) {
        const auto use = table.column_named(*column);
        if (!use) {
            fail("the table '{}' has no column '{}'; {}", table.name, shortened(*column),
                 suggestion(*column, table.column_names()));
        }
        wanted = *use;
    } else if (table.dice.size() > 1) {
        fail("{}: '{}' has several columns of ranges; pick one with --column: {}", table.place(table.line),
             table.name, joined(table.column_names()));
    }
    if (wanted.column) arguments.exclude(each_option, column_option);
    context.warn(prepare_tables(resolver, {{wanted}}, modifier));
    return TableRequest(wanted, modifier);
}

void check_files(Arguments& arguments, Context& context, Resolver& resolver,
                 const std::vector<TableFile*>& files) {
    const Destination destination = destination_of(arguments, context, table_format, check_result);
    if (arguments.given(name_option)) fail("--name has no effect with --check; leave it out");
    arguments.reject_unused(phrase("with --check"));
    std::vector<Reference> uses;
    for (TableFile* file : files) {
        for (Table& table : file->tables) {
            for (std::size_t die = 0; die < std::max<std::size_t>(1, table.dice.size()); ++die)
                uses.push_back({{&table, std::nullopt, die}});
        }
    }
    std::vector<Finding> findings = check_tables(resolver, uses);
    std::ranges::move(shared_names(files), std::back_inserter(findings));
    const std::filesystem::path& checked =
        files.size() == 1 ? files.front()->path : context.campaign->file().path;
    write_to(context, destination,
             [&](const Page& page) { write_table_check(page, checked, files, findings); });
    const auto errors = std::ranges::count(findings, Severity::error, &Finding::severity);
    if (errors > 0) {
        fail("{} {}, the first being {}", errors, plural("error", "errors", errors),
             std::ranges::find(findings, Severity::error, &Finding::severity)->text);
    }
}

void roll_table(Arguments& arguments, Context& context, TableRequest request) {
    const bool file_says_each = request.use.table->rolls_each_column && !request.use.column;
    if (arguments.flag(each_option) || file_says_each) request.columns = ColumnRolls::each;
    request.language = language_of(arguments, context);
    if (arguments.flag(unique_option)) request.repeats = Repeats::never;
    BatchOptions options = BatchOptions::from(arguments, context);
    options.seed_line = SeedLine::once_a_prompt;
    TableRoller roller(request, context.budget);
    if (request.repeats == Repeats::never) {
        const std::size_t rows = roller.distinct_rows();
        const std::uint64_t skipped = options.skip - options.first_own_index();
        if (skipped > rows || options.count > rows - skipped) {
            if (!arguments.flag(unique_option))
                fail("'{}' is drawn without replacement, and can give {}; ask for fewer",
                     request.use.table->name, rows);
            fail("'{}' has too few rows for --unique: it can give {}; ask for fewer", request.use.table->name,
                 rows);
        }
        if (skipped > 0 && !options.dice.seed) {
            fail("--unique with --skip needs the --seed of the earlier records; add it");
        }
        for (std::uint64_t index = 0; index < skipped; ++index) {
            SeededRng earlier(options.dice.seed.value_or(""), index);
            roller.skip(earlier);
        }
    }
    Batch batch(context, options, destination_of(arguments, context, table_format, table_result));
    batch.all([&](Rng& rng, std::uint64_t) { return roller.roll(rng); },
              [&](const Page& page, const TableRoll& roll, const Provenance& provenance) {
                  write_table_roll(page, request, roll, provenance);
              });
    batch.finish();
}

void run_table(Arguments& arguments, Context& context) {
    TableLibrary library;
    library.vaults = context.campaign->file().tables;
    const TableChoice choice = table_choice_of(arguments, context, library);
    // The campaign's tables may use other files, even for a line that may name none.
    Files campaigns_files = context.campaign->files();
    Resolver resolver(library, library.offered().empty() ? context.files : campaigns_files);
    std::vector<Setting> given = given_values(arguments, context, resolver.variables());
    if (arguments.flag(check_option)) return check_files(arguments, context, resolver, choice.files);
    if (arguments.flag(list_tables_option)) {
        const Destination destination = destination_of(arguments, context, table_format, list_result);
        if (arguments.given(name_option)) fail("--name has no effect with --list; leave it out");
        arguments.reject_unused(phrase("with --list"));
        return write_to(context, destination,
                        [&](const Page& page) { write_table_list(page, choice.files); });
    }
    TableRequest request = request_of(arguments, context, resolver, chosen_table(choice, library));
    for (const Setting& setting : given) warn_of_misfit(context, library, setting);
    request.given = std::move(given);
    const std::optional<Precision> precision = odds_request(arguments);
    if (!precision) return roll_table(arguments, context, request);
    const Destination destination = destination_of(arguments, context, table_format, odds_result);
    arguments.reject_unused(phrase("with --odds"));
    Budget budget = context.budget;
    Output output(context, destination);
    const std::vector<RowOdds> odds = table_odds(request, *precision, budget);
    output.write_whole([&](const Page& page) { write_table_odds(page, request, odds); });
}

}  // namespace

Command table_command() {
    return {"table",
            Operands::file,
            phrase("Roll on your own random tables, as they are"),
            table_description,
            {{"marsh.md", phrase("Roll on the first table")},
             {"marsh.md --name Omens -n 3 --unique", phrase("Three different rows")},
             {"tavern.md --set level=3 -n 5 -o inns.html", phrase("Five from a generator, to print")},
             {"marsh.md --list", phrase("What is in the file")},
             {"marsh.md --check", phrase("What is wrong with it")},
             {"marsh.md --name Weather --odds", phrase("The chance of each row")}},
            {{phrase("Table"),
              {&name_option, &column_option, &each_option, &modifier_option, &set_option, &unique_option,
               &list_tables_option, &check_option, &no_header_option, &no_weights_option}},
             {phrase("Campaign"), {&campaign_option}, Telling::by_name},
             dice_group(),
             {phrase("Odds"), {&odds_option, &exact_option}},
             output_group(table_format)},
            run_table};
}

}  // namespace rpgtool::commands
