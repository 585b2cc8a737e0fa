#include "games/common/common_state.hpp"

#include "core/text.hpp"
#include "games/common/limits.hpp"
#include "games/common/options.hpp"

namespace gamelog {
namespace {

void close(CommonState& game, Status status, const std::vector<Standing>& results) {
  for (const Standing& standing : results) game.players.require(standing.player);
  if (!game.is_over()) game.over_since = game.move;
  game.status = status;
  game.final_results = results;
}

}  // namespace

void record(CommonState& game, const Identity& identity, int newest_rules_version) {
  if (!game.identity.uuid.empty()) fail(Code::damaged_log, "the game is created a second time");
  if (identity.rules_version > newest_rules_version) {
    fail(Code::damaged_log,
         "it is judged by version {} of the {} rules, which is unknown; a newer gamelog may know it",
         identity.rules_version, identity.kind);
  }
  game.identity = identity;
}

void record(CommonState& game, const PlayerJoined& event) {
  if (event.player != game.players.size() + 1)
    fail(Code::damaged_log, "player {} joins out of turn", event.player);
  limits::players.enforce(game.players.size());
  game.players.add(event.name, event.listed_last);
}

void record(CommonState& game, const PlayerRenamed& event) { game.players.rename(event.player, event.name); }

void record(CommonState& game, const GameFinished& event) { close(game, Status::finished, event.results); }

void record(CommonState& game, const GameEnded& event) { close(game, Status::ended, event.results); }

void record(CommonState& game, const GameReopened& /*event*/) {
  game.status = Status::playing;
  game.final_results.clear();
}

void record(CommonState& game, const GameVoided& event) { game.voided = event; }

std::vector<std::string> winners_of(const CommonState& game) {
  std::vector<bool> has_won(game.players.size() + 1);
  for (const Standing& standing : game.final_results) has_won[standing.player] = standing.winner;
  std::vector<std::string> winners;
  for (const PlayerNumber player : game.players.in_order()) {
    if (has_won[player]) winners.push_back(game.players.name(player));
  }
  return winners;
}

Refusal game_is_over(const CommonState& game) {
  return refuse(Code::game_over, "{}; {} starts the next one, and {} takes the last move back",
                game.status == Status::ended ? phrase("the game was ended") : phrase("the game is finished"),
                commands::rematch, commands::undo);
}

Refusal game_is_voided() {
  return refuse(Code::game_over, "the game is voided; {} brings it back, and {} starts the next one",
                commands::undo, commands::rematch);
}

Refusal name_is_taken(std::string_view name) {
  return refuse(Code::name_taken, "the name {} is taken in this game; add a surname or a number",
                quote(name));
}

Refusal unexpected_first_event() { return refuse(Code::damaged_log, "no move starts with such an event"); }

Result<PlayerRenamed> decide_rename(const CommonState& game, const Rename& command) {
  const auto player = game.players.look_up(command.player);
  if (!player) return player.refusal();
  if (game.players.find(command.name).value_or(*player) != *player) return name_is_taken(command.name);
  return PlayerRenamed{*player, command.name, game.players.name(*player)};
}

std::vector<Standing> without_winners(std::vector<Standing> results) {
  for (Standing& standing : results) standing.winner = false;
  return results;
}

}  // namespace gamelog
