#include <numbers>

#include "page/writers.hpp"
#include "tree/json_writer.hpp"

// Universal VTT: a Document's map as a picture, with its walls and doors.

namespace rpgtool {
namespace {

void write_base64(Buffer& out, std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::size_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits * 256 + (i < count ? static_cast<unsigned char>(bytes[at + i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) out << (i <= count ? digits[(bits >> (18 - 6 * i)) % 64] : '=');
        out.spill();
    }
}

void write_spot(Json& json, Spot spot) {
    json.object([&] {
        json.key("x").value(spot.x);
        json.key("y").value(spot.y);
    });
}

}  // namespace

void write_uvtt(const Page& page, const Document& document) {
    const Figure figure = document.all<Figure>().at(0);
    Drawing drawing = figure.drawing();
    const std::string image = png_of(drawing, figure.grid_px);
    drawing.shapes = {};
    Walls walls = figure.walls();
    // The format has no secret door, and a tabletop shows the players an icon on any other.
    for (const auto& [from, to] : walls.secret_doors) walls.lines.push_back({from, to});
    write_json_line(page.out, [&](Json& json) {
        json.key("format").value(0.3);
        json.key("resolution").object([&] {
            write_spot(json.key("map_origin"), {0, 0});
            write_spot(json.key("map_size"),
                       {static_cast<double>(drawing.width), static_cast<double>(drawing.height)});
            json.key("pixels_per_grid").value(figure.grid_px);
        });
        json.key("line_of_sight").array(walls.lines, [&](const Path& wall) {
            json.array(wall, [&](Spot corner) { write_spot(json, corner); });
        });
        json.key("objects_line_of_sight").array([] {});
        json.key("portals").objects(walls.doors, [&](const std::array<Spot, 2>& ends) {
            write_spot(json.key("position"), (ends[0] + ends[1]) * 0.5);
            json.key("bounds").array(ends, [&](Spot end) { write_spot(json, end); });
            json.key("rotation").value(ends[0].x == ends[1].x ? std::numbers::pi / 2 : 0);
            json.key("closed").value(true);
            json.key("freestanding").value(false);
        });
        json.key("environment").object([&] {
            json.key("baked_lighting").value(false);
            json.key("ambient_light").value("ffffffff");
        });
        json.key("lights").array([] {});
        write_base64(json.key("image").item() << '"', image);
        page.out << '"';
    });
}

}  // namespace rpgtool
