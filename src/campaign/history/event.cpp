#include "campaign/history/history.hpp"
#include "tree/json_writer.hpp"

namespace rpgtool {
namespace {

/// In the order of Event::What.
constexpr auto event_names = spelled("change", "bookkeeping", "move", "undo", "note", "clock");

/// Such as "1f2e-9a0-0-77c1": the values, the neighbours, whether there is a twin, and perhaps the column.
std::string fingerprint_text(const Target& target) {
    const auto [values, neighbours, has_twin] = target.fingerprint;
    return formatted("{:x}-{:x}-{:d}{}", values, neighbours, has_twin,
                     target.column ? formatted("-{:x}", *target.column) : "");
}

void read_fingerprint(std::string_view text, Target& target) {
    std::array<std::uint32_t, 4> parts{};
    std::size_t count = 0;
    for (; count < parts.size() && !text.empty(); ++count) {
        std::from_chars(text.data(), text.data() + text.size(), parts.at(count), 16);
        text.remove_prefix(std::min(text.find('-'), text.size() - 1) + 1);
    }
    if (count >= 3) target.fingerprint = {parts[0], parts[1], parts[2] != 0};
    if (count >= 4) target.column = parts[3];
}

void write_target(Json& json, const Target& target) {
    json.key("name").value(target.name);
    if (!target.key.empty()) json.key("key").value(target.key);
    if (target.file.empty()) return;
    json.key("file").value(target.file);
    if (target.file != file_of_copies) json.key("fingerprint").value(fingerprint_text(target));
}

Target target_from(const Tree& record, const TreeReader& in) {
    Target target{in.text_of(in.member(record, "name"))};
    if (const Tree* const key = record.find("key")) target.key = in.text_of(*key);
    if (const Tree* const file = record.find("file")) target.file = in.text_of(*file);
    if (const Tree* const fingerprint = record.find("fingerprint"))
        read_fingerprint(in.text_of(*fingerprint), target);
    return target;
}

bool needs_its_number(const Change& change) {
    return change.has_number() || change.act == Act::mark || change.act == Act::join;
}

void write_change(Json& json, const Change& change) {
    json.key("do").value(change.act);
    write_target(json, change.target);
    if (needs_its_number(change)) json.key("number").value(change.number);
    if (const std::optional<Until>& until = change.until) {
        json.key("until").object([&] {
            json.named(until->edge == TurnEdge::start ? "start" : "end").value(until->fighter);
            json.key("round").value(until->round);
        });
    }
    if (change.min) json.key("min").value(change.min);
    if (!change.text.empty()) json.key("text").value(change.text);
    if (change.renamed_to) json.key("to").object([&] { write_target(json, *change.renamed_to); });
    if (change.act != Act::add) return;
    json.key("values").object([&] {
        for (const Value& value : change.values) {
            if (value.score() != nullptr) json.named(value.label()).value(value.score()->start);
            if (value.words()) json.named(value.label()).value(value.words());
        }
    });
    const auto has_a_label = [](const Value& value) {
        return !value.name->also.empty() && value.name->also.front() != value.filed_key();
    };
    if (std::ranges::none_of(change.values, has_a_label)) return;
    json.key("also").object([&] {
        for (const Value& value : change.values) {
            if (has_a_label(value)) json.named(value.label()).value(value.name->also.front());
        }
    });
}

Change change_from(const Tree& record, const TreeReader& in) {
    Change change;
    const std::string& act = in.text_of(in.member(record, "do"));
    change.act = in.at(record, [&] { return value_named<Act>(act, phrase("change")); });
    change.target = target_from(record, in);
    if (change.has_number() || change.has_words() || change.act == Act::mark)
        change.target.key = in.text_of(in.member(record, "key"));
    if (needs_its_number(change)) change.number = in.number_of(in.member(record, "number"));
    if (const Tree* const until = record.find("until")) {
        const bool is_at_start = until->find("start") != nullptr;
        change.until = {
            static_cast<std::size_t>(in.count_of(in.member(*until, is_at_start ? "start" : "end"))),
            is_at_start ? TurnEdge::start : TurnEdge::end, in.count_of(in.member(*until, "round"))};
    }
    if (const Tree* const min = record.find("min")) change.min = in.number_of(*min);
    if (const Tree* const text = record.find("text")) change.text = in.text_of(*text);
    if (change.act == Act::rename)
        change.renamed_to = std::make_shared<const Target>(target_from(in.member(record, "to"), in));
    in.for_each_member(record, "values", [&](const Tree& value) {
        if (value.kind == Tree::Kind::text) {
            change.values.emplace_back(value.key, value.text);
        } else {
            change.values.emplace_back(value.key, Score{in.number_of(value), in.number_of(value)});
        }
    });
    in.for_each_member(record, "also", [&](const Tree& label) {
        const auto value = std::ranges::find(change.values, label.key, &Value::label);
        if (value != change.values.end())
            value->name = std::make_shared<const ValueName>(
                ValueName{label.key, value->key(), "", {in.text_of(label)}});
    });
    return change;
}

std::vector<Change> changes_from(const Tree& record, const TreeReader& in) {
    std::vector<Change> changes;
    for (const Tree& change : in.member(record, "changes").items) changes.push_back(change_from(change, in));
    return changes;
}

PeopleChanged people_changed_from(const Tree& record, const TreeReader& in) {
    PeopleChanged changed{changes_from(record, in)};
    if (const Tree* const action = record.find("action")) changed.action = in.text_of(*action);
    in.for_each_text(record, "shown", [&](const std::string& line) { changed.shown.push_back(line); });
    if (const Tree* const revealed = record.find("revealed")) {
        for (const Tree& fighter : revealed->items)
            changed.revealed.push_back(static_cast<std::size_t>(in.count_of(fighter)));
    }
    changed.goes_with_a_move = record.find("with_move") != nullptr;
    if (const Tree* const part = record.find("turn"))
        changed.of_the_turn =
            in.at(*part, [&] { return value_named<PartOfTurn>(in.text_of(*part), phrase("change")); });
    if (const Tree* const step = record.find("fight"))
        changed.step = std::make_shared<const FightStep>(fight_step_from(*step, in));
    return changed;
}

void write_members(Json& json, const Bookkeeping& kept) {
    json.key("changes").objects(kept.changes, [&](const Change& change) { write_change(json, change); });
}

void write_members(Json& json, const PeopleChanged& changed) {
    if (!changed.action.empty()) json.key("action").value(changed.action);
    json.key("changes").objects(changed.changes, [&](const Change& change) { write_change(json, change); });
    if (!changed.shown.empty()) json.key("shown").value(changed.shown);
    if (!changed.revealed.empty()) json.key("revealed").value(changed.revealed);
    if (changed.of_the_turn != PartOfTurn::none) json.key("turn").value(changed.of_the_turn);
    if (changed.goes_with_a_move) json.key("with_move").value(true);
    if (changed.step) json.key("fight").object([&] { write_fight_step(json, *changed.step); });
}

void write_members(Json& json, const DungeonChanged& moved) {
    json.key("save").value(moved.save);
    json.key("move").value(moved.move);
    if (!moved.note.empty()) json.key("text").value(moved.note);
    if (!moved.title.empty()) json.key("title").value(moved.title);
    if (moved.level > 0) json.key("level").value(moved.level);
    if (moved.chamber > 0) json.key("chamber").value(moved.chamber);
}

void write_members(Json& json, const Undo& undo) {
    json.key("undo").value(undo.event);
}

void write_members(Json& json, const Noted& noted) {
    json.key("text").value(noted.text);
}

void write_members(Json& json, const ClockChanged& clock) {
    json.key("do").value(clock.kind);
    json.key("name").value(clock.name);
    json.key("number").value(clock.number);
    if (clock.is_open) json.key("open").value(true);
}

}  // namespace

std::string json_of(const Event& event) {
    return text_written_by([&](Buffer& out) {
        write_json_line(out, [&](Json& json) {
            json.key("format").value(ledger_format);
            json.key("id").value(event.id);
            json.key("time").value(event.time);
            json.key("event").value(event_names.at(event.what.index()));
            std::visit([&](const auto& what) { write_members(json, what); }, event.what);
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
    const auto number = [&](std::string_view key) { return in.number_of(in.member(record, key)); };
    const auto text_if_any = [&](std::string_view key) {
        return record.find(key) != nullptr ? text(key) : "";
    };
    const auto count_if_any = [&](std::string_view key) {
        return record.find(key) != nullptr ? static_cast<int>(number(key)) : 0;
    };
    Event event{text("id"), text("time")};
    const std::string& name = in.text_of(in.member(record, "event"));
    if (std::ranges::count(event_names, name) == 0)
        in.refuse(record, message("unknown {} '{}'; {}", phrase("event"), shortened(name),
                                  suggestion(name, event_names)));
    if (name == "change") event.what = people_changed_from(record, in);
    if (name == "bookkeeping") event.what = Bookkeeping{changes_from(record, in)};
    if (name == "undo") event.what = Undo{text("undo")};
    if (name == "note") event.what = Noted{text("text")};
    if (name == "move")
        event.what = DungeonChanged{text("save"),          static_cast<std::size_t>(number("move")),
                                    text_if_any("text"),   text_if_any("title"),
                                    count_if_any("level"), count_if_any("chamber")};
    if (name == "clock") {
        const auto kind =
            in.at(record, [&] { return value_named<ClockChanged::Kind>(text("do"), phrase("change")); });
        event.what = ClockChanged{kind, text("name"), number("number"), record.find("open") != nullptr};
    }
    return event;
}

}  // namespace rpgtool
