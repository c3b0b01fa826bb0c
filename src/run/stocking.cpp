#include "run/stocking.hpp"

#include "adventure/fitter.hpp"
#include "campaign/campaign.hpp"
#include "campaign/cards.hpp"
#include "render/encounter.hpp"
#include "run/roll_request.hpp"
#include "run/rollers.hpp"

namespace rpgtool::commands {
namespace {

constexpr Option stock_option = flag("stock", phrase("Fill the chambers, and lock or hide a few doors"));
constexpr Option sheet_option{"sheet", phrase("FILE"), phrase("Your sheet, for the villain and the town"),
                              Takes::input_file};
constexpr Option reroll_option{"reroll", phrase("LEVEL.NUMBER"), phrase("Roll a chamber again, as in 2.5"),
                               Takes::values};
constexpr Option title_option{"title", phrase("TEXT"), phrase("Name the dungeon")};

constexpr Option for_option{"for", phrase("WHO"), phrase("Give the foes numbers that fit this party")};
constexpr Option shape_option{"shape", phrase("SHAPE"), phrase("The kind of story"), Takes::value,
                              all_names<StoryShape>};
constexpr Option town_option{"town", phrase("new|GROUP"),
                             phrase("Add a town, of new people or of the campaign's")};
constexpr Option keep_town_option = flag("keep", phrase("Add the town's new people to the campaign"));

/// A Fitter with all that it refers to, which then writes the stat lines too.
class Numbering {
public:
    Numbering(Context& context, const std::string& party, Language language)
        : game_(context.game()),
          language_(language),
          options_(rules_of(context)),
          fitter_(name_sources(context), options_.parse_context(), party, language, budget_of(context)) {}

    void fit(Dungeon& dungeon, Fitter::Which which, Rng& rng) {
        try {
            fitter_.fit(dungeon, which, rng);
        } catch (const OverBudget&) {
            throw OverBudget(message_with(ErrorCode::over_limit,
                                          "fitting foes to this party is over the limit on work; give --for "
                                          "fewer people, or people whose fights end sooner"));
        }
        const auto write = [&](Foe& foe) {
            if (foe.numbers && foe.stat_line.empty())
                foe.stat_line = stat_line_of(*foe.numbers, game_, language_);
        };
        for (KeyedLevel& level : dungeon.levels) {
            for (auto& [chamber, contents] : level.contents) {
                std::ranges::for_each(contents.encounter.foes, write);
                if (contents.trap) write(*contents.trap);
            }
            for (Wanderer& wanderer : level.plot.wanderers)
                std::ranges::for_each(wanderer.encounter.foes, write);
        }
    }

private:
    /// It asks for the odds of some hundreds of fights.
    static Budget budget_of(const Context& context) {
        constexpr double questions = 6;
        return context.budget.part(context.budget.left() * (context.may().work_freely ? questions : 1));
    }

    static LineOptions rules_of(const Context& context) {
        if (context.reader != Role::game_master)
            fail_with(ErrorCode::not_allowed,
                      "a fight's odds would tell of the foes' numbers, and are for the game master");
        LineOptions options =
            context.prompt_state != nullptr ? context.prompt_state->standing : LineOptions{};
        options.pools.default_rules = context.default_rules;
        return options;
    }

