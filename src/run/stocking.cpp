#include "run/stocking.hpp"

#include "run/party_fitter.hpp"
#include "run/towns.hpp"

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

std::optional<std::string> party_of(Arguments& arguments) {
    std::optional<std::string> party = arguments.text(for_option);
    if (party && key_for(*party).empty()) fail("--for is empty; name the party's group, as in --for party");
    return party;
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
    if (!plot->town || (wishes.town && !wishes.town->empty())) return;
    wishes.town.emplace();
    if (std::vector<CastMember> living = survivors_of(*plot->town, context);
        living.size() < plot->town->people.size()) {
        if (living.empty())
            fail("nobody in {} is alive; give --town a group of the campaign", plot->town->name);
        wishes.town = std::move(living);
    }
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
        wishes.give_numbers = [fitter = std::make_shared<PartyFitter>(context, *party, setup.language)](
                                  Dungeon& dungeon, Rng& rng) {
            fitter->fit(dungeon, Fitter::Which::all, rng);
        };
    }
    return wishes;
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
        PartyFitter(context, *revision.party, language).fit(dungeon, Fitter::Which::all, rng);
    } else if (dungeon.plot && dungeon.plot->fitted_to && !revision.rerolls.empty()) {
        PartyFitter(context, dungeon.plot->fitted_to->group, language)
            .fit(dungeon, Fitter::Which::those_without_numbers, rng);
    }
}

}  // namespace rpgtool::commands
