#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {

Tally tally_of(const State& state, PlayerNumber player) {
  const std::vector<int>& par = state.settings.details.par;
  Tally tally;
  tally.player = player;
  tally.withdrawn = state.withdrawn.contains(player);
  int par_so_far = 0;
  int complete_rounds = 0;
  for (int round = 1; round <= state.settings.rounds; ++round) {
    RoundSoFar& so_far = tally.rounds.emplace_back();
    for (int hole = 1; hole <= state.settings.holes; ++hole) {
      const auto points = state.points(round, hole, player);
      if (!points) continue;
      so_far.total += *points;
      ++so_far.holes_played;
      if (*points == 1) ++tally.holes_in_one;
      if (!par.empty()) par_so_far += par[hole - 1];
    }
    tally.total += so_far.total;
    tally.holes_played += so_far.holes_played;
    if (so_far.holes_played == state.settings.holes) ++complete_rounds;
  }
  tally.complete = complete_rounds == state.settings.rounds;
  if (!par.empty()) tally.to_par = tally.total - par_so_far;
  tally.net = tally.total - (complete_rounds * state.profile_of(player).handicap.value_or(0));
  return tally;
}

bool is_complete(const State& state) {
  for (PlayerNumber player = 1; player <= state.players.size(); ++player) {
    if (!state.withdrawn.contains(player) && !tally_of(state, player).complete) return false;
  }
  return state.players.size() > 0;
}

}  // namespace gamelog::minigolf
