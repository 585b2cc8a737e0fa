#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {

Tally tally_of(const State& state, PlayerNumber player) {
  const Sums& sums = state.sums_of(player);
  Tally tally;
  tally.player = player;
  tally.total = sums.total;
  tally.holes_played = sums.holes_played;
  tally.withdrawn = state.withdrawn.contains(player);
  tally.disqualified = state.disqualified.contains(player);
  int complete_rounds = 0;
  for (int round = 1; round <= state.settings.rounds; ++round) {
    RoundSoFar& so_far = tally.rounds.emplace_back();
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
  tally.net = tally.total - (complete_rounds * state.profile_of(player).handicap.value_or(0));
  return tally;
}

bool is_complete(const State& state) {
  for (PlayerNumber player = 1; player <= state.players.size(); ++player) {
    if (state.sums_of(player).holes_played < state.card.holes() && !state.withdrawn.contains(player))
      return false;
  }
  return state.players.size() > 0;
}

}  // namespace gamelog::minigolf
