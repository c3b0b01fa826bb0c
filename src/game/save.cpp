#include "game/save.hpp"

#include <algorithm>

#include "game/save_members.hpp"
#include "rng/keys.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr Phrase advice = phrase("load another copy of the save; this one is left as it is");

/// A digest of the layout, which shows a changed die or option that would still replay.
std::string layout_check(const Game& game) {
    std::uint64_t key = 0;
    const auto add = [&](auto... numbers) { key = stream_of(key, numbers...).key; };
    for (const Level* layout : game.layouts()) {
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

/// Whether format 1 has no way to say it. A save that needs nothing newer still opens in the first release.
bool needs_format_2(const Move& move) {
    const auto is_rerolled = [](const Stocked::Room& room) { return room.contents.rerolls > 0; };
    return move.action >= Action::enter || move.stocked.adventure ||
           std::ranges::any_of(move.stocked.rooms, is_rerolled);
}

template <class Value>
std::string indented_json(const Value& value) {
    return MemberWriter::json_of(value).dump(1, ' ', false, JsonValue::error_handler_t::replace);
}

}  // namespace

std::string SaveWriter::text(const GameSetup& setup, const Game& game) {
    const std::vector<Move>& moves = game.moves();
    // A game only loses moves at its end, and never has the same serial twice.
    while (!written_.empty() &&
           (written_.size() > moves.size() || written_.back().serial != moves[written_.size() - 1].serial))
        written_.pop_back();
    moves_text_.resize(written_.empty() ? 0 : written_.back().end);
    for (const Move& move : std::span(moves).subspan(written_.size())) {
        moves_text_.append(written_.empty() ? "" : ",")
            .append(replaced("\n" + indented_json(move), "\n", "\n  "));
        const bool is_newer = needs_format_2(move) || (!written_.empty() && written_.back().needs_format_2);
        written_.push_back({move.serial, moves_text_.size(), is_newer});
    }

    const bool is_newer =
        setup.theme || game.options().chambers || (!written_.empty() && written_.back().needs_format_2);
    std::string text =
        indented_json(SaveFile{is_newer ? 2 : 1, setup, game.options(), {}, layout_check(game)}) + '\n';
    constexpr std::string_view opening = "\n \"moves\": [";
    return text.insert(text.find(opening) + opening.size(), moves_text_ + "\n ");
}

SavedGame parse_save(std::string_view text, std::string_view name) {
    const JsonValue json = parse_json(text, name, advice);
    const auto format = json.find("format");
    if (format != json.end() && format->is_number_integer() && *format > newest_save_format) {
        fail("{} has format {}, newer than the {} that this rpgtool reads; update rpgtool", name,
             format->dump(), newest_save_format);
    }
    if (json.contains("levels") && !json.contains("moves")) {
        fail("{} is a dungeon's --json record, and not a save; roll it again with its seed and --save", name);
    }
    try {
        SaveFile save;
        MemberReader::read(json, save, "moves");
        if (save.format < 1 || save.moves.empty()) fail("it has no known format, or no moves");
        SavedGame saved{std::move(save.setup), Game(save.options, std::move(save.moves))};
        saved.setup.adventure = saved.game.plot() != nullptr;
        if (layout_check(saved.game) != save.check) {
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
