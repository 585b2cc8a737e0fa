#include "games/common/common_commands.hpp"

namespace gamelog {

CommandSpec creation_spec(std::string_view kind, std::string_view summary, const Options& own,
                          std::vector<std::string_view> examples) {
  return {kind, summary,
          section(phrase("Many players"), {options::players, options::roster}) + own +
              Options{options::game_name},
          std::move(examples)};
}

CommandSpec rematch_spec(const Options& own) {
  return {"rematch",
          "Start the next game with the same players, cards and rules",
          Options{options::game_name, options::ahead, options::new_evening} + own,
          {"gamelog rematch", "gamelog rematch --ahead --unsold --pot 300 --name \"Second game\""}};
}

CommandSpec join_spec(const Options& own, std::vector<std::string_view> only_for) {
  return {.name = "join",
          .summary = "Add a player, with generated cards in tombola and bingo",
          .options = Options{required(options::new_player)} + own,
          .examples = {"gamelog join Carla -n 3", "gamelog join Dario --late"},
          .only_for = std::move(only_for),
          .may_reopen = true};
}

const CommandSpec& undo_spec() {
  static const CommandSpec spec{"undo",
                                "Take back the last move; the log keeps both",
                                {},
                                {"gamelog undo", "gamelog undo --if-move 12"}};
  return spec;
}

}  // namespace gamelog
