#pragma once

#include "cli/context.hpp"

namespace gamelog::cli {

/// Prints the reply to a move that is already saved.
void print_reply(Context& context, const Reply& reply);

/// Runs the command as a move of that name.
int run_move(Context& context, Request& request);

}  // namespace gamelog::cli
