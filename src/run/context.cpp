#include "run/context.hpp"

#include "campaign/campaign.hpp"
#include "files/memory.hpp"
#include "options/options.hpp"
#include "pool/edition.hpp"
#include "run/mode.hpp"

namespace rpgtool::commands {
namespace {

std::unique_ptr<Storage> lesser_storage_for(Role role, const Context& opener) {
    if (rights_of(role).use_files) return nullptr;
    if (!rights_of(role).change_history) return std::make_unique<NoFiles>();
    return std::make_unique<OneAppendFile>(opener.files.storage(), opener.campaign->history().path());
}

CampaignFile nearest_campaign_file(Context& context) {
    const std::unique_ptr<CampaignFile> known = std::move(context.nearest_campaign);
    if (!known) return find_campaign(context.files);
    if (known->exists) context.files.protect(known->path);
    return std::move(*known);
}

}  // namespace

Warn warning_to(Console& console) {
    return [&console](const Message& warning) { console.warn(warning); };
}

void Rights::check_records(double count) const {
    if (count > static_cast<double>(most_records))
        fail_with(ErrorCode::over_limit, "this is over the limit of {} records for one line; ask for fewer",
                  most_records);
}

Context::Context(Console& talking_to, Storage& storage, std::shared_ptr<Stamps> stamps)
    : console(talking_to), files(storage, warning_to(talking_to), std::move(stamps)) {}

Context::Context(Mode& prompt)
    : console(prompt.opener.console),
      role(prompt.role),
      reader(prompt.reader),
      lesser_storage(lesser_storage_for(role, prompt.opener)),
      files(prompt.opener.files, lesser_storage ? *lesser_storage : prompt.opener.files.storage(),
            warning_to(console)),
      budget(may().work_freely ? prompt.opener.budget : Budget(steps_a_second)),
      default_rules(prompt.opener.default_rules),
      language(prompt.language()),
      format(prompt.page != nullptr ? prompt.page->format.id : prompt.opener.format),
      spare_folder(prompt.opener.spare_folder),
      campaign(prompt.opener.campaign),
      mode(&prompt),
      prompt_state(&prompt.state()) {}

Context::~Context() = default;

bool Context::has_a_bot() const {
    return mode != nullptr && mode->kind == ModeKind::bot;
}

bool Context::has_a_fight() const {
    campaign->look_again();
    return campaign->people().fight() != nullptr;
}

const Roster& Context::people() const {
    return campaign->people().seen_by(reader);
}

std::vector<Clock> Context::clocks() const {
    std::vector<Clock> all = campaign->clocks();
    std::erase_if(all, [&](const Clock& clock) { return reader != Role::game_master && !clock.is_open; });
    return all;
}

const Game& Context::game() const {
    return campaign->game();
}

void Context::write(std::string_view bytes) const {
    if (mode == nullptr || mode->page == nullptr) return console.write(bytes);
    (mode->page->out << bytes).flush();
}

std::optional<Screen> Context::screen() const {
    const bool goes_elsewhere = mode != nullptr && mode->page != nullptr && !mode->page->on_screen;
    return goes_elsewhere ? std::nullopt : console.screen();
}

void Context::warn(const std::vector<Message>& warnings) {
    for (const Message& warning : warnings) console.warn(warning);
}

void Context::protect_input() {
    if (!std::exchange(input_is_protected_, true)) files.protect(standard_input);
}

std::optional<std::string> Context::ask(const std::string& question) {
    protect_input();
    return console.ask(question);
}

OptionGroup campaign_group() {
    return {phrase("Campaign"),
            {&campaign_option, &people_option, &bestiary_option, &game_option},
            Telling::by_name};
}

void open_campaign(Arguments& arguments, Context& context) {
    const std::optional<std::filesystem::path> path = arguments.path(campaign_option);
    const std::vector<std::string> people = arguments.all(people_option);
    const std::vector<std::string> bestiary = arguments.all(bestiary_option);
    const CampaignOptions options{
        {people.begin(), people.end()}, {bestiary.begin(), bestiary.end()}, arguments.text(game_option)};
    const bool is_the_prompts =
        context.campaign && !path && people.empty() && bestiary.empty() && !options.game;
    if (path || !context.campaign) {
        CampaignFile file = path ? read_campaign(context.files, *path) : nearest_campaign_file(context);
        context.language = file.language.value_or(context.language);
        if (!arguments.given(lang_option)) context.console.set_language(context.language);
        context.campaign = std::make_shared<Campaign>(context.files.storage(), warning_to(context.console),
                                                      std::move(file), options);
    } else if (!is_the_prompts) {
        context.campaign = context.campaign->with(options, context.files.storage());
    }
    if (const std::optional<RuleSet> rules = context.game().rules) context.default_rules = name_of(*rules);
    if (!is_the_prompts) context.campaign->protect_in(context.files);
}

}  // namespace rpgtool::commands
