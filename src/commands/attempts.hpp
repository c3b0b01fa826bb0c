#pragma once

#include "campaign/action.hpp"
#include "run/context.hpp"

// The operands of `do`, such as: flame bones,straw edge=1.
namespace rpgtool::commands {

/// Takes names that have commas between them. One of several words needs no quotes, if it is whole. `spare`
/// words are left for what follows. Of a creature's copies together, those who are down are left out.
std::vector<const Person*> take_targets(std::span<const std::string>& words, std::size_t spare,
                                        Context& context);

/// `self` may be null. `with` is the name of an attack, or nothing.
Attempt attempt_in(std::span<const std::string> words, const Person* self,
                   const std::optional<std::string>& with, Context& context);

/// Whether a line at a prompt that starts with no verb is an action or an attack, and not a roll.
bool is_an_action(std::string_view line, Context& context);

}  // namespace rpgtool::commands
