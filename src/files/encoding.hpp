#pragma once

#include <string>
#include <string_view>

// From the bytes of a file to text. These three encodings are all that it will ever guess at.

namespace rpgtool {

enum class Encoding { utf8, utf16, windows_1252 };

struct Decoded {
    std::string text;  ///< UTF-8, with "\n" for line ends.
    Encoding encoding = Encoding::utf8;
};

/// Throws InputError, with `name`, if the bytes are not text.
Decoded decode_text(std::string_view bytes, std::string_view name);

/// The line, from 1, on which the byte at `offset` stands.
int line_at(std::string_view text, std::size_t offset);

}  // namespace rpgtool
