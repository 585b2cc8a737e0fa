#pragma once

#include "cli/context.hpp"

namespace gamelog::cli {

/// The interactive loop. It ends with the game, with `q`, with Ctrl-C, or with its input.
int play(Context& context, const GameToResume& game);

}  // namespace gamelog::cli
