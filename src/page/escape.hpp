#pragma once

#include <string>
#include <string_view>
#include <vector>

// Users' text stays text: each of these makes it harmless in one kind of place.
namespace rpgtool {

/// For HTML and SVG, in text or in an attribute.
std::string xml_escaped(std::string_view text);
/// For one line of Markdown, or a cell of its tables.
std::string markdown_escaped(std::string_view text);
/// One word that a shell reads back as this text.
std::string shell_quoted(std::string_view text);
/// The users' names, with _ added to any that is one of ours, until it is like no other.
std::vector<std::string> apart_from(const std::vector<std::string_view>& ours,
                                    std::vector<std::string> users);
/// A file's name, without an extension, that any system and Obsidian accept.
std::string file_name_for(std::string_view text);

}  // namespace rpgtool
