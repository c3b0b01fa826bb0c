#pragma once

#include <map>
#include <set>

#include "campaign/change.hpp"

// Knowing a person or a column again, after a name in the files has changed.

namespace rpgtool {

/// The people of the files, as the files have them.
class Identities {
public:
    using PersonAt = std::function<const Person&(std::size_t)>;

    /// `exists` is asked about files as the ledger names them.
    Identities(std::size_t count, PersonAt person_at, std::function<bool(const std::string&)> exists);

    /// With their fingerprint. `key` may be empty.
    [[nodiscard]] Target target_for(std::size_t person, const std::string& key) const;

    /// Whom a target that has nobody of its name and file has become, if the files leave no doubt.
    [[nodiscard]] std::optional<std::size_t> find_person(const Target& lost) const;
    /// The same for a value that this person no longer has.
    [[nodiscard]] std::optional<std::string> find_key(std::size_t person, const Target& lost) const;
    /// Whether a lost target may be one of these people, so that their numbers may be wrong.
    [[nodiscard]] bool may_be_here(const Target& lost) const;

private:
    /// The people of one file, or the notes of one folder.
    struct List {
        std::uint32_t sum_of_names = 0;
        std::multimap<std::uint32_t, std::size_t> by_values;
    };

    [[nodiscard]] Fingerprint fingerprint_of(std::size_t person) const;
    /// The file is among those that were read, or is gone. If not, it is just another file, with its own
    /// people.
    [[nodiscard]] bool has_left_its_file(const Target& lost) const;
    [[nodiscard]] std::vector<std::size_t> renamed_as(const Target& lost) const;
    [[nodiscard]] std::vector<std::size_t> moved_as(const Target& lost) const;

    PersonAt person_at_;
    std::function<bool(const std::string&)> exists_;
    std::vector<std::uint32_t> values_;  ///< The hash of each person's.
    std::map<std::string, List> lists_;
    std::set<std::uint32_t> all_values_;
    std::set<std::string> files_;
    std::set<std::string> stems_;  ///< The same without their extensions.
    std::multimap<std::string, std::size_t> by_name_;
};

}  // namespace rpgtool
