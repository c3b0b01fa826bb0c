#pragma once

#include "npc/sheet.hpp"

namespace rpgtool {

/// The fields that the user set or wants rolled again. Fields are named as they were typed.
struct NpcChoices {
    std::optional<Method> method;
    std::vector<Setting> fixed;
    std::vector<std::string> rerolled;
    /// These win over `fixed`, and also set the fields that must agree with them.
    std::vector<Setting> cast = {};
};

/// The people just before a record, one of whom it is to be tied to.
struct Neighbours {
    int count = 0;
    std::function<std::string(std::uint64_t index)> name_of = {};
};

class EntryRoller;

/// Rolls a sheet's items in order, each from its own stream, so that changing one leaves the others as they
/// were.
class NpcRoller {
public:
    /// Throws InputError if the choices do not fit the sheet, which must outlive the roller.
    NpcRoller(const Sheet& sheet, const NpcChoices& choices);

    /// `index` numbers the characters of a sheet that has no name field.
    [[nodiscard]] Npc roll(Rng& rng, std::uint64_t index, const Neighbours& neighbours = {}) const;

    /// The method's name, or "dice" where the sheet has dice for each attribute.
    [[nodiscard]] std::string_view method_name() const { return sheet_.system ? name_of(method_) : "dice"; }
    [[nodiscard]] const std::vector<Message>& warnings() const { return warnings_; }

private:
    struct ItemChoice {
        std::uint64_t key = 0;
        std::optional<std::string> fixed;
        std::int64_t fixed_number = 0;
        int rerolls = 0;
    };

    [[nodiscard]] std::size_t item_named(const std::string& typed) const;
    void fix(const std::string& field, const std::string& value);
    [[nodiscard]] bool is_an_item(const std::string& field) const;
    void agree_with(std::size_t item, const std::string& value);
    void warn_if_unused(const Setting& setting);
    void reroll(const std::string& field);
    void prepare_free_attributes();
    [[nodiscard]] Scores roll_free(const AttributeRoller& roller, Rng& rng) const;
    void roll_system(Rng& rng, Scores& scores) const;
    void roll_fields(EntryRoller& entry_roller, Npc& npc) const;
    [[nodiscard]] Tie roll_tie(EntryRoller& entry_roller, const Npc& npc, std::uint64_t index,
                               const Neighbours& neighbours) const;

    const Sheet& sheet_;
    Method method_;
    std::vector<ItemChoice> item_choices_;  ///< For each item.
    ItemChoice attributes_;
    int tie_rerolls_ = 0;
    std::vector<Setting> given_;
    std::optional<std::string> fixed_name_;
    std::optional<AttributeRoller> free_attributes_;  ///< Rolls the attributes that are not fixed.
    std::vector<int> free_rerolls_;                   ///< For each attribute that is not fixed.
    std::vector<Message> warnings_;
};

}  // namespace rpgtool
