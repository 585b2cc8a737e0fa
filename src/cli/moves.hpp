#pragma once

#include "cli/context.hpp"

namespace gamelog::cli {

/// Takes `key` and `if_move` out of the request, since they are about it and no part of it.
MoveOptions take_move_options(const Context& context, JsonObject& request);

/// Prints the reply to a move that is already saved.
void print_reply(Context& context, const Reply& reply);

/// Runs the command as a move of that name.
int run_move(Context& context, JsonObject& request);

}  // namespace gamelog::cli
