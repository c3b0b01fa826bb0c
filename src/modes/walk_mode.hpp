#pragma once

#include "modes/dungeon_mode.hpp"
#include "modes/plot_in_campaign.hpp"
#include "modes/second_screen.hpp"
#include "render/adventure.hpp"
#include "render/encounter.hpp"

namespace rpgtool::commands {

/// `dungeon --walk`: the party goes through a dungeon that was dug whole.
class WalkMode final : public DungeonMode {
public:
    WalkMode(Context& context, std::unique_ptr<KeptCrawl> crawl, std::unique_ptr<DungeonOutput> output,
             std::optional<SecondScreen> screen)
        : DungeonMode(ModeKind::walk, context, std::move(crawl), std::move(output)),
          screen_(std::move(screen)) {}

    [[nodiscard]] Phrase help() const override { return phrase("Type any roll, such as 2d6+1, or:\n"); }

    void enter() override {
        if (!crawl().is_being_walked()) kept_->play({MoveKind::enter}, kept_->dice().rng());
        const Plot* const plot = is_for_the_gm() ? crawl().plot() : nullptr;
        if (plot != nullptr) introduce_people_of(*plot, opener);
        show_on_screen();
        look(page->tr("Type a way, such as 'east', or 'help'.") + seed_remark() +
             (plot != nullptr ? advice_on_clock(*plot, opener, page->language) : ""));
    }

