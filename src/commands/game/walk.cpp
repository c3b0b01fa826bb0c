#include "campaign/campaign.hpp"
#include "commands/game/prompt.hpp"
#include "render/place.hpp"

// The prompt of `dungeon --walk`.

namespace rpgtool::commands {
namespace {

/// The party's level as it stands. A move outdates it.
struct Scene {
    Scene(const Game& game, Language language)
        : level(game.level()),
          pathfinder(level, game.party()),
          key(pathfinder.ways(), level, language, ExitsTold::with_where_they_lead) {}

    const KeyedLevel level;
    const Pathfinder pathfinder;
    const KeyWriter key;
};

/// What to read aloud, and below it what only the game master knows.
std::vector<Part> place_told(const Pathfinder& pathfinder, const KeyedLevel& level, View view,
                             Language language) {
    const std::string aloud = description_of(pathfinder, level, language);
    if (view == View::player) return {Paragraph{aloud}};
    return {Paragraph{say("Read aloud: {}", aloud)(language), Ink::good},
            secrets_of(pathfinder, level, language, ExitsTold::with_where_they_lead)};
}

class Walker final : public GamePrompt {
public:
    Walker(Context& context, Session& session, const Page& page, GameStyle style, SecondScreen* screen)
        : GamePrompt(context, session, page, style), screen_(screen) {
        interpreter().add_verbs({"go", "key", "search", "unlock", "wander", "rumour", "plot", "map"});
    }

private:
    [[nodiscard]] Scene scene() const { return {game(), page_.language}; }
    [[nodiscard]] bool is_for_the_gm() const { return style_.view == View::gm; }

    void greet() override {
        if (!game().is_being_walked()) session_.play({Action::enter}, session_.dice().rng());
        if (is_for_the_gm() && game().plot() != nullptr) introduce(game().plot()->villain);
        update_screen();
        look(page_.tr("Type a way, such as 'east', or 'help'.") + seed_remark());
    }

    /// As an NPC who has just been rolled is, so that the villain can be rolled for and wounded.
    void introduce(const Villain& villain) {
        People& people = interpreter().context().campaign->people();
        if (key_for(villain.npc.name).empty() ||
            std::ranges::count(people.roster().all(), villain.npc.name, &Person::name) > 0)
            return;
        people.meet(person_of(villain.npc, villain.layout));
    }

    [[nodiscard]] std::string own_help() const override {
        return page_.tr(R"(north, n    go that way, to the next chamber, door or fork; 'north 2'
go 5        go to chamber 5, or 'go stairs'; 'go near 5' stops at a barred door
key 5       chamber 5's entry in the key; 'plot' is the front page
search      find the secret doors here
unlock      open the locked doors here
wander      roll who comes along, or 'rumour'; 'wander 4' takes your own die
map         the whole level
2d6+1       any roll
)");
    }

    void obey_own(const GameLine& line, const TypedLine& typed) override {
        if (line.word == "go") return go_to(line);
        if (line.word == "key") return show_key(line);
        if (line.word == "search") return search(line);
        if (line.word == "unlock") return unlock(line);
        if (line.word == "wander") return wander(line);
        if (line.word == "rumour" || line.word == "rumor") return tell_rumour(line);
        if (line.word == "plot") return show_plot(line);
        if (line.word == "map") return show_map(line);
        if (parse_number<int>(typed.text))
            fail("a number alone does nothing here; type 'go {0}' or 'key {0}'", typed.text);
        interpreter().obey(typed);
    }

    void update_screen() {
        if (screen_ != nullptr) screen_->show(game());
    }
    void after_undo() override { update_screen(); }
    void play(Move move) override { play(std::move(move), ""); }

    void play(Move move, const std::string& remark) {
        session_.play(std::move(move), session_.dice().rng());
        update_screen();
        look(remark);
    }

    [[nodiscard]] TextMapStyle map_style() const { return {style_.charset, page_.language, game().party()}; }

