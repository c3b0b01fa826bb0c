#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "messages/error.hpp"
#include "text/unicode.hpp"

// Names that people type or programs read. An enum that has them has a function rows_for(Enum), which gives a
// row for each value: its `id`, its `name` in options and JSON, and whatever else goes with it.

namespace rpgtool {

/// The row of a value that has nothing but its names.
template <class Enum>
struct Named {
    Enum id;
    std::string_view name;
    Phrase words = {};  ///< For people.
};

template <class... Text>
constexpr auto spelled(Text... names) {
    return std::array{std::string_view(names)...};
}

template <class Enum>
const auto& row_of(Enum value) {
    for (const auto& row : rows_for(value)) {
        if (row.id == value) return row;
    }
    throw std::out_of_range("a value of an enum has no row");
}

template <class Enum>
std::string_view name_of(Enum value) {
    return row_of(value).name;
}

template <class Enum>
Phrase phrase_for(Enum value) {
    return row_of(value).words;
}

template <class Enum>
std::vector<Enum> all_values() {
    std::vector<Enum> values;
    for (const auto& row : rows_for(Enum{})) values.push_back(row.id);
    return values;
}

template <class Enum>
std::vector<std::string_view> all_names() {
    std::vector<std::string_view> names;
    for (const auto& row : rows_for(Enum{})) names.push_back(row.name);
    return names;
}

Suggestion suggestion(std::string_view typed, std::span<const std::string_view> names);
Suggestion suggestion(std::string_view typed, const std::vector<std::string>& names);

/// Finds things by the names that people type for them.
template <class Value>
class NameIndex {
public:
    /// Says whether the name was new. If not, it keeps its first value.
    bool add(std::string_view name, Value value) {
        if (!exact_.emplace(folded(name), value).second) return false;
        const auto [place, added] = loose_.emplace(loosely_folded(name), value);
        if (!added && place->second != value) place->second.reset();
        return true;
    }

    /// In any letter case.
    [[nodiscard]] std::optional<Value> find_exactly(std::string_view typed) const {
        const auto found = exact_.find(folded(typed));
        return found == exact_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Or else whatever the accents and spaces, if only one name is like that.
    [[nodiscard]] std::optional<Value> find(std::string_view typed) const {
        if (const std::optional<Value> exact = find_exactly(typed)) return exact;
        const auto found = loose_.find(loosely_folded(typed));
        return found == loose_.end() ? std::nullopt : found->second;
    }

private:
    std::map<std::string, Value> exact_;
    std::map<std::string, std::optional<Value>> loose_;
};

/// Where `typed` is among a few names, as a NameIndex would find it.
std::optional<std::size_t> find_name(std::string_view typed, std::span<const std::string> names);

/// Where `typed` is among `names`, in any letter case; otherwise an error that calls it an unknown `what`.
std::size_t position_of(std::string_view typed, std::span<const std::string_view> names, const Message& what);

/// `what` is anything that makes a Message, which is made only for an error.
template <class Enum, class What>
Enum value_named(std::string_view typed, const What& what) {
    for (const auto& row : rows_for(Enum{})) {
        if (row.name == typed) return row.id;
    }
    return rows_for(Enum{})[position_of(typed, all_names<Enum>(), what)].id;
}

}  // namespace rpgtool
