#include "session/verbs.hpp"

#include "modes/walk_mode.hpp"
#include "session/session.hpp"

namespace rpgtool::commands {
namespace {

std::span<const Verb> all_verbs();

bool is_offered(const Verb& verb, const Mode& mode) {
    return std::ranges::count(verb.modes, mode.kind) > 0 &&
           (!verb.is_for_the_gm || mode.reader != Role::player);
}

DungeonMode& dungeon(Session& session) {
    return dynamic_cast<DungeonMode&>(session.mode());
}

/// A verb that is a member of WalkMode.
template <auto Member>
void walking(Session& session, const TypedLine& line) {
    (dynamic_cast<WalkMode&>(session.mode()).*Member)(line);
}

/// A verb that is a move, and takes nothing after it.
template <Action Kind>
void make_move(Session& session, const TypedLine& line) {
    line.expect_no_more();
    dungeon(session).play({Kind});
}

void go_by_compass(Session& session, const TypedLine& line) {
    const Side side = side_named(line.word, session.mode().language()).value_or(Side::north);
    dungeon(session).go(side, line.rest.empty() ? 1 : line.number(phrase("which exit of that side")));
}

void overrule(Session& session, const TypedLine& line) {
    const auto piece = value_named<BlockKind>(replaced(line.rest, " ", "_"), phrase("piece"));
    dungeon(session).play({.action = Action::piece, .piece = piece});
}

void look(Session& session, const TypedLine& line) {
    line.expect_no_more();
    dungeon(session).look("");
}

void show_map(Session& session, const TypedLine& line) {
    dungeon(session).show_map(line);
}

void note(Session& session, const TypedLine& line) {
    dungeon(session).note(line.rest);
}

void command(Session& session, const TypedLine& line) {
    session.run(line.verb, line.rest);
}

void roll_as(Session& session, const TypedLine& line) {
    choose_roller(line.rest, *session.context_for_a_line());
}

void let(Session& session, const TypedLine& line) {
    name_roll(line.rest, *session.context_for_a_line());
}

void again(Session& session, const TypedLine& line) {
    if (!line.rest.empty())
        fail("'again' takes nothing after it; for a value of that name, write: roll again");
    if (session.mode().last_line.empty()) fail("there is no line to repeat yet; type a roll first");
    session.obey(TypedLine(session.mode().last_line));
}

void quit(Session& session, const TypedLine& line) {
    line.expect_no_more();
    if (session.mode().kind == ModeKind::bot)
        fail_with(ErrorCode::not_allowed, "this ends only when its input does");
    session.quit();
}

void help(Session& session, const TypedLine& line) {
    if (session.has_command(folded(line.rest))) return session.run(folded(line.rest), "--help");
    Mode& mode = session.mode();
    constexpr std::size_t column = 18;
    std::string text(mode.help()(mode.language()));
    for (const Verb& verb : all_verbs()) {
        const std::string usage = verb.usage(mode.language());
        if (!is_offered(verb, mode) || usage.empty()) continue;
        text += formatted("{} {}\n", padded(usage, column), verb.summary(mode.language()));
    }
    // The results of `roll` may be going to a program.
    if (mode.kind == ModeKind::roll) return mode.opener.console.write_aside(text);
    Context(mode).write(text);
}

using enum ModeKind;

std::vector<Verb> dungeon_verbs() {
    const std::vector both{explore, walk};
    return {
        {"north n", both, go_by_compass, phrase("north, n"),
         phrase("go that way; 'north 2' is that side's second exit"), false, phrase_for(Side::north)},
        {.names = "east e", .modes = both, .run = go_by_compass, .own_word = phrase_for(Side::east)},
        {.names = "south s", .modes = both, .run = go_by_compass, .own_word = phrase_for(Side::south)},
        {.names = "west w", .modes = both, .run = go_by_compass, .own_word = phrase_for(Side::west)},
        {"go",
         {walk},
         walking<&WalkMode::go_to>,
         "go 5",
         phrase("to chamber 5, or 'go stairs'; 'go near 5' stops at a door")},
        {"key",
         {walk},
         walking<&WalkMode::show_key>,
         "key 5",
         phrase("chamber 5's entry in the key; 'plot' is the front page"),
         true},
        {.names = "plot", .modes = {walk}, .run = walking<&WalkMode::show_plot>, .is_for_the_gm = true},
        {"search", {walk}, walking<&WalkMode::search>, "search", phrase("find the secret doors here")},
        {"unlock", {walk}, walking<&WalkMode::unlock>, "unlock", phrase("open the locked doors here")},
        {"wander",
         {walk},
         walking<&WalkMode::wander>,
         "wander, rumour",
         phrase("roll who comes along, or a rumour; 'wander 4' is your die"),
         true},
        {.names = "rumour rumor",
         .modes = {walk},
         .run = walking<&WalkMode::tell_rumour>,
         .is_for_the_gm = true},
        {"piece",
         {explore},
         overrule,
         phrase("piece NAME"),
         phrase("overrule it: dead_end straight turn hammer cross chamber")},
        {"dig", {explore}, make_move<Action::dig>, "dig", phrase("open a new exit")},
        {"map", both, show_map, "map", phrase("the whole level; 'map 3' looks at what has that number")},
        {"look", both, look, "look", phrase("the party's place again")},
        {"down d", both, make_move<Action::down>, "down, up", phrase("take the stairs")},
        {"up u", both, make_move<Action::up>},
        {"note", both, note, phrase("note TEXT"), phrase("write a note where the party is")},
    };
}

std::span<const Verb> all_verbs() {
    static const std::vector<Verb> verbs = [] {
        const std::vector any{play, bot, roll, explore, walk};
        std::vector<Verb> all = dungeon_verbs();
        all.insert(
            all.end(),
            {
                {"undo", any, command, "undo", phrase("take back the last wound, move or reroll")},
                {"as", any, roll_as, "as ana", phrase("who rolls from now on; 'as' alone ends that")},
                {"let", any, let, "let bless = 1d4", phrase("name a roll, until the prompt ends")},
                {"again", any, again, "again", phrase("the last line once more")},
                {"willpower", any, command, "willpower",
                 phrase("spend it on the last V5 pool; 'willpower 1 4' picks dice")},
                {"roll", any, command, "roll, who, attrs", phrase("as after 'rpgtool'; try --help")},
                {"who", any, command},
                {"attrs", any, command},
                {"set", any, command, "set, npc, table", phrase("the same, and so is 'dungeon'"), true},
                {.names = "npc", .modes = any, .run = command, .is_for_the_gm = true},
                {.names = "table", .modes = any, .run = command, .is_for_the_gm = true},
                {.names = "dungeon", .modes = any, .run = command, .is_for_the_gm = true},
                {.names = "help ?",
                 .modes = any,
                 .run = help,
                 .own_word = phrase_in("typed at a prompt", "help")},
                {"quit exit", any, quit, "quit", phrase("stop; so does Ctrl-D. Tab completes a word"), false,
                 phrase_in("typed at a prompt", "quit")},
                {"q", {explore, walk}, quit},
            });
        return all;
    }();
    return verbs;
}

bool is_one_of(std::string_view word, std::string_view names) {
    for (std::size_t start = 0, end = 0; start < names.size(); start = end + 1) {
        end = std::min(names.find(' ', start), names.size());
        if (names.substr(start, end - start) == word) return true;
    }
    return false;
}

}  // namespace

const Verb* verb_for(const TypedLine& line, const Mode& mode) {
    if (line.verb == "play") fail("this is a prompt already; type a roll or a command");
    for (const Verb& verb : all_verbs()) {
        if (std::ranges::count(verb.modes, mode.kind) == 0) continue;
        // Where a line can be a roll, `willpower + 1` is one; but a note may start with any sign.
        const std::string& word = std::ranges::count(verb.modes, ModeKind::play) > 0 ? line.verb : line.word;
        const std::string_view own_word = verb.own_word(mode.language());
        const bool is_its_letter = verb.run == go_by_compass && word == own_word.substr(0, 1);
        if (!word.empty() && (is_one_of(word, verb.names) || word == own_word || is_its_letter)) return &verb;
    }
    return nullptr;
}

std::vector<std::string> verb_names(const Mode& mode) {
    std::vector<std::string> names;
    for (const Verb& verb : all_verbs()) {
        const std::string_view own_word = verb.own_word(mode.language());
        const std::string_view name =
            own_word.empty() ? verb.names.substr(0, verb.names.find(' ')) : own_word;
        if (is_offered(verb, mode) && name.size() > 1) names.emplace_back(name);
    }
    return names;
}

}  // namespace rpgtool::commands
