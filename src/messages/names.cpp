#include "messages/names.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t longest_compared = 64;
constexpr std::size_t most_listed = 16;

/// Edits between two words, a swap of neighbours counting as one.
std::size_t distance(std::string_view a, std::string_view b) {
    std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& edits = table[i][j];
            edits = i + j;
            if (i == 0 || j == 0) continue;
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            edits = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                edits = std::min(edits, table[i - 2][j - 2] + 1);
            }
        }
    }
    return table.back().back();
}

}  // namespace

Suggestion suggestion(std::string_view typed, std::span<const std::string_view> names) {
    const std::string wanted = folded(typed).substr(0, longest_compared);
    const std::size_t letters = wanted.size() - std::min(wanted.size(), wanted.find_first_not_of('-'));
    std::size_t best = 1 + (letters + 1) / 3;
    std::optional<std::string_view> nearest;
    for (const std::string_view name : names) {
        const std::string candidate = folded(name).substr(0, longest_compared);
        const bool abbreviates = letters >= 3 && candidate.starts_with(wanted);
        const std::size_t edits = abbreviates ? 1 : distance(wanted, candidate);
        if (edits < best) {
            best = edits;
            nearest = name;
        }
    }
    if (nearest) return {std::string(*nearest)};
    const std::span first = names.first(std::min(names.size(), most_listed));
    return {std::nullopt, {first.begin(), first.end()}, names.size() > most_listed};
}

Suggestion suggestion(std::string_view typed, const std::vector<std::string>& names) {
    return suggestion(typed, std::vector<std::string_view>(names.begin(), names.end()));
}

std::optional<std::size_t> find_name(std::string_view typed, std::span<const std::string> names) {
    const auto exact = std::ranges::find(names, folded(typed), folded);
    if (exact != names.end()) return static_cast<std::size_t>(exact - names.begin());
    NameIndex<std::size_t> index;
    for (std::size_t i = 0; i < names.size(); ++i) index.add(names[i], i);
    return index.find(typed);
}

std::size_t position_of(std::string_view typed, std::span<const std::string_view> names,
                        const Message& what) {
    const auto found = std::ranges::find(names, folded(typed), folded);
    if (found == names.end()) fail("unknown {} '{}'; {}", what, shortened(typed), suggestion(typed, names));
    return static_cast<std::size_t>(found - names.begin());
}

}  // namespace rpgtool
