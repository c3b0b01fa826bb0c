#pragma once

#include <span>

#include "campaign/change.hpp"
#include "render/roll/record.hpp"

// What `who` and `set` write.

namespace rpgtool {

/// In text, a line each, with what has changed first.
void write_people(const Page& page, std::span<const Person* const> people);
/// In text, all that is known of them.
void write_person(const Page& page, const Person& person);

/// The roll that said how much a value changes.
struct Cause {
    RollRecord roll;
    Provenance provenance;
};

void write_effect(const Page& page, const Effect& effect, const std::optional<Cause>& cause);

}  // namespace rpgtool
