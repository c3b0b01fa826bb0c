#pragma once

#include "adventure/plot.hpp"
#include "run/context.hpp"

// An adventure's town and the campaign: people who are cast in it, and people who are kept from it.

namespace rpgtool::commands {

inline constexpr Option keep_town_option = flag("keep", phrase("Add the town's new people to the campaign"));

/// The group's living people, one of each name, but for the party's own. Nobody, for "new".
std::vector<CastMember> cast_of_town(const std::string& group, const std::optional<std::string>& party,
                                     Context& context, Language language);

/// Whether the town's people are to be added to the campaign. Throws InputError if there will be no town.
bool keeps_town(Arguments& arguments, Context& context, bool has_a_town);
/// As a group of the town's name. Those whom the campaign has already are left as they are. Gives what to
/// tell the user, once the command cannot fail.
std::vector<Message> keep_town(const Dungeon& dungeon, Context& context);

/// Its people, less those whom the campaign has as dead or removed.
std::vector<CastMember> survivors_of(const Town& town, Context& context);
/// If their sheet is for another game, they get the numbers of this game's weakest foe in place of its own.
Person townsperson(const CastMember& member, const Game& game, Language language);

}  // namespace rpgtool::commands
