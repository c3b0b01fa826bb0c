#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rpgtool {

/// What a terminal may colour. The values are its codes.
enum class Ink { plain = 0, strong = 1, faint = 2, bad = 31, good = 32, warm = 33, cool = 36 };

struct Inked {
    std::string text;
    Ink ink = Ink::plain;
    bool also_strong = false;
};

/// One line of text, in parts of different inks.
struct Line {
    std::vector<Inked> parts;

    Line() = default;
    explicit Line(std::string_view text, Ink ink = Ink::plain) { add(text, ink); }

    Line& add(std::string_view text, Ink ink = Ink::plain) {
        if (text.empty() && ink == Ink::plain) return *this;
        if (ink == Ink::plain && !parts.empty() && parts.back().ink == Ink::plain) {
            parts.back().text += text;
        } else {
            parts.push_back({std::string(text), ink});
        }
        return *this;
    }
};

}  // namespace rpgtool
