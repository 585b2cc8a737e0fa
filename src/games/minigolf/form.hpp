#pragma once

#include <string>
#include <vector>

#include "games/minigolf/state.hpp"

// Handicaps from a player's last rounds.
namespace gamelog::minigolf {

/// With fewer, the handicap is 0.
inline constexpr std::size_t fewest_rounds = 2;

int handicap_from(const Form& form);

/// For each of these players of a match that is set up so.
std::vector<Form> forms_of(const std::vector<std::string>& players, const Identity& own,
                           const Settings& planned, const OtherGames<State>& others);

}  // namespace gamelog::minigolf
