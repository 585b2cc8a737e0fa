#include "cli/command.hpp"

#include "core/text.hpp"
#include "language/language.hpp"
#include "service/service.hpp"

namespace gamelog::cli {

const Options& global_options() {
  static const std::string codes = join(language_codes(), "|");
  static const Options options{
      database_option,
      game_option,
      {"--json", "json", Takes::nothing, "", "Print one JSON value and nothing else"},
      {lang_option.names, lang_option.member, Takes::text, codes, lang_option.help},
  };
  return options;
}

const std::vector<CommandGroup>& command_groups() {
  static const std::vector<CommandGroup> groups{
      {"Start and play", start_commands()},
      {"Moves", move_commands()},
      {"Look", look_commands()},
      {"Club", club_commands()},
      {"Paper cards", card_commands()},
      {"Keep the record", record_commands()},
      {"Projector and phones", server_commands()},
      {"Help", shell_commands()},
  };
  return groups;
}

}  // namespace gamelog::cli
