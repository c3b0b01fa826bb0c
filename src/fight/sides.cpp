#include "fight/sides.hpp"

#include "fight/foe.hpp"
#include "notation/parse/scanner.hpp"

namespace rpgtool {
namespace {

/// As it is typed, and then as it may be for one: "wolves" may be "wolf".
std::vector<std::string> singulars_of(std::string_view name) {
    static constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"s", ""}, {"es", ""}, {"ves", "f"}, {"ies", "y"}, {"men", "man"}, {"oes", "ao"}, {"ns", "m"}});
    std::vector<std::string> names{key_for(name)};
    for (const auto& [many, one] : endings) {
        if (names.front().ends_with(many))
            names.push_back(names.front().substr(0, names.front().size() - many.size()).append(one));
    }
    return names;
}

class SideReader {
public:
    SideReader(std::size_t side, const Fight& fight, const NameSources& sources, Language language,
               const std::vector<GivenName>& given)
        : side_(side),
          game_(sources.game),
          people_(sources.people()),
          context_{.given = given},
          language_(language) {
        // The latest comes first, should two ranks have one name.
        for (std::size_t number = fight.creatures.size(); number-- > 0;) {
            if (in_the_fight_.named(fight.creatures[number].name).empty())
                in_the_fight_.add(fight.creatures[number]);
        }
    }

    std::vector<Newcomer> read(std::string_view text) && {
        const std::vector<std::string> items = words_of(text, ",");
        for (std::size_t next = 0; next < items.size(); ++next) {
            std::string_view name = items[next];
            const std::optional<Program> count = is_a_whole_name(name) ? std::nullopt : take_count(name);
            // A name may have a comma in it.
            const std::string longer =
                next + 1 < items.size() ? formatted("{}, {}", name, items[next + 1]) : "";
            const bool goes_on = is_a_whole_name(longer);
            next += goes_on ? 1 : 0;
            add(goes_on ? longer : name, count);
            check_room_for(static_cast<double>(all_.size()));
        }
        return std::move(all_);
    }

private:
    [[nodiscard]] bool is_a_whole_name(std::string_view name) const {
        const bool may_be = name.find(' ') != npos && name.find(':') == npos;
        return may_be && (!people_.named(name).empty() || !people_.creatures().named(name).empty());
    }

    [[nodiscard]] bool starts_with_a_given_name(std::string_view text) const {
        const std::string name = folded(leading_name(text));
        return std::ranges::any_of(context_.given,
                                   [&](const GivenName& each) { return folded(each.name) == name; });
    }

    std::optional<Program> take_count(std::string_view& item) const {
        std::string_view word = item.substr(0, item.find(' '));
        const bool is_a_count = is_digit(word.front()) || word.front() == '(' || word.front() == '-' ||
                                syntax::reads_as_dice(leading_name(word)) || starts_with_a_given_name(word);
        if (!is_a_count) return std::nullopt;
        item = trimmed(item.substr(word.size()));
        if (!consume(item, "x ") && !consume(item, "× ") && word.size() > 1 && word.ends_with('x'))
            word.remove_suffix(1);
        if (item.empty()) fail("'{0}' needs a creature after it, as in: {0} goblin", shortened(word));
        return number_in(word);
    }

    [[nodiscard]] Program number_in(std::string_view text) const {
        Program program = parse_line(text, context_);
        check_is_one_number(program);
        return program;
    }

    [[nodiscard]] Person foe_in(std::string_view name, std::string_view rank) const {
        if (key_for(name).empty() || rank.empty()) fail("a foe needs a name and a rank, as in bandit:2");
        const std::optional<std::int64_t> number =
            starts_with_a_given_name(rank) ? number_in(rank).root->known : parse_signed(rank);
        if (!number) fail("'{}' is no rank; give a whole number, as in {}:2", shortened(rank), key_for(name));
        return foe_of_rank(game_, capitalized(printable(replaced(name, "_", " "))), *number, language_);
    }

    /// Those in the fight come before the bestiary, which then need not be read.
    [[nodiscard]] const Person* creature_called(std::string_view name) const {
        for (const std::string& one : singulars_of(name)) {
            if (const Person* const known = in_the_fight_.find(one)) return known;
            if (const Person* const creature = people_.creatures().find(one)) return creature;
            // "bones" is Old Bones, and not several of the Bone Hound.
            if (people_.group(name).empty() && people_.find(name) != nullptr) break;
        }
        return nullptr;
    }

