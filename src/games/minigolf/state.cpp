#include "games/minigolf/state.hpp"

#include <algorithm>
#include <functional>

#include "core/util.hpp"
#include "games/minigolf/limits.hpp"

namespace gamelog::minigolf {
namespace {

void require_cell(const State& state, int round, int hole, PlayerNumber player) {
  state.players.require(player);
  if (round > state.settings.rounds || !state.index_of(hole)) {
    fail(Code::damaged_log, "the match has no hole {} in round {}", hole, round);
  }
}

/// With the `sign` -1, takes the cell out of the player's sums again.
void add_to_sums(State& state, int line, PlayerNumber player, int sign) {
  const auto points = state.card.points(line, player - 1);
  if (!points) return;
  const std::vector<int>& par = state.settings.details.par;
  Sums& sums = state.sums[player - 1];
  sums.total += sign * *points;
  sums.holes_played += sign;
  if (!par.empty()) sums.par += sign * par[line % par.size()];
}

void record(State& state, const MatchEdited& event) {
  if (!event.details.par.empty() && count_of(event.details.par) != state.settings.holes)
    fail(Code::damaged_log, "its par is not one for each hole");
  state.settings.details = event.details;
  state.stated_date = event.details.date;
  for (PlayerNumber player = 1; player <= state.players.size(); ++player) {
    state.sums[player - 1] = {};
    for (int line = 0; line < state.card.holes(); ++line) add_to_sums(state, line, player, 1);
  }
}

void record(State& state, const GameCreated& event) {
  gamelog::record(state, event.identity, newest_rules_version);
  state.settings = event.settings;
  state.origin = event.origin;
  state.is_from_file = event.origin.digest.has_value();
  const std::vector<int>& numbers = event.settings.hole_numbers;
  const bool are_rising = std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
  const bool are_sound = state.is_club() && are_rising && count_of(numbers) == event.settings.holes;
  if (!numbers.empty() && !are_sound)
    fail(Code::damaged_log, "its holes do not each have a number of their own");
  state.card = Scorecard(event.settings.rounds * event.settings.holes, 0);
  record(state, MatchEdited{event.settings.details});
}

void record(State& state, const PlayerJoined& event) {
  gamelog::record(state, event);
  limits::golfers.enforce(state.players.size());
  state.card.add_player();
  state.profiles.emplace_back();
  state.sums.emplace_back();
}

void record(State& state, const StrokePlayed& event) {
  require_cell(state, 1, event.hole, event.player);
  state.card.record_stroke({event.hole - 1, event.player - 1, event.stroke});
}

void record(State& state, const HoleScored& event) {
  require_cell(state, event.round, event.hole, event.player);
  const int line = state.line_of(event.round, event.hole);
  add_to_sums(state, line, event.player, -1);
  state.card.record_points(line, event.player - 1, event.points);
  add_to_sums(state, line, event.player, 1);
  state.pick_ups.erase({line, event.player});
  if (event.picked_up) state.pick_ups.emplace(line, event.player);
}

void record(State& state, const PlayerWithdrew& event) {
  state.players.require(event.player);
  state.withdrawn.insert(event.player);
  if (event.disqualified) state.disqualified.insert(event.player);
}

void record(State& state, const PlayerReturned& event) {
  state.players.require(event.player);
  state.withdrawn.erase(event.player);
  state.disqualified.erase(event.player);
}

void record(State& state, const ProfileSet& event) {
  state.players.require(event.player);
  state.profiles[event.player - 1] = event.profile;
}

void record(State& state, const PlayoffRecorded& event) {
  if (event.playoff.tied.empty()) fail(Code::damaged_log, "a play-off has no players");
  for (const PlayerNumber player : event.playoff.tied) state.players.require(player);
  for (const PlayerNumber player : event.playoff.order) state.players.require(player);
  state.playoffs.push_back(event.playoff);
}

void record(State& state, const PlayoffDropped& event) { std::erase(state.playoffs, event.playoff); }

void record(State& /*state*/, const ResultsDetailed& /*event*/) {}

}  // namespace

std::optional<int> State::index_of(int hole) const {
  const std::vector<int>& numbers = settings.hole_numbers;
  const int index =
      numbers.empty() ? hole - 1 : static_cast<int>(std::ranges::find(numbers, hole) - numbers.begin());
  return index >= 0 && index < settings.holes ? std::optional(index) : std::nullopt;
}

void evolve(State& state, const Event& event) {
  std::visit([&](const auto& happened) { record(state, happened); }, event);
}

}  // namespace gamelog::minigolf
