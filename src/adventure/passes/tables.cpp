#include "adventure/draft.hpp"

// The tables to roll on in play: who is met in each level's passages, and what is said of the place.

namespace rpgtool {
namespace {

constexpr std::size_t table_rows = 6;
constexpr std::size_t most_residents = 3;
constexpr int false_rumours = 2;

Wanderer wanderer_on(AdventureDraft& draft, const RowRequest& request) {
    PickedRow row = draft.picker.pick(request);
    Wanderer wanderer{row.text()};
    wanderer.encounter = row.encounter(wanderer.text, draft.picker.villain());
    return wanderer;
}

Wanderer away_from(const AdventureDraft& draft, const LevelDraft& level, int chamber,
                   const std::string& text) {
    return {say("{} (chamber {})", text, level.level.number_of(chamber))(draft.language), chamber};
}

void write_wanderers(AdventureDraft& draft, LevelDraft& level) {
    const int depth = level.level.number;
    std::vector<Wanderer>& wanderers = level.level.plot.wanderers;
    for (const int chamber : level.paths.chambers()) {
        if (wanderers.size() == most_residents) break;
        if (level.hidden.contains(chamber)) continue;
        if (std::optional<Wanderer> resident = wanderer_from(draft, level, chamber))
            wanderers.push_back(*resident);
    }

    std::vector<const Faction*> about;
    for (const Faction& faction : draft.plot.factions) {
        if (faction.chambers.empty() || faction.chambers.front().level == depth) about.push_back(&faction);
    }
    if (about.size() == 1) about.push_back(about.front());
    for (const Faction* const faction : about) {
        draft.use_faction(*faction);
        wanderers.push_back(wanderer_on(draft, {TableKind::patrols, depth, faction->story_row.tag}));
    }
    const bool has_the_villain = depth == draft.plot.finale.level && !draft.villain_abroad.empty();
    while (wanderers.size() < table_rows - (has_the_villain ? 1 : 0))
        wanderers.push_back(minions_on_an_errand(draft, level));
    if (has_the_villain)
        wanderers.push_back(away_from(draft, level, draft.plot.finale.chamber, draft.villain_abroad));
}

/// What a rumour may be about.
struct Subject {
    std::string_view tag;
    const Faction* faction = nullptr;
    std::vector<ChamberAt> chambers = {};  ///< Those that have such a thing, if it is one that a chamber has.
};

std::vector<Subject> subjects_in(const AdventureDraft& draft) {
    Subject trap{"trap"};
    Subject treasure{"treasure"};
    Subject key{"key"};
    Subject secret{"secret"};
    for (const LevelDraft& level : draft.levels) {
        for (const auto& [chamber, contents] : level.level.contents) {
            if (contents.kind == ContentsKind::trap) trap.chambers.push_back(level.at(chamber));
            if (contents.treasure && contents.role != ChamberRole::finale)
                treasure.chambers.push_back(level.at(chamber));
        }
        for (const KeyOrClue& opener : level.level.plot.openers) {
            if (opener.fastening == Fastening::locked) {
                key.chambers.push_back(level.at(opener.chamber));
            } else {
                secret.chambers.push_back(level.at(*level.paths.graph().block_at(opener.door.at).chamber));
            }
        }
    }
    std::vector<Subject> subjects{trap, treasure, key, secret};
    std::erase_if(subjects, [](const Subject& subject) { return subject.chambers.empty(); });
    for (const Faction& faction : draft.plot.factions) subjects.push_back({faction.story_row.tag, &faction});
    subjects.push_back({draft.plot.origin.tag});
    subjects.push_back({draft.plot.ruin.tag});
    return subjects;
}

std::string_view depth_tag(int level, int levels) {
    if (levels == 1) return "";
    return level == 1 ? "top" : level == levels ? "bottom" : "middle";
}

Rumour rumour_of(AdventureDraft& draft, const Subject& subject, bool is_to_be_true) {
    std::optional<ChamberAt> about;
    if (subject.faction != nullptr) draft.use_faction(*subject.faction);
    if (!subject.chambers.empty()) {
        about =
            subject.chambers[draft.pick(subject.chambers.size(), phrase("which chamber the rumour is of"))];
        const LevelDraft& level = draft.levels[static_cast<std::size_t>(about->level - 1)];
        draft.set_direction(bearing(level.level.entrance, level.paths.middle_of(about->chamber)));
        draft.give(given::level, std::to_string(about->level));
        draft.give(given::depth,
                   draft.picker.pick_and_put_back({.table_kind = TableKind::depths,
                                                   .tag = depth_tag(about->level, draft.plot.finale.level)}));
    }
    PickedRow row = draft.picker.pick({.table_kind = TableKind::rumours, .tag = subject.tag});
    if (row.traits().with.empty()) about.reset();
    std::string untruth = is_to_be_true ? "" : row.column("False");
    if (untruth.empty()) return {row.text(), true, about};
    return {std::move(untruth), false, about};
}

/// The first is of the plot, and each of the rest is of something else.
void write_rumours(AdventureDraft& draft) {
    std::vector<std::size_t> true_ones{0, 1, 2, 3, 4, 5};
    for (int i = 0; i < false_rumours; ++i) {
        const std::size_t row =
            swap_remove(true_ones, draft.pick(true_ones.size(), phrase("which rumour is false")));
        draft.rng.note(say("rumour {} is false", row + 1));
    }
    std::vector<Subject> subjects = subjects_in(draft);
    for (std::size_t row = 0; row < table_rows; ++row) {
        Subject subject{draft.plot.scheme.tag};
        if (row > 0 && !subjects.empty())
            subject = swap_remove(subjects, draft.pick(subjects.size(), phrase("what the rumour is about")));
        draft.plot.rumours.push_back(rumour_of(draft, subject, std::ranges::count(true_ones, row) > 0));
    }
}

}  // namespace

std::optional<Wanderer> wanderer_from(AdventureDraft& draft, const LevelDraft& level, int chamber) {
    const std::optional<RowRequest> request = request_of(draft, level, chamber).detail;
    if (!request || request->table_kind != TableKind::creatures) return std::nullopt;
    PickedRow creature = draft.picker.take(*request, level.contents(chamber).rows.by_part[DrawnRows::detail]);
    const std::string text = creature.has_column("Wanders")
                                 ? creature.column("Wanders")
                                 : draft.picker.pick({TableKind::strays, level.level.number}).text();
    if (text.empty()) return std::nullopt;
    return away_from(draft, level, chamber, text);
}

Wanderer minions_on_an_errand(AdventureDraft& draft, const LevelDraft& level) {
    return wanderer_on(draft, {TableKind::errands, level.level.number, draft.plot.scheme.tag});
}

void write_tables(AdventureDraft& draft) {
    draft.rng.note(phrase("pass 7, the tables"));
    for (LevelDraft& level : draft.levels) {
        draft.select_stream("wanderers", level.level.number);
        write_wanderers(draft, level);
    }
    draft.select_stream("rumours");
    write_rumours(draft);
}

}  // namespace rpgtool