    const Game& game_;
    Language language_;
    LineOptions options_;
    Fitter fitter_;
};

std::optional<std::string> party_of(Arguments& arguments) {
    const std::optional<std::string> party = arguments.text(for_option);
    if (party && key_for(*party).empty()) fail("--for is empty; name the party's group, as in --for party");
    return party;
}

/// In place of the method by which someone was rolled.
constexpr std::string_view from_the_campaign = "loaded";

bool is_dead(const Person& person, const Game& game) {
    static constexpr auto words = spelled("dead", "deceased", "morto", "morta", "falecido", "falecida");
    const std::optional<Score> health =
        game.fight.health ? person.score(key_for(game.fight.health->body)) : std::nullopt;
    return (health && health->now <= 0) || std::ranges::any_of(person.values, [](const Value& value) {
               const std::string text = key_for(value.words().value_or(""));
               const bool says_yes = value.score() != nullptr
                                         ? value.score()->now != 0
                                         : std::ranges::count(spelled("yes", "x", "true", "sim"), text) > 0;
               return std::ranges::count(words, text) > 0 ||
                      (says_yes && std::ranges::count(words, value.key()) > 0);
           });
}

/// The group's living people, one of each name, but for the party's own.
std::vector<CastMember> cast_of_town(const std::string& group, const std::optional<std::string>& party,
                                     Context& context, Language language) {
    if (folded(group) == "new" || folded(group) == phrase_in("a town", "new")(language)) return {};
    const Roster& people = context.people();
    if (people.group(group).empty() && group.find(',') == npos) {
        fail_with(ErrorCode::unknown_name,
                  "the campaign has no group '{}'; give --town new, or the name of a file that is listed "
                  "under people",
                  shortened(group));
    }
    std::vector<const Person*> heroes = people.group("party");
    for (const Chosen& chosen : party ? people.choose(*party) : std::vector<Chosen>())
        heroes.push_back(chosen.person);
    const Sheet sheet = shipped_sheet({language});
    std::vector<CastMember> cast;
    std::set<std::string> names;
    for (const Chosen& chosen : people.choose(group)) {
        const Person& person = *chosen.person;
        if (std::ranges::count(heroes, &person) > 0 || person.is_a_copy() || person.is_creature ||
            is_dead(person, context.game()) || !names.insert(key_for(person.name)).second)
            continue;
        Roster alone;
        alone.add(person);
        const Cards card(alone, sheet);
        cast.push_back({card.layout(), std::string(from_the_campaign), card.card_of(0)});
    }
    if (cast.empty())
        fail("'{}' has nobody alive but the party; give --town another group, or new", shortened(group));
    return cast;
}

void read_sequel(const std::filesystem::path& path, Arguments& arguments, Context& context, CrawlSetup& setup,
                 AdventureWishes& wishes) {
    const SavedCrawl before = SaveFile(context.files).load(path);
    const Plot* const plot = before.crawl.plot();
    if (plot == nullptr)
        fail("{} has no plot to go on from; --after takes a save that was rolled with --adventure", path);
    wishes.before = std::make_shared<const Dungeon>(before.crawl.dungeon());
    if (!setup.theme) setup.theme = before.setup.theme.value_or(plot->theme);
    if (!setup.tables) setup.tables = before.setup.tables;
    if (!wishes.sheet && before.setup.sheet) wishes.sheet = *before.setup.sheet;
    if (!arguments.given(lang_option)) setup.language = context.language = before.setup.language;
    if (plot->town && wishes.town && wishes.town->empty())
        context.console.warn(message("a sequel keeps its town, so this is {} again", plot->town->name));
    if (plot->town && !wishes.town) wishes.town.emplace();
}

Revision::Reroll reroll_of(std::string_view typed) {
    const std::vector<std::string_view> parts = split(typed, ".");
    const std::optional<int> level = parse_number<int>(parts.front());
    const std::optional<int> number = parse_number<int>(parts.back());
    if (parts.size() > 2 || level < 1 || !number)
        fail("--reroll takes a level and a chamber's number, such as 2.5; not '{}'", shortened(typed));
    return {parts.size() == 1 ? std::nullopt : level, *number};
}

KeyedLevel& level_for(Revision::Reroll reroll, Dungeon& dungeon) {
    if (!reroll.level && dungeon.levels.size() > 1)
        fail("--reroll {0} does not say which level; write it as in 1.{0}", reroll.number);
    if (reroll.level > std::ssize(dungeon.levels))
        fail("there is no level {} to --reroll on; choose from 1 to {}", *reroll.level,
             dungeon.levels.size());
    return dungeon.levels[static_cast<std::size_t>(reroll.level.value_or(1) - 1)];
}

}  // namespace

OptionGroup stocking_group() {
    return {phrase("Stocking"),
            {&stock_option, &theme_option, &tables_option, &reroll_option, &title_option, &init_option}};
}

OptionGroup adventure_group() {
    return {phrase("Adventures"),
            {&adventure_option, &for_option, &town_option, &keep_town_option, &after_option, &shape_option,
             &sheet_option}};
}

AdventureWishes read_stocking(Arguments& arguments, Context& context, CrawlSetup& setup) {
    if (const auto tables = arguments.path(tables_option)) setup.tables = tables->string();
    setup.theme = arguments.text(theme_option);
    setup.adventure = arguments.flag(adventure_option) || arguments.given(after_option);
    setup.stock = arguments.flag(stock_option) || setup.tables || setup.theme || setup.adventure;
    for (const Option* option : {&sheet_option, &for_option, &town_option, &shape_option}) {
        if (!setup.adventure) arguments.require(*option, adventure_option);
    }

    AdventureWishes wishes{arguments.path(sheet_option), arguments.choice<StoryShape>(shape_option)};
    const std::optional<std::string> party = party_of(arguments);
    const std::optional<std::string> town = arguments.text(town_option);
    if (town) wishes.town = cast_of_town(*town, party, context, setup.language);
    if (const auto path = arguments.path(after_option)) read_sequel(*path, arguments, context, setup, wishes);
    if (wishes.sheet) setup.sheet = wishes.sheet->string();
    if (party) {
        wishes.give_numbers = [numbering = std::make_shared<Numbering>(context, *party, setup.language)](
                                  Dungeon& dungeon, Rng& rng) {
            numbering->fit(dungeon, Fitter::Which::all, rng);
        };
    }
    return wishes;
}

bool keeps_town(Arguments& arguments, Context& context, bool has_a_town) {
    if (!arguments.flag(keep_town_option)) return false;
    if (!has_a_town)
        fail("--keep is for the people of a town, and this has none; roll an adventure with --town new");
    context.campaign->people();  // Reads them now, so that an error comes before any die.
    return true;
}

std::vector<Message> keep_town(const Dungeon& dungeon, Context& context) {
    if (!dungeon.plot || !dungeon.plot->town) return {};
    const Town& town = *dungeon.plot->town;
    People& people = context.campaign->people();
    const std::vector<const Person*> group = people.roster().group(town.name);
    std::vector<Message> told;
    std::vector<Change> additions;
    for (const CastMember& each : town.people) {
        if (people.roster().named(each.npc.name).empty()) {
            Person person = person_of(each.npc, each.layout);
            additions.push_back({.act = Act::add,
                                 .target = Target{std::move(person.name)},
                                 .values = std::move(person.values),
                                 .text = town.name});
        } else if (each.method != from_the_campaign &&
                   std::ranges::count(group, each.npc.name, &Person::name) == 0) {
            told.push_back(message("{} is in the campaign already, and does not join the group {}",
                                   each.npc.name, key_for(town.name)));
        }
    }
    if (additions.empty()) return told;
    people.change(context.files, {std::move(additions)});
    told.push_back(message("the town's new people are kept, in the group {}", key_for(town.name)));
    return told;
}

Revision Revision::from(Arguments& arguments) {
    Revision revision;
    for (const std::string& typed : arguments.all(reroll_option))
        revision.rerolls.push_back(reroll_of(typed));
    if (arguments.given(load_option)) revision.party = party_of(arguments);
    if (const std::optional<std::string> title = arguments.text(title_option)) {
        revision.title = printable(trimmed(*title));
        if (revision.title->empty()) fail("--title is empty; give the dungeon a name, or leave it out");
    }
    return revision;
}

Stocking::Stocking(const CrawlSetup& setup, AdventureWishes wishes, Context& context) {
    if (setup.adventure) {
        builder_ = std::make_unique<AdventureBuilder>(context.files, setup.language, setup.theme_choice(),
                                                      std::move(wishes));
    } else if (setup.stock) {
        stocker_ = std::make_unique<Stocker>(context.files, setup.language, setup.theme_choice());
        context.warn(stocker_->warnings());
    }
}

void Stocking::fill(Dungeon& dungeon, Rng& rng) const {
    if (builder_) builder_->write(dungeon, rng);
    if (!stocker_) return;
    stocker_->stock(dungeon.levels, rng);
    dungeon.title = stocker_->title(rng);
}

void Stocking::revise(Dungeon& dungeon, const Revision& revision, Context& context, Language language,
                      Rng& rng) const {
    if (revision.party && !dungeon.plot)
        fail("--for gives numbers to an adventure, and this dungeon has no plot; roll one with --adventure");
    if (revision.title) dungeon.title = revision.title;
    for (const Revision::Reroll reroll : revision.rerolls) {
        if (!builder_ && !stocker_)
            fail(
                "this dungeon's chambers are bare, so there is nothing to --reroll; roll one with --stock or "
                "--adventure");
        KeyedLevel& level = level_for(reroll, dungeon);
        const int chamber = level.chamber_numbered(reroll.number);
        if (builder_) builder_->reroll(dungeon, {level.number, chamber, reroll.number}, rng);
        if (stocker_) stocker_->reroll(level, chamber, rng);
    }
    if (revision.party) {
        Numbering(context, *revision.party, language).fit(dungeon, Fitter::Which::all, rng);
    } else if (dungeon.plot && dungeon.plot->fitted_to && !revision.rerolls.empty()) {
        Numbering(context, dungeon.plot->fitted_to->group, language)
            .fit(dungeon, Fitter::Which::those_without_numbers, rng);
    }
}

}  // namespace rpgtool::commands
