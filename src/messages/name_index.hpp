#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "text/unicode.hpp"

namespace rpgtool {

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

}  // namespace rpgtool
