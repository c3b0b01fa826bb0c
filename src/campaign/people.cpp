#include "campaign/people.hpp"

#include "campaign/read/attacks.hpp"

// Working the people out from their files and the history. Adding to that is in people_changes.cpp.

namespace rpgtool {
namespace {

/// One who is in a file too gains the values, which is how they get rolls of their own.
void add_character(const Character& character, Roster& roster) {
    const auto& [heading, person] = character;
    const std::vector<std::size_t> namesakes = roster.named(person.name);
    if (namesakes.empty()) return roster.nickname(heading, roster.add(person));
    roster.nickname(heading, namesakes.front());
    Person& filed = roster.at(namesakes.front());
    for (const Value& value : person.values) {
        if (filed.find(value.key()) != nullptr) {
            fail("{}: {} has a '{}' in {} too; keep it in one place, or give the two different names",
                 person.place, person.name, value.label(), filed.place);
        }
        filed.add(value);
    }
    for (const Attack& attack : person.attacks) filed.add(attack);
    read_routine(filed);
}

}  // namespace

People::People(Files files, const CampaignFile& campaign, std::shared_ptr<const Game> game,
               std::function<const Roster&()> bestiary, History& history)
    : files_(std::move(files)),
      game_(std::move(game)),
      history_(history),
      roster_(read_people(files_, campaign.people)) {
    roster_.use_bestiary(std::move(bestiary));
    GameKeys keys(*game_);
    for (const Character& character : campaign.characters) add_character(character, roster_);
    filed_count_ = roster_.all().size();
    for (std::size_t number = 0; number < filed_count_; ++number) {
        Person& person = roster_.at(number);
        keys.apply_to(person);
        const bool shares_a_file = number > 0 && roster_.at(number - 1).place.file == person.place.file;
        person.file = shares_a_file ? roster_.at(number - 1).file
                                    : history.name_of(files_.storage(), person.place.file);
    }
}

const Roster& People::seen_by(Role reader) {
    if (reader == Role::game_master) return roster_;
    if (!views_.contains(reader)) views_[reader] = without_secrets(roster_, reader);
    return views_[reader];
}

void People::meet(Person visitor) {
    GameKeys(*game_).apply_to(visitor);
    if (visitor.attacks.empty()) read_attacks_again(visitor);
    roster_.meet(std::move(visitor));
    views_.clear();
}

std::optional<std::size_t> People::number_of(const Target& target) const {
    std::optional<std::size_t> found;
    for (const std::size_t number : roster_.named(target.name)) {
        if (target.file.empty() && !roster_.all()[number].is_a_copy()) return number;
        if (roster_.all()[number].file != target.file) continue;
        if (found) return std::nullopt;  // Two of one name in one file cannot be told apart.
        found = number;
    }
    return found;
}

const Person& People::as_filed(std::size_t number) const {
    const auto original = originals_.find(number);
    return original != originals_.end() ? original->second : roster_.all()[number];
}

const Identities& People::identities() {
    if (identities_) return *identities_;
    return identities_.emplace(
        filed_count_, [this](std::size_t number) -> const Person& { return as_filed(number); },
        [this](const std::string& file) { return files_.exists(history_.path_of(file)); });
}

Target People::target_for(std::size_t number, const std::string& key) {
    if (number < filed_count_) return identities().target_for(number, key);
    const Value* const value = roster_.all()[number].find(key_for(key));
    return {roster_.all()[number].name, roster_.all()[number].file,
            value != nullptr ? value->filed_key() : key};
}

void People::catch_up() {
    if (revision_ != history_.revision()) return start_over();
    for (; applied_ < history_.entries().size(); ++applied_) {
        const History::Entry& entry = history_.entries()[applied_];
        if (entry.is_undone) continue;
        if (entry.event.step() != nullptr && !entry.event.step()->is_a_turn()) return start_over();
        follow_fight(entry.event);
        for (const Change& change : entry.event.changes()) {
            if (change.redirects() || !apply(change)) return start_over();
        }
    }
    refresh_changed();
}

void People::refresh_changed() {
    for (const std::size_t number : std::exchange(changed_, {})) refresh_defaults(*game_, roster_.at(number));
}

void People::go_back_to_the_files() {
    for (auto& [number, original] : std::exchange(originals_, {})) roster_.at(number) = std::move(original);
    roster_.keep_first(filed_count_);
    changed_.clear();
    fighters_.clear();
    strays_.clear();
    views_.clear();
}

void People::follow_fight(const Event& event) {
    const auto* const changed = std::get_if<PeopleChanged>(&event.what);
    if (!fight_ || changed == nullptr) return;
    if (changed->step) fight_->take(*changed->step);
    fight_->take(changed->of_the_turn);
    for (const std::size_t fighter : changed->revealed) {
        if (fighter < fight_->fighters.size()) fight_->fighters[fighter].is_hidden = false;
    }
    fight_->last_event = event.id;
}

/// Its copies join the roster. Those of earlier fights cost nothing.
void People::read_fight() {
    const std::deque<History::Entry>& entries = history_.entries();
    const std::size_t start = history_.start_of_open_fight().value_or(entries.size());
    fight_.emplace();
    changes_before_fight_ = 0;
    for (std::size_t number = 0; number < entries.size(); ++number) {
        if (entries[number].is_undone) continue;
        if (number < start) changes_before_fight_ += entries[number].event.changes().size();
        if (number >= start) follow_fight(entries[number].event);
    }
    const std::vector<Fighter>& all = fight_->fighters;
    for (std::size_t number = 0; number < all.size(); ++number) {
        if (all[number].creature) fighters_[number] = roster_.add(fight_->copy_for(all[number]));
    }
    if (all.empty()) fight_.reset();
}

std::vector<const Person*> People::fighters() const {
    std::vector<const Person*> people(fight_ ? fight_->fighters.size() : 0);
    for (const auto& [fighter, number] : fighters_) {
        if (fighter < people.size() && !roster_.all()[number].is_removed)
            people[fighter] = &roster_.all()[number];
    }
    return people;
}

std::vector<const Person*> People::with_timed_conditions() const {
    std::vector<const Person*> people;
    for (const Person& person : roster_.all()) {
        if (person.has_a_timed_condition() && !person.is_removed) people.push_back(&person);
    }
    return people;
}

void People::start_over() {
    go_back_to_the_files();
    read_fight();
    const std::vector<const Change*> changes = history_.standing_changes();
    renames_ = {};
    for (std::size_t position = 0; position < changes.size(); ++position) {
        if (changes[position]->redirects()) renames_.add(position, *changes[position]);
    }
    notice_edits(changes);
    for (std::size_t position = 0; position < changes.size(); ++position) {
        if (is_outdated(position, *changes[position])) continue;
        if (const std::optional<Change> change = renames_.follow(position, *changes[position]))
            apply(*change);
    }
    refresh_changed();
    revision_ = history_.revision();
    applied_ = history_.entries().size();
}

std::vector<std::vector<Effect>> People::changes_up_to(std::span<const std::size_t> ends) {
    start_over();
    go_back_to_the_files();
    std::vector<std::vector<Effect>> sums;
    std::size_t next_entry = 0;
    std::size_t position = 0;
    for (const std::size_t end : ends) {
        std::map<std::size_t, Person> before;
        for (; next_entry < end; ++next_entry) {
            const auto& [event, is_undone] = history_.entries()[next_entry];
            for (const Change& written : is_undone ? std::span<const Change>() : event.changes()) {
                const std::optional<Change> change = renames_.follow(position++, written);
                if (!change || change->is_of_a_fight()) continue;
                const bool was_played = std::holds_alternative<PeopleChanged>(event.what);
                std::optional<std::size_t> number = number_of(change->target);
                if (number && was_played) before.try_emplace(*number, roster_.all()[*number]);
                apply(*change);
                if (!number && was_played && (number = number_of(change->target)))
                    before.try_emplace(*number, Person{.is_removed = true});
            }
        }
        refresh_changed();
        std::vector<Effect>& sum = sums.emplace_back();
        for (const auto& [number, was] : before) {
            const Person& now = roster_.all()[number];
            if (was.is_removed != now.is_removed)
                sum.push_back(
                    {.name = now.name, .kind = now.is_removed ? Effect::Kind::went : Effect::Kind::came});
            if (!was.is_removed && !now.is_removed)
                std::ranges::move(differences(was, now, *game_), std::back_inserter(sum));
        }
        std::erase_if(sum, [](const Effect& effect) {
            return effect.kind == Effect::Kind::none || effect.kind == Effect::Kind::refilled;
        });
    }
    start_over();
    return sums;
}

namespace {

/// How far the ledger has moved one value from the number in its file.
struct ShiftTotal {
    explicit ShiftTotal(Target of) : target(std::move(of)) {}

