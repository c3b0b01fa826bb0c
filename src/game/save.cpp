#include "game/save.hpp"

#include <algorithm>

#include "rng/keys.hpp"
#include "text/json_reader.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr std::string_view advice = "load another copy of the save; this one is left as it is";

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

/// Puts each member into JSON. The same description of the file, below, serves for reading it.
class MemberWriter {
public:
    explicit MemberWriter(JsonValue& object) : object_(object) {}

    template <class Value>
    void operator()(const char* key, const Value& value) {
        object_[key] = json_of(value);
    }
    /// One that is left out when it has nothing to say.
    template <class Value>
    void if_any(const char* key, const Value& value) {
        if (JsonValue json = json_of(value); !json.empty() && json != JsonValue("")) {
            object_[key] = std::move(json);
        }
    }

    template <class Value>
    static JsonValue json_of(const Value& value);

private:
    JsonValue& object_;
};

/// Takes each member out of JSON, and refuses one that is missing or of the wrong kind.
class MemberReader {
public:
    explicit MemberReader(const JsonValue& object) : object_(object) {}

    template <class Value>
    void operator()(const char* key, Value& value) {
        if (!object_.contains(key)) fail("\"{}\" is missing", key);
        read(object_[key], value, key);
    }
    template <class Value>
    void if_any(const char* key, Value& value) {
        if (object_.contains(key)) read(object_[key], value, key);
    }

    template <class Value>
    static void read(const JsonValue& json, Value& value, const char* key);

private:
    const JsonValue& object_;
};

struct SaveFile {
    int format = dungeon_format;
    GameSetup setup;
    DungeonOptions options;
    std::vector<Move> moves;
    std::string check;
};

template <class Value, class Wanted>
concept Is = std::same_as<std::remove_const_t<Value>, Wanted>;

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

void members(auto& each, Is<Stocked::Room> auto& room) {
    each("level", room.level);
    each("chamber", room.chamber);
    each("kind", room.contents.kind);
    each("place", room.contents.place);
    each("impression", room.contents.impression);
    each("detail", room.contents.detail);
    each("treasure", room.contents.treasure);
    each.if_any("rows", room.contents.rows.by_part);
    each.if_any("threat", room.contents.threat);
}

void members(auto& each, Is<Stocked::Lock> auto& lock) {
    each("level", lock.level);
    each("door", lock.door);
    each("is", lock.fastening);
}

void members(auto& each, Is<Move> auto& move) {
    each("do", move.action);
    if (move.action == Action::explore) each("exit", move.exit);
    if (move.action == Action::piece) each("piece", move.piece);
    if (move.action == Action::note) each("text", move.text);
    each.if_any("dice", move.dice);
    each.if_any("typed", move.typed);
    each.if_any("title", move.stocked.title);
    each.if_any("chambers", move.stocked.rooms);
    each.if_any("doors", move.stocked.locks);
}

void members(auto& each, Is<SaveFile> auto& save) {
    each("format", save.format);
    each("seed", save.setup.seed);
    each("index", save.setup.index);
    each("faces", save.setup.faces);
    each("lang", save.setup.language);
    each("stock", save.setup.stock);
    each("tables", save.setup.tables);
    each.if_any("theme", save.setup.theme);
    each("options", save.options);
    each("moves", save.moves);
    each("check", save.check);
}

template <class Value>
JsonValue MemberWriter::json_of(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return name_of(value);
    } else if constexpr (std::is_same_v<Value, RealDice>) {
        return text_of(value);
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
        return value;
    } else if constexpr (requires { value.has_value(); }) {
        return value ? json_of(*value) : JsonValue();
    } else if constexpr (requires { value.size(); }) {
        JsonValue array = JsonValue::array();
        for (const auto& element : value) array.push_back(json_of(element));
        return array;
    } else {
        JsonValue object;
        MemberWriter each(object);
        members(each, value);
        return object;
    }
}

template <class Value>
void MemberReader::read(const JsonValue& json, Value& value, const char* key) {
    const auto expect = [&](bool sound) {
        if (!sound) fail("\"{}\" does not hold what it should", key);
    };
    if constexpr (std::is_enum_v<Value>) {
        expect(json.is_string());
        value = value_named<Value>(json.get<std::string>(), key);
    } else if constexpr (std::is_same_v<Value, RealDice>) {
        expect(json.is_string());
        value = real_dice_from(json.get<std::string>());
    } else if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, std::string>) {
        expect(json.type() == JsonValue(value).type());
        value = json.get<Value>();
    } else if constexpr (std::is_integral_v<Value>) {
        expect(json.is_number_unsigned() && std::in_range<Value>(json.get<std::uint64_t>()));
        value = json.get<Value>();
    } else if constexpr (requires { value.has_value(); }) {
        if (!json.is_null()) read(json, value.emplace(), key);
    } else if constexpr (requires { value.size(); }) {
        if constexpr (requires { value.resize(0); }) value.resize(json.size());
        expect(json.is_array() && json.size() == value.size());
        for (std::size_t i = 0; i < value.size(); ++i) read(json[i], value[i], key);
    } else {
        expect(json.is_object());
        MemberReader each(json);
        members(each, value);
    }
}

template <class Value>
std::string indented_json(const Value& value) {
    return MemberWriter::json_of(value).dump(1, ' ', false, JsonValue::error_handler_t::replace);
}

}  // namespace

std::string SaveWriter::text(const GameSetup& setup, const Game& game) {
    const std::vector<Move>& moves = game.moves();
    moves_.resize(moves.size());
    std::string all_moves = "\n \"moves\": [";
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves_[i].serial != moves[i].serial) {
            moves_[i] = {moves[i].serial, replaced("\n" + indented_json(moves[i]), "\n", "\n  ")};
        }
        all_moves.append(i > 0 ? "," : "").append(moves_[i].text);
    }
    const SaveFile rest{dungeon_format, setup, game.options(), {}, layout_check(game)};
    return replaced(indented_json(rest) + '\n', "\n \"moves\": []", all_moves + "\n ]");
}

SavedGame parse_save(std::string_view text, std::string_view name) {
    const JsonValue json = parse_json(text, name, advice);
    const auto format = json.find("format");
    if (format != json.end() && format->is_number_integer() && *format > dungeon_format) {
        fail("{} has format {}, newer than the {} that this rpgtool reads; update rpgtool", name,
             format->dump(), dungeon_format);
    }
    if (json.contains("levels") && !json.contains("moves")) {
        fail("{} is a dungeon's --json record, and not a save; roll it again with its seed and --save", name);
    }
    try {
        SaveFile save;
        MemberReader::read(json, save, "the file");
        if (save.format != dungeon_format || save.moves.empty()) fail("it has no known format, or no moves");
        SavedGame saved{std::move(save.setup), Game(save.options, std::move(save.moves))};
        if (layout_check(saved.game) != save.check) {
            fail("its moves no longer give the dungeon that was saved");
        }
        return saved;
    } catch (const InputError& error) {
        fail("{} is damaged, or is no saved dungeon ({}); {}", name, error.what(), advice);
    }
}

bool is_save(Files& files, const std::filesystem::path& path) {
    std::string bytes = files.peek(path, max_save_mebibytes << 20);
    std::erase(bytes, '\0');  // That is all that UTF-16 does to these keys.
    return std::ranges::all_of(spelled(R"("moves")", R"("format")", R"("faces")"),
                               [&](std::string_view key) { return bytes.find(key) != std::string::npos; });
}

}  // namespace rpgtool
