#pragma once

#include "cli/command.hpp"
#include "cli/context.hpp"

namespace gamelog::cli {

/// Prints the reply to a move that is already saved.
void print_reply(Context& context, const Reply& reply);

/// The move as a command, with the options that it has in any kind's table.
Command move_command(std::string_view name);

}  // namespace gamelog::cli
