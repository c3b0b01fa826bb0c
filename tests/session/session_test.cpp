#include "session/session.hpp"

#include "in_memory.hpp"
#include "session/verbs.hpp"
#include "testing.hpp"

namespace rpgtool::commands {
namespace {

class FailingDisk final : public Memory {
public:
    std::unique_ptr<AtomicFile> start_file(const std::filesystem::path& path) override {
        if (is_full) throw SystemError("the disk is full");
        return Memory::start_file(path);
    }

    std::unique_ptr<AppendFile> open_append_file(const std::filesystem::path& path,
                                                 AppendFile::Use use) override {
        if (is_full && use == AppendFile::Use::write) throw SystemError("the disk is full");
        return Memory::open_append_file(path, use);
    }

    bool is_full = false;
};

std::string text_of(const Reply& reply) {
    return joined(reply.parts, "", [](const Reply::Part& part) { return part.text; });
}

/// `play`, with no terminal.
struct Prompt {
    explicit Prompt(Storage& storage) : context(console, storage) {
        run_command(play_command(), {"--seed", "tonight"}, context);
        session.emplace(context);
        session->start();
    }

    Console console;
    Context context;
    std::optional<Session> session;
};

/// A command in a shell, by its words with spaces between them.
Reply shell(Storage& storage, const std::string& line) {
    Console console;
    Context context(console, storage);
    const std::vector<std::string> words = words_of(line);
    const std::vector<Command> commands = all_commands();
    std::optional<Message> error;
    try {
        run_command(*std::ranges::find(commands, words.front(), &Command::name),
                    {words.begin() + 1, words.end()}, context);
    } catch (const std::runtime_error&) {
        error = current_error();
    }
    Reply reply = console.take_reply();
    reply.error = error;
    return reply;
}

void start_campaign(Memory& disk) {
    disk.put("rpgtool.toml",
             "format = 1\npeople = ['party.csv']\nactions.sting = 'self.hp += 1; target.hp -= d6'\n");
    disk.put("party.csv", "name,hp\nAna,20\nBo,30\n");
    REQUIRE(!shell(disk,
                   "dungeon --adventure --theme crypt --chambers 4 --levels 2 --seed vault --save walk.json")
                 .error);
    REQUIRE(!shell(disk, "dungeon --steps 2 --levels 2 --seed cave --save explore.json").error);
}

TEST_CASE("a session gives replies, and needs no terminal", "[session]") {
    Memory disk;
    start_campaign(disk);
    Prompt prompt(disk);
    Session& session = *prompt.session;
    CHECK(text_of(session.handle("set ana.hp -= 3 -q")) == "17\n");
    CHECK(session.handle("d6").seed == "seed tonight");

    const Message slip = session.handle("who anna").error.value_or("");
    CHECK(slip.code() == ErrorCode::unknown_name);
    CHECK(slip.guess() == "ana");
    CHECK(session.handle("d6 --dice ask").error.value_or("").code() == ErrorCode::not_allowed);

    session.handle("dungeon --load walk.json --walk");
    CHECK(session.mode().kind == ModeKind::walk);
    CHECK(session.complete("unl").words == std::vector<std::string>{"unlock"});
    CHECK_THAT(text_of(session.handle("help")), containing("\nunlock ") && !containing("\ndig "));
    session.handle("quit");
    CHECK(session.complete("unl").words.empty());
    session.finish();
    CHECK(!session.is_open());
}

/// What the campaign should hold: two numbers, each save's dungeon after each move, and the order of all
/// that.
struct Model {
    struct Event {
        std::string save;  ///< Empty for a change to people.
        std::array<int, 2> hp_before{};
    };

    void change(std::array<int, 2> to) { events.push_back({"", std::exchange(hp, to)}); }

    /// Says whether there was anything to undo.
    bool undo(bool only_people) {
        const auto last = std::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
            return !only_people || event.save.empty();
        });
        if (last == events.rend()) return false;
        if (last->save.empty())
            hp = last->hp_before;
        else if (dungeons.contains(last->save))
            dungeons[last->save].pop_back();
        events.erase(std::next(last).base());
        return true;
    }

