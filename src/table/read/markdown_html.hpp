#pragma once

#include <map>
#include <string>
#include <vector>

namespace rpgtool {

/// Markdown's parser takes all from a <div> or <table> to the next empty line for HTML, which may be too much
/// or too little. So each <table> is lifted out, leaving a comment on its first line, and lines that only
/// arrange the page are emptied. Gives the tables by those first lines.
std::map<int, std::string> lift_html(std::vector<std::string>& lines);

}  // namespace rpgtool
