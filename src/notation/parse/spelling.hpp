#pragma once

#include <string_view>

// What a word is, going by its letters alone.

namespace rpgtool::syntax {

/// The d of 3d6, or its Polish, German or Swedish spelling.
bool is_die_letter(char letter);
/// Whether the text begins as dice do: "d6…", "d(…", "d%…" or "d{…".
bool starts_with_die(std::string_view text);
/// Such as "kh3" and "r1min2".
bool is_modifiers(std::string_view word);
/// Such as "d6", "t2", "dF" and "d20kh".
bool reads_as_dice(std::string_view word);
/// The same, with a count and with numbers added: "1d20+5".
bool is_just_dice(std::string_view text);
/// Whether these letters could stand together in a term, as "dFkh" and the "p" of "!p" do.
bool is_dice_letters(std::string_view letters);
bool is_reserved(std::string_view word);
bool is_function(std::string_view word);

}  // namespace rpgtool::syntax
