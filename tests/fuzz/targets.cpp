#include "targets.hpp"

#include <cmath>
#include <stdexcept>

#include "campaign/campaign.hpp"
#include "crawl/pathfinder.hpp"
#include "crawl/save.hpp"
#include "files/memory.hpp"
#include "in_memory.hpp"
#include "notation/dialect.hpp"
#include "notation/odds.hpp"
#include "notation/parse.hpp"
#include "npc/npc.hpp"
#include "rpgtool/rng/recorder.hpp"
#include "rpgtool/rng/sources.hpp"
#include "session/command_line.hpp"
#include "table/check.hpp"
#include "table/roller.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr Steps little_work = steps_a_second / 200;

void require(bool holds, const char* claim) {
    if (!holds) throw std::logic_error(claim);
}

/// Gives up early, so that the fuzzer's time goes to parsing and not to long rolls.
class FewDice final : public Rng {
    int face(int sides, Words purpose) override {
        if (++rolled_ > 2000) fail("enough dice");
        (void)purpose.in(Language::portuguese);
        return source_.roll(sides, purpose);
    }

    SeededRng source_{"fuzz"};
    int rolled_ = 0;
};

void fuzz_notation(std::string_view input, const OuterNames* names = nullptr) {
    Program program = parse_line(input, {.given = {{"n", 3}}, .outer_names = names});
    if (!program.rolls()) make_numbers_pools(program, ParseContext{}.pool_defaults, std::nullopt);
    FewDice dice;
    RolledLine line;
    roll_notation(program, dice, line);
    const syntax::Node& result = *program.statements().back().value;
    for (const Precision precision : {Precision::floating, Precision::exact}) {
        Budget budget(little_work);
        const ResultOdds odds = result_odds(program, result, precision, budget);
        double sum = odds.totals.tail;
        for (const Outcome& outcome : odds.totals.outcomes) sum += outcome.chance.probability;
        for (const WordsChance& each : odds.words) sum += each.chance.probability;
        require(std::abs(sum - 1) < 1e-9, "the chances add up to 1");
        const auto listed =
            result.type == syntax::Type::words
                ? std::ranges::count(odds.words, line.words[line.total()], &WordsChance::words)
                : std::ranges::count(odds.totals.outcomes, line.total(), &Outcome::value);
        require(listed == 1, "what was rolled has a chance");
    }
}

void fuzz_dice(std::string_view input) {
    TypedRng dice(input);
    for (const int sides : {12, 11, 10, 9, 6, 100, 7, 20}) dice.roll(sides, "a test");
}

void fuzz_dialects(std::string_view input) {
    other_tools_spellings(input.substr(0, max_expression_bytes));
    for (const Dialect dialect : {Dialect::obsidian, Dialect::foundry, Dialect::roll20}) {
        try {
            fuzz_notation(in_our_notation(input, dialect));
        } catch (const InputError&) {
            continue;  // Another may read it.
        }
    }
}

void fuzz_table(std::string_view input, const std::string& extension) {
    const std::string name = "table." + extension;
    Memory memory;
    memory.put(name, input);
    Files files(memory);
    TableLibrary library;
    Resolver resolver(library, files);
    for (Table& table : library.load(files, name).tables) {
        for (const std::optional<std::int64_t> modifier : {std::optional<std::int64_t>(), {2}}) {
            prepare_tables(resolver, {{{&table}}}, modifier);
            FewDice dice;
            Recorder recorder(dice);
            TableRequest request({&table}, modifier);
            if (modifier) request.columns = ColumnRolls::each;
            TableRoller(request).roll(recorder);
            Budget budget(little_work);
            require(!table_odds(request, Precision::exact, budget).empty(), "some row has a chance");
        }
    }
}

void fuzz_sheet(std::string_view input) {
    Memory memory;
    memory.put("sheet.toml", input);
    for (const char* name : {"t", "t.md", "tables.md", "names.md"})
        memory.put(name, "# Names\n| a | b |\n|-|-|\n| Ann | Bo |\n| Cy | Di |\n# Kinds\n- a\n- b {1d4}\n");
    Files files(memory);
    const Sheet sheet = load_sheet(files, "sheet.toml");
    FewDice dice;
    (void)NpcRoller(sheet, {}).roll(dice, 0);
}

void fuzz_save(std::string_view input) {
    SavedCrawl saved = parse_save(input, "save");
    const std::string text = SaveWriter().text(saved.setup, saved.crawl);
    const SavedCrawl again = parse_save(text, "save");
    require(SaveWriter().text(again.setup, again.crawl) == text,
            "a save that is loaded and saved is the same");
    for (const KeyedLevel& level : saved.crawl.dungeon().levels) player_view(level);
    const KeyedLevel level = saved.crawl.level();
    const Pathfinder pathfinder(level, saved.crawl.party());
    (void)pathfinder.secret_doors();
    (void)pathfinder.trip_to(level.entrance);
    while (saved.crawl.moves().size() > 1 && saved.crawl.moves().back().action != MoveKind::enter)
        saved.crawl.undo();
}

void fuzz_theme(std::string_view input) {
    Memory memory;
    memory.put("theme.md", input);
    Files files(memory);
    AdventureBuilder builder(files, Language::english, {"theme.md"}, {.town = std::vector<CastMember>()});
    SeededRng rng("fuzz");
    Dungeon dungeon;
    for (Level& level : dig_dungeon({.levels = 2}, rng)) dungeon.levels.push_back({std::move(level)});
    builder.write(dungeon, rng);
    builder.reroll(dungeon, {1, 1, dungeon.levels[0].number_of(1)}, rng);
}

