#pragma once

#include "campaign/roster.hpp"
#include "npc/npc.hpp"

namespace rpgtool {

/// People from a file, as the cards that `npc` prints. What the sheet knows keeps its label and its place,
/// and any other number or text is added. Nothing is worked out again.
class Cards {
public:
    /// The roster must outlive this. Throws InputError if its people have too many kinds of value.
    Cards(const Roster& roster, const CardLayout& sheet);

    [[nodiscard]] const CardLayout& layout() const { return layout_; }
    [[nodiscard]] Npc card_of(std::size_t number) const;

private:
    [[nodiscard]] std::optional<Tie> tie_of(const Person& person) const;

    const Roster& roster_;
    CardLayout layout_;
    std::map<std::string, std::size_t> item_by_key_;
    std::map<std::string, std::uint64_t> index_by_name_;
};

}  // namespace rpgtool
