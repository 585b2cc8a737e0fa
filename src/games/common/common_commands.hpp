#pragma once

#include "games/common/game_table.hpp"
#include "games/common/request_codec.hpp"

// The rows that every kind's table has, around its own options.
namespace gamelog {

CommandSpec creation_spec(std::string_view kind, std::string_view summary, const Options& own,
                          std::vector<std::string_view> examples);
CommandSpec rematch_spec(const Options& own);
CommandSpec join_spec(const Options& own, std::vector<std::string_view> only_for = {});
CommandSpec rename_spec();
CommandSpec end_spec();
CommandSpec void_spec();
const CommandSpec& undo_spec();

template <class Command>
MoveEntry<Command> rename_entry() {
  return {rename_spec(), [](const Field& request) -> Command { return read_rename(request); }};
}

template <class Command>
MoveEntry<Command> end_entry() {
  return {end_spec(), [](const Field&) -> Command { return End{}; }};
}

template <class Command>
MoveEntry<Command> void_entry() {
  return {void_spec(), [](const Field& request) -> Command { return read_void(request); }};
}

}  // namespace gamelog
