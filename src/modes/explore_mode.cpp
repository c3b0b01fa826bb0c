#include "modes/explore_mode.hpp"

#include "game/pathfinder.hpp"
#include "notation/parse/scanner.hpp"

namespace rpgtool::commands {

Phrase ExploreMode::help() const {
    return phrase("Type 3 to explore the exit marked [3], 'roll 2d6' to roll, or:\n");
}

void ExploreMode::enter() {
    show({.remark = page->tr("Type an exit's number, or 'help'.") + seed_remark()});
}

bool ExploreMode::take(const TypedLine& line, const VerbNames& verbs) {
    std::string_view word = line.word;
    if (word.size() > 2 && word.front() == '[' && word.back() == ']') word = word.substr(1, word.size() - 2);
    if (digits_at(word) == 0 && !syntax::reads_as_dice(leading_name(word)))
        fail("unknown exit number or command '{}'; {}", shortened(word), suggestion(word, verbs()));
    const std::optional<int> exit = parse_number<int>(word);
    if (!exit || !line.rest.empty())
        fail("type one exit's number on a line, 'roll' before a roll, or 'help'");
    play({Action::explore, game().true_exit_number(*exit, style_.view)});
    return true;
}

void ExploreMode::show_map(const TypedLine& line) {
    if (line.rest.empty()) return write_explored_level(*page, game(), style_);
    const int exit = line.number(phrase("an exit's number, or nothing"));
    show({.focus = game().exit_numbered(exit, style_.view).at});
}

void ExploreMode::go(Side side, int which) {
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

/// What stocking gave is shown as the key's entry, and not as dice.
void ExploreMode::play(Move move) {
    Recorder rolled(kept_->dice().rng(), page->language);
    kept_->play(std::move(move), rolled);
    const bool are_dice_wanted = kept_->dice().choice().faces || kept_->dice().recorder() != nullptr;
    show({.rolled = are_dice_wanted && style_.view == View::gm ? &rolled : nullptr, .describes = true});
}

}  // namespace rpgtool::commands
