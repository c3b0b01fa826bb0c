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

}  // namespace

// Flattened, as the compiler stops inlining long before it has met all of a folder's JSON.
void AttributeWriter::write_json(Buffer& out, const Scores& scores, const Provenance& provenance) const {
    write_json_line(out, [&](Json& json) {
        json.key("method").item().append("\"", method_, "\"");
        write_named(json.key("attributes"), keys_, scores);
        json.key("total").value(sum_of(scores));
        json.key("valid").value(roller_.system().is_valid(scores));
        write_provenance(json, provenance);
    });
}

void AttributeWriter::write(const Page& page, const Scores& scores, const Provenance& provenance) const {
    const AttributeSystem& system = roller_.system();
    if (page.medium() == Medium::json) {
        write_json(page.out, scores, provenance);
    } else if (page.medium() == Medium::csv) {
        CsvRow row(page, provenance.first);
        row.add("method", method_);
        for (std::size_t i = 0; i < scores.size(); ++i) row.add_named(system.names[i], scores[i]);
        row.add("total", sum_of(scores));
        row.add("valid", system.is_valid(scores));
        add_provenance(row, provenance);
        row.write();
    } else if (page.medium() == Medium::bare) {
        for (std::size_t i = 0; i < scores.size(); ++i) {
            page.out << scores[i] << (i + 1 < scores.size() ? ' ' : '\n');
        }
    } else {
        page.write(line_of(page, system, scores));
    }
}

}  // namespace rpgtool
