#include "render/stamp.hpp"

#include "page/escape.hpp"
#include "text/strings.hpp"

namespace rpgtool {

namespace {

[[gnu::noinline]] void write_rolls(Json& json, const Recorder& recorder) {
    json.key("rolls").objects(recorder.dice(), [&](const RecordedDie& die) {
        json.key("sides").value(die.sides);
        json.key("face").value(die.face);
        json.key("for").value(die.purpose);
        if (!die.notes.empty()) json.key("then").value(die.notes);
    });
}

}  // namespace

[[gnu::flatten]] void write_stamp(Json& json, const Stamp& stamp) {
    json.key("seed").value(stamp.seed);
    json.key("index").value(stamp.index);
    if (stamp.recorder != nullptr) write_rolls(json, *stamp.recorder);
}

void add_stamp(CsvRow& row, const Stamp& stamp) {
    row.add("seed", stamp.seed);
    row.add("index", stamp.index);
    if (stamp.recorder == nullptr) return;
    row.add("rolls", joined(stamp.recorder->dice(), " ",
                            [](const RecordedDie& die) { return formatted("d{}={}", die.sides, die.face); }));
}

void write_explanation(const Page& page, const Recorder& recorder) {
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

std::string seed_line(Language language, const Stamp& stamp) {
    if (!stamp.seed) return "";
    const std::string seed = shell_quoted(*stamp.seed);
    // After a space, such a seed would pass for an option.
    const std::string line = looks_like_option(*stamp.seed) || stamp.seed == "--"
                                 ? "--seed=" + seed
                                 : say("seed {}", seed)(language);
    return stamp.index == 0 ? line : formatted("{} --skip {}", line, stamp.index);
}

}  // namespace rpgtool
