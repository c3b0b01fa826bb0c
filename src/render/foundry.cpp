#include "files/memory.hpp"
#include "render/adventure.hpp"
#include "render/dungeon.hpp"
#include "tree/tree.hpp"

// A dungeon's scenes and journal, for Foundry VTT.

namespace rpgtool {
namespace {

/// The members that are the same in all our documents of one kind, as JSON with no braces round it.
std::string fixed_members(std::string_view kind) {
    constexpr std::string_view path = "render/data/foundry/members.json";
    static const Tree kinds = parse_json(shipped_file(path), path, {});
    const std::string object = text_written_by([&](Buffer& out) { Json(out).tree(*kinds.find(kind)); });
    return object.substr(1, object.size() - 2);
}

/// Sixteen letters and digits.
std::string id_of(std::string_view kind, std::size_t number) {
    return formatted("{}{:012}", kind, number);
}

long pixels(double squares, int grid_px) {
    return std::lround(squares * grid_px);
}

void write_walls(Json& json, const FloorPlan& plan, int grid_px) {
    const std::string fixed = fixed_members("wall");
    std::size_t count = 0;
    const auto write_wall = [&](Spot from, Spot to, std::optional<Fastening> door) {
        json.object([&] {
            json.key("_id").value(id_of("wall", ++count));
            json.key("c").array(std::array{from.x, from.y, to.x, to.y},
                                [&](double at) { json.value(pixels(at, grid_px)); });
            json.key("door").value(door == Fastening::secret ? 2 : static_cast<int>(door.has_value()));
            json.key("ds").value(door == Fastening::locked ? 2 : 0);
            (json.item() << fixed).spill();
        });
    };
    for (const Path& line : walls_of(plan).lines) {
        for (std::size_t i = 1; i < line.size(); ++i) write_wall(line[i - 1], line[i], std::nullopt);
    }
    for (const Door& door : plan.level().doors) {
        if (const auto ends = door_segment(door, plan))
            write_wall(ends->front(), ends->back(), plan.level().fastening_of(door));
    }
}

/// Players may see a note, so it is only the chamber's number.
void write_notes(Json& json, const FloorPlan& plan, int grid_px) {
    for (const auto& [chamber, square] : plan.number_squares()) {
        const int number = plan.level().number_of(chamber);
        const Spot middle = in_picture(square, plan) + Spot{0.5, 0.5};
        json.object([&] {
            json.key("_id").value(id_of("note", static_cast<std::size_t>(number)));
            json.key("x").value(pixels(middle.x, grid_px));
            json.key("y").value(pixels(middle.y, grid_px));
            json.key("text").value(std::to_string(number));
            json.item() << fixed_members("note");
        });
    }
}

/// As Foundry's file picker would give it.
std::string url_of(std::string_view path) {
    std::string url;
    for (const char c : path) {
        const bool is_plain = is_letter(c) || is_digit(c) || std::string_view("/-_.").find(c) != npos;
        url += is_plain ? std::string{c} : formatted("%{:02X}", static_cast<unsigned char>(c));
    }
    return url;
}

struct JournalPage {
    std::string name;
    int heading_level = 1;
    std::vector<Part> parts;
};

/// Foundry would make a roll of [[…]] and a link of @Name[…], unless a word joiner stands in them.
std::string html_without_commands(std::vector<Part> parts, Language language) {
    const std::string html = text_written_by([&](Buffer& out) {
        Page(out, Format::html, language).write(Document{{{.parts = std::move(parts)}}, "", false});
    });
    return replaced(replaced(html, "[", "[\u2060"), "@", "@\u2060");
}

std::vector<JournalPage> pages_of(const Dungeon& dungeon, const std::string& title, const DungeonStyle& style,
                                  Language language) {
    std::vector<JournalPage> pages;
    if (dungeon.plot && style.has_cover) {
        pages.push_back({title, 1, cover_of(*dungeon.plot, dungeon, language).parts});
        if (const std::optional<Town>& town = dungeon.plot->town)
            pages.push_back({town->name, 1, town_page(*town, dungeon, language).parts});
    }
    for (const KeyedLevel& level : dungeon.levels) {
        const std::size_t level_page = pages.size();
        pages.push_back({say("Level {}", level.number)(language)});
        for (KeyEntry& entry : level_key(level, language).entries) {
            if (entry.number) {
                pages.push_back(
                    {formatted("{}.{} {}", level.number, *entry.number, entry.heading), 2, {entry}});
            } else {
                pages[level_page].parts.emplace_back(std::move(entry));
            }
        }
    }
    return pages;
}

}  // namespace

void write_foundry_scene(Buffer& out, const KeyedLevel& level, const FoundryScene& scene) {
    const FloorPlan plan(level);
    const Box frame = picture_frame(plan);
    write_json_line(out, [&](Json& json) {
        json.key("name").value(scene.name);
        json.key("width").value(pixels(frame.width, scene.grid_px));
        json.key("height").value(pixels(frame.height, scene.grid_px));
        json.key("background").object([&] {
            json.key("src").value(url_of(scene.picture));
            json.item() << fixed_members("background");
        });
        json.key("grid").object([&] {
            json.key("size").value(scene.grid_px);
            json.key("distance").value(real_length(1, scene.language));
            json.key("units").value(phrase("ft")(scene.language));
            json.item() << fixed_members("grid");  // It is clear, as the picture has a grid of its own.
        });
        json.key("walls").array([&] { write_walls(json, plan, scene.grid_px); });
        json.key("notes").array([&] { write_notes(json, plan, scene.grid_px); });
        json.item() << fixed_members("scene");
    });
}

void write_foundry_journal(Buffer& out, const Dungeon& dungeon, const DungeonStyle& style,
                           Language language) {
    constexpr std::uint64_t sort_step = 100'000;  // Foundry's own, which leaves room to put pages between.
    const std::string title = caption_of(dungeon, dungeon.levels.front(), style, "", language).title;
    std::size_t count = 0;
    write_json_line(out, [&](Json& json) {
        json.key("name").value(title);
        json.key("pages").objects(pages_of(dungeon, title, style, language), [&](const JournalPage& page) {
            json.key("_id").value(id_of("page", ++count));
            json.key("name").value(page.name);
            json.key("sort").value(count * sort_step);
            json.key("title").object([&] {
                json.key("show").value(page.heading_level == 1);
                json.key("level").value(page.heading_level);
            });
            json.key("text").object([&] {
                json.key("content").value(html_without_commands(page.parts, language));
                json.key("format").value(1);
            });
            json.item() << fixed_members("page");
        });
        json.item() << fixed_members("journal");
    });
}

}  // namespace rpgtool
