#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <cmark-gfm.h>

// Protects references and dice from the Markdown parser, and strips the markup from its output.
namespace rpgtool {

/// The lines for the parser, with front matter and comments blanked out, and references and dice masked.
std::vector<std::string> prepared_lines(std::string_view source);

std::string unmasked(std::string text);

bool is_a(cmark_node* node, std::string_view type);
/// The words in a node, unmasked, with a line break where the source has one.
std::string words_in(cmark_node* node);
/// The ^block-id that the text ends in, without its caret. Empty if there is none.
std::string_view block_id_in(std::string_view text);
/// Tidied, and without a block id.
std::string cleaned(std::string_view text);
std::string title_in(cmark_node* node);

}  // namespace rpgtool