    std::array<int, 2> hp{20, 30};
    std::map<std::string, std::vector<std::string>> dungeons;
    std::vector<Event> events;
};

/// Lines that must change nothing, and then those that may be a move.
const std::map<std::string, std::vector<std::string>> harmless{
    {"as", {"as ana", "as", "as nobody"}},
    {"let", {"let x = d4", "let"}},
    {"willpower", {"willpower"}},
    {"roll", {"roll 3d6", "roll ana.hp --rules v5", "roll d"}},
    {"who", {"who", "who bo"}},
    {"attrs", {"attrs"}},
    {"game", {"game", "game none"}},
    {"recap", {"recap", "recap --all"}},
    // This game has no turns. test_fights.py has the like of this test for those that do.
    {"fight", {"fight", "fight ana vs bo"}},
    {"next", {"next"}},
    {"auto", {"auto"}},
    {"end", {"end"}},
    {"unmark", {"unmark ana hp"}},
    {"mark", {"mark ana hp", "mark bo prone --rounds 1"}},
    {"npc", {"npc -q"}},
    {"table", {"table none"}},
    {"help", {"help", "help set"}},
    {"look", {"look"}},
    {"map", {"map", "map 1"}},
    {"key", {"key 1", "key 99"}},
    {"plot", {"plot"}},
    {"town", {"town"}},
    {"wander", {"wander"}},
    {"rumour", {"rumour 2"}},
};
const std::map<std::string, std::vector<std::string>> moves{
    {"north", {"n"}},
    {"east", {"east"}},
    {"south", {"s"}},
    {"west", {"w", "west 2"}},
    {"go", {"go 1", "go near 2", "go stairs"}},
    {"search", {"search"}},
    {"unlock", {"unlock"}},
    {"take", {"take ana", "take"}},
    {"down", {"down"}},
    {"up", {"up"}},
    {"note", {"note wet", "note"}},
    {"piece", {"piece chamber", "piece cross"}},
    {"dig", {"dig", "1"}},
};

class Campaigner {
public:
    explicit Campaigner(std::string_view seed) : pick_(seed) {
        start_campaign(disk_);
        prompt_.emplace(disk_);
        // Entering is no event, so it is done once before the model starts.
        handle("dungeon --load walk.json --walk");
        handle("quit");
        for (const char* const save : {"walk.json", "explore.json"})
            model_.dungeons[save] = {dungeon_in(save)};
    }

    /// One random line, and gives its verb.
    std::string step() {
        if (pick_.one_in(25)) prompt_.emplace(disk_);  // With no goodbye, as after a crash.
        std::string verb = pick_.one_of(verb_names(session().mode()));
        if (is_in_play() && pick_.one_in(2)) verb = "dungeon";
        if (pick_.one_in(4)) verb = pick_.one_in(2) ? "set" : "undo";
        disk_.is_full = pick_.one_in(8);
        obey(verb);
        disk_.is_full = false;

        INFO(lines_);
        REQUIRE(text_of(shell(disk_, "roll d1-1+hp --as all -q")) ==
                formatted("{}\n{}\n", model_.hp[0], model_.hp[1]));
        for (const auto& [save, states] : model_.dungeons) REQUIRE(dungeon_in(save) == states.back());
        return verb;
    }

private:
    Session& session() { return *prompt_->session; }
    bool is_in_play() { return session().mode().kind == ModeKind::play; }
    std::string open_save() { return session().mode().kind == ModeKind::walk ? "walk.json" : "explore.json"; }
    std::string dungeon_in(const std::string& save) { return disk_.read(save, npos); }

