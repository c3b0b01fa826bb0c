#include "render/dungeon.hpp"
#include "render/encounter.hpp"
#include "stock/passages.hpp"

namespace rpgtool {
namespace {

Phrase door_words(const Door& door, const KeyedLevel& level) {
    const bool is_opened = level.fastening_of(door) != door.fastening;
    switch (door.fastening) {
        case Fastening::locked: return is_opened ? phrase("unlocked door") : phrase("locked door");
        case Fastening::secret: return is_opened ? phrase("secret door, found") : phrase("secret door");
        case Fastening::none: break;
    }
    return phrase("door");
}

/// Texts under the same label run together.
void add(KeyEntry& entry, const std::string& label, std::string_view text) {
    if (entry.facts.empty() || entry.facts.back().label != label) entry.facts.push_back({label, ""});
    entry.facts.back().value.append(entry.facts.back().value.empty() ? "" : "; ").append(text);
}

Point first_block_at(const LevelGraph& ways, Point at) {
    const std::optional<int> chamber = ways.block_at(at).chamber;
    return chamber ? ways.blocks_of(*chamber).front() : at;
}

}  // namespace

std::string exit_name(Side side, int which, Language language) {
    return formatted("{}{}", phrase_for(side)(language), which > 1 ? formatted(" {}", which) : "");
}

double real_length(int squares, Language language) {
    const Phrase tenths = phrase_in("a square's side, in tenths of the unit that lengths are in", "50");
    return squares * parse_number<int>(tenths(language)).value_or(0) / 10.0;
}

std::string size_in_words(const LevelGraph& ways, int chamber, Language language) {
    const auto length = [&](int blocks) {
        return with_decimal_mark(formatted("{}", real_length(blocks * squares_per_block, language)),
                                 language);
    };
    const Box box = ways.box_of(chamber);
    const bool is_a_rectangle = std::ssize(ways.blocks_of(chamber)) == std::ptrdiff_t{box.width} * box.height;
    return say(is_a_rectangle ? phrase("{} by {} ft") : phrase("{} by {} ft, L-shaped"), length(box.width),
               length(box.height))(language);
}

KeyWriter::KeyWriter(const LevelGraph& ways, const KeyedLevel& level, Language language, ExitsTold exits)
    : ways_(ways), level_(level), language_(language), exits_(exits) {
    for (const KeyOrClue& opener : level.plot.openers) {
        opener_of_door_[opener.door] = &opener;
        openers_in_chamber_.emplace(opener.chamber, &opener);
    }
    for (const Passage& passage : level.plot.passages)
        letters_.emplace(passage.at, letter_numbered(letters_.size()));
    for (const Note& note : level.notes) {
        if (ways.is_dug(note.at)) notes_.emplace(first_block_at(ways, note.at), &note);
    }
}

std::string KeyWriter::label(Phrase words) const {
    return capitalized(words(language_));
}

std::string KeyWriter::name_of_door(const Door& door) const {
    const int chamber = ways_.block_at(door.edge.at).chamber.value_or(0);
    return say("the {} door of chamber {}", phrase_for(door.edge.side), level_.number_of(chamber))(language_);
}

std::string KeyWriter::lore_of(const Door& door) const {
    const auto found = opener_of_door_.find(door.edge);
    if (found == opener_of_door_.end()) return "";
    const KeyOrClue& opener = *found->second;
    const Phrase where = opener.fastening == Fastening::locked ? phrase("key in {}") : phrase("clue in {}");
    return (opener.look.empty() ? "" : opener.look + "; ") +
           say(where, level_.number_of(opener.chamber))(language_);
}

void KeyWriter::add_contents(KeyEntry& entry, const Contents& contents) const {
    const bool is_the_finale = contents.role == ChamberRole::finale;
    entry.heading = contents.place;
    const Encounter& encounter = contents.encounter;
    entry.lead = trimmed(contents.impression + ' ' + read_aloud(encounter, language_));
    std::string kind = label(is_the_finale ? phrase("villain") : phrase_for(contents.kind));
    if (contents.kind == ContentsKind::trap && contents.threat == Threat::fair)
        kind += formatted(" ({})", phrase_in("a trap", "fair")(language_));
    else if (contents.threat && !encounter.has_dead())
        kind += formatted(" ({})", encounter.odds ? odds_text(*encounter.odds, language_)
                                                  : phrase_for(*contents.threat)(language_));
    if (contents.detail && !encounter.is_all_dead()) add(entry, kind, *contents.detail);
    std::ranges::move(stat_lines_of(encounter, language_), std::back_inserter(entry.facts));
    // Some traps only hold or mark their victims.
    if (contents.trap)
        entry.facts.push_back({.label = say("If it wounds")(language_),
                               .value = contents.trap->stat_line,
                               .is_a_stat_line = true});
    if (contents.treasure) {
        const std::string prize = label(is_the_finale ? phrase("goal") : phrase("treasure"));
        add(entry,
            contents.taken_by.empty() ? prize : say("{} (gone with {})", prize, contents.taken_by)(language_),
            *contents.treasure);
    }
    if (contents.sign) add(entry, label(phrase("sign")), *contents.sign);
    for (const std::string& trace : contents.traces) add(entry, label(phrase("trace")), trace);
}

/// The first place along the way at which there is a choice, or none.
std::string KeyWriter::destination_of(Edge exit) const {
    for (Edge step = exit; ways_.leads_on(step);) {
        const Point at = beyond(step);
        if (const std::optional<int> chamber = ways_.block_at(at).chamber) {
            const Door* const door = step == exit ? nullptr : ways_.door_at(step);
            const bool is_locked = door != nullptr && level_.fastening_of(*door) == Fastening::locked;
            return say(is_locked ? phrase("to {} (locked)") : phrase("to {}"),
                       level_.number_of(*chamber))(language_);
        }
        if (at == level_.entrance)
            return say(level_.number == 1 ? phrase("to the entrance")
                                          : phrase("to the stairs up"))(language_);
        if (at == stairs_down(level_)) return say("to the stairs down")(language_);
        std::vector<Edge> onward = plain_exits(ways_, at);
        if (onward.size() != 2) {
            const auto letter = letters_.find(at);
            if (letter == letters_.end())
                return say(onward.size() > 2 ? phrase("to a fork") : phrase("to a dead end"))(language_);
            return say(onward.size() > 2 ? phrase("to fork {}") : phrase("to dead end {}"),
                       letter->second)(language_);
        }
        if (ways_.has_a_secret_door(step) || at == exit.at) return say("to a passage")(language_);
        std::erase(onward, reversed(step));
        step = onward.front();
    }
    return say("unexplored")(language_);
}

std::string KeyWriter::passage_text(const Passage& passage) const {
    const std::vector<Edge> exits = plain_exits(ways_, passage.at);
    std::string text;
    if (exits.size() > 2) {
        auto exit = exits.begin();
        text =
            capitalized(joined(
                ways_on(ways_, level_, passage.at), "; ",
                [&](const WayOn& way) {
                    const std::string cue = way.cue.empty() ? destination_of(*exit) : way.cue;
                    const bool has_a_number = way.chamber && !way.cue.empty();
                    ++exit;
                    return formatted("{}, {}{}", phrase_for(way.side)(language_), cue,
                                     has_a_number ? formatted(" ({})", level_.number_of(*way.chamber)) : "");
                })) +
            '.';
    } else {
        text = trimmed(say("A dead end.")(language_) + ' ' + passage.text);
    }
    for (const Edge exit : ways_.exits_at(passage.at)) {
        if (std::ranges::count(exits, exit) == 0)
            text += ' ' + say("Secret door: {}, {}.", phrase_for(exit.side), destination_of(exit))(language_);
    }
    return text;
}

std::string KeyWriter::exit_text(Edge exit, int which) const {
    std::string text = exit_name(exit.side, which, language_);
    if (const Door* const door = ways_.door_at(exit)) {
        text += formatted(", {}", door_words(*door, level_)(language_));
        if (const std::string lore = lore_of(*door); !lore.empty()) text += " (" + lore + ")";
    }
    return text + ", " + destination_of(exit);
}

/// Exits on one side are numbered as the party sees them, so a secret door has no number.
void KeyWriter::add_exits(KeyEntry& entry, Point at) const {
    std::map<Side, int> counts;
    for (const Edge exit : ways_.exits_at(at)) {
        const Door* const door = ways_.door_at(exit);
        const bool is_hidden = door != nullptr && level_.fastening_of(*door) == Fastening::secret;
        add(entry, label(phrase("exits")), exit_text(exit, is_hidden ? 1 : ++counts[exit.side]));
    }
}

void KeyWriter::add_fastened_doors(KeyEntry& entry, Point at) const {
    std::map<std::size_t, Side> doors;
    for (const Edge exit : ways_.exits_at(at)) {
        if (const std::optional<std::size_t> door = ways_.door_number(exit)) doors[*door] = exit.side;
    }
    for (const auto& [door, side] : doors) {
        const Fastening fastening = level_.fastening_of(level_.doors[door]);
        if (fastening == Fastening::none) continue;
        const Phrase state = fastening == Fastening::locked ? phrase("{}, locked") : phrase("{}, secret");
        add(entry, label(phrase("door")), say(state, phrase_for(side))(language_));
    }
}

KeyEntry KeyWriter::entry_at(Point at) const {
    KeyEntry entry{.heading = label(phrase("corridor"))};
    const std::optional<int> chamber = ways_.block_at(at).chamber;
    if (chamber) {
        const auto size = std::ssize(ways_.blocks_of(*chamber));
        entry.number = level_.number_of(*chamber);
        entry.heading = say(plural("Chamber of {} block", "Chamber of {} blocks", size), size)(language_);
        if (const auto found = level_.contents.find(*chamber); found != level_.contents.end())
            add_contents(entry, found->second);
        for (auto [each, end] = openers_in_chamber_.equal_range(*chamber); each != end; ++each) {
            const KeyOrClue& opener = *each->second;
            const bool is_a_key = opener.fastening == Fastening::locked;
            add(entry, label(is_a_key ? phrase("key") : phrase("clue")),
                say("{} (For {}.)", opener.text, name_of_door({opener.door}))(language_));
        }
    }

    if (const auto letter = letters_.find(at); letter != letters_.end())
        entry.heading = say("Corridor {}", letter->second)(language_);
    if (exits_ == ExitsTold::with_where_they_lead) {
        add_exits(entry, at);
    } else if (chamber) {
        add_fastened_doors(entry, at);
    }
    for (const Stair& stair : level_.stairs) {
        if (chamber && ways_.is_dug(stair.at) && ways_.block_at(stair.at).chamber == chamber)
            add(entry, label(phrase("stairs")), say("to level {}", stair.to)(language_));
    }
    for (auto [each, end] = notes_.equal_range(first_block_at(ways_, at)); each != end; ++each)
        add(entry, label(phrase("note")), each->second->text);
    return entry;
}

Key level_key(const KeyedLevel& level, Language language) {
    if (!level.has_key) return {};
    const bool has_plot = !level.plot.wanderers.empty();
    const LevelGraph ways(level);
    const KeyWriter writer(ways, level, language,
                           has_plot ? ExitsTold::with_where_they_lead : ExitsTold::if_fastened);
    Key key{.is_wordy = has_plot};
    for (const Chamber& chamber : level.chambers) {
        KeyEntry& entry = key.entries.emplace_back(writer.entry_at(ways.blocks_of(chamber.id).front()));
        if (has_plot) entry.heading += ", " + size_in_words(ways, chamber.id, language);
    }
    std::ranges::sort(key.entries, {}, &KeyEntry::number);

    if (!level.plot.passages.empty()) {
        KeyEntry& passages =
            key.entries.emplace_back(KeyEntry{.heading = say("Forks and dead ends")(language)});
        for (const Passage& passage : level.plot.passages)
            passages.facts.push_back({letter_numbered(passages.facts.size()), writer.passage_text(passage)});
    }
    std::map<Point, std::string> letters = FloorPlan(level).corridor_letters();
    for (const Note& note : level.notes) {
        const auto letter = letters.extract(note.at);
        if (letter.empty()) continue;
        key.entries.push_back(writer.entry_at(note.at));
        key.entries.back().heading = say("Corridor {}", letter.mapped())(language);
    }
    if (!has_plot) return key;

    KeyEntry& wanderers = key.entries.emplace_back();
    wanderers.heading = say("Wanderers, on a d{}", level.plot.wanderers.size())(language);
    for (int face = 0; const Wanderer& wanderer : level.plot.wanderers) {
        for (Fact& fact : wanderer_facts(level, wanderer, std::to_string(++face), language)) {
            // Its chamber's entry has those.
            if (!wanderer.home || !fact.is_a_stat_line) wanderers.facts.push_back(std::move(fact));
        }
    }
    return key;
}

std::vector<Fact> wanderer_facts(const KeyedLevel& level, const Wanderer& wanderer, const std::string& label,
                                 Language language) {
    const Encounter& encounter = level.encounter_of(wanderer);
    if (encounter.is_all_dead())
        return {Fact{label, say("Nobody comes. Dead: {}.", foes_text(encounter, &Foe::dead))(language)}};
    std::vector<Fact> facts = stat_lines_of(encounter, language);
    const bool has_odds = encounter.odds && !encounter.has_dead();
    facts.insert(facts.begin(),
                 {label, has_odds ? formatted("{} {}.", wanderer.text,
                                              capitalized(odds_text(*encounter.odds, language)))
                                  : wanderer.text});
    return facts;
}

}  // namespace rpgtool