/// Lines typed by a game master at a walk within `play`, in a campaign that has people, tables and a saved
/// dungeon.
void fuzz_prompt(std::string_view input) {
    static const Memory campaign = [] {
        Desk desk;
        desk.files.put("rpgtool.toml",
                       "format = 1\npeople = ['party.csv']\ntables = ['t.md']\n[rolls]\n'half(n)' = 'n / 2 + "
                       "wits'\n[characters.wolf]\nhealth = 4\nbite = 'd4 + health'\n[actions]\nattack = "
                       "'target.health -= d4'\n[fight]\ninitiative = 'd6'\nhealth = 'health'\neach_round = "
                       "true\n[foe]\nhealth = 'rank'\n[conditions]\nasleep.skips = true\n");
        desk.files.put("party.csv", "name,wits,health,trade\nAna of the Long Marsh,2,7,fowler\nPiers,3,8,\n");
        desk.files.put("t.md", "# Weather\n- rain\n- {1d6} clouds\n");
        desk.run("npc --seed oak --keep");
        desk.run("dungeon --adventure --theme crypt --chambers 3 --levels 2 --seed a --save g.json");
        return desk.files;
    }();
    Memory memory = campaign;
    ScriptedTerminal console;
    console.interactive = true;
    console.lines = {"dungeon --load g.json --walk"};
    for (const std::string& line : words_of(input, "\n")) {
        // A game master may rightly ask for more work than a fuzzer will wait for.
        const bool has_a_large_number = std::ranges::adjacent_find(line, [](char a, char b) {
                                            return is_digit(a) && is_digit(b);
                                        }) != line.end();
        if (!has_a_large_number) console.lines.emplace_back(trimmed(line));
    }
    commands::Console over_it(&console);
    commands::Context context(over_it, memory);
    context.budget = Budget(steps_a_second / 100);
    commands::run_command_line({"play", "--seed", "a"}, context, console);
}

/// `input` is the file of that name, in a campaign whose other files are sound.
void fuzz_campaign(std::string_view input, const std::string& name) {
    Memory memory;
    memory.put("rpgtool.toml", "format = 1\ngame = 'game.toml'\npeople = ['people']\n[rolls]\nmain = 'd6'\n");
    memory.put("game.toml",
               "format = 1\nvalues.hp = { also = 'hit points', min = 0, max = 'start' "
               "}\nvalues.ac.in_brackets = true\nactions.attack = 'target.hp -= d4'\nfight = { initiative = "
               "'d6', health = 'hp' }\n");
    memory.put("people/party.csv",
               "name,wits,hp,trade,attacks\nAna Reed,2,9,fowler,pick +1 (d4 iron)\nPiers,3,4,,\n");
    memory.put(name, input);
    Files files(memory);
    Campaign campaign(
        memory, [](const Message&) {}, find_campaign(files));
    People& people = campaign.people();
    const Roster& roster = people.roster();
    const CampaignNames names({campaign.game(), nullptr, [&]() -> const Roster& { return roster; },
                               [&] { return campaign.clocks(); }},
                              roster.is_empty() ? nullptr : &roster.all().back());
    fuzz_notation("main", &names);

    ScriptedTerminal terminal;
    commands::Console console(&terminal);
    for (const char* const line :
         {"who --format html", "who --json", "do attack piers --as ana --seed a",
          "do attack piers --as ana --odds", "fight ana vs piers --odds",
          "fight ana vs 2 foe:2 --odds --fights 3", "fight --odds", "fight auto --seed a",
          "fight add piers --seed a", "fight end", "recap --all", "undo"}) {
        Memory copy = memory;
        commands::Context context(console, copy);
        context.budget = Budget(steps_a_second / 100);
        try {
            commands::run_command_line(words_of(line), context, terminal);
        } catch (const InputError&) {
            continue;  // Most files have no such action.
        }
    }

    const std::size_t before = roster.all().size();
    people.change(files, {.changes = {{Act::add, Target{"Newcomer"}}}});
    people.undo(files);
    require(roster.all().size() == before, "an undo takes back a change");
}

}  // namespace

bool fuzz(std::string_view target, std::string_view input) {
    try {
        if (target == "notation") {
            fuzz_notation(input);
        } else if (target == "dialects") {
            fuzz_dialects(input);
        } else if (target == "dice") {
            fuzz_dice(input);
        } else if (target == "sheet") {
            fuzz_sheet(input);
        } else if (target == "campaign" || target == "ledger") {
            fuzz_campaign(input, target == "ledger" ? "rpgtool.ledger" : "rpgtool.toml");
        } else if (target == "game") {
            fuzz_campaign(input, "game.toml");
        } else if (target.starts_with("people.")) {
            fuzz_campaign(input, "people/" + std::string(target));
        } else if (target == "prompt") {
            fuzz_prompt(input);
        } else if (target == "theme") {
            fuzz_theme(input);
        } else if (target == "save") {
            fuzz_save(input);
        } else {
            fuzz_table(input, std::string(target));
        }
        return true;
    } catch (const InputError& error) {
        require(*error.what() != '\0', "an error has a message");
        return false;
    }
}

}  // namespace rpgtool
