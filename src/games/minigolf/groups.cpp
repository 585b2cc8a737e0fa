#include "games/minigolf/groups.hpp"

#include <algorithm>

#include "core/util.hpp"
#include "games/minigolf/results.hpp"

namespace gamelog::minigolf {

std::vector<std::vector<PlayerNumber>> groups_of(const State& state, int size, StartOrder order) {
  std::vector<PlayerNumber> players = state.players.in_order();
  if (order == StartOrder::standings) {
    players.clear();
    for (const Standing& standing : standings_of(state)) players.push_back(standing.player);
  }
  std::erase_if(players, [&](PlayerNumber player) { return state.withdrawn.contains(player); });

  std::vector<std::vector<PlayerNumber>> groups;
  auto next = players.begin();
  for (int left = (count_of(players) + size - 1) / size; left > 0; --left) {
    const auto end = next + ((players.end() - next + left - 1) / left);
    groups.emplace_back(next, end);
    next = end;
  }
  if (order == StartOrder::standings) {
    std::ranges::reverse(groups);
    std::ranges::for_each(groups, std::ranges::reverse);
  }
  return groups;
}

std::vector<int> rounds_to_play(const State& state) {
  std::vector<bool> is_open(state.settings.rounds);
  for (const Tally& tally : leaderboard_of(state)) {
    for (int round = 0; round < state.settings.rounds && !tally.exit; ++round)
      is_open[round] = is_open[round] || tally.rounds[round].holes_played < state.settings.holes;
  }
  const bool any_is_open = contains(is_open, true);
  std::vector<int> rounds;
  for (int round = 0; round < state.settings.rounds; ++round) {
    if (is_open[round] || !any_is_open) rounds.push_back(round + 1);
  }
  return rounds;
}

}  // namespace gamelog::minigolf
