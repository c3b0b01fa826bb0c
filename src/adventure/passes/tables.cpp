#include <algorithm>

#include "adventure/passes.hpp"

// The tables to roll on in play: who is met in each level's passages, and what is said of the place.

namespace rpgtool {
namespace {

constexpr std::size_t table_rows = 6;
constexpr std::size_t most_residents = 3;
constexpr int false_rumours = 2;

void write_wanderers(Outline& outline, LevelOutline& level) {
    const int depth = level.level.number;
    std::vector<Wanderer>& wanderers = level.level.plot.wanderers;
    for (const int chamber : level.routes.chambers()) {
        if (wanderers.size() == most_residents) break;
        if (level.hidden.contains(chamber)) continue;
        if (std::optional<Wanderer> resident = wanderer_from(outline, level, chamber))
            wanderers.push_back(*resident);
    }

    std::vector<const Faction*> about;
    for (const Faction& faction : outline.plot.factions) {
        if (faction.chambers.empty() || faction.chambers.front().level == depth) about.push_back(&faction);
    }
    if (about.size() == 1) about.push_back(about.front());
    for (const Faction* const faction : about) {
        outline.speak_of(*faction);
        wanderers.push_back({outline.dealer.deal({Topic::patrols, depth, faction->thread.tag}).text()});
    }
    while (wanderers.size() < table_rows) wanderers.push_back(minions_on_an_errand(outline, level));
}

/// What a rumour may be about.
struct Subject {
    std::string_view tag;
    const Faction* faction = nullptr;
    std::vector<ChamberAt> chambers = {};  ///< Those that have such a thing, if it is one that a chamber has.
};

std::vector<Subject> subjects_in(const Outline& outline) {
    Subject trap{"trap"};
    Subject treasure{"treasure"};
    Subject key{"key"};
    Subject secret{"secret"};
    for (const LevelOutline& level : outline.levels) {
        for (const auto& [chamber, contents] : level.level.contents) {
            if (contents.kind == ContentsKind::trap) trap.chambers.push_back(level.at(chamber));
            if (contents.treasure && contents.role != ChamberRole::finale)
                treasure.chambers.push_back(level.at(chamber));
        }
        for (const Opener& opener : level.level.plot.openers) {
            if (opener.fastening == Fastening::locked) {
                key.chambers.push_back(level.at(opener.chamber));
            } else {
                secret.chambers.push_back(level.at(*level.routes.ways().block_at(opener.door.at).chamber));
            }
        }
    }
    std::vector<Subject> subjects{trap, treasure, key, secret};
    std::erase_if(subjects, [](const Subject& subject) { return subject.chambers.empty(); });
    for (const Faction& faction : outline.plot.factions) subjects.push_back({faction.thread.tag, &faction});
    subjects.push_back({outline.plot.origin.tag});
    subjects.push_back({outline.plot.ruin.tag});
    return subjects;
}

Rumour rumour_of(Outline& outline, const Subject& subject, bool is_to_be_true) {
    std::optional<ChamberAt> about;
    if (subject.faction != nullptr) outline.speak_of(*subject.faction);
    if (!subject.chambers.empty()) {
        about =
            subject.chambers[outline.pick(subject.chambers.size(), phrase("which chamber the rumour is of"))];
        const LevelOutline& level = outline.levels[static_cast<std::size_t>(about->level - 1)];
        outline.point(bearing(level.level.entrance, level.routes.middle_of(about->chamber)));
        outline.dealer.values[std::string(given::level)] = std::to_string(about->level);
    }
    Card card = outline.dealer.deal({.topic = Topic::rumours, .tag = subject.tag});
    if (card.traits().with.empty()) about.reset();
    std::string untruth = is_to_be_true ? "" : card.column("False");
    if (untruth.empty()) return {card.text(), true, about};
    return {std::move(untruth), false, about};
}

/// The first is of the plot, and each of the rest is of something else.
void write_rumours(Outline& outline) {
    std::vector<std::size_t> true_ones{0, 1, 2, 3, 4, 5};
    for (int i = 0; i < false_rumours; ++i) {
        const std::size_t row =
            take_out(true_ones, outline.pick(true_ones.size(), phrase("which rumour is false")));
        outline.rng.note(say("rumour {} is false", row + 1));
    }
    std::vector<Subject> subjects = subjects_in(outline);
    for (std::size_t row = 0; row < table_rows; ++row) {
        Subject subject{outline.plot.scheme.tag};
        if (row > 0 && !subjects.empty())
            subject = take_out(subjects, outline.pick(subjects.size(), phrase("what the rumour is about")));
        outline.plot.rumours.push_back(rumour_of(outline, subject, std::ranges::count(true_ones, row) > 0));
    }
}

}  // namespace

std::optional<Wanderer> wanderer_from(Outline& outline, const LevelOutline& level, int chamber) {
    const std::optional<Order> order = order_of(outline, level, chamber).detail;
    if (!order || order->topic != Topic::creatures) return std::nullopt;
    Card creature = outline.dealer.take(*order, level.contents(chamber).rows.by_part[DrawnRows::detail]);
    const std::string text = creature.has_column("Wanders")
                                 ? creature.column("Wanders")
                                 : outline.dealer.deal({Topic::strays, level.level.number}).text();
    if (text.empty()) return std::nullopt;
    return Wanderer{say("{} (chamber {})", text, level.level.number_of(chamber))(outline.language), chamber};
}

Wanderer minions_on_an_errand(Outline& outline, const LevelOutline& level) {
    return {outline.dealer.deal({Topic::errands, level.level.number, outline.plot.scheme.tag}).text()};
}

void write_tables(Outline& outline) {
    outline.rng.note(phrase("pass 7, the tables"));
    for (LevelOutline& level : outline.levels) {
        outline.start("wanderers", level.level.number);
        write_wanderers(outline, level);
    }
    outline.start("rumours");
    write_rumours(outline);
}

}  // namespace rpgtool
