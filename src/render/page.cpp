#include "render/page.hpp"

#include "render/escape.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

std::string Page::inked(Ink ink, std::string_view text) const {
    return colour ? formatted("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text) : std::string(text);
}

void write_stamp(Json& json, const Stamp& stamp) {
    json.key("seed").value(stamp.seed);
    json.key("index").value(stamp.index);
    if (stamp.recorder == nullptr) return;
    json.key("rolls").objects(stamp.recorder->dice(), [&](const RecordedDie& die) {
        json.key("sides").value(die.sides);
        json.key("face").value(die.face);
        json.key("for").value(die.purpose);
        if (!die.notes.empty()) json.key("then").value(die.notes);
    });
}

void write_explanation(const Page& page, const Recorder& recorder) {
    std::size_t sides_width = 0;
    std::size_t face_width = 0;
    for (const RecordedDie& die : recorder.dice()) {
        sides_width = std::max(sides_width, std::to_string(die.sides).size());
        face_width = std::max(face_width, std::to_string(die.face).size());
    }
    const std::string indent(recorder.dice().empty() ? 0 : sides_width + face_width + 6, ' ');
    for (const std::string& note : recorder.preface()) page.out << indent << printable(note) << '\n';
    for (const RecordedDie& die : recorder.dice()) {
        // A die's first note says what it was for as well as what came of it.
        page.out << page.inked(Ink::cool,
                               formatted("d{:<{}} → {:<{}}", die.sides, sides_width, die.face, face_width))
                 << "  " << printable(die.notes.empty() ? die.purpose : die.notes.front()) << '\n';
        for (std::size_t i = 1; i < die.notes.size(); ++i) {
            page.out << indent << printable(die.notes[i]) << '\n';
        }
        page.out.spill();
    }
}

std::string seed_line(Language language, std::string_view seed, std::uint64_t index) {
    const std::string line = say("seed {}", shell_quoted(seed))(language);
    return index == 0 ? line : formatted("{} --skip {}", line, index);
}

void CsvRow::add(const Stamp& stamp) {
    add("seed", stamp.seed);
    add("index", stamp.index);
    if (stamp.recorder == nullptr) return;
    add("rolls", joined(stamp.recorder->dice(), " ",
                        [](const RecordedDie& die) { return formatted("d{}={}", die.sides, die.face); }));
}

void CsvRow::add_text(std::string_view column, std::string_view text) {
    add_cell(column, csv_escaped(text));
}

void CsvRow::add_cell(std::string_view column, std::string_view cell) {
    if (first_) header_.append(",").append(csv_escaped(column));
    cells_.append(",").append(cell);
}

void CsvRow::write(Buffer& out) const {
    if (first_) out << std::string_view(header_).substr(1) << '\n';
    out << std::string_view(cells_).substr(1) << '\n';
    out.spill();
}

}  // namespace rpgtool
