#include "campaign/renames.hpp"

namespace rpgtool {

std::optional<Change> Renames::follow(std::size_t position, Change change) const {
    if (change.redirects()) return std::nullopt;
    Target& target = change.target;
    while (!by_person_.empty()) {
        const auto own = by_person_.find(target.person_id());
        if (own == by_person_.end()) break;
        const auto next = own->second.upper_bound(position);
        if (next == own->second.end()) break;
        position = next->first;

        const Change& rename = next->second;
        const bool is_of_a_key = !rename.target.key.empty();
        if (is_of_a_key && key_for(rename.target.key) != key_for(target.key)) continue;
        if (rename.act == Act::forget) return std::nullopt;
        if (is_of_a_key) {
            target = *rename.renamed_to;
        } else {
            target.name = rename.renamed_to->name;
            target.file = rename.renamed_to->file;
            target.fingerprint = rename.renamed_to->fingerprint;
        }
    }
    return change;
}

}  // namespace rpgtool
