#include "campaign/history/history.hpp"
#include "tree/json_writer.hpp"

namespace rpgtool {
namespace {

/// In the order of Event::What.
constexpr auto event_names = spelled("change", "bookkeeping", "move", "undo");

/// Such as "1f2e-9a0-0-77c1": the values, the neighbours, whether there is a twin, and perhaps the column.
std::string fingerprint_text(const Target& target) {
    const auto [values, neighbours, has_twin] = target.fingerprint;
    return formatted("{:x}-{:x}-{:d}{}", values, neighbours, has_twin,
                     target.column ? formatted("-{:x}", *target.column) : "");
}

void read_fingerprint(std::string_view text, Target& target) {
    std::vector<std::uint32_t> parts;
    for (const std::string_view part : split(text, "-"))
        std::from_chars(part.data(), part.data() + part.size(), parts.emplace_back(), 16);
    if (parts.size() >= 3) target.fingerprint = {parts[0], parts[1], parts[2] != 0};
    if (parts.size() >= 4) target.column = parts[3];
}

void write_target(Json& json, const Target& target) {
    json.key("name").value(target.name);
    if (!target.key.empty()) json.key("key").value(target.key);
    if (target.file.empty()) return;
    json.key("file").value(target.file);
    json.key("fingerprint").value(fingerprint_text(target));
}

Target target_from(const Tree& record, const TreeReader& in) {
    Target target{in.text_of(in.member(record, "name"))};
    if (const Tree* const key = record.find("key")) target.key = in.text_of(*key);
    if (const Tree* const file = record.find("file")) target.file = in.text_of(*file);
    if (const Tree* const fingerprint = record.find("fingerprint"))
        read_fingerprint(in.text_of(*fingerprint), target);
    return target;
}

void write_change(Json& json, const Change& change) {
    json.key("do").value(change.act);
    write_target(json, change.target);
    if (change.has_number()) json.key("number").value(change.number);
    if (change.renamed_to) json.key("to").object([&] { write_target(json, *change.renamed_to); });
    if (change.act != Act::add) return;
    json.key("values").object([&] {
        for (const Value& value : change.values) {
            if (value.score() != nullptr) json.named(value.label()).value(value.score()->start);
            if (value.words()) json.named(value.label()).value(value.words());
        }
    });
}

Change change_from(const Tree& record, const TreeReader& in) {
    Change change;
    const std::string& act = in.text_of(in.member(record, "do"));
    change.act = in.at(record, [&] { return value_named<Act>(act, phrase("change")); });
    change.target = target_from(record, in);
    if (change.has_number()) {
        change.target.key = in.text_of(in.member(record, "key"));
        change.number = in.number_of(in.member(record, "number"));
    }
    if (change.act == Act::rename)
        change.renamed_to = std::make_shared<const Target>(target_from(in.member(record, "to"), in));
    in.for_each_member(record, "values", [&](const Tree& value) {
        if (value.kind == Tree::Kind::text) {
            change.values.emplace_back(value.key, value.text);
        } else {
            change.values.emplace_back(value.key, Score{in.number_of(value), in.number_of(value)});
        }
    });
    return change;
}

std::vector<Change> changes_from(const Tree& record, const TreeReader& in) {
    std::vector<Change> changes;
    for (const Tree& change : in.member(record, "changes").items) changes.push_back(change_from(change, in));
    return changes;
}

}  // namespace

std::string json_of(const Event& event) {
    return text_written_by([&](Buffer& out) {
        write_json_line(out, [&](Json& json) {
            json.key("format").value(ledger_format);
            json.key("id").value(event.id);
            json.key("time").value(event.time);
            json.key("event").value(event_names.at(event.what.index()));
            if (const auto* const undo = std::get_if<Undo>(&event.what)) {
                json.key("undo").value(undo->event);
            } else if (const auto* const moved = std::get_if<DungeonChanged>(&event.what)) {
                json.key("save").value(moved->save);
                json.key("move").value(moved->move);
            } else {
                json.key("changes").objects(event.changes(),
                                            [&](const Change& change) { write_change(json, change); });
            }
        });
    });
}

Event event_from(const Tree& record, const TreeReader& in) {
    in.check_format(record, phrase("ledger"), ledger_format);
    if (in.number_of(in.member(record, "format")) == 1) {
        if (record.find("undo") != nullptr) return {.what = Undo{}};
        return {.what = PeopleChanged{changes_from(record, in)}};
    }

    const auto text = [&](std::string_view key) { return in.text_of(in.member(record, key)); };
    Event event{text("id"), text("time")};
    const std::string_view name = event_names.at(
        in.at(record, [&] { return position_of(text("event"), event_names, phrase("event")); }));
    if (name == "change") event.what = PeopleChanged{changes_from(record, in)};
    if (name == "bookkeeping") event.what = Bookkeeping{changes_from(record, in)};
    if (name == "undo") event.what = Undo{text("undo")};
    if (name == "move")
        event.what =
            DungeonChanged{text("save"), static_cast<std::size_t>(in.number_of(in.member(record, "move")))};
    return event;
}

}  // namespace rpgtool
