#pragma once

#include <map>

#include "campaign/change.hpp"

namespace rpgtool {

/// The renames in a history. Each bears on the changes that came before it.
class Renames {
public:
    /// `position` is its place among all the changes.
    void add(std::size_t position, const Change& rename) {
        by_person_[rename.target.person_id()].emplace(position, rename);
    }

    /// The change at `position`, for its target as that is now called. None if it was forgotten, or is a
    /// rename.
    [[nodiscard]] std::optional<Change> follow(std::size_t position, Change change) const;

private:
    std::map<std::string, std::map<std::size_t, Change>> by_person_;
};

}  // namespace rpgtool