    /// Says whether it went well. With no dungeon open, a shell does as well as the prompt.
    bool handle(const std::string& line, bool may_use_a_shell = false) {
        const bool uses_a_shell = may_use_a_shell && is_in_play() && pick_.one_in(2);
        lines_ += formatted("{}{}{}\n", uses_a_shell ? "$ " : "", line, disk_.is_full ? " (full)" : "");
        return !(uses_a_shell ? shell(disk_, line) : session().handle(line)).error;
    }

    void obey(const std::string& verb) {
        if (harmless.contains(verb)) {
            handle(pick_.one_of(harmless.at(verb)));
        } else if (verb == "clock" || (verb == "note" && is_in_play())) {
            const std::string line = verb == "note"    ? "note wet"
                                     : pick_.one_in(2) ? "clock storm 4"
                                                       : "clock storm +1";
            if (handle(line, true)) model_.events.push_back({"journal"});
        } else if (verb == "do") {
            REQUIRE(handle("do sting bo --as ana --dice 3", true) == !disk_.is_full);
            if (!disk_.is_full) model_.change({model_.hp[0] + 1, model_.hp[1] - 3});
        } else if (moves.contains(verb)) {
            may_move(open_save(), pick_.one_of(moves.at(verb)));
        } else if (verb == "set" || verb == "again") {
            set(verb == "again");
        } else if (verb == "undo") {
            const bool is_undone = handle("undo", true);
            INFO(lines_);
            REQUIRE(is_undone == (!disk_.is_full && model_.undo(false)));
        } else if (verb == "quit") {
            if (!is_in_play()) handle("quit");
        } else {
            REQUIRE(verb == "dungeon");
            if (is_in_play() && pick_.one_in(4))
                return may_move("walk.json", "dungeon --load walk.json --reroll 1.1 -q", true);
            handle(pick_.one_in(2) ? "dungeon --load walk.json --walk"
                                   : "dungeon --load explore.json --explore");
        }
    }

    void may_move(const std::string& save, const std::string& line, bool may_use_a_shell = false) {
        if (!handle(line, may_use_a_shell) || disk_.is_full ||
            dungeon_in(save) == model_.dungeons[save].back())
            return;
        model_.dungeons[save].push_back(dungeon_in(save));
        model_.events.push_back({save});
    }

    void set(bool twice) {
        const auto [ana, bo] = model_.hp;
        const int n = pick_.between(1, 6);
        const std::vector<std::pair<std::string, std::array<int, 2>>> changes{
            {formatted("set ana.hp-=d6 --dice {}", n), {ana - n, bo}},
            {formatted("set party.hp+={}", n), {ana + n, bo + n}},
            {formatted("set bo.hp={} ana.hp-=1", n), {ana - 1, n}},
            {"set --reset ana", {20, bo}},
        };
        const int kind = twice ? 3 : pick_.between(0, 5);
        if (kind == 4) {
            CHECK(!handle("set ana.hp-=1 bo.hp-=dmg", true));
            return;
        }
        if (kind == 5) {
            const bool is_undone = handle("set --undo", true);
            REQUIRE(is_undone == (!disk_.is_full && model_.undo(true)));
            return;
        }
        const auto& [line, hp] = changes.at(static_cast<std::size_t>(kind));
        for (const std::string& typed : twice ? std::vector<std::string>{line, "again"} : std::vector{line}) {
            REQUIRE(handle(typed, !twice) == !disk_.is_full);
            if (!disk_.is_full) model_.change(hp);
        }
    }

    Picker pick_;
    FailingDisk disk_;
    std::optional<Prompt> prompt_;
    Model model_;
    std::string lines_;
};

TEST_CASE("after any lines, undos, restarts and failing writes, the campaign is as a plain model has it",
          "[session]") {
    std::set<std::string> used;
    for (const char* const seed : {"a", "b", "c", "d"}) {
        Campaigner campaigner(seed);
        for (int line = 0; line < 250; ++line) used.insert(campaigner.step());
    }
    const std::size_t others = words_of("set again undo quit dungeon clock do").size();
    CHECK(used.size() == harmless.size() + moves.size() + others);
}

}  // namespace
}  // namespace rpgtool::commands
