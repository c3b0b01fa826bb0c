#include <algorithm>

#include "render/dungeon.hpp"
#include "text/unicode.hpp"

// A level's key: what each chamber holds, and its doors, stairs and notes.

namespace rpgtool {

Key level_key(const KeyedLevel& level, Language language) {
    if (!level.has_key) return {};
    const Plan plan(level);
    std::map<int, KeyEntry> chambers;
    const std::map<Point, std::string> letters = plan.note_letters();
    std::map<std::string, KeyEntry> corridors;
    const auto add = [&](KeyEntry& entry, Phrase label, std::string_view text) {
        const std::string name = capitalized(label(language));
        if (entry.facts.empty() || entry.facts.back().label != name) entry.facts.push_back({name, ""});
        entry.facts.back().value.append(entry.facts.back().value.empty() ? "" : "; ").append(text);
    };
    const auto entry_at = [&](Point at) -> KeyEntry* {
        const Block* const block = plan.block_at(at);
        return block != nullptr && block->chamber ? &chambers[*block->chamber] : nullptr;
    };

    for (const Chamber& chamber : level.chambers) {
        const Phrase plain = plural("Chamber of {} block", "Chamber of {} blocks", chamber.size);
        chambers[chamber.id] = {chamber.id, say(plain, chamber.size)(language)};
    }
    for (const auto& [id, contents] : level.contents) {
        KeyEntry& entry = chambers[id];
        entry = {id, contents.place, contents.impression};
        if (contents.detail) add(entry, phrase_for(contents.kind), *contents.detail);
        if (contents.treasure) add(entry, phrase("treasure"), *contents.treasure);
    }
    for (const Door& door : level.doors) {
        if (door.fastening == Fastening::none) continue;
        const Phrase state =
            door.fastening == Fastening::locked ? phrase("{}, locked") : phrase("{}, secret");
        for (const Edge edge : {door.edge, reversed(door.edge)}) {
            if (KeyEntry* const entry = entry_at(edge.at)) {
                add(*entry, phrase("door"), say(state, phrase_for(edge.side))(language));
            }
        }
    }
    for (const Stair& stair : level.stairs) {
        if (KeyEntry* const entry = entry_at(stair.at)) {
            add(*entry, phrase("stairs"), say("to level {}", stair.to)(language));
        }
    }
    for (const Note& note : level.notes) {
        KeyEntry* entry = entry_at(note.at);
        if (entry == nullptr) {
            const std::string& letter = letters.at(note.at);
            entry = &corridors[letter];
            entry->heading = say("Corridor {}", letter)(language);
        }
        add(*entry, phrase("note"), note.text);
    }

    std::vector<KeyEntry> key;
    key.reserve(chambers.size() + corridors.size());
    for (auto& [id, entry] : chambers) key.push_back(std::move(entry));
    for (auto& [letter, entry] : corridors) key.push_back(std::move(entry));
    return {std::move(key)};
}

}  // namespace rpgtool
