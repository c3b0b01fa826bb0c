#include "npc/card.hpp"
#include "render/people/parts.hpp"

// A value's label and number as people read them.

namespace rpgtool {

std::string condition_text(const Page& page, const Game& game, const Value& value) {
    const std::int64_t number = value.score()->now;
    return number == 0 ? ""
                       : label_for(page, game, value.key(), value.label()) +
                             (number == 1 ? "" : formatted(" {}", number));
}

std::string label_for(const Page& page, const Game& game, const std::string& key,
                      const std::string& as_written) {
    if (const ValueRule* const rule = game.values.find(key); rule != nullptr && rule->key == key) {
        const std::string_view label = game.in(page.language, rule->label);
        if (rule->has_own_label || label != rule->label) return capitalized(label);
    }
    const std::map<std::string, std::string>& labels = shipped_labels(page.language);
    const auto found = labels.find(key);
    return found != labels.end() ? found->second : capitalized(replaced(as_written, "_", " "));
}

std::string score_text(const Page& page, const Game& game, const std::string& key, Score score) {
    const ValueRule* const rule = game.values.find(key);
    if (rule != nullptr && score.now >= 0 && score.now < std::ssize(rule->levels)) {
        const std::string_view level =
            game.in(page.language, rule->levels[static_cast<std::size_t>(score.now)]);
        if (!level.empty()) return formatted("{} ({})", score.now, level);
    }
    // The start is not worth telling of what counts up from nothing, or has a top of its own.
    if (score.now == score.start ||
        (rule != nullptr && (score.start == 0 || (rule->max && !rule->max_is_start))))
        return std::to_string(score.now);
    if (score.now < score.start) return page.tr("{} of {}", score.now, score.start);
    return page.tr("{} (from {})", score.now, score.start);
}

}  // namespace rpgtool
