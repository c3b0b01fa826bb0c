#pragma once

#include "page/csv.hpp"
#include "rng/provenance.hpp"
#include "tree/json_writer.hpp"

// Where a record came from: its seed, its index and its dice.

namespace rpgtool {

/// The members that every rolled record ends with.
inline void write_provenance(Json& json, const Provenance& provenance) {
    json.key("seed").value(provenance.seed);
    json.key("index").value(provenance.index);
    if (provenance.recorder == nullptr) return;
    json.key("rolls").objects(provenance.recorder->dice(), [&](const RecordedDie& die) {
        json.key("sides").value(die.sides);
        json.key("face").value(die.face);
        json.key("for").value(die.purpose);
        if (!die.notes.empty()) json.key("then").value(die.notes);
    });
}

inline void add_provenance(CsvRow& row, const Provenance& provenance) {
    row.add("seed", provenance.seed);
    row.add("index", provenance.index);
    if (provenance.recorder == nullptr) return;
    row.add("rolls", joined(provenance.recorder->dice(), " ",
                            [](const RecordedDie& die) { return formatted("d{}={}", die.sides, die.face); }));
}

/// Each die on a line, with what it was for and what followed.
inline void write_explanation(const Page& page, const Recorder& recorder) {
    std::size_t sides_width = 0;
    std::size_t face_width = 0;
    for (const RecordedDie& die : recorder.dice()) {
        sides_width = std::max(sides_width, std::to_string(die.sides).size());
        face_width = std::max(face_width, std::to_string(die.face).size());
    }
    const std::string indent(recorder.dice().empty() ? 0 : sides_width + face_width + 6, ' ');
    for (const std::string& note : recorder.preface()) page.write(Line(indent + note));
    for (const RecordedDie& die : recorder.dice()) {
        // A die's first note says what it was for as well as what came of it.
        Line line(formatted("d{:<{}} → {:<{}}", die.sides, sides_width, die.face, face_width), Ink::cool);
        line.add("  ").add(die.notes.empty() ? die.purpose : die.notes.front());
        page.write(std::move(line));
        for (std::size_t i = 1; i < die.notes.size(); ++i) page.write(Line(indent + die.notes[i]));
        page.out.spill();
    }
}

/// "seed bako-rimu", as one would type it, with the index unless it is the first. Empty if there is no seed.
inline std::string seed_line(Language language, const Provenance& provenance) {
    if (!provenance.seed) return "";
    const std::string seed = shell_quoted(*provenance.seed);
    // After a space, such a seed would pass for an option.
    const std::string line = looks_like_option(*provenance.seed) || provenance.seed == "--"
                                 ? "--seed=" + seed
                                 : say("seed {}", seed)(language);
    return provenance.index == 0 ? line : formatted("{} --skip {}", line, provenance.index);
}

}  // namespace rpgtool
