#pragma once

#include "games/minigolf/commands.hpp"
#include "games/minigolf/state.hpp"

// The rules for closing holes and dropping rounds of a club match.
namespace gamelog::minigolf {

/// It emits nothing where the match is like that already.
MaybeRefusal shorten(Draft& draft, const Shortening& asked);

/// Those of the planned holes that are not among these.
std::vector<int> closed_holes(const Settings& planned, const std::vector<int>& open_holes);

}  // namespace gamelog::minigolf
