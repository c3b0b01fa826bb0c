#include "render/npc.hpp"

namespace rpgtool {
namespace {

/// YAML takes short words such as "no" and "on" for true and false.
bool needs_no_quotes(const std::string& key) {
    const bool is_word =
        is_letter(key[0]) && std::ranges::all_of(key, [](char c) { return is_letter(c) || c == '_'; });
    return is_word && key.size() > 3 &&
           std::ranges::count(spelled("null", "true", "false"), folded(key)) == 0;
}

/// A JSON string is also a YAML string, whatever it holds.
template <class Value>
void write_property(Buffer& out, const std::string& key, const Value& value) {
    if (needs_no_quotes(key)) {
        out << key;
    } else {
        Json(out).value(key);
    }
    Json(out << ": ").value(value);
    out << '\n';
}

}  // namespace

void NpcWriter::write(const Page& page, const Npc& npc, const Provenance& provenance) const {
    const auto printed = [&] {
        Document document{
            {}, layout_.title.empty() ? page.tr("Characters") : layout_.title, provenance.first};
        Section& section = document.sections.emplace_back(card(npc));
        section.source = seed_line(language_, provenance);
        // With --explain, the gap goes above the card's dice instead.
        section.set_apart = !provenance.first && provenance.recorder == nullptr;
        page.write(document);
    };
    const auto record = [&](Json& json) {
        write_members(json, npc);
        write_provenance(json, provenance);
    };
    page.offer({
        .document = printed,
        .json = record,
        .rows = [&] { write_csv(page, npc, provenance); },
        .values = [&] { page.out << printable(npc.name) << '\n'; },
    });
}

Section NpcWriter::card(const Npc& npc) const {
    Heading heading{npc.name};
    std::vector<std::string> subtitle;
    for (const std::size_t i : layout_.subtitle) {
        if (npc.texts[i].empty()) continue;
        subtitle.push_back(i < layout_.number_count() ? layout_.label(i, language_) + " " + npc.texts[i]
                                                      : npc.texts[i]);
    }
    if (!subtitle.empty()) heading.subtitle = joined(subtitle, " · ");

    Facts attributes{FactsLayout::scores, {}};
    Facts derived{FactsLayout::tracks, {}};
    Facts fields{FactsLayout::list, {}};
    for (std::size_t i = 0; i < layout_.items.size(); ++i) {
        if (i == layout_.name || npc.texts[i].empty() || std::ranges::count(layout_.subtitle, i) > 0)
            continue;
        const bool is_track = i < layout_.number_count() && std::ranges::count(layout_.tracks, i) > 0;
        const std::string label = layout_.label(i, language_);
        const Fact fact = with_boxes({label, npc.texts[i]}, is_track ? npc.numbers[i] : 0);
        if (i < layout_.attribute_count) {
            attributes.facts.push_back(fact);
        } else if (i < layout_.number_count()) {
            derived.facts.push_back(fact);
        } else {
            fields.facts.push_back(fact);
        }
    }
    if (npc.tie)
        fields.facts.push_back({std::string(phrase_in("between people", "Tie")(language_)), npc.tie->text});
    return {SectionKind::card,
            std::move(heading),
            {std::move(attributes), std::move(derived), std::move(fields)}};
}

[[gnu::flatten]] void NpcWriter::write_members(Json& json, const Npc& npc) const {
    const auto numbers = [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i) {
            if (!npc.texts[i].empty()) json.key(keys_[i]).value(npc.numbers[i]);
        }
    };
    json.key("name").value(npc.name);
    json.key("method").value(method_);
    json.key("attributes").object([&] { numbers(0, layout_.attribute_count); });
    json.key("derived").object([&] { numbers(layout_.attribute_count, npc.numbers.size()); });
    json.key("fields").object([&] {
        for (std::size_t i = npc.numbers.size(); i < npc.texts.size(); ++i) {
            if (i != layout_.name) json.key(keys_[i]).text(npc.texts[i]);
        }
    });
    if (npc.tie) {
        json.key("tie").object([&] {
            json.key("to").value(npc.tie->to);
            json.key("name").value(npc.tie->name);
            json.key("text").text(npc.tie->text);
        });
    }
}

void NpcWriter::write_csv(const Page& page, const Npc& npc, const Provenance& provenance) const {
    CsvRow row(page, provenance.first);
    row.add("name", npc.name);
    row.add("method", method_);
    for (std::size_t i = 0; i < npc.texts.size(); ++i) {
        if (i != layout_.name) row.add_named(layout_.items[i].key, npc.texts[i]);
    }
    if (layout_.has_ties) {
        row.add("tie_to", npc.tie ? npc.tie->to : std::nullopt);
        row.add("tie_name", npc.tie ? npc.tie->name : "");
        row.add("tie_text", npc.tie ? npc.tie->text : "");
    }
    add_provenance(row, provenance);
    row.write();
}

std::string NpcWriter::note(const Npc& npc, const Provenance& provenance) const {
    std::vector<std::string_view> ours{"name", "seed", "index"};
    if (layout_.has_ties) ours.insert(ours.end(), {"tie_to", "tie_name", "tie_text"});
    const std::vector<std::string> keys = without_clashes(ours, layout_.keys());
    return text_written_by([&](Buffer& out) {
        out << "---\n";
        write_property(out, "name", npc.name);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (i == layout_.name) continue;
            if (i >= npc.numbers.size()) {
                write_property(out, keys[i], on_one_line(npc.texts[i]));
            } else if (!npc.texts[i].empty()) {
                write_property(out, keys[i], npc.numbers[i]);
            }
        }
        if (npc.tie) {
            write_property(out, "tie_to", npc.tie->to);
            write_property(out, "tie_name", npc.tie->name);
            write_property(out, "tie_text", on_one_line(npc.tie->text));
        }
        write_property(out, "seed", provenance.seed);
        write_property(out, "index", provenance.index);
        out << "---\n\n";
        Document document{{card(npc)}};
        document.sections[0].kind = SectionKind::sheet;
        Page(out, Format::markdown, language_).write(document);
    });
}

}  // namespace rpgtool
