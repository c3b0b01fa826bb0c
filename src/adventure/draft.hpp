#pragma once

#include <deque>

#include "adventure/plot.hpp"
#include "adventure/shortest_paths.hpp"
#include "dungeon/dig_site.hpp"
#include "npc/sheet.hpp"
#include "rng/keys.hpp"
#include "stock/stock.hpp"

// An adventure while it is being written, and what its passes share.

namespace rpgtool {

struct LevelDraft {
    explicit LevelDraft(KeyedLevel& written) : level(written), paths(written) {}

    KeyedLevel& level;
    ShortestPaths paths;
    std::set<int> needed;          ///< Chambers that hold a key or a clue, or are what a lock guards.
    std::set<int> hidden;          ///< Those behind a secret door.
    std::set<int> from_finale_on;  ///< The finale, and those that the walk reaches through it.

    [[nodiscard]] int chamber_count() const { return static_cast<int>(level.chambers.size()); }
    [[nodiscard]] Contents& contents(int chamber) const { return level.contents[chamber]; }
    [[nodiscard]] bool has_role(int chamber) const { return contents(chamber).role.has_value(); }
    /// Whether people of the plot can be put there.
    [[nodiscard]] bool is_free(int chamber) const {
        return !has_role(chamber) && !from_finale_on.contains(chamber);
    }
    [[nodiscard]] ChamberAt at(int chamber) const {
        return {level.number, chamber, level.number_of(chamber)};
    }
    [[nodiscard]] const Chamber& chamber(int id) const { return chamber_of(level, id); }

    /// Up to six chambers that pass the test and are nearer to the entrance than `distance`, farthest first.
    [[nodiscard]] std::vector<int> chambers_before(int distance,
                                                   const std::function<bool(int)>& suits) const {
        constexpr std::size_t most = 6;
        const std::vector<int>& walk = paths.chambers();
        auto next =
            std::ranges::lower_bound(walk, distance, {}, [&](int id) { return paths.distance_to(id); });
        std::vector<int> found;
        while (next != walk.begin() && found.size() < most) {
            --next;
            if (suits(*next)) found.push_back(*next);
        }
        return found;
    }

    /// Locks or hides the door in a doorway, adding one if there is none. Returns the door's own edge.
    Edge fasten(Edge doorway, Fastening fastening, Rng& rng) {
        const std::optional<std::size_t> number = paths.graph().door_number(doorway);
        if (!number) {
            std::vector<std::size_t> no_walls;
            StepDice dice(rng, no_walls);
            hang_door(level, paths.graph().block_at(beyond(doorway)).chamber ? reversed(doorway) : doorway,
                      dice);
        }
        Door& door = number ? level.doors[*number] : level.doors.back();
        door.fastening = fastening;
        rng.note(say(fastening == Fastening::locked ? phrase("the {} door of chamber {} is locked")
                                                    : phrase("the {} door of chamber {} is secret"),
                     phrase_for(door.edge.side),
                     level.number_of(*paths.graph().block_at(door.edge.at).chamber)));
        return door.edge;
    }
};

/// What one of a plot's minions or a faction's members is called: by that column, or else by its plural.
inline std::string one_of(const StoryRow& row, const std::string& column, Language language) {
    const std::string name = row.column(column).empty() ? row.column(column + 's') : row.column(column);
    return key_for(name).empty() ? std::string(phrase("foe")(language))
                                 : replaced(replaced(name, ",", ""), ":", "");
}

struct AdventureDraft {
    /// Continues the dungeon's plot, or starts an empty one.
    AdventureDraft(Dungeon& written, const Theme& from_theme, Rng& dice)
        : dungeon(written),
          plot(written.plot ? *written.plot : written.plot.emplace()),
          theme(from_theme),
          rng(dice),
          language(theme.language()),
          picker(theme, dice) {
        for (KeyedLevel& level : dungeon.levels) levels.emplace_back(level);
        if (!plot.history.empty()) use_story();
    }

    Dungeon& dungeon;
    Plot& plot;
    const Theme& theme;
    Rng& rng;
    Language language;
    RowPicker picker;
    std::deque<LevelDraft> levels;
    std::string villain_abroad;  ///< How the villain is met in the passages, if at all.

    void give(std::string_view variable, std::string text) {
        picker.values[std::string(variable)] = std::move(text);
    }

