#pragma once

#include <string>

#include "games/minigolf/commands.hpp"
#include "games/minigolf/state.hpp"

// The rules for entering scores in a club match.
namespace gamelog::minigolf {

MaybeRefusal enter_scores(Draft& draft, const Score& command);

Refusal no_such_hole(const Settings& settings, int hole);

/// "3", or "x (7)" for a pick-up.
std::string score_text(int points, bool picked_up);

}  // namespace gamelog::minigolf
