#include "render/dungeon.hpp"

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
    entry.lead = contents.impression;
    std::string kind = label(is_the_finale ? phrase("villain") : phrase_for(contents.kind));
    if (contents.threat) kind += formatted(" ({})", phrase_for(*contents.threat)(language_));
    if (contents.detail) add(entry, kind, *contents.detail);
    if (contents.treasure)
        add(entry, label(is_the_finale ? phrase("goal") : phrase("treasure")), *contents.treasure);
    if (contents.sign) add(entry, label(phrase("sign")), *contents.sign);
}

/// The nearest few chambers and stairs that the exit leads to without crossing another chamber.
std::vector<std::string> KeyWriter::destinations_of(Edge exit) const {
    constexpr std::size_t most = 3;
    const std::optional<int> own = ways_.block_at(exit.at).chamber;
    std::set<int> met;
    std::vector<std::string> found;
    const auto arrive = [&](Edge step) {
        const Point at = beyond(step);
        const std::optional<int> chamber = ways_.block_at(at).chamber;
        if (chamber && chamber != own && met.insert(*chamber).second) {
            const Door* const door = step == exit ? nullptr : ways_.door_at(step);
            const Fastening fastening = door == nullptr ? Fastening::none : level_.fastening_of(*door);
            found.push_back(std::to_string(level_.number_of(*chamber)));
            if (fastening != Fastening::none)
                found.back() += formatted(" ({})", phrase_for(fastening)(language_));
        } else if (at == level_.entrance) {
            found.emplace_back((level_.number == 1 ? phrase("entrance") : phrase("stairs up"))(language_));
        } else if (!chamber && at == stairs_down(level_)) {
            found.emplace_back(phrase("stairs down")(language_));
        }
        if (found.size() <= most) return chamber ? SearchStep::skip : SearchStep::go_on;
        found.back() = "...";
        return SearchStep::stop;
    };
    if (arrive(exit) != SearchStep::go_on) return found;
    ways_.breadth_first({beyond(exit)}, [&](Edge step, int) {
        return step == reversed(exit) ? SearchStep::skip : arrive(step);
    });
    return found;
}

std::string KeyWriter::exit_text(Edge exit, int which) const {
    std::string text = exit_name(exit.side, which, language_);
    if (const Door* const door = ways_.door_at(exit)) {
        text += formatted(", {}", door_words(*door, level_)(language_));
        if (const std::string lore = lore_of(*door); !lore.empty()) text += " (" + lore + ")";
    }
    if (!ways_.leads_on(exit)) return say("{}, unexplored", text)(language_);
    const std::vector<std::string> destinations = destinations_of(exit);
    if (destinations.empty()) return say("{}, to no other chamber", text)(language_);
    return say("{}, to {}", text, joined(destinations))(language_);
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

    std::map<std::string, Point> corridors;
    for (const auto& [at, letter] : FloorPlan(level).note_letters()) corridors[letter] = at;
    for (const auto& [letter, at] : corridors) {
        key.entries.push_back(writer.entry_at(at));
        key.entries.back().heading = say("Corridor {}", letter)(language);
    }
    if (!has_plot) return key;

    KeyEntry& wanderers = key.entries.emplace_back();
    wanderers.heading = say("Wanderers, on a d{}", level.plot.wanderers.size())(language);
    for (const Wanderer& wanderer : level.plot.wanderers)
        wanderers.facts.push_back({std::to_string(wanderers.facts.size() + 1), wanderer.text});
    return key;
}

}  // namespace rpgtool
