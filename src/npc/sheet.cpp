#include "npc/sheet.hpp"

#include "text/memory.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

std::vector<std::string> Sheet::keys() const {
    std::vector<std::string> all;
    all.reserve(items.size());
    for (const SheetItem& item : items) all.push_back(item.key);
    return all;
}

std::string Sheet::label(std::size_t item, Language language) const {
    if (!items[item].label.empty()) return items[item].label;
    return capitalized(replaced(AttributeLabel{items[item].key}(language), "_", " "));
}

Sheet shipped_sheet(Language language, std::string_view file) {
    Memory shipped = shipped_data("npc", language);
    Files files(shipped);
    return load_sheet(files, file);
}

}  // namespace rpgtool
