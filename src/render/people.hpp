#pragma once

#include <map>

#include "campaign/change.hpp"
#include "render/roll/record.hpp"

// What `who` and `set` write.

namespace rpgtool {

/// Keys as people read them. Those of the shipped sheets are in the page's language.
class Labels {
public:
    explicit Labels(Language language);

    [[nodiscard]] std::string of(const std::string& key, const std::string& as_written) const;

private:
    std::map<std::string, std::string> shipped_;
};

/// In text, a line each, with what has changed first.
void write_people(const Page& page, std::span<const Person* const> people, const Labels& labels);
/// In text, all that is known of them.
void write_person(const Page& page, const Person& person, const Labels& labels);

/// The roll that said how much a value changes.
struct Cause {
    RollRecord roll;
    Stamp stamp;
};

void write_effect(const Page& page, const Effect& effect, const Labels& labels,
                  const std::optional<Cause>& cause);

}  // namespace rpgtool
