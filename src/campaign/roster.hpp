#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <span>

#include "campaign/person.hpp"

namespace rpgtool {

inline constexpr std::size_t max_people = 100'000;
inline constexpr std::size_t max_values_in_all = 5'000'000;

/// One of those whom a user named.
struct Chosen {
    const Person* person = nullptr;
    bool is_of_a_group = false;
};

/// People, to be found by their names and by their groups.
class Roster {
public:
    /// Gives their number. Throws InputError past a limit.
    std::size_t add(Person person);
    [[nodiscard]] bool is_full() const {
        return people_.size() == max_people || values_ >= max_values_in_all;
    }
    /// Counts values that someone has gained since they were added.
    void count_values(std::size_t more) { values_ += more; }
    /// Removes all but the first so many.
    void keep_first(std::size_t count);
    /// Another word to find them by.
    void nickname(std::string_view word, std::size_t person);
    void join(std::string_view group, std::size_t person);

    [[nodiscard]] const std::deque<Person>& all() const { return people_; }
    /// For changing their values. Their name must stay.
    [[nodiscard]] Person& at(std::size_t number) { return people_.at(number); }
    /// The numbers of those who have this whole name. Here and below, those who were removed are left out.
    [[nodiscard]] std::vector<std::size_t> named(std::string_view name) const;

    /// `read` is called only when a name is nobody else's. It is empty if there is no bestiary.
    void use_bestiary(std::function<const Roster&()> read) { bestiary_ = std::move(read); }
    [[nodiscard]] bool has_a_bestiary() const { return bestiary_ != nullptr; }
    [[nodiscard]] const Roster& creatures() const;

    /// NPCs that were rolled a moment ago, and are not kept. A name is looked for among them last.
    [[nodiscard]] const std::deque<Person>& visitors() const { return visitors_; }
    void meet(Person visitor);
    void dismiss(std::string_view name);
    [[nodiscard]] bool is_empty() const { return people_.empty() && visitors_.empty(); }

    /// By the whole name, or else by a word of it. Null if nobody fits, and InputError if several do.
    [[nodiscard]] const Person* find(std::string_view typed) const;
    /// The same, or else a creature. InputError if nobody fits, too.
    [[nodiscard]] const Person& one(std::string_view typed) const;
    /// By its name, or with `all_` before that; `all` alone is everyone who is kept. Those whose values are
    /// hidden from the reader are not listed, as the players may not have met them.
    [[nodiscard]] std::vector<const Person*> group(std::string_view typed) const;
    /// Of names and groups, with commas between them. It is never empty.
    [[nodiscard]] std::vector<Chosen> choose(std::string_view typed) const;

    /// Whether it finds people of whom it is not the whole name.
    [[nodiscard]] bool is_a_short_name(std::string_view typed) const;
    /// For suggesting and completing: the first word that finds each person, and the groups.
    [[nodiscard]] std::vector<std::string> short_names() const;

private:
    using Index = std::map<std::string, std::vector<std::size_t>, std::less<>>;

    [[nodiscard]] std::vector<const Person*> listed(const Index& index, std::string_view typed) const;
    enum class Naming { whole, by_a_word };
    /// Those of a creature, as in rat; or one of them, as in rat2.
    [[nodiscard]] std::vector<const Person*> copies_called(std::string_view typed, Naming naming) const;
    [[nodiscard]] const Person* find_kept(std::string_view typed) const;
    [[nodiscard]] Roster names_of_visitors() const;

    std::deque<Person> people_;
    std::size_t values_ = 0;  ///< As they were when each person was added.
    Index by_name_;
    Index by_word_;
    Index by_group_;
    std::vector<std::size_t> copies_;  ///< They are in `by_name_` alone.
    std::deque<Person> visitors_;
    std::function<const Roster&()> bestiary_;
};

/// Who is asking. A stranger is whoever is at the other end of a pipe or a bot, unless `play --gm` trusts it.
/// A bot's user is a stranger to whom a campaign's people are as closed as they are to players.
enum class Role { game_master, player, stranger, bot_user, trusted_bot };

/// The group that is called so. With none, those who have no secret, if they all come from one list.
std::set<const Person*> party_among(const Roster& people);

/// All that a player or a stranger learns of people passes through here. Neither sees the want, the secret or
/// the tie of someone who is kept, nor any creature or copy. Of all but their own party, players and a bot's
/// users see only what shows on meeting them.
Roster without_secrets(Roster people, Role reader);

/// Whether all are copies of the same one.
bool are_of_one_creature(const std::vector<const Person*>& people);

}  // namespace rpgtool
