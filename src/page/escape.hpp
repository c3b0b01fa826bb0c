#pragma once

#include <string>
#include <string_view>
#include <vector>

// Each of these makes a user's text safe for one kind of place.
namespace rpgtool {

/// For HTML and SVG, in text or in an attribute.
std::string xml_escaped(std::string_view text);
/// For one line of Markdown, or a cell of its tables.
std::string markdown_escaped(std::string_view text);
/// One word that a shell reads back as this text.
std::string shell_quoted(std::string_view text);
/// The users' names, with underscores added to any that clashes with one of ours or with another.
std::vector<std::string> without_clashes(const std::vector<std::string_view>& ours,
                                         std::vector<std::string> users);
/// A file's name, without an extension, that any system and Obsidian accept.
std::string file_name_for(std::string_view text);

}  // namespace rpgtool
