#pragma once

#include "campaign/campaign_file.hpp"
#include "campaign/change.hpp"
#include "campaign/history/history.hpp"
#include "campaign/identity.hpp"
#include "campaign/roster.hpp"

namespace rpgtool {

/// Everyone in a campaign: as their files have them, and with the history's changes. A pointer to a person
/// holds until the next change or catch_up.
class People {
public:
    /// Changes that belong to nobody, or to no value of theirs, as the files now stand.
    struct Stray {
        Target target;             ///< Its key is empty if the whole person is missing.
        bool may_be_here = false;  ///< Under another name, and so with wrong numbers.
    };

    People(Files files, const CampaignFile& campaign, History& history);

    /// Applies what the history has gained since the last call.
    void catch_up();

    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] const Roster& seen_by(Role reader);
    [[nodiscard]] const std::map<std::string, Stray>& strays() const { return strays_; }
    void meet(Person visitor);

    // These write the ledger through `files`, and return only once that is safe.

    /// Gives one effect for each change of a value, in their order. The targets need no fingerprints. A
    /// visitor who is changed is kept, and of several who are added, one who is there already is left out.
    std::vector<Effect> change(Files& files, const std::vector<Change>& wanted);
    /// Takes back the last changes to people.
    std::vector<Effect> undo(Files& files);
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
    void notice_renames(const std::vector<const Change*>& changes);
    /// Says whether it found its person and value.
    bool apply(const Change& change);

    /// Adds the event, and gives what that did to the people who are `concerned`.
    std::vector<Effect> record(AppendFile& locked, Files& files, Event::What what,
                               std::vector<Target> concerned);

    [[nodiscard]] std::vector<Target> strays_called(std::string_view typed) const;

    Files files_;
    History& history_;
    Roster roster_;
    std::map<Role, Roster> views_;             ///< Kept until the roster changes.
    std::size_t filed_count_ = 0;              ///< The first so many of the roster are from the files.
    std::map<std::size_t, Person> originals_;  ///< Those of them who have been changed, as they were.
    std::optional<Identities> identities_;     ///< Made when first needed.

    std::optional<std::uint64_t> revision_;  ///< The history's, when it was last applied.
    std::size_t applied_ = 0;                ///< How many of its entries.
    Renames renames_;
    std::vector<Change> noticed_;  ///< Renames that the files showed, and that the ledger does not have yet.
    std::map<std::string, Stray> strays_;
};

}  // namespace rpgtool
