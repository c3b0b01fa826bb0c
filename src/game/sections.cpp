#include <set>

#include "game/game.hpp"
#include "messages/language.hpp"
#include "notation/parse.hpp"
#include "pool/edition.hpp"

// Reads the sections of a game's file, or of a campaign's house rules. Their lines are checked by
// campaign/game_check.cpp.
namespace rpgtool {

namespace {

/// So that a comment can end any line of an action.
std::string without_comments(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : untrimmed_lines(text))
        lines.emplace_back(line.substr(0, find_label(line)));
    return joined(lines, "\n");
}

class SectionReader {
public:
    SectionReader(const Tree& root, const TreeReader& in, RulesFrom source, Game& game)
        : root_(root), in_(in), source_(source), game_(game) {}

    void read() {
        if (const Tree* const rules = root_.find("rules"))
            game_.rules =
                in_.at(*rules, [&] { return value_named<RuleSet>(in_.text_of(*rules), phrase("rule set")); });
        in_.for_each_member(root_, "words", [&](const Tree& words) { read_words(words); });
        read_section("values", &SectionReader::read_value);
        read_section("derived", &SectionReader::read_derived);
        read_section("conditions", &SectionReader::read_condition);
        read_section("weapon", &SectionReader::read_weapon);
        read_section("rolls", &SectionReader::read_roll);
        read_section("actions", &SectionReader::read_action);
        read_section("fight", &SectionReader::read_fight);
        read_section("foe", &SectionReader::read_foe);
        read_section("trap", &SectionReader::read_trap);
        add_translated_names();
    }

private:
    using Kind = NamedRoll::Kind;

    void read_section(std::string_view section, void (SectionReader::*read_entry)(const Tree&)) {
        std::set<std::string> seen;
        in_.for_each_member(root_, section, [&](const Tree& entry) {
            const std::string name = entry.key.substr(0, entry.key.find('('));
            if (!seen.insert(key_for(name)).second) {
                if (section == "rolls") fail("two rolls are called {}; rename one", trimmed(name));
                fail("[{}] has {} twice; give it once", section, shortened(name));
            }
            // A campaign's rolls cost nothing until they are used.
            if (source_ != RulesFrom::campaign || section != "rolls") count_entry();
            (this->*read_entry)(entry);
        });
    }

    void count_entry() {
        if (++entries_ > max_game_entries)
            fail_with(ErrorCode::over_limit, "the game is over the limit of {} entries; leave some out",
                      grouped(max_game_entries));
    }

    [[nodiscard]] bool truth_of(const Tree& part) const {
        if (part.kind != Tree::Kind::other || (part.text != "true" && part.text != "false"))
            in_.refuse(part, phrase("expected true or false here, with no quotes"));
        return part.text == "true";
    }

    static std::string checked_key(std::string_view written) {
        std::string key = key_for(written);
        if (!is_a_name(key))
            fail(
                "'{}' is no name; start with a letter, and use only letters, digits and _, as in "
                "sneak_attack",
                shortened(written));
        return key;
    }

    [[nodiscard]] NamedRoll placed(NamedRoll roll, const Tree& text, Message title) const {
        roll.title = std::move(title);
        roll.place = in_.place_of(text);
        roll.is_shipped = source_ == RulesFrom::shipped_game;
        roll.is_of_a_game = source_ != RulesFrom::campaign;
        roll.translations = game_.translations;
        return roll;
    }

    /// A number, words or a line that stands for a value.
    [[nodiscard]] NamedRoll line_of(const Tree& text, const std::string& name, Message title,
                                    Kind kind = Kind::fixed_value) const {
        return in_.at(text, [&] {
            const bool is_truth =
                text.kind == Tree::Kind::other && (text.text == "true" || text.text == "false");
            std::string body =
                is_truth ? std::to_string(truth_of(text) ? 1 : 0) : without_comments(in_.expression_of(text));
            check_expression_length(body);
            return placed({.name = name, .body = std::string(trimmed(body)), .kind = kind}, text,
                          std::move(title));
        });
    }

    void expect_a_table(const Tree& entry, std::string_view example) const {
        if (entry.kind != Tree::Kind::map)
            in_.refuse(entry, message("this needs its settings in braces; write it like {} = {}", entry.key,
                                      example));
    }

    void read_words(const Tree& section) {
        const auto language = value_named<Language>(section.key, phrase("language"));
        if (!game_.translations) game_.translations = std::make_shared<Translations>();
        expect_a_table(section, R"({ "hit" = "acerto" })");
        for (const Tree& words : section.items)
            (*game_.translations)[language][words.key] = in_.text_of(words);
    }

    ValueRule& rule_for(const Tree& entry) {
        // A house rule may use any of the value's names.
        const ValueRule* const known =
            source_ == RulesFrom::campaign ? game_.values.find(key_for(entry.key)) : nullptr;
        const std::string key = known != nullptr ? known->key : checked_key(entry.key);
        ValueRule& rule = game_.values.entry(key);
        if (rule.key.empty()) rule.label = replaced(entry.key, "_", " ");
        rule.key = key;
        return rule;
    }

