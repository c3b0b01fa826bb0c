#include "modes/undo.hpp"

#include "modes/dungeon_mode.hpp"

namespace rpgtool::commands {
namespace {

Undone name_of_change(const PeopleChanged& changed) {
    if (changed.step) return {"fight", std::string(name_of(changed.step->kind))};
    if (!changed.action.empty()) return {"do", changed.action};
    const bool is_a_mark = !changed.changes.empty() && changed.changes.back().act == Act::mark;
    return {!is_a_mark ? "set" : changed.changes.back().number != 0 ? "mark" : "unmark"};
}

/// The end of a fight, or a treasure's new owner, is in the history too, and goes with its move.
Undone with_its_event(const Move& move, Context& context) {
    Undone undone{.kind = name_of(move.action), .is_a_move = true};
    const auto is_it = [&](const History::Entry& entry) {
        return entry.event.id == move.event && !entry.is_undone;
    };
    if (!move.event.empty() && std::ranges::any_of(context.campaign->history().entries(), is_it))
        undone.effects = context.campaign->people().undo(context.files, move.event);
    return undone;
}

Undone undo_in_open_dungeon(DungeonMode& dungeon, Context& context) {
    return with_its_event(dungeon.undo(), context);
}

Undone undo_as_a_guest(Context& context, DungeonMode* dungeon) {
    if (dungeon == nullptr)
        fail_with(ErrorCode::not_allowed, "a line here cannot undo anything; that is for the game master");
    const std::optional<std::size_t> number = dungeon->crawl().move_to_undo();
    if (number && context.reader == Role::player && !dungeon->crawl().moves()[*number - 1].by_player)
        fail_with(ErrorCode::not_allowed,
                  "players can undo only their own moves, and the last one was the game master's");
    if (number && !dungeon->crawl().moves()[*number - 1].event.empty())
        fail_with(ErrorCode::not_allowed,
                  "the last move changed the campaign's people too, which a line here cannot undo; run: "
                  "rpgtool undo");
    return undo_in_open_dungeon(*dungeon, context);
}

/// None if the save no longer has the move. If it has later ones too, it is the last of those that goes.
/// `last_moves` has that of each save that lacked a move, or 0, so that none is read twice.
std::optional<Undone> undo_in_save(Context& context, const DungeonChanged& moved,
                                   std::map<std::string, std::size_t>& last_moves) {
    const auto [known, is_new] = last_moves.try_emplace(moved.save, 0);
    if (!is_new && known->second < moved.move) return std::nullopt;
    const std::filesystem::path path = context.campaign->history().path_of(moved.save);
    if (!context.files.exists(path)) {
        context.console.warn(message("{} is no longer there, so its moves are passed over", path));
        return std::nullopt;
    }
    SaveFile file(context.files);
    SavedCrawl saved = file.load(path);
    const std::size_t number = known->second = saved.crawl.move_to_undo().value_or(0);
    if (number < moved.move || number == 0) return std::nullopt;

    const Move undone = saved.crawl.undo();
    auto* const list = saved.setup.faces ? std::get_if<ListedFaces>(&*saved.setup.faces) : nullptr;
    if (list != nullptr && !undone.typed.empty())
        list->text = joined(undone.typed, ",") + (list->text.empty() ? "" : ",") + list->text;
    if (!file.save(saved)) fail("something else has changed {}", path);
    Undone told = with_its_event(undone, context);
    told.save = path.string();
    told.event = DungeonChanged{moved.save, number};
    return told;
}

}  // namespace

Undone undo_last_event(Context& context) {
    auto* const dungeon = dynamic_cast<DungeonMode*>(context.mode);
    if (!context.may().change_history) return undo_as_a_guest(context, dungeon);

    History& history = context.campaign->history();
    Files own = context.campaign->files();
    history.catch_up(own);
    std::map<std::string, std::size_t> last_moves;
    // A save that was renamed or copied has its moves in the history under another name.
    const bool has_another_name = dungeon != nullptr && dungeon->kept().came_with_moves_not_in(history);
    for (std::size_t i = history.entries().size(); i-- > 0;) {
        const History::Entry& entry = history.entries()[i];
        if (entry.is_undone) continue;
        if (const auto* const changed = std::get_if<PeopleChanged>(&entry.event.what)) {
            Undone undone = name_of_change(*changed);
            undone.effects = context.campaign->people().undo(context.files, std::string(entry.event.id));
            return undone;
        }
        const auto* const note = std::get_if<Noted>(&entry.event.what);
        if (const auto* const clock = std::get_if<ClockChanged>(&entry.event.what);
            clock != nullptr || note != nullptr) {
            Undone undone{note != nullptr ? "note" : "clock", note != nullptr ? note->text : clock->name};
            history.add(context.files, Undo{entry.event.id});
            return undone;
        }
        const auto* const moved = std::get_if<DungeonChanged>(&entry.event.what);
        if (moved == nullptr) continue;
        if (!context.may().use_files && !moved->save.empty())
            fail_with(
                ErrorCode::not_allowed,
                "the last thing that happened was a move in a saved dungeon, which a line here cannot undo");
        if (has_another_name || (dungeon != nullptr && dungeon->kept().is_called(moved->save))) {
            if (dungeon->crawl().move_to_undo() >= moved->move)
                return undo_in_open_dungeon(*dungeon, context);
        } else if (!moved->save.empty()) {
            if (std::optional<Undone> undone = undo_in_save(context, *moved, last_moves))
                return std::move(*undone);
        }
    }
    // Its moves may be older than the ledger.
    if (dungeon != nullptr) return undo_in_open_dungeon(*dungeon, context);
    fail("there is nothing to undo");
}

}  // namespace rpgtool::commands
