#include "campaign/people.hpp"
#include "rng/keys.hpp"

// Ledgers hold these hashes, so they must never change. Each is a sum, so that the order of rows and of
// columns does not matter.

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

std::uint32_t hash_of(std::string_view text) {
    return static_cast<std::uint32_t>(key_of(text));
}

std::uint32_t hash_of_values(const Person& person) {
    std::uint32_t sum = 0;
    for (const Value& value : person.values) {
        if (value.origin != Value::Origin::file) continue;
        const bool is_a_number = value.score() != nullptr && !value.cell;
        sum += hash_of(value.filed_key() + '=' +
                       (is_a_number ? std::to_string(value.score()->start) : value.text().value_or("")));
    }
    return sum;
}

std::uint32_t hash_of_column(const Person& person, const Value& column, std::int64_t number) {
    std::uint32_t sum = hash_of(formatted("={}", number));
    for (const Value& value : person.values)
        sum += &value == &column || value.origin != Value::Origin::file ? 0 : hash_of(value.filed_key());
    return sum;
}

std::string list_of(const std::string& file) {
    return is_a_note(file) ? fs::path(file).parent_path().generic_string() + '/' : file;
}

}  // namespace

bool has_moved_by(std::int64_t shift, const Person& filed, const Target& target) {
    const Value* const value = filed.find(key_for(target.key));
    std::int64_t before = 0;
    return value != nullptr && value->score() != nullptr &&
           !__builtin_sub_overflow(value->score()->start, shift, &before) &&
           hash_of_column(filed, *value, before) == target.column;
}

Identities::Identities(std::size_t count, PersonAt person_at, std::function<bool(const std::string&)> exists)
    : person_at_(std::move(person_at)), exists_(std::move(exists)) {
    for (std::size_t number = 0; number < count; ++number) {
        const Person& person = person_at_(number);
        List& list = lists_[list_of(person.file)];
        list.sum_of_names += hash_of(key_for(person.name));
        list.by_values.emplace(values_.emplace_back(hash_of_values(person)), number);
        all_values_.insert(values_.back());
        if (files_.insert(person.file).second)
            stems_.insert(fs::path(person.file).replace_extension().generic_string());
        by_name_.emplace(key_for(person.name), number);
    }
}

Fingerprint Identities::fingerprint_of(std::size_t person) const {
    const List& list = lists_.at(list_of(person_at_(person).file));
    const std::string name = key_for(person_at_(person).name);
    const auto next = std::next(list.by_values.lower_bound(values_[person]));
    const bool has_twin =
        (next != list.by_values.end() && next->first == values_[person]) || by_name_.count(name) > 1;
    return {values_[person], list.sum_of_names - hash_of(name), has_twin};
}

Target Identities::target_for(std::size_t person, const std::string& key) const {
    const Person& filed = person_at_(person);
    Target target{filed.name, filed.file, key, fingerprint_of(person)};
    const Value* const value = key.empty() ? nullptr : filed.find(key_for(key));
    if (value != nullptr) target.key = value->filed_key();
    if (value != nullptr && value->score() != nullptr)
        target.column = hash_of_column(filed, *value, value->score()->start);
    return target;
}

bool Identities::has_left_its_file(const Target& lost) const {
    return files_.contains(lost.file) || !exists_(lost.file);
}

/// The only one in the same list with the same values. A few numbers may be alike by chance, so then it also
/// takes all the other names to be as they were.
std::vector<std::size_t> Identities::renamed_as(const Target& lost) const {
    constexpr std::size_t enough_values = 3;
    const auto list = lists_.find(list_of(lost.file));
    if (list == lists_.end() || lost.fingerprint.has_twin) return {};
    const auto same = list->second.by_values.find(lost.fingerprint.values);
    if (same == list->second.by_values.end()) return {};
    const Fingerprint now = fingerprint_of(same->second);
    const bool is_sure = now.neighbours == lost.fingerprint.neighbours ||
                         person_at_(same->second).values.size() >= enough_values;
    return is_sure && !now.has_twin ? std::vector{same->second} : std::vector<std::size_t>();
}

/// Those of the same name in other files. Any goblin is called Goblin, so it takes two more signs.
std::vector<std::size_t> Identities::moved_as(const Target& lost) const {
    std::vector<std::size_t> found;
    const auto [first, end] = by_name_.equal_range(key_for(lost.name));
    for (auto each = first; each != end; ++each) {
        const Fingerprint now = fingerprint_of(each->second);
        const std::array signs{now.values == lost.fingerprint.values,
                               now.neighbours == lost.fingerprint.neighbours,
                               files_.contains(lost.file) && !lost.fingerprint.has_twin,
                               fs::path(lost.file).stem() == fs::path(person_at_(each->second).file).stem()};
        if (std::ranges::count(signs, true) >= 2) found.push_back(each->second);
    }
    return found;
}

std::optional<std::size_t> Identities::find_person(const Target& lost) const {
    if (lost.file.empty() || !has_left_its_file(lost)) return std::nullopt;
    std::vector<std::size_t> found = moved_as(lost);
    if (found.empty()) found = renamed_as(lost);
    // What `who` writes has its wounds in it already.
    const auto is_wounded = [](const Value& value) {
        return value.score() != nullptr && value.score()->now != value.score()->start;
    };
    if (found.size() != 1 || std::ranges::any_of(person_at_(found.front()).values, is_wounded))
        return std::nullopt;
    return found.front();
}

std::optional<std::string> Identities::find_key(std::size_t person, const Target& lost) const {
    for (const Value& value : person_at_(person).values) {
        if (value.score() != nullptr &&
            hash_of_column(person_at_(person), value, value.score()->start) == lost.column)
            return value.filed_key();
    }
    return std::nullopt;
}

bool Identities::may_be_here(const Target& lost) const {
    if (lost.file.empty()) return true;
    // If its file is there and is not read, only a copy in another form is more than another file.
    if (!has_left_its_file(lost))
        return stems_.contains(fs::path(lost.file).replace_extension().generic_string()) &&
               !is_a_note(lost.file);
    return lists_.contains(list_of(lost.file)) || by_name_.contains(key_for(lost.name)) ||
           all_values_.contains(lost.fingerprint.values);
}

}  // namespace rpgtool