    void add_name(ValueRule& rule, std::string_view name) {
        const std::string key = key_for(name);
        if (key.empty() || key == rule.key || std::ranges::count(rule.also, key) > 0) return;
        rule.also.push_back(key);
        game_.values.also_call(rule.key, key);
    }

    void read_names(const Tree& entry, ValueRule& rule) {
        constexpr std::size_t most_names = 100;
        const auto add = [&](const std::string& name) {
            const ValueRule* const other = game_.values.find(key_for(name));
            if (other != nullptr && other != &rule)
                fail("'{}' is a name of {} already; give it to one value", shortened(name), other->key);
            if (rule.also.size() == most_names)
                fail_with(ErrorCode::over_limit, "this is over the limit of {} names; give fewer",
                          most_names);
            add_name(rule, name);
        };
        const Tree* const also = entry.find("also");
        if (also != nullptr && also->kind == Tree::Kind::text) {
            add(also->text);
        } else {
            in_.for_each_text(entry, "also", add);
        }
        if (const Tree* const label = entry.find("label")) {
            add(rule.label = in_.text_of(*label));
            rule.has_own_label = true;
        }
    }

    void read_value(const Tree& entry) {
        expect_a_table(entry, "{ default = 10 }");
        in_.allow_only(entry, {"also", "label", "default", "min", "max", "levels", "dots", "in_brackets"});
        ValueRule& rule = rule_for(entry);
        read_names(entry, rule);
        if (const Tree* const fallback = entry.find("default")) {
            rule.fallback = line_of(*fallback, rule.key, message("in the default of {}", rule.key));
            rule.derived.reset();
        }
        for (const auto& [name, bound] : {std::pair{"min", &rule.min}, std::pair{"max", &rule.max}}) {
            const Tree* const given = entry.find(name);
            if (given == nullptr) continue;
            NamedRoll line = line_of(*given, rule.key, message("in the {} of {}", name, rule.key));
            const bool is_start = folded(line.body) == "start";
            if (is_start) line.body = formatted("start_of(@{})", rule.key);
            if (bound == &rule.max) rule.max_is_start = is_start;
            *bound = std::move(line);
        }
        check_bounds(rule);
        if (entry.find("levels") != nullptr) rule.levels.clear();
        in_.for_each_text(entry, "levels", [&](const std::string& level) { rule.levels.push_back(level); });
        if (const Tree* const brackets = entry.find("in_brackets"))
            rule.in_brackets = line_of(*brackets, rule.key, message("in {}", rule.key + ".in_brackets"));
        if (const Tree* const dots = entry.find("dots")) rule.dots = in_.number_of(*dots);
        constexpr std::int64_t most_dots = 20;
        if (rule.dots < 0 || rule.dots > most_dots) fail("dots takes a number from 0 to {}", most_dots);
    }

    static void check_bounds(const ValueRule& rule) {
        const std::optional<std::int64_t> min = rule.min ? parse_signed(rule.min->body) : std::nullopt;
        const std::optional<std::int64_t> max = rule.max ? parse_signed(rule.max->body) : std::nullopt;
        if (min && max && *min > *max) fail("min is over max; swap them");
    }

    void read_derived(const Tree& entry) {
        ValueRule& rule = rule_for(entry);
        rule.derived = line_of(entry, rule.key, message("in the derived value {}", rule.key));
        rule.fallback.reset();
    }

    void read_condition(const Tree& entry) {
        expect_a_table(entry, "{}");
        in_.allow_only(entry, {"also", "label", "skips"});
        ValueRule& rule = rule_for(entry);
        read_names(entry, rule);
        rule.is_condition = true;
        rule.fallback = rule.min = line_of({Tree::Kind::whole_number, entry.line, "0"}, rule.key, {});
        if (const Tree* const skips = entry.find("skips")) rule.skips = truth_of(*skips);
    }

    void read_weapon(const Tree& entry) {
        const std::string key = checked_key(entry.key);
        NamedRoll& line = game_.weapon.entry(key) =
            line_of(entry, key, message("in the default of {}", "weapon." + key), Kind::value);
        if (std::ranges::count(weapon_keys_of_words, key) > 0 && is_a_name(line.body))
            line.body = formatted("\"{}\"", line.body);
    }

    void read_roll(const Tree& entry) {
        const NamedRoll roll = named_roll(entry.key, in_.expression_of(entry));
        const std::string key = key_for(roll.name);
        game_.rolls.entry(key) = placed(roll, entry, message("in the roll '{}'", roll.name));
        if (source_ != RulesFrom::campaign || !game_.values.has_key(key)) return;
        game_.values.entry(key).derived.reset();
        game_.values.entry(key).fallback.reset();
    }

