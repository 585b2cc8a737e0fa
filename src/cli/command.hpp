#pragma once

#include <string_view>
#include <vector>

#include "core/request.hpp"

// Commands are described as data. The parser, `--help`, the man page and the completion are all made from it.
namespace gamelog::cli {

class Context;

struct Command {
  std::string_view name;
  std::string_view summary;
  Options options;
  /// Returns the exit status. Null for a command that only holds others.
  int (*run)(Context& context, Request& request);
  std::vector<std::string_view> examples;
  std::vector<Command> subcommands{};
  std::string_view alias{};
};

struct CommandGroup {
  std::string_view heading;
  std::vector<Command> commands;
};

/// `--db`, `--game`, `--json` and `--lang`, which work before or after any command.
const Options& global_options();
const std::vector<CommandGroup>& command_groups();

std::vector<Command> start_commands();
std::vector<Command> move_commands();
std::vector<Command> look_commands();
std::vector<Command> card_commands();
std::vector<Command> club_commands();
std::vector<Command> record_commands();
std::vector<Command> server_commands();
std::vector<Command> shell_commands();

Command list_command();
Command log_command();
Command replay_command();

inline constexpr std::string_view program_summary =
    "Plays tombola, bingo and minigolf, and keeps every move in SQLite.";

inline constexpr Option lang_option{"--lang", "lang", Takes::text, "",
                                    "The language of all but this help; else the locale's"};
inline constexpr Option all_option{"--all", "all", Takes::nothing, "", "Every game, whatever --game says"};
inline constexpr Option at_option{"--at", "at", Takes::number, "MOVE",
                                  "As the game was right after this move"};
inline constexpr Option output_option{"-o,--output", "output", Takes::text, "FILE",
                                      "Write to this file; - is stdout"};
inline constexpr Option key_option{"--key", "key", Takes::text, "TEXT",
                                   "Make a retry safe: a repeat with this key adds nothing"};
inline constexpr Option if_move_option{"--if-move", "if_move", Takes::number, "N",
                                       "Refuse unless the game's last move is N"};

}  // namespace gamelog::cli
