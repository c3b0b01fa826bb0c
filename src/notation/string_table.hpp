#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rpgtool {

inline constexpr std::size_t max_word_bytes = 4096;

/// Gives each text a number, so that rolls and odds carry words as they do totals.
class StringTable {
public:
    std::int64_t number_of(std::string_view words);
    /// The number of the two texts joined.
    std::int64_t joined(std::int64_t first, std::int64_t second);

    [[nodiscard]] const std::string& operator[](std::int64_t number) const { return entry(number).words; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    /// Texts sort in the order that they were added, and joined ones by their parts.
    [[nodiscard]] bool comes_before(std::int64_t a, std::int64_t b) const {
        return entry(a).made_of < entry(b).made_of;
    }

private:
    struct Entry {
        std::string words;
        std::vector<std::int64_t> made_of;
    };

    [[nodiscard]] const Entry& entry(std::int64_t number) const {
        return entries_[static_cast<std::size_t>(number)];
    }

    std::vector<Entry> entries_;
    std::map<std::string, std::int64_t, std::less<>> numbers_;
};

}  // namespace rpgtool
