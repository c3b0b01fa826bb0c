#include "crawl/save.hpp"

#include "crawl/save_stocked.hpp"
#include "rng/keys.hpp"
#include "text/strings.hpp"

namespace rpgtool {

// What a save file holds, key by key.

struct SaveContents {
    int format = 0;
    CrawlSetup setup;
    DungeonOptions options;
    std::vector<Move> moves;
    std::string check;
    UserKeys user_keys;
};

void members(auto& each, Is<Area> auto& size) {
    each("width", size.width);
    each("height", size.height);
}

void members(auto& each, Is<DungeonOptions> auto& options) {
    each("blocks", options.blocks);
    each("size", options.size);
    each("steps", options.steps);
    each("literal", options.literal);
    each("levels", options.levels);
    each("pieces", options.pieces);
    each.if_any("chambers", options.chambers);
}

void members(auto& each, Is<EncounterAt> auto& at) {
    each("level", at.level);
    each.if_any("chamber", at.chamber);
    each.if_any("wanderer", at.wanderer);
}

void members(auto& each, Is<Move> auto& move) {
    each("do", move.action);
    if (move.action == MoveKind::explore) each("exit", move.exit);
    if (move.action == MoveKind::piece) each("piece", move.piece);
    if (move.action == MoveKind::note || move.action == MoveKind::take) each("text", move.text);
    if (move.action == MoveKind::fight || move.action == MoveKind::take) each("at", move.at);
    each.if_any("dead", move.dead);
    each.if_any("event", move.event);
    if (move.action == MoveKind::walk) each.if_any("text", move.text);
    each.if_any("opened", move.opened);
    each.if_any("by_player", move.by_player);
    each.if_any("dice", move.dice);
    each.if_any("typed", move.typed);
    each.if_any("title", move.stocked.title);
    each.if_any("scenery", move.stocked.scenery);
    each.if_any("chambers", move.stocked.rooms);
    each.if_any("doors", move.stocked.locks);
    each.if_any("adventure", move.stocked.adventure);
    each.if_any("levels", move.stocked.rerolled_levels);
    each.if_any("for", move.stocked.fitted_to);
}

void members(auto& each, Is<SaveContents> auto& save) {
    each("format", save.format);
    each("seed", save.setup.seed);
    each("index", save.setup.index);
    each("faces", save.setup.faces);
    each("lang", save.setup.language);
    each("stock", save.setup.stock);
    each("tables", save.setup.tables);
    each.if_any("theme", save.setup.theme);
    each.if_any("sheet", save.setup.sheet);
    each.if_any("folder", save.setup.folder);
    each("options", save.options);
    each("moves", save.moves);
    each("check", save.check);
}

namespace {

constexpr Phrase advice = phrase("load another copy of the save; this one is left as it is");

/// A digest of the layout, which shows a changed die or option that would still replay.
std::string layout_check(const Crawl& crawl) {
    std::uint64_t key = 0;
    const auto add = [&](auto... numbers) { key = stream_of(key, numbers...).key; };
    for (const Level* layout : crawl.layouts()) {
        const Level& level = *layout;
        for (const Block& block : level.blocks) {
            add(block.at.x, block.at.y, block.open[0], block.open[1], block.open[2], block.open[3],
                block.chamber.value_or(0));
        }
        for (const Door& door : level.doors) add(door.edge.at.x, door.edge.at.y, door.edge.side, door.opens);
        for (const Stair& stair : level.stairs) add(stair.at.x, stair.at.y, stair.to);
    }
    return formatted("{:016x}", key);
}

template <class Value>
std::string json_of(const Value& value, std::size_t depth) {
    const std::string compact = text_written_by([&](Buffer& out) {
        Json json(out);
        MemberWriter(json, value.user_keys).write(value);
    });
    return indented_json(compact, depth);
}

}  // namespace

std::string SaveWriter::text(const CrawlSetup& setup, const Crawl& crawl) {
    const std::vector<Move>& moves = crawl.moves();
    // A crawl never has the same serial twice, and renumbers all its moves if it loses one before the end.
    while (!written_.empty() &&
           (written_.size() > moves.size() || written_.back().serial != moves[written_.size() - 1].serial))
        written_.pop_back();
    moves_text_.resize(written_.empty() ? 0 : written_.back().end);
    for (const Move& move : std::span(moves).subspan(written_.size())) {
        moves_text_.append(written_.empty() ? "\n  " : ",\n  ").append(json_of(move, 2));
        written_.push_back({move.serial, moves_text_.size()});
    }

    const SaveContents without_moves{newest_save_format,  setup,          crawl.options(), {},
                                     layout_check(crawl), setup.user_keys};
    std::string text = json_of(without_moves, 0) + '\n';
    constexpr std::string_view opening = "\n \"moves\": [";
    return text.insert(text.find(opening) + opening.size(), moves_text_ + "\n ");
}

SavedCrawl parse_save(std::string_view text, std::string_view name) {
    Tree json = parse_json(text, name, advice);
    const Tree* const format = json.find("format");
    if (format != nullptr && format->kind == Tree::Kind::whole_number &&
        parse_number<std::uint64_t>(format->text).value_or(0) > newest_save_format) {
        fail("{} has format {}, newer than the {} that this rpgtool reads; update rpgtool", name,
             format->text, newest_save_format);
    }
    if (json.find("levels") != nullptr && json.find("moves") == nullptr) {
        fail("{} is a dungeon's --json record, and not a save; roll it again with its seed and --save", name);
    }
    try {
        SaveContents save;
        MemberReader(json, "moves", save.user_keys).read(save);
        if (save.format < 1 || save.moves.empty()) fail("it has no known format, or no moves");
        // Format 2 has only the theme's name.
        if (Stocked& first = save.moves.front().stocked; first.scenery == Scenery::plain)
            first.scenery =
                scenery_of(first.adventure ? first.adventure->plot.theme : save.setup.theme.value_or(""));
        SavedCrawl saved{std::move(save.setup), Crawl(save.options, std::move(save.moves))};
        saved.setup.user_keys = std::move(save.user_keys);
        saved.setup.adventure = saved.crawl.plot() != nullptr;
        if (layout_check(saved.crawl) != save.check) {
            fail("its moves no longer give the dungeon that was saved");
        }
        return saved;
    } catch (const Error& error) {
        fail("{} is damaged, or is no saved dungeon ({}); {}", name, error.message(), advice);
    }
}

bool is_save(Files& files, const std::filesystem::path& path) {
    std::string bytes = files.peek(path, max_save_mebibytes << 20);
    std::erase(bytes, '\0');  // That is all that UTF-16 does to these keys.
    return std::ranges::all_of(spelled(R"("moves")", R"("format")", R"("faces")"),
                               [&](std::string_view key) { return bytes.find(key) != std::string::npos; });
}

}  // namespace rpgtool
