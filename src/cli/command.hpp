#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/request.hpp"

// Commands are described as data. The parser, `--help` and the man page are all made from it.
namespace gamelog::cli {

class Context;

enum class Takes : std::uint8_t {
  nothing,
  text,
  number,
  /// A positional list, or an option that is given once for each value.
  texts,
  /// As many numbers as follow the option.
  numbers,
};

struct Option {
  /// "-g,--players", or for a positional argument a word in capitals.
  std::string_view names;
  /// The member of the request that it sets.
  std::string_view member;
  Takes takes;
  /// What stands for the value in the help.
  std::string_view value;
  std::string_view help;
  bool required = false;

  bool is_positional() const { return !names.starts_with('-'); }
};

using Options = std::vector<Option>;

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
std::vector<Command> record_commands();
std::vector<Command> server_commands();

inline constexpr std::string_view program_summary =
    "Plays tombola, bingo and minigolf, and keeps every move in SQLite.";

inline constexpr Option output_option{"-o,--output", "output", Takes::text, "FILE",
                                      "Write to this file; - is stdout"};
inline constexpr Option key_option{"--key", "key", Takes::text, "TEXT",
                                   "Make a retry safe: a repeat with this key adds nothing"};
inline constexpr Option if_move_option{"--if-move", "if_move", Takes::number, "N",
                                       "Refuse unless the game's last move is N"};
inline constexpr Option prize_option{
    "--prize", "prize", Takes::texts, "PRIZE[=VALUE]",
    "Once for each prize, in order: ambo, terna, quaterna, cinquina, decina, tombola, tombolino, "
    "line, two_lines, bingo or full_house, with an amount (2.50), a share of the pot (25%) or goods (\"a "
    "ham\")"};
inline constexpr Option pot_option{"--pot", "pot", Takes::text, "AMOUNT",
                                   "The money to share among the prizes"};

Options operator+(Options first, const Options& second);

}  // namespace gamelog::cli