    void read_action(const Tree& entry) {
        // `rest = "self.hp += 1"` is short for a section that has only a roll.
        const Tree* const roll = entry.kind == Tree::Kind::text ? &entry : entry.find("roll");
        if (roll != &entry) expect_a_table(entry, R"({ roll = "target.hp -= 1d6" })");
        in_.allow_only(entry, {"roll", "once", "refills", "help"});
        const NamedRoll heading = named_roll(entry.key, "0");
        Action& action = game_.actions.entry(key_for(heading.name));
        const auto part = [&](const Tree& text) {
            NamedRoll line =
                line_of(text, heading.name, message("in the action '{}'", heading.name), Kind::roll);
            if (line.body.empty())
                in_.refuse(text,
                           phrase("this is empty; write what is rolled or changed, as in target.hp -= 1d6"));
            line.parameters = heading.parameters;
            return line;
        };
        if (roll != nullptr) action.roll = part(*roll);
        if (action.roll.body.empty())
            fail(R"(the action '{}' has no roll; add one, as in roll = "target.hp -= 1d6")", heading.name);
        if (roll == nullptr && !heading.parameters.empty()) action.roll.parameters = heading.parameters;
        if (const Tree* const once = entry.find("once")) action.once = part(*once);
        if (const Tree* const refills = entry.find("refills")) action.refills = truth_of(*refills);
        if (const Tree* const help = entry.find("help")) action.help = in_.text_of(*help);
    }

    void read_fight(const Tree& entry) {
        static constexpr auto keys =
            spelled("initiative", "ties", "health", "down", "dying", "when_dying", "by_side", "each_round");
        FightRules& fight = game_.fight;
        const std::array lines{&fight.initiative, &fight.ties,  &fight.health,
                               &fight.down,       &fight.dying, &fight.when_dying};
        const std::size_t which = position_of(entry.key, keys, phrase("key"));
        if (which >= lines.size()) {
            (keys.at(which) == "by_side" ? fight.by_side : fight.each_round) = truth_of(entry);
        } else {
            *lines.at(which) = line_of(entry, entry.key, message("in {}", "fight." + entry.key),
                                       which == 0 ? Kind::value : Kind::fixed_value);
        }
    }

    void read_line_of_rank(const Tree& text, const std::string& section, Entries<NamedRoll>& values,
                           Kind kind) {
        const std::string key = in_.at(text, [&] { return checked_key(text.key); });
        values.entry(key) = line_of(text, key, message("in {}", section + "." + key), kind);
    }

    void read_line_of_attack(const Tree& text, const std::string& section, const std::string& name,
                             FoeRules& rules) {
        FoeRules::Attack& attack = rules.attacks.entry(key_for(name));
        attack.name = name;
        const bool may_have_dice = text.key == "damage" || text.key == "extra";
        read_line_of_rank(text, section, attack.values, may_have_dice ? Kind::value : Kind::fixed_value);
    }

    void read_attacks(const Tree& attacks, const std::string& section, FoeRules& rules) {
        expect_a_table(attacks, R"({ bite = { damage = "1d6" } })");
        for (const Tree& attack : attacks.items) {
            expect_a_table(attack, R"({ damage = "1d6" })");
            rules.attacks.entry(key_for(attack.key)).name = attack.key;
            for (const Tree& value : attack.items) {
                count_entry();
                read_line_of_attack(value, section, attack.key, rules);
            }
        }
    }

    void read_foe(const Tree& entry) {
        if (entry.key == "attacks") return read_attacks(entry, "foe", game_.foe);
        read_line_of_rank(entry, "foe", game_.foe.values, Kind::fixed_value);
    }

    /// Its lines are those of one attack, unless it lists attacks as a foe does.
    void read_trap(const Tree& entry) {
        if (entry.key == "attacks") return read_attacks(entry, "trap", game_.trap);
        read_line_of_attack(entry, "trap", "strike", game_.trap);
    }

    /// What a card or a list shows in another language can be typed too.
    void add_translated_names() {
        if (!game_.translations) return;
        for (const auto& [language, words] : *game_.translations) {
            constexpr std::size_t longest_word = 30;
            for (const auto& [english, own] : words) {
                // Lines have their words in lower case, and labels are not among them.
                if (own.size() <= longest_word && !words.contains(own) && english == folded(english))
                    game_.english_by_key.try_emplace(key_for(own), english);
            }
            for (const ValueRule& rule : game_.values.all()) {
                const std::string_view name = game_.in(language, rule.label);
                if (game_.values.find(key_for(name)) == nullptr) add_name(game_.values.entry(rule.key), name);
            }
            for (const Action& action : game_.actions.all())
                game_.actions.also_call(key_for(action.roll.name),
                                        key_for(game_.in(language, action.roll.name)));
            for (const NamedRoll& roll : game_.rolls.all())
                game_.rolls.also_call(key_for(roll.name), key_for(game_.in(language, roll.name)));
        }
    }

    const Tree& root_;
    const TreeReader& in_;
    RulesFrom source_;
    Game& game_;
    std::size_t entries_ = 0;
};

}  // namespace

void read_game_sections(const Tree& root, const TreeReader& in, RulesFrom source, Game& game) {
    SectionReader(root, in, source, game).read();
}

}  // namespace rpgtool
