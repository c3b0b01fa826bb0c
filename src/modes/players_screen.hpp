#pragma once

#include "render/players_screen.hpp"
#include "run/fights.hpp"
#include "run/mode.hpp"
#include "run/output.hpp"

namespace rpgtool::commands {

/// The page of `play --show`.
class PlayersScreen {
public:
    /// Throws InputError if the file cannot be such a page.
    PlayersScreen(Context& context, const std::filesystem::path& path)
        : context_(context),
          destination_{path, Format::html, context.language, false, FileUse::players_screen} {
        if (!has_extension(path, row_of(Format::html).extensions))
            fail("--show writes a page; give {} the extension .html", path.string());
        check_writable(context, destination_);
    }

    /// The file is written only if it would change.
    void show(const Mode& present) {
        context_.campaign->look_again();
        if (std::optional<Drawing> map = present.players_map()) last_map_ = std::move(map);
        PlayersView view{last_map_, open_fight_of(context_), last_actions(), context_.clocks()};
        if (view.fight) view.fight = player_view(*view.fight);
        std::erase_if(view.clocks, [](const Clock& clock) { return !clock.is_open; });
        std::string text = text_written_by([&](Buffer& out) {
            write_players_screen(Page(out, Format::html, destination_.language), context_.game(), view);
        });
        if (text == shown_) return;
        write_to(context_, destination_, [&](const Page& page) { page.out << text; });
        context_.files.commit();
        shown_ = std::move(text);
    }

private:
    [[nodiscard]] std::vector<std::string> last_actions() const {
        constexpr std::size_t most = 6;
        const std::deque<History::Entry>& entries = context_.campaign->history().entries();
        std::vector<std::string> actions;
        for (auto entry = entries.rbegin(); entry != entries.rend() && actions.size() < most; ++entry) {
            const auto* const changed = std::get_if<PeopleChanged>(&entry->event.what);
            if (changed == nullptr || entry->is_undone) continue;
            actions.insert(actions.end(), changed->shown.rbegin(), changed->shown.rend());
            // What came before a fight is no longer news.
            if (changed->step && changed->step->kind == FightStep::Kind::start) break;
        }
        actions.resize(std::min(actions.size(), most));
        return actions;
    }

    Context& context_;
    Destination destination_;
    std::optional<Drawing> last_map_;  ///< It stays when the game master leaves the dungeon's prompt.
    std::string shown_;
};

}  // namespace rpgtool::commands