    void look(const std::string& remark) override {
        const Scene here = scene();
        std::vector<Part> told = place_told(here.pathfinder, here.level, style_.view, page_.language);
        told.insert(told.begin(), Paragraph{remark});
        write_turn(page_, is_for_the_gm() ? here.level : player_view(here.level), map_style(), game().party(),
                   [&](Box) { return told; });
    }

    void show_map(const GameLine& line) const {
        if (line.rest.empty()) return write_level_map(page_, game().map(style_.view), map_style());
        expect_the_gm(line);
        const Scene here = scene();
        write_turn(page_, here.level, map_style(), block_named(std::string(line.rest), here),
                   [](Box) { return std::vector<Part>{}; });
    }

    [[noreturn]] void refuse_door(const Scene& here, const Door& door, const Message& advice) const {
        if (!is_for_the_gm()) fail("that door is locked; 'unlock' opens it");
        const KeyWriter key(here.pathfinder.ways(), here.level, page_.language, ExitsTold::if_fastened);
        const std::string lore = key.lore_of(door);
        fail("{} is {}{}; {}'{}' opens it", key.name_of_door(door), phrase_for(door.fastening),
             lore.empty() ? "" : " (" + lore + ")", advice,
             door.fastening == Fastening::locked ? "unlock" : "search");
    }

    void travel(const Scene& here, const Trip& trip) {
        if (trip.way.empty()) return look(page_.tr("The party is there already."));
        const std::string passed = joined(trip.new_chambers, "; ", [&](int chamber) {
            const KeyEntry entry = here.key.entry_at(here.pathfinder.ways().blocks_of(chamber).front());
            const auto contents = here.level.contents.find(chamber);
            const bool is_empty = contents == here.level.contents.end() || !contents->second.detail;
            return formatted("{}, {}{}", entry.number.value_or(0), entry.heading,
                             is_empty ? "" : ": " + folded(entry.facts.front().label));
        });
        play({.action = Action::walk, .text = trip.way},
             passed.empty() ? ""
                            : page_.tr("On the way, and new to the party: {}. 'undo' goes back.", passed));
    }

    void go(Side side, int which) override {
        const Scene here = scene();
        const Edge exit = here.pathfinder.exit_toward(side, which);
        if (!here.pathfinder.ways().leads_on(exit))
            fail("nothing has been dug that way; --explore rolls for it");
        const Trip trip = here.pathfinder.trip_through(exit);
        if (trip.barred_by != nullptr) refuse_door(here, *trip.barred_by, "");
        travel(here, trip);
    }

    void go_to(const GameLine& line) {
        std::vector<std::string> words = words_of(folded(line.rest));
        std::erase(words, "to");
        if (words == std::vector<std::string>{"down"}) return play({Action::down});
        if (words == std::vector<std::string>{"up"}) return play({Action::up});
        if (words.size() == 1 && side_named(words[0])) return go(*side_named(words[0]), 1);
        expect_the_gm(line);
        const bool only_near = !words.empty() && words[0] == "near";
        const Scene here = scene();
        const std::string goal = words.size() == (only_near ? 2 : 1) ? words.back() : "";
        const Trip trip = here.pathfinder.trip_to(block_named(goal, here));
        if (trip.barred_by != nullptr && !only_near)
            refuse_door(here, *trip.barred_by, message("'go near {}' leads to it, and ", goal));
        travel(here, trip);
    }

    static Point block_named(const std::string& goal, const Scene& here) {
        if (goal == "entrance") return here.level.entrance;
        if (goal == "stairs") return stairs_down(here.level).value_or(here.level.entrance);
        const std::optional<int> number = parse_number<int>(goal);
        if (!number) fail("a place is a chamber's number, 'stairs' or 'entrance', as in: go 2");
        return here.pathfinder.ways().blocks_of(here.level.chamber_numbered(*number)).front();
    }