    /// A word of someone's name gives way to the whole name of a creature.
    [[nodiscard]] std::vector<const Person*> people_called(std::string_view name) const {
        std::vector<const Person*> found =
            people_.named(name).empty() ? people_.group(name) : std::vector{people_.find(name)};
        std::erase_if(found, std::mem_fn(&Person::is_a_copy));
        if (!found.empty() || !in_the_fight_.named(name).empty()) return found;
        const bool has_copies = std::ranges::any_of(people_.group(name), &Person::is_a_copy);
        const Person* const person =
            has_copies || !people_.creatures().named(name).empty() ? nullptr : people_.find(name);
        if (person != nullptr && !person->is_a_copy()) found.push_back(person);
        return found;
    }

    void add(std::string_view name, const std::optional<Program>& count) {
        if (const std::size_t colon = name.rfind(':'); colon != npos && people_.named(name).empty())
            return all_.push_back({side_, nullptr,
                                   foe_in(trimmed(name.substr(0, colon)), trimmed(name.substr(colon + 1))),
                                   count});
        const std::vector<const Person*> named = count ? std::vector<const Person*>() : people_called(name);
        for (const Person* person : named) all_.push_back({side_, person});
        if (!named.empty()) return;
        if (const Person* const creature = creature_called(name))
            return all_.push_back({side_, nullptr, *creature, count});
        refuse(name);
    }

    [[noreturn]] void refuse(std::string_view name) const {
        if (const Person* const person =
                people_.group(name).empty() ? people_.find(name) : people_.group(name).front()) {
            if (person->is_a_copy())
                fail("{} is a copy in the fight that is open; name its creature, {}", person->name,
                     key_for(person->copy_of));
            fail(
                "{} is a person, and only creatures come in numbers; leave the number out, or list their "
                "file under bestiary",
                person->name);
        }
        if (const std::vector<const Person*> kinds = people_.creatures().group(name); !kinds.empty())
            fail("'{}' is a list of creatures; name one of them, such as {}", shortened(name),
                 key_for(kinds.front()->name));
        std::vector<std::string> names = people_.creatures().short_names();
        std::ranges::move(people_.short_names(), std::back_inserter(names));
        const Suggestion advice = suggestion(name, names);
        const Message by_rank = game_.foe.values.all().empty()
                                    ? Message()
                                    : message(", or give it a rank, as in {}:2", key_for(shortened(name)));
        if (advice.guess)
            fail_with(ErrorCode::unknown_name, "there is no person, group or creature '{}'; {}",
                      shortened(name), advice);
        fail_with(ErrorCode::unknown_name,
                  "there is no person, group or creature '{}'; list its file under people or bestiary{}",
                  shortened(name), by_rank);
    }

    std::size_t side_;
    const Game& game_;
    const Roster& people_;
    ParseContext context_;
    Language language_;
    Roster in_the_fight_;
    std::vector<Newcomer> all_;
};

}  // namespace

void check_room_for(double fighters) {
    if (fighters > max_fighters)
        fail_with(ErrorCode::over_limit, "this is over the limit of {} in a fight; name fewer", max_fighters);
}

bool is_between_sides(std::string_view word) {
    return std::ranges::count(spelled("vs", "vs.", "versus", "contra"), folded(word)) > 0;
}

std::vector<Newcomer> sides_in(const std::vector<std::string>& words, const NameSources& sources,
                               Language language, const std::vector<GivenName>& given) {
    std::vector<std::string> sides(1);
    for (const std::string& word : words_of(joined(words, " "))) {
        if (is_between_sides(word)) {
            sides.emplace_back();
        } else {
            sides.back() += word + " ";
        }
    }
    if (sides.size() < 2)
        fail("a fight needs two sides, with vs between them, as in: fight party vs 3 goblin");
    std::vector<Newcomer> all;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (key_for(sides[side]).empty())
            fail("side {} has nobody; name someone on each side of vs, as in: fight party vs 3 goblin",
                 side + 1);
        std::ranges::move(newcomers_in(sides[side], side, Fight(), sources, language, given),
                          std::back_inserter(all));
        check_room_for(static_cast<double>(all.size()));
    }
    return all;
}

std::vector<Newcomer> newcomers_in(std::string_view text, std::size_t side, const Fight& fight,
                                   const NameSources& sources, Language language,
                                   const std::vector<GivenName>& given) {
    return SideReader(side, fight, sources, language, given).read(text);
}

}  // namespace rpgtool
