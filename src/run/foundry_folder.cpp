#include "run/foundry_folder.hpp"

#include "game/player_view.hpp"
#include "page/writers.hpp"
#include "render/dungeon.hpp"
#include "run/output.hpp"

namespace rpgtool::commands {

namespace fs = std::filesystem;

void write_foundry_folder(Context& context, const fs::path& folder, const Dungeon& dungeon,
                          const DungeonStyle& style, Language language) {
    context.files.make_folder(folder);
    const fs::path folder_name =
        context.files.storage().resolved(folder / "journal.json").parent_path().filename();
    const auto write = [&](const std::string& name, const std::function<void(Buffer&)>& content) {
        write_to(context, {folder / name}, [&](const Page& page) { content(page.out); });
        context.console.report(message("wrote {}", folder / name));
    };
    for (const KeyedLevel& level : dungeon.levels) {
        const Caption caption = caption_of(dungeon, level, style, "", language);
        const std::string picture = formatted("level-{}.png", level.number);
        const FoundryScene scene{caption.title + (caption.subtitle.empty() ? "" : ", " + caption.subtitle),
                                 (folder_name / picture).generic_string(), style.grid_px, language};
        const KeyedLevel seen = player_view(level, Hiding::by_walls);
        write(picture,
              [&](Buffer& out) { out << png_of(draw_level(FloorPlan(seen), caption), style.grid_px); });
        write(formatted("scene-{}.json", level.number),
              [&](Buffer& out) { write_foundry_scene(out, level, scene); });
    }
    write("journal.json", [&](Buffer& out) { write_foundry_journal(out, dungeon, style, language); });

    // The deeper levels of an earlier dungeon would pass for this one's.
    if (!style.has_cover) return;  // It is one level, and the others may be its own.
    for (const fs::path& path : context.files.storage().list(folder)) {
        const std::string name = path.stem().string();
        const std::optional<int> level =
            name.starts_with("scene-") ? parse_number<int>(name.substr(name.find('-') + 1)) : std::nullopt;
        if (path.extension() != ".json" || level <= dungeon.levels.back().number) continue;
        context.files.remove_output(path);
        context.files.remove_output(folder / formatted("level-{}.png", level.value_or(0)));
    }
}

}  // namespace rpgtool::commands
