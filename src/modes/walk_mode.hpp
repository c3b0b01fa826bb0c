#pragma once

#include "modes/dungeon_mode.hpp"
#include "modes/second_screen.hpp"
#include "render/game.hpp"

namespace rpgtool::commands {

/// `dungeon --walk`: the party goes through a dungeon that was dug whole.
class WalkMode final : public DungeonMode {
public:
    WalkMode(Context& context, std::unique_ptr<KeptGame> game, std::unique_ptr<DungeonOutput> output,
             std::optional<SecondScreen> screen)
        : DungeonMode(ModeKind::walk, context, std::move(game), std::move(output)),
          screen_(std::move(screen)) {}

    [[nodiscard]] Phrase help() const override;
    void enter() override;
    bool take(const TypedLine& line, const VerbNames& verbs) override;

    void go(Side side, int which) override;
    void look(const std::string& remark) override;
    void show_map(const TypedLine& line) override;
    void play(Move move) override;
    Action undo() override;

    void go_to(const TypedLine& line);
    void search(const TypedLine& line);
    void unlock(const TypedLine& line);

    // These are for the game master alone.

    void show_key(const TypedLine& line) const;
    void show_plot(const TypedLine& line) const;
    void wander(const TypedLine& line);
    void tell_rumour(const TypedLine& line);

private:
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

    [[nodiscard]] Scene scene() const { return {game(), page->language}; }
    [[nodiscard]] bool is_for_the_gm() const { return reader != Role::player; }
    void expect_the_gm(const TypedLine& line) const;
    [[nodiscard]] TextMapStyle map_style() const;
    void introduce(const Villain& villain);
    void update_screen();

    void play(Move move, const std::string& remark);
    void travel(const Scene& here, const Trip& trip);
    static Point block_named(const std::string& goal, const Scene& here);
    [[noreturn]] void refuse_door(const Scene& here, const Door& door, const Message& advice) const;
    [[nodiscard]] std::string doors_told(const Scene& here, const std::vector<std::size_t>& doors) const;

    [[nodiscard]] const Plot& plot_for(const TypedLine& line) const;
    void roll_on(const std::vector<std::string>& rows, const TypedLine& line, Phrase name);

    std::optional<SecondScreen> screen_;
};

}  // namespace rpgtool::commands
