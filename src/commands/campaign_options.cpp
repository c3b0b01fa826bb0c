#include "commands/campaign_options.hpp"

#include "campaign/campaign.hpp"
#include "commands/options.hpp"
#include "pool/edition.hpp"

namespace rpgtool::commands {

void open_campaign(Arguments& arguments, Context& context) {
    const std::optional<std::filesystem::path> path = arguments.path(campaign_option);
    const std::vector<std::string> more_people = arguments.all(people_option);
    if (context.campaign && !path && more_people.empty()) return;  // That of the prompt.

    CampaignFile file;
    if (context.campaign && !path) {
        file = context.campaign->file();
    } else {
        file = path ? read_campaign(context.files, *path) : read_default_campaign(context.files);
        if (file.rules) context.default_rules = name_of(*file.rules);
        context.language = file.language.value_or(context.language);
        if (!arguments.given(lang_option)) context.console.set_language(context.language);
    }
    file.people.insert(file.people.end(), more_people.begin(), more_people.end());
    context.campaign =
        std::make_shared<Campaign>(context.files.storage(), warning_to(context.console), std::move(file));
    context.campaign->protect_in(context.files);
    // A file that was asked for by name is not passed over, even if the command has no use for it.
    if (!more_people.empty()) context.campaign->people();
}

}  // namespace rpgtool::commands
