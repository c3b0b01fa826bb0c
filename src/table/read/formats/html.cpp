#include "table/read/html.hpp"

#include "messages/names.hpp"
#include "text/strings.hpp"

// A web page.

namespace rpgtool {
namespace from_html {

std::vector<RawTable> read(std::string_view text, std::string_view file) {
    try {
        return cells_in_html(text);
    } catch (const Error& error) {
        fail("{}: {}", file, error.message());
    }
}

bool recognises(std::string_view text) {
    text = trimmed(text);
    return consume(text, "<!doctype html") || consume(text, "<html") || consume(text, "<table");
}

constexpr auto extensions = spelled(".html", ".htm");

}  // namespace from_html

extern const TableReader html_reader{TableFormat::html, from_html::extensions, from_html::read,
                                     from_html::recognises};

}  // namespace rpgtool
