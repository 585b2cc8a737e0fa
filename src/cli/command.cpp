#include "cli/command.hpp"

namespace gamelog::cli {

const Options& global_options() {
  static const Options options{
      {"--db", "db", Takes::text, "FILE", "The database; else GAMELOG_DB, else where `gamelog path` says"},
      {"--game", "game", Takes::text, "ID|NAME", "The game; else GAMELOG_GAME, else the one played last"},
      {"--json", "json", Takes::nothing, "", "Print one JSON value and nothing else"},
      {"--lang", "lang", Takes::text, "en|it", "The language that the room sees; else the locale's"},
  };
  return options;
}

const std::vector<CommandGroup>& command_groups() {
  static const std::vector<CommandGroup> groups{
      {"Start and play", start_commands()},
      {"Moves", move_commands()},
      {"Look", look_commands()},
      {"Paper cards", card_commands()},
      {"Keep the record", record_commands()},
      {"Projector and phones", server_commands()},
  };
  return groups;
}

}  // namespace gamelog::cli
