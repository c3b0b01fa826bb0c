#include "run/dungeon_output.hpp"

#include "page/writers.hpp"
#include "run/batch.hpp"

namespace rpgtool::commands {
namespace {

constexpr Option level_option{"level", phrase("K"), phrase("Show only this level")};
constexpr Option view_option{"view", phrase("VIEW"), phrase("The players' view has no key and no secrets"),
                             Takes::value, all_names<View>};
constexpr Option ascii_option = flag("ascii", phrase("Draw the text map in plain ASCII"));

constexpr int least_foundry_grid_px = 20;

/// A picture and a scene for each level, and a journal. The scenes expect the folder to be copied into
/// Foundry's Data.
void write_foundry_folder(Context& context, const std::filesystem::path& folder, const Dungeon& dungeon,
                          const DungeonStyle& style, Language language) {
    context.files.make_folder(folder);
    const std::filesystem::path folder_name =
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
    for (const std::filesystem::path& path : context.files.storage().list(folder)) {
        const std::string name = path.stem().string();
        const std::optional<int> level =
            name.starts_with("scene-") ? parse_number<int>(name.substr(name.find('-') + 1)) : std::nullopt;
        if (path.extension() != ".json" || level <= dungeon.levels.back().number) continue;
        context.files.remove_output(path);
        context.files.remove_output(folder / formatted("level-{}.png", level.value_or(0)));
    }
}

}  // namespace

OptionGroup map_group() {
    return {phrase("Maps"),
            {&level_option, &view_option, &grid_px_option, &ascii_option, &out_dir_option},
            Telling::by_name};
}

DungeonOutput::DungeonOutput(Arguments& arguments, Context& context, Destination destination, int levels)
    : context_(context),
      destination_(std::move(destination)),
      style_{.numbered_levels = levels > 1},
      only_level_(arguments.number(level_option, 1)),
      folder_(arguments.path(out_dir_option)) {
    style_.has_cover = !only_level_;
    const OutputFormat& format = destination_.traits();
    if (only_level_ && arguments.given(walk_option) && format.is_plain_text && !destination_.path)
        fail("a walk starts where the party stands, and 'down' takes it on; leave --level out");
    if (only_level_ > levels) {
        fail("there is no --level {}; choose from 1 to {}, or ask for more --levels", *only_level_, levels);
    }

    const std::optional<View> view = arguments.choice<View>(view_option);
    if (format.is_for_players && view == View::gm) {
        fail("players see a tabletop file's picture, so it has no gm view; leave --view out");
    }
    if (format.is_folder && !folder_)
        fail("Foundry takes several files; name a folder for them with --out-dir");
    if (folder_ && view == View::player)
        fail(
            "Foundry's files are the game master's, and it hides what players may not see; leave --view out");
    view_ = view.value_or(View::gm);
    if (arguments.given(explain_option) && view_of_dice() == View::player) {
        context.console.warn(phrase("the players' view shows no dice; for --explain, leave --view out"));
    }

    if (arguments.flag(ascii_option)) {
        if (!format.maps_in_characters)
            fail("--ascii is for the text map; leave it out, or write text or markdown");
        style_.charset = Charset::ascii;
    }
    if (holds_one_dungeon()) {
        style_.grid_px = arguments.number(grid_px_option, 1).value_or(format.grid_px);
        if (folder_ && style_.grid_px < least_foundry_grid_px)
            fail("Foundry's squares have {0} pixels at least; give --grid-px {0} or more",
                 least_foundry_grid_px);
        if (levels > 1 && !only_level_ && !destination_.path && !folder_) {
            fail("a picture holds one level; pick one with --level, or write a file for each with -o");
        }
    } else if (arguments.given(grid_px_option) && !arguments.given(show_option)) {
        fail("--grid-px is for pictures; leave it out, or write svg, png or uvtt");
    }
}

View DungeonOutput::view_of_dice() const {
    return destination_.traits().is_for_players ? View::player : view_;
}

Dungeon DungeonOutput::of(Dungeon dungeon) const {
    const OutputFormat& format = destination_.traits();
    if (view_of_dice() == View::player)
        dungeon = player_view(std::move(dungeon),
                              format.is_for_players ? Hiding::by_walls : Hiding::by_leaving_out);
    if (only_level_) {
        std::erase_if(dungeon.levels, [&](const Level& level) { return level.number != only_level_; });
        if (dungeon.levels.empty())
            fail("level {} has not been reached yet; choose an earlier --level", *only_level_);
    }
    const bool is_drawn =
        holds_one_dungeon() || (format.takes.has(OutputKind::document) && !format.maps_in_characters);
    check_size(dungeon);
    for (const KeyedLevel& level : dungeon.levels) {
        if (is_drawn && level.blocks.size() > most_detailed_blocks) {
            context_.console.warn(message("level {} has over {} blocks, so only its floor is drawn",
                                          level.number, grouped(most_detailed_blocks)));
        }
    }
    return dungeon;
}

void DungeonOutput::check_size(const Dungeon& dungeon) const {
    for (const KeyedLevel& level : dungeon.levels) {
        if (holds_one_dungeon() && only_level_.value_or(level.number) == level.number)
            check_picture_size(level, picture_frame(FloorPlan(level)), style_.grid_px);
    }
}

bool DungeonOutput::has_a_file_a_level() const {
    return destination_.traits().holds_one_map && style_.numbered_levels && !only_level_ &&
           destination_.path && !context_.files.storage().is_stream(*destination_.path);
}

Destination DungeonOutput::destination_for(int level) const {
    Destination own = destination_;
    const std::filesystem::path path = own.path.value_or("");
    own.path =
        path.parent_path() / formatted("{}-{}{}", path.stem().string(), level, path.extension().string());
    return own;
}

void DungeonOutput::open() {
    if (has_a_file_a_level()) {
        check_writable(context_, destination_for(1));
    } else if (!output_ && !folder_) {
        output_.emplace(context_, destination_);
    }
}

void DungeonOutput::write(const Dungeon& dungeon, const Provenance& provenance) {
    const Provenance shown = view_of_dice() == View::gm ? provenance : player_view(provenance);
    if (folder_) {
        const std::string seed = seed_line(destination_.language, provenance);
        if (!seed.empty()) context_.console.report(seed);
        return write_foundry_folder(context_, *folder_, dungeon, style_, destination_.language);
    }
    if (has_a_file_a_level()) {
        for (const KeyedLevel& level : dungeon.levels) {
            const Destination own = destination_for(level.number);
            write_to(context_, own, [&](const Page& page) {
                write_dungeon(page, {dungeon.title, {level}}, style_, shown);
            });
            context_.console.report(message("wrote {}", own.path.value_or("").string()));
        }
        return;
    }
    open();
    const Page& page = output_->page();
    if (page.format.is_plain_text && shown.recorder != nullptr) write_explanation(page, *shown.recorder);
    write_dungeon(page, dungeon, style_, shown);
    write_seed_line(page, shown);
    page.end_document();
    output_->finish();
}

}  // namespace rpgtool::commands
