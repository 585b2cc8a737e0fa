#pragma once

#include <memory>

#include "app/moves.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"

namespace gamelog::cli {

/// Notes that the move is saved, and gives its warnings.
void acknowledge(Context& context, const app::Moved& moved);
/// The same, and then the reply.
void print_reply(Context& context, const app::Moved& moved);

int run_move(Context& context, Request& request);

/// Gives `rename` its option for a club season.
Command for_whole_seasons_too(Command rename);

/// The move as a command, with the options that it has in any kind's table.
Command move_command(std::string_view name);
/// The same for a move that advances a game, such as `draw`; null for any other word.
std::unique_ptr<const Command> move_of_play(std::string_view name);

}  // namespace gamelog::cli
