#pragma once

#include "games/common/game_table.hpp"
#include "games/common/options.hpp"
#include "games/common/request_codec.hpp"

// The rows that every kind's table has, around its own options.
namespace gamelog {

CommandSpec creation_spec(std::string_view kind, std::string_view summary, const Options& own,
                          std::vector<std::string_view> examples);
CommandSpec rematch_spec(const Options& own);
CommandSpec join_spec(const Options& own, std::vector<std::string_view> only_for = {});
const CommandSpec& undo_spec();

template <class Command>
MoveEntry<Command> rename_entry() {
  return {{"rename",
           "Change a player's name",
           {required(options::player), required(options::new_name)},
           {"gamelog rename \"Player 1\" Anna"}},
          [](const Field& request) -> Command { return read_rename(request); }};
}

template <class Command>
MoveEntry<Command> end_entry() {
  return {{"end", "Stop a game early, without a winner", {}, {"gamelog end"}},
          [](const Field&) -> Command { return End{}; }};
}

template <class Command>
MoveEntry<Command> void_entry() {
  return {{"void",
           "Strike a game from the results; the log keeps it",
           {options::reason},
           {"gamelog void --game 3 --reason \"entered twice\""}},
          [](const Field& request) -> Command { return read_void(request); }};
}

}  // namespace gamelog
