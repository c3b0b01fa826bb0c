#include "messages/names.hpp"
#include "table/read/cells.hpp"
#include "text/strings.hpp"

// Plain text: each line that is not empty.

namespace rpgtool {
namespace {

std::vector<RawTable> read(std::string_view text, std::string_view /*file*/) {
    std::vector<RawTable> found(1);
    int number = 0;
    for (const std::string_view line : split(text, "\n")) {
        ++number;
        if (!line.empty()) found[0].lines.push_back({number, std::string(line)});
    }
    return found;
}

constexpr auto extensions = spelled(".txt");

}  // namespace

extern const TableReader text_reader{TableFormat::text, extensions, read};

}  // namespace rpgtool
