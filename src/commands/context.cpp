#include "commands/context.hpp"

#include "campaign/campaign.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {

Warn warning_to(Console& console) {
    return [&console](const Message& warning) { console.warn(warning); };
}

void Allowance::check_records(double count) const {
    if (count > static_cast<double>(most_records))
        fail_with(ErrorCode::over_limit, "this is over the limit of {} records for one line; ask for fewer",
                  most_records);
}

Context::Context(Console& talking_to, Storage& storage, std::shared_ptr<Stamps> stamps)
    : console(talking_to), files(storage, warning_to(talking_to), std::move(stamps)) {}

Context::Context(const Context& outer, Console& talking_to, Storage& storage)
    : console(talking_to),
      files(outer.files, storage, warning_to(talking_to)),
      budget(outer.budget),
      may(outer.may),
      reader(outer.reader),
      default_rules(outer.default_rules),
      language(outer.language),
      format(outer.format),
      spare_folder(outer.spare_folder),
      campaign(outer.campaign),
      prompt_state(outer.prompt_state) {}

const Roster& Context::people() const {
    return campaign->people().seen_by(reader);
}

void Context::warn(const std::vector<Message>& warnings) {
    for (const Message& warning : warnings) console.warn(warning);
}

std::optional<std::string> Context::read_line(const std::string& prompt) {
    protect_input();
    std::optional<std::string> line = console.read_line(prompt);
    if (line && !is_utf8(*line))
        console.warn(
            phrase("a line of input is not UTF-8, so some of its letters are lost; send it as UTF-8"));
    return line;
}

std::optional<std::string> Context::ask(const std::string& question) {
    protect_input();
    return console.ask(question);
}

void Context::protect_input() {
    if (!input_is_protected_) files.protect(standard_input);
    input_is_protected_ = true;
}

}  // namespace rpgtool::commands
