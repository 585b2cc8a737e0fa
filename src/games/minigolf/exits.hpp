#pragma once

#include "games/minigolf/commands.hpp"
#include "games/minigolf/state.hpp"

// The rules for taking players out of a club match, and for bringing them back.
namespace gamelog::minigolf {

MaybeRefusal withdraw(Draft& draft, const Withdraw& command);

}  // namespace gamelog::minigolf
