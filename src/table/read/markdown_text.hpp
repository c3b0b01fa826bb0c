#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <cmark-gfm.h>

// Gets the user's words through the Markdown parser, and the markup out of them.
namespace rpgtool {

/// The lines for the parser, with front matter and comments blanked out, and references and dice masked.
std::vector<std::string> prepared_lines(std::string_view source);

bool is_a(cmark_node* node, std::string_view type);
/// The words in a node, unmasked, with a line break where the source has one.
std::string words_in(cmark_node* node);
/// On one line, and without a trailing ^block-id.
std::string cleaned(std::string_view text);

}  // namespace rpgtool
