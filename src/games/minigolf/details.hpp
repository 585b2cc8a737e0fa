#pragma once

#include "games/minigolf/commands.hpp"
#include "games/minigolf/state.hpp"

// The rules for what describes a club match and its players.
namespace gamelog::minigolf {

Result<Details> changed_details(const Details& old, const Edit& change);

/// The match's details after the change, with a par for each hole.
Result<Details> checked_details(const Settings& settings, const Edit& change);

/// The same for a match under way, where a par may be given for just the open holes.
Result<Details> checked_details(const State& state, Edit change);

/// A class or a team takes the spelling that another player has for it.
Profile changed_profile(const State& state, PlayerNumber player, const ProfileChange& change);

/// The change that sets every value to these.
Edit change_to(const Details& details);
ProfileChange change_to(const Profile& profile);

/// Whether two names of a class, or of a team, mean the same one.
bool is_same_group(const std::optional<std::string>& first, const std::optional<std::string>& second);
/// The same, by the rules of one match.
bool is_same_group(const State& state, const std::optional<std::string>& first,
                   const std::optional<std::string>& second);

}  // namespace gamelog::minigolf