    void add_earlier(const Change& change) {
        if (is_whole) return;
        const bool is_a_shift = change.act == Act::shift || change.act == Act::shift_start;
        is_whole = !is_a_shift || __builtin_add_overflow(shift, change.number, &shift);
        if (is_whole && change.act != Act::reset) shift = 0;
    }

    Target target;
    std::int64_t shift = 0;
    bool is_whole = false;  ///< Then no earlier change counts.
};

/// By the person, and the hash of the column.
using ShiftTotals = std::map<std::pair<std::size_t, std::uint32_t>, ShiftTotal>;

}  // namespace

/// It goes from the newest change back, as that has the latest fingerprint.
void People::notice_edits(const std::vector<const Change*>& changes) {
    noticed_.clear();
    std::set<std::string> sought;
    ShiftTotals totals;
    const auto notice = [&](const Target& from, Target to) {
        noticed_.push_back({.act = Act::rename,
                            .target = from,
                            .renamed_to = std::make_shared<const Target>(std::move(to))});
        renames_.add(changes.size() + noticed_.size(), noticed_.back());
    };
    for (std::size_t position = changes.size(); position-- > 0;) {
        if (is_outdated(position, *changes[position])) continue;
        const std::optional<Change> change = renames_.follow(position, *changes[position]);
        if (!change || change->target.file.empty() || change->target.file == file_of_copies) continue;
        const Target& lost = change->target;
        std::optional<std::size_t> person = number_of(lost);
        if (!person && sought.insert(lost.person_id()).second) {
            person = identities().find_person(lost);
            if (person && number_of(target_for(*person, "")) != person) person.reset();
            if (person) notice({lost.name, lost.file, "", lost.fingerprint}, target_for(*person, ""));
        }
        if (!person || !lost.column) continue;
        if (as_filed(*person).find(key_for(lost.key)) != nullptr) {
            totals.try_emplace({*person, *lost.column}, lost).first->second.add_earlier(*change);
            continue;
        }
        const Target column = target_for(*person, lost.key);
        if (!sought.insert(column.person_id() + '\0' + key_for(lost.key)).second) continue;
        if (const std::optional<std::string> key = identities().find_key(*person, lost))
            notice(column, target_for(*person, *key));
    }
    // Whoever copies the gold or experience of tonight into the file does not mean to gain it twice.
    for (const auto& [whose, total] : totals) {
        if (total.shift == 0 || !has_moved_by(total.shift, as_filed(whose.first), total.target)) continue;
        noticed_.push_back({.act = Act::forget, .target = target_for(whose.first, total.target.key)});
        renames_.add(changes.size() + noticed_.size(), noticed_.back());
    }
}

bool People::apply(const Change& change) {
    views_.clear();
    const Target& target = change.target;
    std::optional<std::size_t> number = number_of(target);
    if (!number && target.file == file_of_copies) return true;  // Its fight is over.
    if (number && change.act == Act::join) {
        fighters_[static_cast<std::size_t>(change.number)] = *number;
        return true;
    }
    if (!number && change.act == Act::add && !roster_.is_full()) {
        number = roster_.add({target.name, Place{history_.path().string()}});
        roster_.count_values(change.values.size());
        roster_.join(change.text, *number);
        roster_.dismiss(target.name);
    }
    if (!number && change.act == Act::remove && target.key.empty()) {
        strays_.erase(target.person_id());  // They have left their file too.
        return true;
    }
    if (!number) {
        const Target whole{target.name, target.file, "", target.fingerprint};
        if (!strays_.contains(target.person_id()))
            strays_[target.person_id()] = {whole, identities().may_be_here(whole)};
        return false;
    }
    if (*number < filed_count_) originals_.try_emplace(*number, roster_.all()[*number]);
    changed_.insert(*number);
    if (rpgtool::apply(change, roster_.at(*number), *game_)) return true;
    strays_[target.person_id() + '\0' + key_for(target.key)] = {target, true};
    return false;
}

}  // namespace rpgtool
