#include "modes/undo.hpp"

#include "campaign/campaign.hpp"
#include "modes/dungeon_mode.hpp"

namespace rpgtool::commands {
namespace {

Undone undo_in_open_dungeon(DungeonMode& dungeon) {
    return {.move = name_of(dungeon.undo())};
}

Undone undo_as_a_guest(const Context& context, DungeonMode* dungeon) {
    if (dungeon == nullptr)
        fail_with(ErrorCode::not_allowed, "a line here cannot undo anything; that is for the game master");
    const std::optional<std::size_t> number = dungeon->game().move_to_undo();
    if (number && context.reader == Role::player && !dungeon->game().moves()[*number - 1].by_player)
        fail_with(ErrorCode::not_allowed,
                  "players can undo only their own moves, and the last one was the game master's");
    return undo_in_open_dungeon(*dungeon);
}

/// The saves that the history points at, each read once.
class Saves {
public:
    explicit Saves(Context& context) : context_(context) {}

    /// None if the save no longer has the move. If it has later ones too, it is the last of those that goes.
    std::optional<Undone> undo(const DungeonChanged& moved);

private:
    Context& context_;
    std::map<std::string, std::size_t> last_moves_;  ///< Of those that lacked a move. It is 0 for none.
};

std::optional<Undone> Saves::undo(const DungeonChanged& moved) {
    const auto [known, is_new] = last_moves_.try_emplace(moved.save, 0);
    if (!is_new && known->second < moved.move) return std::nullopt;
    const std::filesystem::path path = context_.campaign->history().path_of(moved.save);
    if (!context_.files.exists(path)) {
        context_.console.warn(message("{} is no longer there, so its moves are passed over", path));
        return std::nullopt;
    }
    SaveFile file(context_.files);
    SavedGame saved = file.load(path);
    const std::size_t number = known->second = saved.game.move_to_undo().value_or(0);
    if (number < moved.move || number == 0) return std::nullopt;

    const Move undone = saved.game.undo();
    auto* const list = saved.setup.faces ? std::get_if<ListedFaces>(&*saved.setup.faces) : nullptr;
    if (list != nullptr && !undone.typed.empty())
        list->text = joined(undone.typed, ",") + (list->text.empty() ? "" : ",") + list->text;
    if (!file.save(saved)) fail("something else has changed {}", path);
    return Undone{
        .move = name_of(undone.action), .save = path.string(), .event = DungeonChanged{moved.save, number}};
}

}  // namespace

Undone undo_last_event(Context& context) {
    auto* const dungeon = dynamic_cast<DungeonMode*>(context.mode);
    if (context.role != Role::game_master) return undo_as_a_guest(context, dungeon);

    History& history = context.campaign->history();
    Files own = context.campaign->files();
    history.catch_up(own);
    Saves saves(context);
    // A save that was renamed or copied has its moves in the history under another name.
    const bool has_another_name = dungeon != nullptr && dungeon->kept().came_with_moves_not_in(history);
    for (std::size_t i = history.entries().size(); i-- > 0;) {
        const History::Entry& entry = history.entries()[i];
        if (entry.is_undone) continue;
        if (std::holds_alternative<PeopleChanged>(entry.event.what))
            return {.effects = context.campaign->people().undo(context.files)};
        const auto* const moved = std::get_if<DungeonChanged>(&entry.event.what);
        if (moved == nullptr) continue;
        if (has_another_name || (dungeon != nullptr && dungeon->kept().is_called(moved->save))) {
            if (dungeon->game().move_to_undo() >= moved->move) return undo_in_open_dungeon(*dungeon);
        } else if (!moved->save.empty()) {
            if (std::optional<Undone> undone = saves.undo(*moved)) return std::move(*undone);
        }
    }
    // Its moves may be older than the ledger.
    if (dungeon != nullptr) return undo_in_open_dungeon(*dungeon);
    fail("there is nothing to undo");
}

}  // namespace rpgtool::commands
