#include "render/foundry.hpp"

#include <cmath>

#include "text/strings.hpp"

namespace rpgtool {
namespace {

// The fields that are the same in all our documents.

constexpr std::string_view stats =
    R"("_stats":{"coreVersion":"12.331","systemId":null,"systemVersion":null,)"
    R"("createdTime":null,"modifiedTime":null,"lastModifiedBy":null,"compendiumSource":null,"duplicateSource":null})";
constexpr std::string_view document_fields =
    R"("_id":null,"folder":null,"sort":0,"ownership":{"default":0},"flags":{})";
constexpr std::string_view texture_fields =
    R"("offsetX":0,"offsetY":0,"scaleX":1,"scaleY":1,"rotation":0,"tint":"#ffffff","alphaThreshold":0)";
constexpr std::string_view scene_fields =
    R"("active":false,"navigation":false,"navOrder":0,"navName":"","foreground":null,"foregroundElevation":null,)"
    R"("thumb":null,"padding":0,"initial":{"x":null,"y":null,"scale":0.5},"backgroundColor":"#999999","tokenVision":true,)"
    R"("fog":{"exploration":true,"reset":null,"overlay":null,"colors":{"explored":null,"unexplored":null}},)"
    R"("environment":{"darknessLevel":0,"darknessLock":false,"cycle":true,)"
    R"("globalLight":{"enabled":true,"alpha":0.5,"bright":false,"color":null,"coloration":1,"luminosity":0,)"
    R"("saturation":0,"contrast":0,"shadows":0,"darkness":{"min":0,"max":1}},)"
    R"("base":{"hue":0,"intensity":0,"luminosity":0,"saturation":0,"shadows":0},)"
    R"("dark":{"hue":0.71388889,"intensity":0,"luminosity":-0.25,"saturation":0,"shadows":0}},)"
    R"("drawings":[],"tokens":[],"lights":[],"sounds":[],"regions":[],"templates":[],"tiles":[],)"
    R"("playlist":null,"playlistSound":null,"journal":null,"journalEntryPage":null,"weather":"")";
// The picture has a grid of its own, so Foundry's is clear.
constexpr std::string_view grid_fields =
    R"("type":1,"style":"solidLines","thickness":1,"color":"#000000","alpha":0)";
constexpr std::string_view wall_fields =
    R"("light":20,"move":20,"sight":20,"sound":20,"dir":0,"doorSound":"",)"
    R"("threshold":{"light":null,"sight":null,"sound":null,"attenuation":false},"flags":{})";
constexpr std::string_view note_fields =
    R"("entryId":null,"pageId":null,"elevation":0,"sort":0,"iconSize":40,"fontFamily":"Signika","fontSize":32,)"
    R"("textAnchor":1,"textColor":"#ffffff","global":false,"flags":{})";
constexpr std::string_view note_icon =
    R"("src":"icons/svg/book.svg","anchorX":0.5,"anchorY":0.5,"fit":"contain")";
constexpr std::string_view page_fields =
    R"("type":"text","system":{},"image":{},"video":{"controls":true,"volume":0.5},"src":null,)"
    R"("ownership":{"default":-1},"flags":{})";

/// Sixteen letters and digits.
std::string id_of(std::string_view kind, std::size_t number) {
    return formatted("{}{:012}", kind, number);
}

long pixels(double squares, int grid_px) {
    return std::lround(squares * grid_px);
}

void write_walls(Json& json, const FloorPlan& plan, int grid_px) {
    std::size_t count = 0;
    const auto write_wall = [&](Spot from, Spot to, std::optional<Fastening> door) {
        json.object([&] {
            json.key("_id").value(id_of("wall", ++count));
            json.key("c").array(std::array{from.x, from.y, to.x, to.y},
                                [&](double at) { json.value(pixels(at, grid_px)); });
            json.key("door").value(door == Fastening::secret ? 2 : static_cast<int>(door.has_value()));
            json.key("ds").value(door == Fastening::locked ? 2 : 0);
            (json.item() << wall_fields).spill();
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
            json.key("texture").object([&] { json.item() << note_icon << ',' << texture_fields; });
            json.item() << note_fields;
        });
    }
}

/// As Foundry's file picker would give it.
std::string url_of(std::string_view path) {
    std::string url;
    for (const char c : path) {
        const bool is_plain =
            is_letter(c) || is_digit(c) || std::string_view("/-_.").find(c) != std::string_view::npos;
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
    if (dungeon.plot && style.has_cover)
        pages.push_back({title, 1, cover_of(*dungeon.plot, title, language).parts});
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
            json.item() << R"("anchorX":0,"anchorY":0,"fit":"fill",)" << texture_fields;
        });
        json.key("grid").object([&] {
            json.key("size").value(scene.grid_px);
            json.key("distance").value(real_length(1, scene.language));
            json.key("units").value(phrase("ft")(scene.language));
            json.item() << grid_fields;
        });
        json.key("walls").array([&] { write_walls(json, plan, scene.grid_px); });
        json.key("notes").array([&] { write_notes(json, plan, scene.grid_px); });
        for (const std::string_view fields : {scene_fields, document_fields, stats}) json.item() << fields;
    });
}

void write_foundry_journal(Buffer& out, const Dungeon& dungeon, const DungeonStyle& style,
                           Language language) {
    constexpr std::size_t sort_step = 100'000;  // Foundry's own, which leaves room to put pages between.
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
            for (const std::string_view fields : {page_fields, stats}) json.item() << fields;
        });
        for (const std::string_view fields : {document_fields, stats}) json.item() << fields;
    });
}

}  // namespace rpgtool
