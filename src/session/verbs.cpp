#include "session/verbs.hpp"

#include "modes/walk_mode.hpp"
#include "session/session.hpp"

namespace rpgtool::commands {
namespace {

std::span<const Verb> all_verbs();

/// As it is typed in that language.
std::string_view own_word(const Verb& verb, Language language) {
    static constexpr std::array words{
        phrase_in("typed at a prompt", "go"),     phrase_in("typed at a prompt", "key"),
        phrase_in("typed at a prompt", "plot"),   phrase_in("typed at a prompt", "search"),
        phrase_in("typed at a prompt", "unlock"), phrase_in("typed at a prompt", "wander"),
        phrase_in("typed at a prompt", "rumour"), phrase_in("typed at a prompt", "piece"),
        phrase_in("typed at a prompt", "dig"),    phrase_in("typed at a prompt", "map"),
        phrase_in("typed at a prompt", "look"),   phrase_in("typed at a prompt", "down"),
        phrase_in("typed at a prompt", "up"),     phrase_in("typed at a prompt", "note"),
        phrase_in("typed at a prompt", "do"),     phrase_in("typed at a prompt", "recap"),
        phrase_in("typed at a prompt", "clock"),  phrase_in("typed at a prompt", "undo"),
        phrase_in("typed at a prompt", "as"),     phrase_in("typed at a prompt", "let"),
        phrase_in("typed at a prompt", "again"),  phrase_in("typed at a prompt", "willpower"),
        phrase_in("typed at a prompt", "game"),   phrase_in("typed at a prompt", "roll"),
        phrase_in("typed at a prompt", "who"),    phrase_in("typed at a prompt", "attrs"),
        phrase_in("typed at a prompt", "set"),    phrase_in("typed at a prompt", "npc"),
        phrase_in("typed at a prompt", "table"),  phrase_in("typed at a prompt", "dungeon"),
        phrase_in("typed at a prompt", "help"),   phrase_in("typed at a prompt", "quit"),
        phrase_in("typed at a prompt", "fight"),  phrase_in("typed at a prompt", "next"),
        phrase_in("typed at a prompt", "auto"),   phrase_in("typed at a prompt", "end"),
        phrase_in("typed at a prompt", "mark"),   phrase_in("typed at a prompt", "unmark"),
        phrase_in("typed at a prompt", "take"),   phrase_in("typed at a prompt", "town")};
    for (const Phrase word : words) {
        if (word(Language::english) == verb.name()) return word(language);
    }
    const std::optional<Side> side = side_named(verb.name(), Language::english);
    return side ? phrase_for(*side)(language) : verb.name();
}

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
template <MoveKind Kind>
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
    dungeon(session).play({.action = MoveKind::piece, .piece = piece});
}

void look(Session& session, const TypedLine& line) {
    line.expect_no_more();
    dungeon(session).look("");
}

void show_map(Session& session, const TypedLine& line) {
    dungeon(session).show_map(line);
}

void take(Session& session, const TypedLine& line) {
    dynamic_cast<WalkMode&>(session.mode()).take_treasure(line, *session.context_for_a_line());
}

void note(Session& session, const TypedLine& line) {
    if (auto* const in_a_dungeon = dynamic_cast<DungeonMode*>(&session.mode()))
        return in_a_dungeon->note(line.rest);
    session.run("note", line.rest);
}

void command(Session& session, const TypedLine& line) {
    session.run(verb_for(line, session.mode())->name(), line.rest);
}

/// `next` is short for `fight next`.
void step_of_fight(Session& session, const TypedLine& line) {
    session.run("fight", formatted("{} {}", verb_for(line, session.mode())->name(), line.rest));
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
    Mode& mode = session.mode();
    const Verb* const asked = line.rest == "play" ? nullptr : verb_for(TypedLine(line.rest), mode);
    const std::string topic = asked == nullptr
                                  ? folded(line.rest)
                                  : std::string(asked->run == step_of_fight ? "fight" : asked->name());
    if (session.has_command(topic)) return session.run(topic, "--help");
    constexpr std::size_t column = 18;
    std::string text(mode.help()(mode.language()));
    for (const Verb& verb : all_verbs()) {
        const std::string usage = verb.usage(mode.language());
        if (!is_offered(verb, mode) || usage.empty()) continue;
        text += formatted("{} {}\n", padded(usage, column), verb.summary(mode.language()));
    }
    std::vector<std::string> own_words;
    for (const Verb& verb : all_verbs()) {
        const std::string_view own = own_word(verb, mode.language());
        if (is_offered(verb, mode) && own != verb.name() && verb.run != go_by_compass)
            own_words.push_back(formatted("{}={}", own, verb.name()));
    }
    constexpr std::size_t width = 79;
    for (const std::string& row : flowed(own_words, " ", width)) text += row + "\n";
    // The results of `roll` may be going to a program.
    if (mode.kind == ModeKind::roll) return mode.opener.console.write_aside(text);
    Context(mode).write(text);
}

using enum ModeKind;

std::vector<Verb> dungeon_verbs() {
    const std::vector both{explore, walk};
    return {
        {"north n", both, go_by_compass, phrase("north, n"),
         phrase("go that way; 'north 2' is that side's second exit")},
        {.names = "east e", .modes = both, .run = go_by_compass},
        {.names = "south s", .modes = both, .run = go_by_compass},
        {.names = "west w", .modes = both, .run = go_by_compass},
        {"go",
         {walk},
         walking<&WalkMode::go_to>,
         "go 5",
         phrase("to chamber 5, or 'go stairs'; 'go near 5' stops at a door")},
        {"key",
         {walk},
         walking<&WalkMode::show_key>,
         "key 5",
         phrase("chamber 5's entry in the key; 'plot' and 'town' are pages"),
         true},
        {.names = "plot", .modes = {walk}, .run = walking<&WalkMode::show_plot>, .is_for_the_gm = true},
        {.names = "town", .modes = {walk}, .run = walking<&WalkMode::show_town>, .is_for_the_gm = true},
        {"take",
         {walk},
         take,
         "fight, take ana",
         phrase("fight whoever is here; give Ana the treasure"),
         true},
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
        {"dig", {explore}, make_move<MoveKind::dig>, "dig", phrase("open a new exit")},
        {"map", both, show_map, "map", phrase("the whole level; 'map 3' looks at what has that number")},
        {"look", both, look, "look", phrase("the party's place again")},
        {"down d", both, make_move<MoveKind::down>, "down, up", phrase("take the stairs")},
        {"up u", both, make_move<MoveKind::up>},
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
                {"do", any, command, phrase("do sword goblin"),
                 phrase("an attack or an action; 'do' may be left out"), true},
                {"fight", any, command, phrase("fight a vs 3 b"),
                 phrase("start one; 'fight' alone shows it, and --odds says who wins")},
                {"next", any, step_of_fight, "next, auto, end",
                 phrase("the next turn, as by Enter; the monsters' turns; the end"), true},
                {.names = "auto", .modes = any, .run = step_of_fight, .is_for_the_gm = true},
                {.names = "end", .modes = any, .run = step_of_fight, .is_for_the_gm = true},
                {"mark", any, command, phrase("mark ana prone"), phrase("a condition; 'unmark' takes it off"),
                 true},
                {.names = "unmark", .modes = any, .run = command, .is_for_the_gm = true},
                {"note",
                 {play, bot, roll},
                 note,
                 phrase("note TEXT"),
                 phrase("write down what happened; 'recap' tells it again"),
                 true},
                {.names = "recap", .modes = any, .run = command, .is_for_the_gm = true},
                {"clock", any, command, phrase("clock storm +1"),
                 phrase("fill a clock; 'clock storm 6' makes it")},
                {"undo", any, command, "undo", phrase("take back the last wound, turn, move or reroll")},
                {"as", any, roll_as, "as ana", phrase("who rolls from now on; 'as' alone ends that")},
                {"let", any, let, "let bless = 1d4", phrase("name a roll, until the prompt ends")},
                {"again", any, again, "again", phrase("the last line once more")},
                {"willpower", any, command, "willpower",
                 phrase("spend it on the last V5 pool; 'willpower 1 4' picks dice")},
                {"game", any, command},
                {"roll", any, command, "roll, who, attrs",
                 phrase("as after 'rpgtool', and so is 'game'; try --help")},
                {"who", any, command},
                {"attrs", any, command},
                {"set", any, command, "set, npc, table", phrase("the same, and so is 'dungeon'"), true},
                {.names = "npc", .modes = any, .run = command, .is_for_the_gm = true},
                {.names = "table", .modes = any, .run = command, .is_for_the_gm = true},
                {.names = "dungeon", .modes = any, .run = command, .is_for_the_gm = true},
                {.names = "help ?", .modes = any, .run = help},
                {"quit exit", any, quit, "quit", phrase("stop; so does Ctrl-D. Tab completes a word")},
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
    const bool is_english = mode.language() == Language::english;
    for (const Verb& verb : all_verbs()) {
        if (std::ranges::count(verb.modes, mode.kind) == 0) continue;
        // Where a line can be a roll, `willpower + 1` is one; but a note may start with any sign.
        const std::string& word =
            std::ranges::count(verb.modes, ModeKind::play) > 0 && verb.run != note ? line.verb : line.word;
        if (word.empty()) continue;
        if (is_one_of(word, verb.names)) return &verb;
        const std::string_view own = is_english ? "" : own_word(verb, mode.language());
        if (!own.empty() && (loosely_folded(word) == loosely_folded(own) ||
                             (verb.run == go_by_compass && word == own.substr(0, 1))))
            return &verb;
    }
    return nullptr;
}

std::vector<std::string> verb_names(const Mode& mode) {
    std::vector<std::string> names;
    for (const Verb& verb : all_verbs()) {
        if (!is_offered(verb, mode) || verb.name().size() == 1) continue;
        names.emplace_back(verb.name());
        if (const std::string_view own = own_word(verb, mode.language()); own != verb.name())
            names.emplace_back(own);
    }
    return names;
}

}  // namespace rpgtool::commands
