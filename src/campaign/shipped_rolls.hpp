#pragma once

#include "notation/program.hpp"

// The games whose rolls ship, in data/.

namespace rpgtool {

const std::vector<NamedRoll>& shipped_rolls();

/// A line's result as people read it: a shipped roll's words are translated, and a user's are not.
std::string_view words_shown(const Program& program, std::string_view words, Language language);
/// Words or a label of a shipped roll.
std::string_view shipped_words(std::string_view english, Language language);

}  // namespace rpgtool
