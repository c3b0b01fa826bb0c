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

void write_record(Json& json, const AttributeRoller& roller, const Scores& scores,
                  const Provenance& provenance) {
    json.key("method").value(roller.method());
    write_named(json.key("attributes"), roller.system().names, scores);
    json.key("total").value(sum_of(scores));
    json.key("valid").value(roller.system().is_valid(scores));
    write_provenance(json, provenance);
}

void write_row(const Page& page, const AttributeRoller& roller, const Scores& scores,
               const Provenance& provenance) {
    CsvRow row(page, provenance.first);
    row.add("method", roller.method());
    for (std::size_t i = 0; i < scores.size(); ++i) row.add_named(roller.system().names[i], scores[i]);
    row.add("total", sum_of(scores));
    row.add("valid", roller.system().is_valid(scores));
    add_provenance(row, provenance);
    row.write();
}

void write_values(Buffer& out, const Scores& scores) {
    for (std::size_t i = 0; i < scores.size(); ++i) out << scores[i] << (i + 1 < scores.size() ? ' ' : '\n');
}

}  // namespace

void write_attributes(const Page& page, const AttributeRoller& roller, const Scores& scores,
                      const Provenance& provenance) {
    page.offer({
        .text = [&] { page.write(line_of(page, roller.system(), scores)); },
        .json = [&](Json& json) { write_record(json, roller, scores, provenance); },
        .rows = [&] { write_row(page, roller, scores, provenance); },
        .values = [&] { write_values(page.out, scores); },
    });
}

}  // namespace rpgtool
