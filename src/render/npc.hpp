#pragma once

#include "npc/card.hpp"
#include "render/provenance.hpp"

namespace rpgtool {

/// Writes characters of one sheet, in any format.
class NpcWriter {
public:
    /// `method` names how their attributes were made.
    NpcWriter(const CardLayout& layout, std::string_view method, Language language)
        : layout_(layout), method_(method), language_(language) {
        for (const SheetItem& item : layout.items) keys_.emplace_back(item.key);
    }

    void write(const Page& page, const Npc& npc, const Provenance& provenance) const;
    /// A Markdown note of its own, with front matter.
    [[nodiscard]] std::string note(const Npc& npc, const Provenance& provenance) const;
    /// Its parts are three lists of facts: the attributes, the derived values and the fields.
    [[nodiscard]] Section card(const Npc& npc) const;
    /// The members of its JSON record, without the seed and index.
    void write_members(Json& json, const Npc& npc) const;

private:
    void write_csv(const Page& page, const Npc& npc, const Provenance& provenance) const;

    const CardLayout& layout_;
    std::string_view method_;
    Language language_;
    std::vector<JsonKey> keys_;
};

}  // namespace rpgtool
