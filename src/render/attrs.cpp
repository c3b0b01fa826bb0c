#include "render/attrs.hpp"

namespace rpgtool {
namespace {

Line line_of(const Page& page, const AttributeSystem& system, const Scores& scores) {
    Line line;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        line.add(i > 0 ? "  " : "").add(AttributeLabel{system.names[i]}(page.language)).add(" ");
        line.add(std::to_string(scores[i]), Ink::strong);
    }
    if (system.is_valid(scores)) return line;
    const std::string fault =
        sum_of(scores) == system.total
            ? page.tr("(not valid: outside {} to {})", system.min, system.max)
            : page.tr("(not valid: the sum is {}, not {})", sum_of(scores), system.total);
    return line.add("  ").add(fault, Ink::warm);
}

void write_values(Buffer& out, const Scores& scores) {
    for (std::size_t i = 0; i < scores.size(); ++i) out << scores[i] << (i + 1 < scores.size() ? ' ' : '\n');
}

}  // namespace

void AttributeWriter::write(const Page& page, const Scores& scores, const Provenance& provenance) const {
    page.offer({
        .text = [&] { page.write(line_of(page, roller_.system(), scores)); },
        .json = [&](Json& json) { write_json(json, scores, provenance); },
        .rows = [&] { write_csv(page, scores, provenance); },
        .values = [&] { write_values(page.out, scores); },
    });
}

void AttributeWriter::write_json(Json& json, const Scores& scores, const Provenance& provenance) const {
    json.key("method").value(roller_.method());
    write_named(json.key("attributes"), keys_, scores);
    json.key("total").value(sum_of(scores));
    json.key("valid").value(roller_.system().is_valid(scores));
    write_provenance(json, provenance);
}

void AttributeWriter::write_csv(const Page& page, const Scores& scores, const Provenance& provenance) const {
    const AttributeSystem& system = roller_.system();
    CsvRow row(page, provenance.first);
    row.add("method", roller_.method());
    for (std::size_t i = 0; i < scores.size(); ++i) row.add_named(system.names[i], scores[i]);
    row.add("total", sum_of(scores));
    row.add("valid", system.is_valid(scores));
    add_provenance(row, provenance);
    row.write();
}

}  // namespace rpgtool
