#include "npc/npc.hpp"

#include "attrs/method.hpp"
#include "rng/keys.hpp"
#include "table/draw.hpp"
#include "text/strings.hpp"

// Rolls a sheet's items, around those that the user has set or wants rolled again.

namespace rpgtool {
namespace {

constexpr int most_tries = 20;  // A different result may be impossible.
constexpr Phrase rolled_again = phrase("rolled again, as asked");

/// Rolls from the item's stream, and then again as often as was asked, each time until the result changes.
template <class Roll>
auto rolled(Rng& rng, Stream stream, int rerolls, Roll roll) {
    rng.select(stream);
    auto value = roll();
    for (int reroll = 1; reroll <= rerolls; ++reroll) {
        rng.note(rolled_again);
        rng.select(stream_of(stream.key, reroll));
        const auto before = value;
        for (int tries = 0; tries < most_tries && value == before; ++tries) value = roll();
    }
    return value;
}

}  // namespace

NpcRoller::NpcRoller(const Sheet& sheet, const NpcChoices& choices)
    : sheet_(sheet),
      method_(choices.method.value_or(sheet.method)),
      attributes_{key_of("attributes")},
      given_(sheet.defaults) {
    if (choices.method && !sheet.system) {
        fail("this sheet has dice for each attribute, so there is no method to choose; leave it out");
    }
    for (const SheetItem& item : sheet.items) item_choices_.push_back({key_of(item.key)});
    for (const auto& [field, value] : choices.fixed) fix(field, value);
    for (const auto& [field, value] : choices.cast) {
        if (is_an_item(field)) item_choices_[item_named(field)].fixed.reset();
        fix(field, value);
    }
    for (const auto& [field, value] : choices.cast) {
        if (is_an_item(field)) agree_with(item_named(field), value);
    }
    for (const std::string& field : choices.rerolled) reroll(field);
    if (sheet.system) prepare_free_attributes();
}

std::size_t NpcRoller::item_named(const std::string& typed) const {
    const std::vector<std::string> keys = sheet_.keys();
    if (const auto found = find_name(typed, keys)) return *found;
    for (const Language language : all_values<Language>()) {
        std::vector<std::string> labels;
        for (std::size_t i = 0; i < keys.size(); ++i) labels.push_back(sheet_.label(i, language));
        if (const auto found = find_name(typed, labels)) return *found;
    }
    fail("the sheet has no field '{}'; {}", shortened(typed), suggestion(typed, keys));
}

void NpcRoller::fix(const std::string& field, const std::string& value) {
    if (folded(field) == "name" && trimmed(value).empty()) {
        fail("the name is set to nothing; give one, as in name=Marta");
    }
    if (folded(field) == "attributes") {
        fail("attributes are set one at a time, as in {}=3", sheet_.items.front().key);
    }
    if (folded(field) == "name" && !sheet_.name) {
        fixed_name_ = value;
        return;
    }
    if (std::ranges::count(sheet_.given, field) > 0) {
        given_.emplace_back(field, value);
        return warn_if_unused(given_.back());
    }
    const std::size_t item = item_named(field);
    ItemChoice& choice = item_choices_[item];
    if (choice.fixed) fail("'{}' is set twice; set it once", field);
    choice.fixed = value;
    if (item < sheet_.number_count()) {
        const auto number = parse_signed(value);
        if (!number) {
            fail("{} is a number, and '{}' is not one; give a whole number", sheet_.items[item].key,
                 shortened(value));
        }
        choice.fixed_number = *number;
    }
    warn_if_unused({sheet_.items[item].key, value});
    if (item < sheet_.number_count()) return;
    if (const auto* const assignment = sole<Assign>(sheet_.pieces_of(item)))
        warn_if_unused({assignment->key, value});
}

void NpcRoller::warn_if_unused(const Setting& setting) {
    for (const Field& field : sheet_.fields) {
        if (std::optional<Message> warning = unused_setting_warning(field.entry.pieces, setting))
            return warnings_.push_back(std::move(*warning));
    }
}

bool NpcRoller::is_an_item(const std::string& field) const {
    return std::ranges::count(sheet_.given, field) == 0 && (sheet_.name || folded(field) != "name");
}

/// A "ferreiro" is in the column "ele/dele" alone, so those are his pronouns.
void NpcRoller::agree_with(std::size_t item, const std::string& value) {
    if (item < sheet_.number_count()) return;
    const auto* const use = sole<ColumnByValue>(sheet_.pieces_of(item));
    if (use == nullptr || !use->value.field || *use->value.field < sheet_.number_count()) return;
    std::vector<std::string> fitting;
    for (std::size_t column = 0; column < use->table->columns.size(); ++column) {
        if (row_with_text({use->table, column}, value)) fitting.push_back(use->table->columns[column]);
    }
    std::optional<std::string>& agreeing = item_choices_[*use->value.field].fixed;
    if (agreeing) return;
    if (fitting.size() == 1 && folded(fitting[0]) != "other") agreeing = fitting[0];
    if (fitting.empty() && item != sheet_.name) {
        warnings_.push_back(message("'{0}' is not in '{1}', so it may not agree with the {2}; cast those too",
                                    shortened(value), use->table->name, sheet_.items[*use->value.field].key));
    }
}

void NpcRoller::reroll(const std::string& field) {
    if (folded(field) == "attributes") {
        ++attributes_.rerolls;
        return;
    }
    if (folded(field) == "tie" && !find_name(field, sheet_.keys())) {
        if (!sheet_.has_ties) fail("there is no tie to roll again; add --ties");
        ++tie_rerolls_;
        return;
    }
    const std::size_t item = item_named(field);
    const bool derived = item >= sheet_.attribute_count && item < sheet_.number_count();
    if (derived && !sheet_.derived[item - sheet_.attribute_count].rolls()) {
        fail("{} follows from the attributes, and has no dice of its own; reroll 'attributes'",
             sheet_.items[item].key);
    }
    if (item >= sheet_.number_count()) {
        const auto is_settled = [](const Piece& piece) {
            return piece.as<std::string>() || piece.as<VariableRef>();
        };
        if (std::ranges::all_of(sheet_.pieces_of(item), is_settled)) {
            warnings_.push_back(message("{} has no dice of its own, so it stays; reroll what it follows from",
                                        sheet_.items[item].key));
        }
    }
    ++item_choices_[item].rerolls;
}

void NpcRoller::prepare_free_attributes() {
    const AttributeSystem& whole = *sheet_.system;
    AttributeSystem rest{{}, whole.min, whole.max, whole.total, whole.templates};
    for (std::size_t i = whole.names.size(); i-- > 0;) {
        if (!item_choices_[i].fixed) {
            rest.names.insert(rest.names.begin(), whole.names[i]);
            free_rerolls_.insert(free_rerolls_.begin(), item_choices_[i].rerolls);
            continue;
        }
        const std::int64_t score = item_choices_[i].fixed_number;
        if (score < whole.min || score > whole.max) {
            fail("{} cannot be {}; set it from {} to {}", whole.names[i], score, whole.min, whole.max);
        }
        rest.total -= score;
        std::erase_if(rest.templates, [&](const Scores& row) { return row[i] != score; });
        for (Scores& row : rest.templates) row.erase(row.begin() + static_cast<std::ptrdiff_t>(i));
    }
    const std::int64_t free = std::ssize(rest.names);
    if (rest.total < free * rest.min || rest.total > free * rest.max) {
        fail(
            "the attributes that are set add up to {}, so the total cannot be {}; make them add up to "
            "between {} and {}",
            whole.total - rest.total, whole.total, whole.total - free * rest.max,
            whole.total - free * rest.min);
    }
    if (free == 0) return;
    if (method_ == Method::chaotic && rest.names != whole.names) {
        fail("the method 'chaotic' keeps to no total, so no attribute can be set; choose another method");
    }
    if (method_ == Method::from_template && rest.templates.empty() && !whole.templates.empty()) {
        fail("no template has the attributes that are set; change them, or choose another method");
    }
    free_attributes_.emplace(std::move(rest), method_);
}

Scores NpcRoller::roll_free(const AttributeRoller& roller, Rng& rng) const {
    Scores scores = rolled(rng, {attributes_.key}, attributes_.rerolls, [&] { return roller.roll(rng); });
    for (int reroll = 1; reroll <= std::ranges::max(free_rerolls_); ++reroll) {
        rng.note(rolled_again);
        rng.select(stream_of(attributes_.key, attributes_.rerolls, reroll));
        const Scores before = scores;
        for (int tries = 0; tries < most_tries; ++tries) {
            std::size_t same = 0;
            while (same < scores.size() && (free_rerolls_[same] < reroll || scores[same] != before[same])) {
                ++same;
            }
            if (same == scores.size()) break;
            // Where there is a total, one attribute cannot change without the others.
            if (method_ == Method::chaotic) {
                scores[same] = roll_attribute(roller.system(), same, rng);
            } else {
                scores = roller.roll(rng);
            }
        }
    }
    return scores;
}

void NpcRoller::roll_system(Rng& rng, Scores& scores) const {
    const Scores free = free_attributes_ ? roll_free(*free_attributes_, rng) : Scores{};
    auto next = free.begin();
    for (std::size_t i = 0; i < sheet_.attribute_count; ++i) {
        scores.push_back(item_choices_[i].fixed ? item_choices_[i].fixed_number : *next++);
    }
}

void NpcRoller::roll_fields(EntryRoller& entry_roller, Npc& npc) const {
    for (std::size_t i = npc.numbers.size(); i < item_choices_.size(); ++i) {
        const ItemChoice& choice = item_choices_[i];
        const Field& field = sheet_.fields[i - npc.numbers.size()];
        const std::span<const std::string> earlier = npc.texts;
        const Stream stream{choice.key, i == sheet_.name || field.is_dealt};
        if (!choice.fixed) {
            npc.texts.push_back(rolled(entry_roller.rng(), stream, choice.rerolls, [&] {
                return entry_roller.expand(field.entry, field.place, earlier);
            }));
            continue;
        }
        if (field.assigns_variables) {
            entry_roller.rng().select(stream);
            entry_roller.assign_from_text(field.entry, *choice.fixed, field.place, earlier);
        }
        npc.texts.push_back(*choice.fixed);
    }
}

Tie NpcRoller::roll_tie(EntryRoller& entry_roller, const Npc& npc, std::uint64_t index,
                        const Neighbours& neighbours) const {
    Rng& dice = entry_roller.rng();
    const int face = rolled(dice, {key_of("tied to")}, tie_rerolls_,
                            [&] { return dice.roll(neighbours.count, phrase("which earlier person")); });
    const std::uint64_t other = index - static_cast<std::uint64_t>(neighbours.count - face) - 1;
    Tie tie{other, neighbours.name_of(other)};
    dice.note(say("tied to {}", tie.name));
    entry_roller.assign({std::string(other_person), tie.name});
    tie.text = rolled(dice, {key_of("tied by"), true}, tie_rerolls_,
                      [&] { return entry_roller.expand(sheet_.tie.entry, sheet_.tie.place, npc.texts); });
    return tie;
}

Npc NpcRoller::roll(Rng& rng, std::uint64_t index, const Neighbours& neighbours) const {
    Npc npc;
    npc.numbers.reserve(sheet_.number_count());
    EntryRoller entry_roller(rng, {sheet_.language, given_});
    Rng& dice = entry_roller.rng();
    RolledLine line;
    if (sheet_.system) roll_system(dice, npc.numbers);
    for (std::size_t i = npc.numbers.size(); i < sheet_.number_count(); ++i) {
        const bool attribute = i < sheet_.attribute_count;
        const Program& program =
            attribute ? sheet_.attribute_dice[i] : sheet_.derived[i - sheet_.attribute_count];
        const auto total = [&] {
            roll_notation(program, dice, line, {npc.numbers});
            if (program.rolls()) {
                dice.note(say("{}: {} = {}", sheet_.items[i].key, program.text, line.total()));
            }
            return line.total();
        };
        const ItemChoice& choice = item_choices_[i];
        if (choice.fixed) {
            npc.numbers.push_back(choice.fixed_number);
        } else if (!program.rolls() && !attribute) {
            npc.numbers.push_back(total());
        } else {
            npc.numbers.push_back(
                rolled(dice, {choice.key}, choice.rerolls + (attribute ? attributes_.rerolls : 0), total));
        }
    }
    npc.texts.reserve(item_choices_.size());
    for (const std::int64_t number : npc.numbers) npc.texts.push_back(std::to_string(number));
    roll_fields(entry_roller, npc);
    npc.name = sheet_.name ? on_one_line(npc.texts[*sheet_.name])
                           : fixed_name_.value_or(formatted("NPC {}", index + 1));
    if (neighbours.count > 0) npc.tie = roll_tie(entry_roller, npc, index, neighbours);
    return npc;
}

}  // namespace rpgtool