    bool take(const TypedLine& line, const VerbNames& /*verbs*/) override {
        if (parse_number<int>(line.text))
            fail("a number alone does nothing here; type 'go {0}' or 'key {0}'", line.text);
        return false;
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

    void look(const std::string& remark) override {
        const Scene here = scene();
        std::vector<Part> told = place_told(here.pathfinder, here.level, style_.view, page->language);
        told.insert(told.begin(), Paragraph{remark});
        if (is_for_the_gm() && opener.has_a_fight())
            told.emplace_back(Paragraph{
                page->tr("A fight is still open; 'fight' shows it, and 'end' ends it."), Ink::warm});
        if (const Encounter* const met = wanderer_at_hand(); met != nullptr && met->odds)
            told.emplace_back(
                Paragraph{page->tr("Met just now: {}.", foes_text(*met, &Foe::alive)), Ink::warm});
        if (is_for_the_gm() && crawl().plot() != nullptr)
            told.emplace_back(Paragraph{stage_of_clock(*crawl().plot(), opener), Ink::warm});
        write_turn(*page, is_for_the_gm() ? here.level : player_view(here.level), map_style(),
                   crawl().party(), [&](Box) { return told; });
    }

    void show_map(const TypedLine& line) override {
        if (line.rest.empty()) return write_level_map(*page, crawl().map(style_.view), map_style());
        expect_the_gm(line);
        const Scene here = scene();
        write_turn(*page, here.level, map_style(), block_named(std::string(line.rest), here),
                   [](Box) { return std::vector<Part>{}; });
    }

    void play(Move move) override { play(std::move(move), ""); }

    Move undo() override {
        Move undone = DungeonMode::undo();
        if (undone.action != MoveKind::note && undone.action != MoveKind::fight) wanderer_.reset();
        show_on_screen();
        return undone;
    }

    void go_to(const TypedLine& line) {
        std::vector<std::string> words = words_of(folded(line.rest));
        std::erase(words, "to");
        if (words == std::vector<std::string>{"down"}) return play({MoveKind::down});
        if (words == std::vector<std::string>{"up"}) return play({MoveKind::up});
        if (words.size() == 1 && side_named(words[0], page->language))
            return go(*side_named(words[0], page->language), 1);
        expect_the_gm(line);
        const bool only_near = !words.empty() && words[0] == "near";
        const Scene here = scene();
        const std::string goal = words.size() == (only_near ? 2 : 1) ? words.back() : "";
        const Trip trip = here.pathfinder.trip_to(block_named(goal, here));
        if (trip.barred_by != nullptr && !only_near)
            refuse_door(here, *trip.barred_by, message("'go near {}' leads to it, and ", goal));
        travel(here, trip);
    }

    void search(const TypedLine& line) {
        line.expect_no_more();
        const Scene here = scene();
        const std::vector<std::size_t> doors = here.pathfinder.secret_doors();
        if (doors.empty()) return page->write(Line(page->tr("There is no secret door here.")));
        play({.action = MoveKind::search, .opened = doors}, page->tr("Found: {}.", doors_told(here, doors)));
    }

    void unlock(const TypedLine& line) {
        line.expect_no_more();
        const Scene here = scene();
        const std::vector<std::size_t> doors = here.pathfinder.locked_doors();
        if (doors.empty()) return page->write(Line(page->tr("There is no locked door here.")));
        play({.action = MoveKind::unlock, .opened = doors},
             page->tr("Unlocked: {}.", doors_told(here, doors)));
    }

    // These are for the game master alone.

    void show_key(const TypedLine& line) const {
        const Scene here = scene();
        if (line.rest.empty()) return page->write(level_key(here.level, page->language));
        const int chamber =
            here.level.chamber_numbered(line.number(phrase("a chamber's number, or nothing")));
        const Pathfinder there(here.level, here.pathfinder.ways().blocks_of(chamber).front());
        page->write(place_told(there, here.level, View::gm, page->language));
    }

    void show_plot(const TypedLine& line) const {
        line.expect_no_more();
        page->write(Document{{cover_of(plot_for(line), crawl().dungeon(), page->language)}});
    }

    void show_town(const TypedLine& line) const {
        line.expect_no_more();
        const std::optional<Town>& town = plot_for(line).town;
        if (!town) fail("this adventure has no town; roll one that has with --town new");
        page->write(Document{{town_page(*town, crawl().dungeon(), page->language)}});
    }

    /// The wanderer who has just come along and lives, or else whoever is in the party's chamber.
    [[nodiscard]] EncounterAt encounter_at_hand() const {
        if (wanderer_ && wanderer_at_hand() != nullptr) return *wanderer_;
        const Scene here = scene();
        return {here.level.number, here.chamber()};
    }

    /// Gives the chamber's treasure to the one who is named, or else to whoever rolls.
    void take_treasure(const TypedLine& line, Context& context) {
        const Scene here = scene();
        const int chamber = here.chamber();
        const auto found = here.level.contents.find(chamber);
        if (found == here.level.contents.end() || !found->second.treasure)
            fail("there is no treasure here to take");
        const Contents& contents = found->second;
        if (!contents.taken_by.empty()) fail("{} has taken it already", contents.taken_by);
        const std::string who = line.rest.empty() ? state().standing.rollers : line.rest;
        if (who.empty()) fail("say who takes it, as in: take ana");
        const Person taker = context.people().one(who);
        const std::string name =
            contents.treasure_name.empty() ? contents.treasure.value_or("") : contents.treasure_name;
        const std::string event = give_treasure(taker, name, context, page->language);
        keep({.action = MoveKind::take,
              .text = taker.name,
              .at = EncounterAt{here.level.number, chamber},
              .event = event});
        context.files.commit();
        page->write(Paragraph{page->tr("{} takes: {}", taker.name, name)});
    }

    void wander(const TypedLine& line) {
        static_cast<void>(plot_for(line));
        const KeyedLevel level = crawl().level();
        const int face = roll_on(level.plot.wanderers.size(), line, phrase("who comes along"));
        const Wanderer& wanderer = level.plot.wanderers[static_cast<std::size_t>(face - 1)];
        wanderer_ = {level.number, wanderer.home.value_or(0), wanderer.home ? 0 : face};
        for (const Fact& fact : wanderer_facts(level, wanderer, "", page->language))
            page->write(Paragraph{fact.label.empty() ? formatted("({}) {}", face, fact.value)
                                                     : fact.label + ": " + fact.value});
    }

    void tell_rumour(const TypedLine& line) {
        const std::vector<Rumour>& rumours = plot_for(line).rumours;
        const int face = roll_on(rumours.size(), line, phrase("a rumour"));
        page->write(Paragraph{formatted(
            "({}) {}", face, rumour_text(rumours[static_cast<std::size_t>(face - 1)], page->language))});
    }

private:
    /// What to read aloud, and below it what only the game master knows.
    static std::vector<Part> place_told(const Pathfinder& pathfinder, const KeyedLevel& level, View view,
                                        Language language) {
        const std::string aloud = description_of(pathfinder, level, language);
        if (view == View::player) return {Paragraph{aloud}};
        return {Paragraph{say("Read aloud: {}", aloud)(language), Ink::good},
                secrets_of(pathfinder, level, language, ExitsTold::with_where_they_lead)};
    }

    /// The party's level as it stands. A move outdates it.
    struct Scene {
        Scene(const Crawl& crawl, Language language)
            : level(crawl.level()),
              pathfinder(level, crawl.party()),
              key(pathfinder.ways(), level, language, ExitsTold::with_where_they_lead) {}

        /// The id of the one that the party is in, or 0.
        [[nodiscard]] int chamber() const {
            return pathfinder.ways().block_at(pathfinder.party()).chamber.value_or(0);
        }

        const KeyedLevel level;
        const Pathfinder pathfinder;
        const KeyWriter key;
    };

    [[nodiscard]] Scene scene() const { return {crawl(), page->language}; }
    [[nodiscard]] bool is_for_the_gm() const { return reader != Role::player; }
    void expect_the_gm(const TypedLine& line) const {
        if (!is_for_the_gm()) refuse_for_players(line.word);
    }
    [[nodiscard]] TextMapStyle map_style() const { return {style_.charset, page->language, crawl().party()}; }

    /// Null unless one has come along, and lives.
    [[nodiscard]] const Encounter* wanderer_at_hand() const {
        const Encounter* const wanderer = wanderer_ ? crawl().encounter_at(*wanderer_) : nullptr;
        return wanderer != nullptr && !wanderer->is_all_dead() ? wanderer : nullptr;
    }

    void show_on_screen() {
        try {
            if (screen_) screen_->show(crawl());
        } catch (const std::runtime_error&) {
            opener.console.warn(message("the players' screen is not up to date: {}", current_error()));
        }
    }

    void play(Move move, const std::string& remark) {
        keep(std::move(move));
        wanderer_.reset();
        show_on_screen();
        look(remark);
    }

    void travel(const Scene& here, const Trip& trip) {
        wanderer_.reset();
        if (trip.way.empty()) return look(page->tr("The party is there already."));
        const std::string passed = joined(trip.new_chambers, "; ", [&](int chamber) {
            const KeyEntry entry = here.key.entry_at(here.pathfinder.ways().blocks_of(chamber).front());
            const auto contents = here.level.contents.find(chamber);
            const bool is_empty = contents == here.level.contents.end() || !contents->second.detail ||
                                  contents->second.encounter.is_all_dead();
            return formatted("{}, {}{}", entry.number.value_or(0), entry.heading,
                             is_empty ? "" : ": " + folded(entry.facts.front().label));
        });
        play({.action = MoveKind::walk, .text = trip.way},
             passed.empty() ? ""
                            : page->tr("On the way, and new to the party: {}. 'undo' goes back.", passed));
    }

    static Point block_named(const std::string& goal, const Scene& here) {
        if (goal == "entrance") return here.level.entrance;
        if (goal == "stairs") return stairs_down(here.level).value_or(here.level.entrance);
        const std::optional<int> number = parse_number<int>(goal);
        if (!number) fail("a place is a chamber's number, 'stairs' or 'entrance', as in: go 2");
        return here.pathfinder.ways().blocks_of(here.level.chamber_numbered(*number)).front();
    }

    [[noreturn]] void refuse_door(const Scene& here, const Door& door, const Message& advice) const {
        if (!is_for_the_gm()) fail("that door is locked; 'unlock' opens it");
        const KeyWriter key(here.pathfinder.ways(), here.level, page->language, ExitsTold::if_fastened);
        const std::string lore = key.lore_of(door);
        fail("{} is {}{}; {}'{}' opens it", key.name_of_door(door), phrase_for(door.fastening),
             lore.empty() ? "" : " (" + lore + ")", advice,
             door.fastening == Fastening::locked ? "unlock" : "search");
    }

    /// Each door by its name, with its key or its clue.
    [[nodiscard]] std::string doors_told(const Scene& here, const std::vector<std::size_t>& doors) const {
        if (!is_for_the_gm())
            return say(plural("{} door", "{} doors", std::ssize(doors)), doors.size())(page->language);
        return joined(doors, "; ", [&](std::size_t number) {
            const Door& door = here.level.doors[number];
            const std::string lore = here.key.lore_of(door);
            return here.key.name_of_door(door) + (lore.empty() ? "" : " (" + lore + ")");
        });
    }

    [[nodiscard]] const Plot& plot_for(const TypedLine& line) const {
        if (crawl().plot() == nullptr)
            fail("'{}' needs a plot, and this dungeon has none; roll one with --adventure", line.word);
        return *crawl().plot();
    }

    /// Rolls on a table, unless the line has the face of a real die.
    int roll_on(std::size_t rows, const TypedLine& line, Phrase name) {
        const auto sides = static_cast<int>(rows);
        if (sides == 0) fail("that table of the save is empty; load another copy of it");
        const int face = line.rest.empty() ? kept_->roll_aside(sides, name)
                                           : line.number(phrase("a die's face, or nothing"));
        if (face < 1 || face > sides) fail("a d{0} has no {1}; give a face from 1 to {0}", sides, face);
        return face;
    }

    std::optional<EncounterAt> wanderer_;  ///< Until the party moves on.
    std::optional<SecondScreen> screen_;
};

}  // namespace rpgtool::commands
