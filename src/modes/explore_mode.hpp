#pragma once

#include "modes/dungeon_mode.hpp"
#include "render/game.hpp"

namespace rpgtool::commands {

/// `dungeon --explore`: the dungeon is rolled as the party walks.
class ExploreMode final : public DungeonMode {
public:
    ExploreMode(Context& context, std::unique_ptr<KeptGame> game, std::unique_ptr<DungeonOutput> output)
        : DungeonMode(ModeKind::explore, context, std::move(game), std::move(output)) {}

    [[nodiscard]] Phrase help() const override;
    void enter() override;
    /// An exit's number.
    bool take(const TypedLine& line, const VerbNames& verbs) override;

    void go(Side side, int which) override;
    void look(const std::string& remark) override { show({.remark = remark, .describes = true}); }
    void show_map(const TypedLine& line) override;
    void play(Move move) override;

private:
    void show(const Turn& turn) const { write_exploring_turn(*page, game(), style_, turn); }
};

}  // namespace rpgtool::commands
