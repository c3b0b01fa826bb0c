#include "render/explore.hpp"

#include "commands/game/prompt.hpp"
#include "game/pathfinder.hpp"
#include "notation/parse/spelling.hpp"

// The prompt of `dungeon --explore`.

namespace rpgtool::commands {
namespace {

class Explorer final : public GamePrompt {
public:
    Explorer(Context& context, Session& session, const Page& page, GameStyle style)
        : GamePrompt(context, session, page, style) {
        interpreter().add_verbs({"piece", "dig", "map"});
    }

private:
    void greet() override { show({.remark = page_.tr("Type an exit's number, or 'help'.") + seed_remark()}); }

    [[nodiscard]] std::string own_help() const override {
        return page_.tr(R"(3           explore the exit marked [3]
north, n    go that way, and explore if nothing is dug there; 'north 2'
piece NAME  overrule the last piece: dead_end straight turn hammer cross chamber
dig         open a new exit
map         the whole level, with its key; 'map 3' looks at exit 3
)");
    }

    void obey_own(const GameLine& line, const TypedLine& /*typed*/) override {
        std::string_view word = line.word;
        if (word.size() > 2 && word.front() == '[' && word.back() == ']')
            word = word.substr(1, word.size() - 2);
        if (is_digit(word.front()) || syntax::reads_as_dice(leading_name(word))) {
            const std::optional<int> exit = parse_number<int>(word);
            if (!exit || !line.rest.empty())
                fail("type one exit's number on a line, 'roll' before a roll, or 'help'");
            play({Action::explore, game().true_exit_number(*exit, style_.view)});
        } else if (word == "piece") {
            play({.action = Action::piece,
                  .piece = value_named<BlockKind>(replaced(line.rest, " ", "_"), phrase("piece"))});
        } else if (word == "dig") {
            line.expect_no_more();
            play({Action::dig});
        } else if (word == "map" && line.rest.empty()) {
            write_explored_level(page_, game(), style_);
        } else if (word == "map") {
            show(
                {.focus = game()
                              .exit_numbered(line.number(phrase("an exit's number, or nothing")), style_.view)
                              .at});
        } else {
            fail("unknown exit number or command '{}'; {}", shortened(word),
                 suggestion(word, interpreter().verbs()));
        }
    }

    void go(Side side, int which) override {
        const KeyedLevel level = game().map(View::gm);
        const Pathfinder pathfinder(level, game().party());
        const Edge exit = pathfinder.exit_toward(side, which);
        const auto unexplored = std::ranges::find(level.exits, exit);
        if (unexplored != level.exits.end())
            return play({Action::explore, static_cast<int>(unexplored - level.exits.begin()) + 1});
        const Trip trip = pathfinder.trip_through(exit);
        if (trip.barred_by != nullptr) fail("that door is locked; --walk has 'unlock'");
        play({.action = Action::walk, .text = trip.way});
    }

    void look(const std::string& remark) override { show({.remark = remark, .describes = true}); }

    /// What stocking gave is shown as the key's entry, and not as dice.
    void play(Move move) override {
        Recorder rolled(session_.dice().rng(), page_.language);
        session_.play(std::move(move), rolled);
        const bool are_dice_wanted = session_.dice().choice().faces || session_.dice().recorder() != nullptr;
        show({.rolled = are_dice_wanted && style_.view == View::gm ? &rolled : nullptr, .describes = true});
    }

    void show(const Turn& turn) const { write_exploring_turn(page_, game(), style_, turn); }
};

}  // namespace

void explore(Context& context, Session& session, const Page& page, GameStyle style) {
    Explorer(context, session, page, style).run();
}

}  // namespace rpgtool::commands
