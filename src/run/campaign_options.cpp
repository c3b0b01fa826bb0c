#include "run/campaign_options.hpp"

#include "campaign/campaign.hpp"
#include "options/options.hpp"
#include "pool/edition.hpp"

namespace rpgtool::commands {

void open_campaign(Arguments& arguments, Context& context) {
    const std::optional<std::filesystem::path> path = arguments.path(campaign_option);
    const std::vector<std::string> more_people = arguments.all(people_option);
    if (context.campaign && !path && more_people.empty()) return;  // That of the prompt.

    const std::vector<std::filesystem::path> people(more_people.begin(), more_people.end());
    if (context.campaign && !path) {
        context.campaign = context.campaign->with(people, context.files.storage());
    } else {
        CampaignFile file = path ? read_campaign(context.files, *path) : find_campaign(context.files);
        if (file.rules) context.default_rules = name_of(*file.rules);
        context.language = file.language.value_or(context.language);
        if (!arguments.given(lang_option)) context.console.set_language(context.language);
        context.campaign = std::make_shared<Campaign>(context.files.storage(), warning_to(context.console),
                                                      std::move(file), people);
    }
    context.campaign->protect_in(context.files);
}

}  // namespace rpgtool::commands
