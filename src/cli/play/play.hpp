#pragma once

#include "cli/context.hpp"

namespace gamelog::cli {

/// The interactive loop. It ends with the game, with `q`, with Ctrl-C, or with its input.
int play(Context& context, GameId game);

/// The same for the game that `resume` takes by itself.
int play_unfinished(Context& context);

}  // namespace gamelog::cli
