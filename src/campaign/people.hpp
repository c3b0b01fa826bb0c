#pragma once

#include <map>
#include <set>

#include "campaign/campaign_file.hpp"
#include "campaign/history/history.hpp"

namespace rpgtool {

/// Whether the person's file has changed the target's number by just so much, since the target was written.
bool has_moved_by(std::int64_t shift, const Person& filed, const Target& target);

/// The people of the files, as the files have them. It knows a person or a column again, after a name there
/// has changed.
class Identities {
public:
    using PersonAt = std::function<const Person&(std::size_t)>;

    /// `exists` is asked about files as the ledger names them.
    Identities(std::size_t count, PersonAt person_at, std::function<bool(const std::string&)> exists);

    /// With their fingerprint. `key` may be empty.
    [[nodiscard]] Target target_for(std::size_t person, const std::string& key) const;

    /// Whom a target that has nobody of its name and file has become, if the files leave no doubt.
    [[nodiscard]] std::optional<std::size_t> find_person(const Target& lost) const;
    /// The same for a value that this person no longer has.
    [[nodiscard]] std::optional<std::string> find_key(std::size_t person, const Target& lost) const;
    /// Whether a lost target may be one of these people, so that their numbers may be wrong.
    [[nodiscard]] bool may_be_here(const Target& lost) const;

private:
    /// The people of one file, or the notes of one folder.
    struct List {
        std::uint32_t sum_of_names = 0;
        std::multimap<std::uint32_t, std::size_t> by_values;
    };

    [[nodiscard]] Fingerprint fingerprint_of(std::size_t person) const;
    /// The file is among those that were read, or is gone. If not, it is just another file, with its own
    /// people.
    [[nodiscard]] bool has_left_its_file(const Target& lost) const;
    [[nodiscard]] std::vector<std::size_t> renamed_as(const Target& lost) const;
    [[nodiscard]] std::vector<std::size_t> moved_as(const Target& lost) const;

    PersonAt person_at_;
    std::function<bool(const std::string&)> exists_;
    std::vector<std::uint32_t> values_;  ///< The hash of each person's.
    std::map<std::string, List> lists_;
    std::set<std::uint32_t> all_values_;
    std::set<std::string> files_;
    std::set<std::string> stems_;  ///< The same without their extensions.
    std::multimap<std::string, std::size_t> by_name_;
};

/// Everyone in a campaign: as their files have them, and with the history's changes. A pointer to a person
/// holds until the next change or catch_up.
class People {
public:
    /// Changes that belong to nobody, or to no value of theirs, as the files now stand.
    struct Stray {
        Target target;             ///< Its key is empty if the whole person is missing.
        bool may_be_here = false;  ///< Under another name, and so with wrong numbers.
    };

    /// `bestiary` is as for Roster::use_bestiary.
    People(Files files, const CampaignFile& campaign, std::shared_ptr<const Game> game,
           std::function<const Roster&()> bestiary, History& history);

    /// Applies what the history has gained since the last call.
    void catch_up();

    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] const Roster& seen_by(Role reader);
    [[nodiscard]] const std::map<std::string, Stray>& strays() const { return strays_; }
    void meet(Person visitor);
    /// Null unless one is open.
    [[nodiscard]] const Fight* fight() const { return fight_ ? &*fight_ : nullptr; }
    /// The person of each of its fighters. Null for one who has left the campaign, and for a copy that has
    /// fled.
    [[nodiscard]] std::vector<const Person*> fighters() const;
    /// Those who have a condition with an end.
    [[nodiscard]] std::vector<const Person*> with_timed_conditions() const;
    /// What changed in sum within each stretch of the history. Each ends before the entry that has this
    /// number.
    std::vector<std::vector<Effect>> changes_up_to(std::span<const std::size_t> ends);

    // These write the ledger through `files`, and return only once that is safe.

    /// Gives one effect for each change of a value, in their order. The targets need no fingerprints. A
    /// visitor who is changed is kept, and of several who are added, one who is there already is left out.
    std::vector<Effect> change(Files& files, PeopleChanged event);
    /// Steps of a fight, whose changes have been tried out already. `last_event` is that of the fight as they
    /// found it, or empty if there was none.
    void add_steps(Files& files, std::vector<PeopleChanged> steps, const std::string& last_event);
    /// Takes back the event that has this id; or with none, the last changes to people.
    std::vector<Effect> undo(Files& files, const std::string& id = "");
    /// Passes stray changes on to a person or a value that is there, or renames one whom the ledger added.
    std::vector<Effect> rename(Files& files, std::string_view old_name, std::string_view new_name);
    std::vector<Effect> forget(Files& files, std::string_view stray);

private:
    /// The number in the roster of exactly this person.
    [[nodiscard]] std::optional<std::size_t> number_of(const Target& target) const;
    [[nodiscard]] const Person& as_filed(std::size_t number) const;
    [[nodiscard]] const Identities& identities();
    [[nodiscard]] Target target_for(std::size_t number, const std::string& key);

    void start_over();
    void go_back_to_the_files();
    void read_fight();
    void follow_fight(const Event& event);
    [[nodiscard]] bool is_outdated(std::size_t position, const Change& change) const {
        return position < changes_before_fight_ && change.is_of_a_fight();
    }
    void refresh_changed();
    void notice_edits(const std::vector<const Change*>& changes);
    /// Says whether it found its person and value.
    bool apply(const Change& change);

    void write(AppendFile& locked, Files& files, std::vector<Event::What> events);
    /// Adds the event, and gives what that did to the people who are `concerned`.
    std::vector<Effect> record(AppendFile& locked, Files& files, Event::What what,
                               std::vector<Target> concerned);

    [[nodiscard]] std::vector<Target> strays_called(std::string_view typed) const;

    Files files_;
    std::shared_ptr<const Game> game_;
    History& history_;
    Roster roster_;
    std::map<Role, Roster> views_;             ///< Kept until the roster changes.
    std::size_t filed_count_ = 0;              ///< The first so many of the roster are from the files.
    std::map<std::size_t, Person> originals_;  ///< Those of them who have been changed, as they were.
    std::set<std::size_t> changed_;            ///< Those whose defaults may be out of date.
    std::optional<Identities> identities_;     ///< Made when first needed.

    std::optional<std::uint64_t> revision_;  ///< The history's, when it was last applied.
    std::size_t applied_ = 0;                ///< How many of its entries.
    Renames renames_;
    std::vector<Change> noticed_;  ///< What the files showed, and the ledger does not have yet.
    std::map<std::string, Stray> strays_;

    std::optional<Fight> fight_;
    std::size_t changes_before_fight_ = 0;         ///< All of them, if none is open.
    std::map<std::size_t, std::size_t> fighters_;  ///< The number in the roster of each.
};

}  // namespace rpgtool
