#include "games/minigolf/results.hpp"

#include "games/common/places.hpp"

namespace gamelog::minigolf {
namespace {

enum class Group : std::uint8_t { complete, under_way, not_started, withdrawn };

Group group_of(const Tally& tally) {
  if (tally.withdrawn) return Group::withdrawn;
  if (tally.complete) return Group::complete;
  return tally.holes_played > 0 ? Group::under_way : Group::not_started;
}

/// A missing score is never zero, so cards are compared by their average a hole.
bool leads_in_club(const Tally& first, const Tally& second) {
  if (group_of(first) != group_of(second)) return group_of(first) < group_of(second);
  return !first.withdrawn && first.total * second.holes_played < second.total * first.holes_played;
}

}  // namespace

Tally tally_of(const State& state, PlayerNumber player) {
  Tally tally{.player = player, .withdrawn = state.withdrawn.contains(player)};
  for (int round = 1; round <= state.settings.rounds; ++round) {
    RoundSoFar& so_far = tally.rounds.emplace_back();
    for (int hole = 1; hole <= state.settings.holes; ++hole) {
      const auto points = state.points(round, hole, player);
      if (!points) continue;
      so_far.total += *points;
      ++so_far.holes_played;
      if (*points == 1) ++tally.holes_in_one;
    }
    tally.total += so_far.total;
    tally.holes_played += so_far.holes_played;
  }
  tally.complete = tally.holes_played == state.card.holes();
  return tally;
}

bool is_complete(const State& state) {
  for (PlayerNumber player = 1; player <= state.players.size(); ++player) {
    if (!state.withdrawn.contains(player) && !tally_of(state, player).complete) return false;
  }
  return state.players.size() > 0;
}

std::vector<Standing> places_now(const State& state) {
  std::vector<Tally> tallies;
  for (const PlayerNumber player : state.players.in_order()) tallies.push_back(tally_of(state, player));
  assign_places(tallies, [&](const Tally& first, const Tally& second) {
    return state.is_club() ? leads_in_club(first, second)
                           : beats(state.settings.scoring, first.total, second.total);
  });
  std::vector<Standing> standings;
  standings.reserve(tallies.size());
  for (const Tally& tally : tallies) {
    standings.push_back({tally.player, tally.total, tally.place, tally.place == 1 && !tally.withdrawn});
  }
  return standings;
}

std::vector<Standing> standings_of(const State& state) {
  return state.is_over() ? state.final_results : places_now(state);
}

std::vector<Tally> leaderboard_of(const State& state) {
  std::vector<Tally> tallies;
  for (const Standing& standing : standings_of(state)) {
    tallies.emplace_back(tally_of(state, standing.player)).place = standing.place;
  }
  return tallies;
}

Table table_of(const State& state) {
  Table table{state.players.names()};
  for (int line = 0; line < state.card.holes(); ++line) {
    Row& row = table.rows.emplace_back();
    for (const PlayerNumber player : state.players.in_order())
      row.push_back(cell_of(state.card.points(line, player - 1)));
  }
  return table;
}

}  // namespace gamelog::minigolf
