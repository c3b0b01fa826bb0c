#pragma once

#include "crawl/crawl.hpp"
#include "render/dungeon.hpp"
#include "run/output.hpp"

namespace rpgtool::commands {

/// The file of --show: what the party has seen of its level.
class SecondScreen {
public:
    /// Throws InputError if the file cannot be such a picture.
    SecondScreen(Context& context, const std::filesystem::path& path, std::optional<int> grid_px,
                 Language language)
        : context_(context),
          destination_{path, format_for(path), language, false, FileUse::players_screen},
          grid_px_(grid_px.value_or(screen_grid_px)) {
        check_writable(context, destination_);
    }

    /// Throws InputError if the dungeon is too large for its picture.
    void check_size(const Crawl& crawl) const {
        const KeyedLevel level = crawl.map(View::gm);
        if (destination_.traits().holds_one_map) check_picture_size(level, frame_around(level), grid_px_);
    }

    void show(const Crawl& crawl) {
        const KeyedLevel seen = crawl.map(View::player);
        Caption caption = caption_of({crawl.title()}, seen, {.numbered_levels = crawl.options().levels > 1},
                                     "", destination_.language);
        caption.frame = frame_around(seen);

        const Figure map{.drawing = [&] { return draw_level(FloorPlan(seen), caption); },
                         .grid_px = grid_px_};
        write_to(context_, destination_, [&](const Page& page) {
            page.write(Document{{{.kind = SectionKind::screen, .parts = {map}}}, caption.title});
        });
        context_.files.commit();
    }

private:
    // Enough for a television, and quick to draw after each move.
    static constexpr int screen_grid_px = 40;

    static Format format_for(const std::filesystem::path& path) {
        for (const Format format : {Format::png, Format::svg, Format::html}) {
            if (has_extension(path, row_of(format).extensions)) return format;
        }
        fail("--show writes a picture or a page; give {} the extension .png, .svg or .html", path.string());
    }

    /// It grows from the entrance in large steps, so that the map seldom moves and tells nothing of what is
    /// unseen.
    static Box frame_around(const KeyedLevel& level) {
        constexpr int step = 18;  // In squares.
        const auto reach = [](int squares) { return std::max(1, (squares + step - 1) / step) * step; };
        const FloorPlan plan(level);
        const Box needed = picture_frame(plan);
        const Point start = centre_of(level.entrance);
        const int west = reach(start.x - needed.x);
        const int north = reach(start.y - needed.y);
        return {start.x - west, start.y - north, west + reach(needed.x + needed.width - start.x),
                north + reach(needed.y + needed.height - start.y)};
    }

    Context& context_;
    Destination destination_;
    int grid_px_;
};

}  // namespace rpgtool::commands
