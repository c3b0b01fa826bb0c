#pragma once

#include <set>

#include "campaign/campaign_file.hpp"
#include "campaign/ledger.hpp"

namespace rpgtool {

/// Those whom a user named.
struct Cast {
    struct Member {
        const Person* person = nullptr;
        bool is_of_a_group = false;
    };

    std::vector<Member> members;
};

/// Everyone in a campaign: as their files have them, and with the ledger's changes. A pointer to a person
/// holds until the next change or catch_up.
class People {
public:
    People(Files files, const CampaignFile& campaign);

    /// Takes in what other programs have changed.
    void catch_up();

    [[nodiscard]] const std::deque<Person>& kept() const { return current_.all(); }
    /// NPCs that were rolled a moment ago, and are in no file.
    [[nodiscard]] const std::deque<Person>& visitors() const { return visitors_; }
    void meet(Person visitor);
    [[nodiscard]] bool is_empty() const { return kept().empty() && visitors_.empty(); }

    /// Null if nobody fits, and InputError if several do.
    [[nodiscard]] const Person* find(std::string_view typed) const;
    /// InputError if nobody fits, too.
    [[nodiscard]] const Person& one(std::string_view typed) const;
    /// Of names, groups and `all`, with commas between them.
    [[nodiscard]] Cast cast(std::string_view typed) const;
    /// For suggesting and completing.
    [[nodiscard]] std::vector<std::string> short_names() const;
    /// Whether it finds people of whom it is not the whole name.
    [[nodiscard]] bool is_a_short_name(std::string_view typed) const {
        return current_.is_a_short_name(typed);
    }
    /// The people and values that have changes in the ledger, and are gone from the files.
    [[nodiscard]] const std::set<std::string>& strays() const { return stray_; }

    // These write the ledger through `files`, and return only once that is safe.

    /// Gives one effect for each change of a value, in their order. A visitor who is changed is kept, and
    /// of several who are added, one who is there already is left out.
    std::vector<Effect> change(Files& files, const LedgerEntry& wanted);
    std::vector<Effect> undo(Files& files);

private:
    void catch_up(const AppendFile& journal);
    void start_over();
    [[nodiscard]] const Person* find_visitor(std::string_view typed) const;
    [[nodiscard]] std::vector<const Person*> group(std::string_view typed) const;
    [[noreturn]] void refuse_unknown(std::string_view typed) const;

    Files files_;
    Roster filed_;
    Ledger ledger_;
    Roster current_;
    std::size_t applied_ = 0;  ///< How many of the ledger's entries.
    std::set<std::string> stray_;
    std::deque<Person> visitors_;
};

}  // namespace rpgtool
