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

template <class Value>
std::string json_of(const Value& value, std::size_t depth) {
    const std::string compact = text_written_by([&](Buffer& out) {
        Json json(out);
        MemberWriter(json, value.user_keys).write(value);
    });
    return indented_json(compact, depth);
}

bool is_newer_format(const Tree& format) {
    return format.kind == Tree::Kind::whole_number &&
           parse_number<std::uint64_t>(format.text).value_or(0) > newest_save_format;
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
        moves_text_.append(written_.empty() ? "\n  " : ",\n  ").append(json_of(move, 2));
        written_.push_back({move.serial, moves_text_.size()});
    }

    const SaveContents without_moves{newest_save_format, setup,          game.options(), {},
                                     layout_check(game), setup.user_keys};
    std::string text = json_of(without_moves, 0) + '\n';
    constexpr std::string_view opening = "\n \"moves\": [";
    return text.insert(text.find(opening) + opening.size(), moves_text_ + "\n ");
}

SavedGame parse_save(std::string_view text, std::string_view name) {
    Tree json = parse_json(text, name, advice);
    if (const Tree* const format = json.find("format"); format != nullptr && is_newer_format(*format)) {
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
        SavedGame saved{std::move(save.setup), Game(save.options, std::move(save.moves))};
        saved.setup.user_keys = std::move(save.user_keys);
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
