#include "campaign/people.hpp"

// `set --compact`: a full ledger, summed up.

namespace rpgtool {
namespace {

/// The changes that turn a person as their file has them into the person as they are.
void add_sum(const Person& filed, const Person& now,
             const std::function<void(Act, const Value&, std::int64_t)>& add) {
    for (const Value& value : now.values) {
        const Score* const score = value.score();
        if (score == nullptr) continue;
        const std::optional<Score> first = filed.score(value.key());
        if (!first) add(value.was_made_in_play ? Act::set : Act::set_start, value, score->start);
        const auto add_shift = [&](Act act, std::int64_t from, std::int64_t to) {
            std::int64_t shift = 0;
            if (__builtin_sub_overflow(to, from, &shift))
                return add(act == Act::shift ? Act::set : Act::set_start, value, to);
            if (shift != 0) add(act, value, shift);
        };
        if (first) add_shift(Act::shift_start, first->start, score->start);
        if (first && first->now != first->start) {
            add(Act::set, value, score->now);  // The file has a wound of its own, as what `who` writes may.
        } else {
            add_shift(Act::shift, score->start, score->now);
        }
    }
}

}  // namespace

std::filesystem::path People::compact(Files& files) {
    const std::unique_ptr<AppendFile> locked = history_.lock(files, 2 * max_ledger_bytes);
    if (locked->size() == 0) fail("there is nothing to sum up, as {} has no change", history_.path());
    start_over();

    // What belongs to other files is carried over as it is, and so is the adding of people.
    std::vector<Event::What> events;
    std::map<std::size_t, Person> as_added;
    const std::vector<const Change*> standing = standing_changes();
    for (std::size_t position = 0; position < standing.size(); ++position) {
        const std::optional<Change> change = renames_.follow(position, *standing[position]);
        if (!change) continue;
        const std::optional<std::size_t> number = number_of(change->target);
        const bool is_stray =
            !number || strays_.contains(change->target.person_id() + '\0' + key_for(change->target.key));
        if (is_stray || change->act == Act::add) events.emplace_back(Bookkeeping{{*change}});
        if (!number) continue;
        Person& first = as_added.try_emplace(*number, *number < filed_count_ ? as_filed(*number) : Person{})
                            .first->second;
        if (change->act == Act::add) rpgtool::apply(*change, first);
    }
    for (const auto& person : as_added) {
        std::vector<Change> sum;
        add_sum(person.second, roster_.all()[person.first],
                [&](Act act, const Value& value, std::int64_t number) {
                    sum.push_back({act, target_for(person.first, value.label()), number});
                });
        if (!sum.empty()) events.emplace_back(Bookkeeping{std::move(sum)});
    }
    return history_.replace(*locked, files, std::move(events));
}

}  // namespace rpgtool
