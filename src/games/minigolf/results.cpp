#include "games/minigolf/results.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/places.hpp"
#include "games/minigolf/playoffs.hpp"
#include "games/minigolf/points.hpp"

namespace gamelog::minigolf {
namespace {

enum class Group : std::uint8_t { front, behind_full_cards, not_started, cut, withdrawn };

/// What a place in a club match goes by. A missing score is never zero, so without a par, cards are compared
/// by their average a hole.
struct Rank {
  Group group;
  int strokes = 0;
  int per = 1;
  /// Whoever made one cut is ahead of those who missed it.
  int holes_before_cut = 0;

  bool beats(const Rank& other) const {
    if (group == other.group && holes_before_cut != other.holes_before_cut)
      return holes_before_cut > other.holes_before_cut;
    return group == other.group ? strokes * other.per < other.strokes * per : group < other.group;
  }
};

/// Only against par can a card that is under way be compared with a full one. Inline, since a log asks
/// it of every card at each score.
inline Rank rank_of_card(const Sums& sums, bool has_par, int holes) {
  if (sums.holes_played == 0) return {Group::not_started};
  if (has_par) return {Group::front, sums.to_par()};
  return {sums.holes_played == holes ? Group::front : Group::behind_full_cards, sums.total,
          sums.holes_played};
}

Rank rank_of_player(const State& state, PlayerNumber player) {
  const Sums& sums = state.sums_of(player);
  if (state.exit_of(player) == Exit::cut) return {Group::cut, sums.total, 1, sums.holes_played};
  if (state.withdrawn.contains(player)) return {Group::withdrawn};
  return rank_of_card(sums, !state.settings.details.par.empty(), state.card.holes());
}

bool is_ahead_in_club(const State& state, PlayerNumber first, PlayerNumber second) {
  const Rank one = rank_of_player(state, first);
  const Rank other = rank_of_player(state, second);
  if (one.beats(other)) return true;
  if (other.beats(one) || one.group >= Group::cut) return false;
  return places_behind(state.playoffs, first, Scope::overall) <
         places_behind(state.playoffs, second, Scope::overall);
}

/// The lowest total that the player can have after the hole in play, and whether the ball is still out.
std::pair<int, bool> best_possible_total(const State& state, PlayerNumber player) {
  const auto turn = state.card.next_turn();
  const int total = state.sums_of(player).total;
  if (!turn || state.card.points(turn->hole, player - 1)) return {total, false};
  return {total + state.card.strokes(turn->hole, player - 1) + 1, true};
}

bool is_ahead_of(const State& state, PlayerNumber first, PlayerNumber second) {
  if (state.is_club()) return is_ahead_in_club(state, first, second);
  if (state.settings.scoring == Scoring::hits && state.has_rules(2))
    return best_possible_total(state, first) < best_possible_total(state, second);
  return beats(state.settings.scoring, state.sums_of(first).total, state.sums_of(second).total);
}

/// Sets one more place in each of these tallies, by a key for which less is better.
template <class Key>
void place_by(const std::vector<Tally*>& tallies, std::optional<int> Placing::* place, const Key& key) {
  struct Placed {
    Tally* tally;
    int place = 0;
  };
  std::vector<Placed> placed;
  for (Tally* tally : tallies) placed.push_back({tally});
  assign_places(placed, [&](const Placed& first, const Placed& second) {
    return key(*first.tally) < key(*second.tally);
  });
  for (const Placed& each : placed) each.tally->*place = each.place;
}

}  // namespace

std::vector<Standing> places_now(const State& state) {
  std::vector<Standing> standings;
  for (const PlayerNumber player : state.players.in_order()) {
    if (state.exit_of(player) != Exit::absent)
      standings.push_back({player, state.sums_of(player).total, 0, false});
  }
  assign_places(standings, [&](const Standing& first, const Standing& second) {
    return is_ahead_of(state, first.player, second.player);
  });
  for (Standing& standing : standings)
    standing.winner = standing.place == 1 && !state.withdrawn.contains(standing.player);
  return standings;
}

std::vector<Standing> places_when_ended(const State& state) {
  std::vector<Standing> standings = without_winners(places_now(state));
  if (!state.is_club() || !state.has_rules(3)) return standings;
  // More full rounds come first, and then the places so far, which the placing overwrites.
  std::map<PlayerNumber, std::pair<std::ptrdiff_t, int>> ranks;
  for (const Standing& standing : standings) {
    const Tally tally = tally_of(state, standing.player);
    const auto full_rounds =
        std::ranges::count(tally.rounds, state.settings.holes, &RoundSoFar::holes_played);
    ranks[standing.player] = {tally.exit ? 0 : -full_rounds, standing.place};
  }
  assign_places(standings, [&](const Standing& first, const Standing& second) {
    return ranks[first.player] < ranks[second.player];
  });
  return standings;
}

int place_in_club(const State& state, PlayerNumber player) {
  if (state.is_over() || !state.playoffs.empty() || state.withdrawn.contains(player)) {
    const std::vector<Standing> standings = standings_of(state);
    const auto own = std::ranges::find(standings, player, &Standing::player);
    return own == standings.end() ? 0 : own->place;
  }
  // A log asks this at each score, so the cards are counted in one plain pass.
  const auto is_ahead = [own = rank_of_player(state, player), has_par = !state.settings.details.par.empty(),
                         holes = state.card.holes()](const Sums& sums) {
    return rank_of_card(sums, has_par, holes).beats(own);
  };
  const auto ahead_but_withdrawn = std::ranges::count_if(
      state.withdrawn, [&](const auto& other) { return is_ahead(state.sums_of(other.first)); });
  return 1 + static_cast<int>(std::ranges::count_if(state.sums, is_ahead) - ahead_but_withdrawn);
}

std::vector<Standing> standings_of(const State& state) {
  return state.is_over() ? state.final_results : places_now(state);
}

std::vector<Tally> leaderboard_of(const State& state) {
  std::vector<Tally> tallies;
  for (const Standing& standing : standings_of(state)) {
    tallies.emplace_back(tally_of(state, standing.player)).place = standing.place;
  }
  std::map<std::string, std::vector<Tally*>> classes;
  std::vector<Tally*> full_cards;
  for (Tally& tally : tallies) {
    if (const auto& name = state.profile_of(tally.player).player_class)
      classes[fold_case(*name)].push_back(&tally);
    if (tally.complete || tally.exit == Exit::cut) full_cards.push_back(&tally);
  }
  for (const auto& [name, members] : classes) {
    place_by(members, &Placing::class_place, [&](const Tally& tally) {
      return std::pair(tally.place, places_behind(state.playoffs, tally.player, Scope::in_class));
    });
  }
  place_by(full_cards, &Placing::net_place, [](const Tally& tally) {
    const bool is_out = tally.exit && tally.exit != Exit::cut;
    return is_out ? std::tuple(2, 0, 0) : std::tuple(tally.exit ? 1 : 0, -tally.holes_played, tally.net);
  });
  const std::vector<Earned> earned = points_among(state, tallies);
  for (const Earned& each : earned) tallies[each.entry].award = each.award;
  for (const auto& [player, exit] : state.withdrawn) {
    if (exit == Exit::absent) tallies.push_back(tally_of(state, player));
  }
  return tallies;
}

std::vector<TeamPlace> teams_of(const State& state) {
  const auto best = state.settings.details.team_best;
  if (!best) return {};
  std::vector<TeamPlace> teams;
  // Full cards stand in the order of their totals.
  for (const Tally& tally : leaderboard_of(state)) {
    const auto& name = state.profile_of(tally.player).team;
    if (!name || tally.exit == Exit::absent) continue;
    auto team = std::ranges::find(teams, *name, &TeamPlace::team);
    if (team == teams.end()) team = teams.insert(team, {*name});
    if (!tally.complete || tally.exit || count_of(team->counted) == *best) continue;
    team->counted.push_back(tally.player);
    team->total += tally.total;
  }
  assign_places(teams, [](const TeamPlace& first, const TeamPlace& second) {
    return std::pair(second.counted.size(), first.total) < std::pair(first.counted.size(), second.total);
  });
  return teams;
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