    void expect_the_gm(const GameLine& line) const {
        if (!is_for_the_gm())
            fail("'{}' would tell the players what they have not seen; leave --view out to use it",
                 line.word);
    }

    void show_key(const GameLine& line) const {
        expect_the_gm(line);
        const Scene here = scene();
        if (line.rest.empty()) return page_.write(level_key(here.level, page_.language));
        const int chamber =
            here.level.chamber_numbered(line.number(phrase("a chamber's number, or nothing")));
        const Pathfinder there(here.level, here.pathfinder.ways().blocks_of(chamber).front());
        page_.write(place_told(there, here.level, View::gm, page_.language));
    }

    /// Each door by its name, with its key or its clue.
    [[nodiscard]] std::string doors_told(const Scene& here, const std::vector<std::size_t>& doors) const {
        if (!is_for_the_gm())
            return say(plural("{} door", "{} doors", std::ssize(doors)), doors.size())(page_.language);
        return joined(doors, "; ", [&](std::size_t number) {
            const Door& door = here.level.doors[number];
            const std::string lore = here.key.lore_of(door);
            return here.key.name_of_door(door) + (lore.empty() ? "" : " (" + lore + ")");
        });
    }

    void search(const GameLine& line) {
        line.expect_no_more();
        const Scene here = scene();
        const std::vector<std::size_t> doors = here.pathfinder.secret_doors();
        if (doors.empty()) return page_.write(Line(page_.tr("There is no secret door here.")));
        play({.action = Action::search, .opened = doors}, page_.tr("Found: {}.", doors_told(here, doors)));
    }

    void unlock(const GameLine& line) {
        line.expect_no_more();
        const Scene here = scene();
        const std::vector<std::size_t> doors = here.pathfinder.locked_doors();
        if (doors.empty()) return page_.write(Line(page_.tr("There is no locked door here.")));
        play({.action = Action::unlock, .opened = doors}, page_.tr("Unlocked: {}.", doors_told(here, doors)));
    }

    [[nodiscard]] const Plot& plot_for(const GameLine& line) const {
        expect_the_gm(line);
        if (game().plot() == nullptr)
            fail("'{}' needs a plot, and this dungeon has none; roll one with --adventure", line.word);
        return *game().plot();
    }

    /// Rolls on a table, unless the line has the face of a real die.
    void roll_on(const std::vector<std::string>& rows, const GameLine& line, Phrase name) {
        const auto sides = static_cast<int>(rows.size());
        if (sides == 0) fail("that table of the save is empty; load another copy of it");
        const int face = line.rest.empty() ? session_.roll_aside(sides, name)
                                           : line.number(phrase("a die's face, or nothing"));
        if (face < 1 || face > sides) fail("a d{0} has no {1}; give a face from 1 to {0}", sides, face);
        page_.write(Paragraph{formatted("({}) {}", face, rows[static_cast<std::size_t>(face - 1)])});
    }

    void wander(const GameLine& line) {
        static_cast<void>(plot_for(line));
        std::vector<std::string> rows;
        for (const Wanderer& wanderer : game().map(View::gm).plot.wanderers) rows.push_back(wanderer.text);
        roll_on(rows, line, phrase("who comes along"));
    }

    void tell_rumour(const GameLine& line) {
        std::vector<std::string> rows;
        for (const Rumour& rumour : plot_for(line).rumours)
            rows.push_back(rumour_text(rumour, page_.language));
        roll_on(rows, line, phrase("a rumour"));
    }

    void show_plot(const GameLine& line) const {
        line.expect_no_more();
        page_.write(Document{{cover_of(plot_for(line), game().title().value_or(""), page_.language)}});
    }

    SecondScreen* screen_;
};

}  // namespace

void walk(Context& context, Session& session, const Page& page, GameStyle style, SecondScreen* screen) {
    Walker(context, session, page, style, screen).run();
}

}  // namespace rpgtool::commands
