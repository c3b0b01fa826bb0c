#pragma once

#include "campaign/action.hpp"

namespace rpgtool {

/// People as a command has changed them so far, before the ledger has any of it. So each who acts meets what
/// the one before has done. Each version of a person lives as long as this does.
class WorkingCopies {
public:
    explicit WorkingCopies(const Game& game) : game_(game) {}

    /// The latest version.
    const Person* of(const Person& person);
    Attempt of(Attempt attempt);
    /// Makes this the latest version.
    void replace(Person person);
    /// Makes changes that land together, and cuts each short where the game's bounds stop it. Their people
    /// must have been asked for.
    std::vector<Effect> apply_all(std::span<Change> changes);

private:
    const Game& game_;
    std::deque<Person> versions_;
    std::map<std::string, Person*> latest_;
};

/// Makes the change, and gives what it did. Throws InputError if it does not fit.
std::vector<Effect> try_out(const Change& change, Person& person, const Game& game);

}  // namespace rpgtool
