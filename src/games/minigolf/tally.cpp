#include "games/minigolf/tally.hpp"

#include "core/util.hpp"

namespace gamelog::minigolf {

Tally tally_of(const State& state, PlayerNumber player) {
  const Sums& sums = state.sums_of(player);
  Tally tally;
  tally.player = player;
  tally.total = sums.total;
  tally.holes_played = sums.holes_played;
  tally.exit = state.exit_of(player);
  int complete_rounds = 0;
  for (int round = 1; round <= state.settings.rounds; ++round) {
    RoundSoFar& so_far = tally.rounds.emplace_back();
    if (const auto total = state.total_of(round, player)) so_far = {*total, state.settings.holes};
    for (int index = 0; index < state.settings.holes; ++index) {
      const auto points = state.card.points(((round - 1) * state.settings.holes) + index, player - 1);
      if (!points) continue;
      so_far.total += *points;
      ++so_far.holes_played;
      if (*points == 1) ++tally.holes_in_one;
    }
    if (so_far.holes_played == state.settings.holes) ++complete_rounds;
  }
  tally.complete = complete_rounds == state.settings.rounds;
  if (!state.settings.details.par.empty()) tally.to_par = sums.to_par();
  // A short round gets its share of the handicap.
  const int handicap = state.profile_of(player).handicap.value_or(0);
  tally.net = tally.total -
              (complete_rounds * rounded_quotient(handicap * state.settings.holes, state.planned.holes));
  return tally;
}

std::vector<FullRound> full_rounds_of(const State& state, PlayerNumber player) {
  std::vector<FullRound> rounds;
  if (state.is_short() || state.exit_of(player) == Exit::disqualified) return rounds;
  for (int round = 1; const auto& [total, holes_played] : tally_of(state, player).rounds) {
    if (holes_played == state.settings.holes) rounds.push_back({round, total, total - state.settings.par()});
    ++round;
  }
  return rounds;
}

bool is_complete(const State& state) {
  for (PlayerNumber player = 1; player <= state.players.size(); ++player) {
    if (state.sums_of(player).holes_played < state.card.holes() && !state.withdrawn.contains(player))
      return false;
  }
  return state.players.size() > 0;
}

}  // namespace gamelog::minigolf
