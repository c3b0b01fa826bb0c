#include "render/html.hpp"

#include "render/escape.hpp"

namespace rpgtool {

void open_html(const Page& page, std::string_view title, std::string_view style) {
    page.out << "<!DOCTYPE html>\n<html lang=\"" << row_of(page.language).tag
             << "\">\n<head>\n<meta charset=\"utf-8\">\n"
             << "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>"
             << xml_escaped(title) << R"(</title>
<style>
@page { margin: 10mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { font: 9pt/1.3 Georgia, "DejaVu Serif", serif; color: #111; background: #fff; overflow-wrap: anywhere }
@media screen { body { max-width: 210mm; margin: auto; padding: 10mm } }
)" << style << "</style>\n</head>\n<body>\n";
}

void close_html(const Page& page) {
    page.out << "</body>\n</html>\n";
}

}  // namespace rpgtool
