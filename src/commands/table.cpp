#include "render/table.hpp"

#include "commands/batch.hpp"

// The command `table`.

namespace rpgtool::commands {
namespace {

constexpr std::string_view description = R"(
Rolls on a table in a Markdown, CSV, plain text or Foundry JSON file. In an entry, {Other} rolls on
another table and {2d6} rolls dice.
)";

std::vector<std::string_view> formats() {
    return format_names({Medium::terminal, Medium::json, Medium::csv, Medium::vector});
}

constexpr Option format = format_option(formats);
constexpr Option name_option{"name", "TABLE",
                             "Which table of the file; the first that has a die or numbers, if not given"};
constexpr Option column_option{"column", "NAME", "Only this column of results, or this column of ranges"};
constexpr Option each_option = flag("each", "Roll for every column separately");
constexpr Option modifier_option{"modifier", "N", "Add to the roll, which stops at the first and last rows"};
constexpr Option unique_option = flag("unique", "No row twice");
constexpr Option list_option = flag("list", "List the file's tables");
constexpr Option check_option = flag("check", "List all that is wrong with the file");
constexpr Option no_header_option = flag("no-header", "The first row is an entry");
constexpr Option no_weights_option =
    flag("no-weights", "A 'weight' column is a result, as in a list of gear");

Table& chosen_table(TableFile& file, const std::optional<std::string>& name) {
    if (name) {
        Table* const table = file.find(*name);
        if (table == nullptr) {
            fail("{} has no table '{}'; {}", file.path.string(), shortened(*name),
                 suggestion(*name, file.names()));
        }
        return *table;
    }
    const auto rollable = std::ranges::find_if(file.tables, [](const Table& table) {
        return table.names_die || table.numbering != Numbering::none;
    });
    return rollable == file.tables.end() ? file.tables.front() : *rollable;
}

TableRequest request_of(Arguments& arguments, Context& context, Resolver& resolver, TableFile& file) {
    Table& table = chosen_table(file, arguments.text(name_option));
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
        fail("{}:{}: '{}' has several columns of ranges; pick one with --column: {}", file.path.string(),
             table.line, table.name, joined(table.column_names()));
    }
    if (wanted.column) arguments.exclude(each_option, column_option);
    for (const std::string& warning : prepare_tables(resolver, {wanted}, modifier))
        context.console.warn(warning);
    return TableRequest(wanted, modifier);
}

void check_file(Arguments& arguments, Context& context, Resolver& resolver, TableFile& file) {
    const Destination destination =
        destination_of(arguments, context, format, {"a check", {Medium::terminal, Medium::json}});
    arguments.reject_unused("with --check");
    std::vector<TableUse> uses;
    for (Table& table : file.tables) {
        for (std::size_t die = 0; die < std::max<std::size_t>(1, table.dice.size()); ++die) {
            uses.push_back({&table, std::nullopt, die});
        }
    }
    const std::vector<Finding> findings = check_tables(resolver, uses);
    write_to(context, destination, [&](const Page& page) { write_findings(page, file, findings); });
    const auto errors = std::ranges::count(findings, Severity::error, &Finding::severity);
    if (errors > 0) {
        fail("{} {}, the first being {}", errors, errors == 1 ? "error" : "errors",
             std::ranges::find(findings, Severity::error, &Finding::severity)->text);
    }
}

void roll_table(Arguments& arguments, Context& context, TableRequest request) {
    if (arguments.flag(each_option)) request.columns = ColumnRolls::each;
    if (arguments.flag(unique_option)) request.repeats = Repeats::never;
    const BatchOptions options = BatchOptions::from(arguments);
    TableRoller roller(request, context.budget);
    if (request.repeats == Repeats::never) {
        const std::size_t rows = roller.distinct_rows();
        if (options.skip > rows || options.count > rows - options.skip) {
            fail("'{}' has too few rows for --unique: it can give {}; ask for fewer", request.use.table->name,
                 rows);
        }
        if (options.skip > 0 && !options.dice.seed) {
            fail("--unique with --skip needs the --seed of the earlier records; add it");
        }
        for (std::uint64_t index = 0; index < options.skip; ++index) {
            SeededRng earlier(options.dice.seed.value_or(""), index);
            roller.skip(earlier);
        }
    }
    Batch batch(
        context, options,
        destination_of(arguments, context, format,
                       {"a table's roll", {Medium::terminal, Medium::json, Medium::csv, Medium::bare}}));
    batch.all([&](Rng& rng, std::uint64_t) { return roller.roll(rng); },
              [&](const TableRoll& roll, const Stamp& stamp) {
                  write_table_roll(batch.page(), request, roll, stamp);
              });
    batch.finish();
}

void run(Arguments& arguments, Context& context) {
    if (arguments.operands().empty()) {
        fail("table needs a file; give one, as in 'rpgtool table encounters.md'");
    }
    const std::string& path = arguments.operands().front();
    TableLibrary library;
    Resolver resolver(library, context.files);
    TableFile& file = library.load(context.files, path == "-" ? standard_input : path,
                                   {!arguments.flag(no_header_option), !arguments.flag(no_weights_option)});
    if (arguments.flag(check_option)) return check_file(arguments, context, resolver, file);
    if (arguments.flag(list_option)) {
        const Destination destination = destination_of(
            arguments, context, format, {"the list", {Medium::terminal, Medium::json, Medium::bare}});
        arguments.reject_unused("with --list");
        return write_to(context, destination, [&](const Page& page) { write_table_list(page, file); });
    }
    const TableRequest request = request_of(arguments, context, resolver, file);
    const std::optional<Precision> precision = odds_request(arguments);
    if (!precision) return roll_table(arguments, context, request);
    const Destination destination = destination_of(
        arguments, context, format, {"odds", {Medium::terminal, Medium::json, Medium::csv, Medium::vector}});
    arguments.reject_unused("with --odds");
    Budget budget = context.budget;
    write_to(context, destination, [&](const Page& page) {
        write_table_odds(page, request, table_odds(request, *precision, budget));
    });
}

}  // namespace

Command table_command() {
    return {"table",
            Operands::file,
            "Roll on your own random tables, as they are",
            description,
            {{"marsh.md", "Roll on the first table"},
             {"marsh.md --name Omens -n 3 --unique", "Three different rows"},
             {"marsh.md --list", "What is in the file"},
             {"marsh.md --check", "What is wrong with it"},
             {"marsh.md --name Weather --odds", "The chance of each row"}},
            {{"Table",
              {&name_option, &column_option, &each_option, &modifier_option, &unique_option, &list_option,
               &check_option, &no_header_option, &no_weights_option}},
             dice_group(),
             {"Odds", {&odds_option, &exact_option}},
             output_group(format)},
            run};
}

}  // namespace rpgtool::commands
