#include "npc/sheet.hpp"

#include "files/memory.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

std::vector<std::string> CardLayout::keys() const {
    std::vector<std::string> all;
    all.reserve(items.size());
    for (const SheetItem& item : items) all.push_back(item.key);
    return all;
}

std::string CardLayout::label(std::size_t item, Language language) const {
    if (!items[item].label.empty()) return items[item].label;
    return capitalized(replaced(AttributeLabel{items[item].key}(language), "_", " "));
}

Sheet shipped_sheet(const SheetNeeds& needs, std::string_view file) {
    Memory shipped = shipped_data("npc", needs.language);
    Files files(shipped);
    return load_sheet(files, file, needs);
}

Sheet sheet_named(Files& files, const std::filesystem::path& path, const SheetNeeds& needs) {
    const bool is_shipped = path == "player" && files.storage().kind_of(path) != FileKind::regular;
    return is_shipped ? shipped_sheet(needs, player_sheet_file) : load_sheet(files, path, needs);
}

}  // namespace rpgtool
