#include "games/minigolf/state.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/util.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/rules.hpp"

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

void add_total_to_sums(State& state, int round, PlayerNumber player, int sign) {
  const auto total = state.total_of(round, player);
  if (!total || round > state.settings.rounds) return;
  Sums& sums = state.sums[player - 1];
  sums.total += sign * *total;
  sums.holes_played += sign * state.settings.holes;
  sums.par += sign * state.settings.par();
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

void record(State& state, const RoundScored& event) {
  require_cell(state, event.round, state.settings.hole_number(0), event.player);
  add_total_to_sums(state, event.round, event.player, -1);
  state.totals.erase({event.round, event.player});
  if (event.total) state.totals[{event.round, event.player}] = *event.total;
  add_total_to_sums(state, event.round, event.player, 1);
}

bool are_rising(const std::vector<int>& numbers) {
  return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
}

Settings shortened(const Settings& planned, const MatchShortened& kept) {
  const std::vector<int>& open = kept.open_holes;
  const auto is_planned = [&](int hole) { return planned.index_of(hole).has_value(); };
  if (open.empty() || !are_rising(open) || !std::ranges::all_of(open, is_planned) ||
      kept.rounds > planned.rounds)
    fail(Code::damaged_log, "it keeps holes or rounds that the match does not have");
  Settings settings = planned;
  settings.holes = count_of(open);
  settings.rounds = kept.rounds;
  settings.hole_numbers = open.back() == settings.holes ? std::vector<int>() : open;
  settings.details.par.clear();
  for (const int hole : planned.details.par.empty() ? std::vector<int>() : open)
    settings.details.par.push_back(planned.details.par[planned.index_of(hole).value()]);
  return settings;
}

/// Lays the card out afresh, so that no other rule need know of holes that are closed.
void record(State& state, const MatchShortened& event) {
  std::vector<HoleScored> scores = std::exchange(state.set_aside, {});
  for (int line = 0; line < state.card.holes(); ++line) {
    for (PlayerNumber player = 1; player <= state.players.size(); ++player) {
      if (const auto points = state.card.points(line, player - 1)) {
        scores.push_back({state.round_at(line), state.hole_at(line), player, points,
                          state.pick_ups.contains({line, player})});
      }
    }
  }
  state.settings = shortened(state.planned, event);
  state.card = Scorecard(state.settings.rounds * state.settings.holes, state.players.size());
  state.pick_ups.clear();
  std::ranges::fill(state.sums, Sums());
  for (const HoleScored& score : scores) {
    const bool counts = score.round <= event.rounds && state.index_of(score.hole);
    counts ? record(state, score) : state.set_aside.push_back(score);
  }
  for (const auto& [cell, total] : state.totals) add_total_to_sums(state, cell.first, cell.second, 1);
}

void record(State& state, const MatchEdited& event) {
  if (!event.details.par.empty() && count_of(event.details.par) != state.planned.holes)
    fail(Code::damaged_log, "its par is not one for each hole");
  state.planned.details = event.details;
  state.stated_date = event.details.date;
  record(state, MatchShortened{state.settings.all_hole_numbers(), state.settings.rounds});
}

void record(State& state, const GameCreated& event) {
  gamelog::record(state, event.identity, newest_rules_version);
  state.settings = state.planned = event.settings;
  state.origin = event.origin;
  state.has_copied_course = event.course_from.has_value();
  state.is_from_file = event.origin.digest.has_value();
  const std::vector<int>& numbers = event.settings.hole_numbers;
  const bool are_sound = state.is_club() && are_rising(numbers) && count_of(numbers) == event.settings.holes;
  if (!numbers.empty() && !are_sound)
    fail(Code::damaged_log, "its holes do not each have a number of their own");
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

void record(State& state, const PlayerWithdrew& event) {
  state.players.require(event.player);
  state.withdrawn[event.player] = event.exit;
}

void record(State& state, const PlayerReturned& event) {
  state.players.require(event.player);
  state.withdrawn.erase(event.player);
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

std::vector<int> Settings::all_hole_numbers() const {
  std::vector<int> numbers;
  for (int index = 0; index < holes; ++index) numbers.push_back(hole_number(index));
  return numbers;
}

std::optional<int> Settings::index_of(int hole) const {
  const int index = hole_numbers.empty()
                        ? hole - 1
                        : static_cast<int>(std::ranges::find(hole_numbers, hole) - hole_numbers.begin());
  return index >= 0 && index < holes ? std::optional(index) : std::nullopt;
}

int Settings::par() const { return std::accumulate(details.par.begin(), details.par.end(), 0); }

std::optional<int> State::total_of(int round, PlayerNumber player) const {
  const auto found = totals.find({round, player});
  return found == totals.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Exit> State::exit_of(PlayerNumber player) const {
  const auto found = withdrawn.find(player);
  return found == withdrawn.end() ? std::nullopt : std::optional(found->second);
}

void evolve(State& state, const Event& event) {
  std::visit([&](const auto& happened) { record(state, happened); }, event);
}

WayBack<State> Rules::way_back(const State& state, std::span<const Event> move) {
  std::vector<HoleScored> replaced;
  for (const Event& event : move) {
    const auto* score = std::get_if<HoleScored>(&event);
    if (score == nullptr) return {};
    require_cell(state, score->round, score->hole, score->player);
    const int line = state.line_of(score->round, score->hole);
    replaced.push_back({score->round, score->hole, score->player, state.card.points(line, score->player - 1),
                        state.pick_ups.contains({line, score->player})});
  }
  return [replaced](State& after) {
    for (const HoleScored& score : replaced) record(after, score);
  };
}

}  // namespace gamelog::minigolf