    /// From now on rows suit the plot as it stands, and can read its values.
    void use_story() {
        picker.shape = plot.shape;
        picker.plot_tag = plot.scheme.tag;
        give(given::villain, plot.villain.npc.name);
        give(given::minion, one_of(plot.scheme, "minion", language));
        set_variables(row_of(TableKind::origins).value, plot.origin);
        set_variables(row_of(TableKind::ruins).value, plot.ruin);
        set_variables(row_of(TableKind::plots).value, plot.scheme);
    }

    /// The dice that follow are for this part of the adventure alone.
    void select_stream(std::string_view part, int level = 0, int number = 0) const {
        rng.select(stream_of(subkey(key_of("adventure"), key_of(part)), level, number));
    }

    /// A random index below `count`, by a die with a side for each.
    [[nodiscard]] std::size_t pick(std::size_t count, Words purpose) const {
        return static_cast<std::size_t>(rng.roll(static_cast<int>(count), purpose) - 1);
    }

    /// Reads a row whose columns later entries may use. Returns its text.
    std::string read_story_row(TableKind table_kind, PickedRow row, StoryRow& story_row) {
        story_row = {row.traits().tag, row.named_columns()};
        set_variables(row_of(table_kind).value, story_row);
        return row.text();
    }

    /// From now on {$faction.Name} is this one's, and {$rival.Name} the other's.
    void use_faction(const Faction& faction) {
        give(given::member, one_of(faction.story_row, "member", language));
        for (const Faction& each : plot.factions)
            set_variables(&each == &faction ? row_of(TableKind::factions).value : given::rival,
                          each.story_row);
    }

    void set_direction(Side way) { give(given::way, std::string(phrase_for(way)(language))); }

private:
    void set_variables(std::string_view name, const StoryRow& story_row) {
        for (const auto& [column, text] : story_row.columns)
            picker.values[formatted("{}.{}", name, column)] = text;
    }
};

/// Places the furniture that a chamber's text mentions: none on a doorway, stairs or its number, and none
/// that cuts off any floor. The chamber's shape decides all of it, with no dice.
std::vector<Furniture> furnish(const ShortestPaths& paths, int chamber,
                               const std::vector<FurnitureRequest>& requests);

/// Removes an element by putting the last in its place.
template <class Element>
Element swap_remove(std::vector<Element>& elements, std::size_t place) {
    std::swap(elements[place], elements.back());
    Element taken = std::move(elements.back());
    elements.pop_back();
    return taken;
}

/// Rolls someone whose name, and whose fields that the sheet deals, are new to the adventure and to those
/// before it. Each `number` has dice of its own.
CastMember roll_character(AdventureDraft& draft, const Sheet& sheet, std::vector<Setting> fixed,
                          std::size_t number, std::span<const CastMember> neighbours = {});

// The passes, in their order. Each has a paragraph in docs/dungeons.md. `before` is null unless it is a
// sequel.

void write_premise(AdventureDraft& draft, const Sheet& villains, std::optional<StoryShape> shape,
                   const Dungeon* before);
void write_finale(AdventureDraft& draft);
void write_factions(AdventureDraft& draft, const Dungeon* before);
void write_locks(AdventureDraft& draft);
void write_secrets(AdventureDraft& draft);
void write_chambers(AdventureDraft& draft);
void write_tables(AdventureDraft& draft);
/// `cast` is those of the campaign who are to live there; new people make up the number.
void write_town(AdventureDraft& draft, const Sheet& sheet, const std::vector<CastMember>& cast,
                const Dungeon* before);

// For a sequel.

/// Keeps the draft from the rows and words that the earlier adventures used.
void follow_on(AdventureDraft& draft, const Dungeon& before);
/// The start of its hook.
std::string open_thread(AdventureDraft& draft, const Dungeon& before);
Faction returning_faction(AdventureDraft& draft, const Dungeon& before);

// For a reroll.

/// Where the text of a chamber comes from, by its kind and its role.
ChamberRequest request_of(const AdventureDraft& draft, const LevelDraft& level, int chamber);
/// So that the picker does not repeat what the chambers have.
void mark_rows_of_chambers(AdventureDraft& draft);
/// Whether a reroll leaves its creature, as the history or the plot speaks of that very one.
inline bool keeps_its_creature(const Contents& contents) {
    return contents.detail && (contents.role == ChamberRole::finale || !contents.with.empty());
}
/// Gives the chamber its text and its furniture.
void describe_chamber(AdventureDraft& draft, LevelDraft& level, int chamber);
/// None if nothing lives there, or what does stays at home.
std::optional<Wanderer> wanderer_from(AdventureDraft& draft, const LevelDraft& level, int chamber);
Wanderer minions_on_an_errand(AdventureDraft& draft, const LevelDraft& level);

}  // namespace rpgtool
