#include "render/attrs.hpp"

#include "text/unicode.hpp"

namespace rpgtool {

void write_attributes(const Page& page, const AttributeRoller& roller, const Scores& scores,
                      const Stamp& stamp) {
    const AttributeSystem& system = roller.system();
    if (page.format == Format::json) {
        write_json_line(page.out, [&](Json& json) {
            json.key("method").value(roller.method());
            write_named(json.key("attributes"), system.names, scores);
            json.key("total").value(sum_of(scores));
            json.key("valid").value(system.is_valid(scores));
            write_stamp(json, stamp);
        });
    } else if (page.format == Format::csv) {
        CsvRow row(stamp.first);
        row.add("method", roller.method());
        for (std::size_t i = 0; i < scores.size(); ++i) row.add_named(system.names[i], scores[i]);
        row.add("total", sum_of(scores));
        row.add("valid", system.is_valid(scores));
        row.add(stamp);
        row.write(page.out);
    } else if (page.format == Format::quiet) {
        for (std::size_t i = 0; i < scores.size(); ++i) {
            page.out << scores[i] << (i + 1 < scores.size() ? ' ' : '\n');
        }
    } else {
        for (std::size_t i = 0; i < scores.size(); ++i) {
            page.out << (i > 0 ? "  " : "") << printable(AttributeLabel{system.names[i]}(page.language))
                     << ' ' << page.inked(Ink::strong, std::to_string(scores[i]));
        }
        if (!system.is_valid(scores)) {
            const std::string fault =
                sum_of(scores) == system.total
                    ? page.tr("(not valid: outside {} to {})", system.min, system.max)
                    : page.tr("(not valid: the sum is {}, not {})", sum_of(scores), system.total);
            page.out << "  " << page.inked(Ink::warm, fault);
        }
        page.out << '\n';
    }
}

}  // namespace rpgtool
