#include "commands/foundry_folder.hpp"

#include "commands/output.hpp"
#include "page/png.hpp"
#include "render/foundry.hpp"
#include "stock/player_view.hpp"

namespace rpgtool::commands {

namespace fs = std::filesystem;

void write_foundry_folder(Context& context, const fs::path& folder, const Dungeon& dungeon,
                          const DungeonStyle& style, Language language) {
    context.files.make_folder(folder);
    const fs::path folder_name =
        context.files.storage().resolved(folder / "journal.json").parent_path().filename();
    std::vector<std::pair<std::string, std::function<void(Buffer&)>>> files;
    for (const KeyedLevel& level : dungeon.levels) {
        const Caption caption = caption_of(dungeon, level, style, "", language);
        const std::string picture = formatted("level-{}.png", level.number);
        const FoundryScene scene{caption.title + (caption.subtitle.empty() ? "" : ", " + caption.subtitle),
                                 (folder_name / picture).generic_string(), style.grid_px, language};
        files.emplace_back(picture, [&, caption](Buffer& out) {
            const KeyedLevel seen = player_view(level, Hiding::by_walls);
            out << png_of(draw_level(Plan(seen), caption), style.grid_px);
        });
        files.emplace_back(formatted("scene-{}.json", level.number),
                           [&, scene](Buffer& out) { write_foundry_scene(out, level, scene); });
    }
    files.emplace_back("journal.json",
                       [&](Buffer& out) { write_foundry_journal(out, dungeon, style, language); });

    for (const auto& [name, write] : files) {
        const Output trial(context, {folder / name});  // All are written, or none.
    }
    for (const auto& file : files) {
        write_to(context, {folder / file.first}, [&](const Page& page) { file.second(page.out); });
        context.console.report(message("wrote {}", (folder / file.first).string()));
    }
}

}  // namespace rpgtool::commands
