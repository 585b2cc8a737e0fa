#include "games/minigolf/results.hpp"

#include <map>

#include <compare>
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/places.hpp"
#include "games/minigolf/playoffs.hpp"

namespace gamelog::minigolf {
namespace {

enum class Group : std::uint8_t { front, behind_full_cards, not_started, withdrawn };

/// Only against par can a card that is under way be compared with a full one.
Group group_of(const Tally& tally) {
  if (tally.withdrawn) return Group::withdrawn;
  if (tally.holes_played == 0) return Group::not_started;
  return tally.complete || tally.to_par ? Group::front : Group::behind_full_cards;
}

/// A missing score is never zero, so without a par, cards are compared by their average a hole.
std::strong_ordering compare_cards(const Tally& first, const Tally& second) {
  if (first.to_par) return first.to_par <=> second.to_par;
  return first.total * second.holes_played <=> second.total * first.holes_played;
}

bool leads_in_club(const State& state, const Tally& first, const Tally& second) {
  if (group_of(first) != group_of(second)) return group_of(first) < group_of(second);
  if (first.withdrawn) return false;
  if (const auto order = compare_cards(first, second); std::is_neq(order)) return std::is_lt(order);
  return places_behind(state.playoffs, first.player, Scope::overall) <
         places_behind(state.playoffs, second.player, Scope::overall);
}

/// The least that the player can have after the hole in play, and whether that is still to be made.
std::pair<int, bool> prospect_of(const State& state, const Tally& tally) {
  const auto turn = state.card.next_turn();
  if (!turn || state.card.points(turn->hole, tally.player - 1)) return {tally.total, false};
  return {tally.total + state.card.strokes(turn->hole, tally.player - 1) + 1, true};
}

bool leads(const State& state, const Tally& first, const Tally& second) {
  if (state.is_club()) return leads_in_club(state, first, second);
  if (state.settings.scoring == Scoring::hits && state.identity.rules_version >= 2)
    return prospect_of(state, first) < prospect_of(state, second);
  return beats(state.settings.scoring, first.total, second.total);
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
  std::vector<Tally> tallies;
  for (const PlayerNumber player : state.players.in_order()) tallies.push_back(tally_of(state, player));
  assign_places(tallies,
                [&](const Tally& first, const Tally& second) { return leads(state, first, second); });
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
  std::map<std::string, std::vector<Tally*>> classes;
  std::vector<Tally*> full_cards;
  for (Tally& tally : tallies) {
    if (const auto& name = state.profile_of(tally.player).player_class)
      classes[fold_case(*name)].push_back(&tally);
    if (tally.complete) full_cards.push_back(&tally);
  }
  for (const auto& [name, members] : classes) {
    place_by(members, &Placing::class_place, [&](const Tally& tally) {
      return std::pair(tally.place, places_behind(state.playoffs, tally.player, Scope::in_class));
    });
  }
  place_by(full_cards, &Placing::net_place,
           [](const Tally& tally) { return std::pair(tally.withdrawn, tally.withdrawn ? 0 : tally.net); });
  return tallies;
}

std::vector<TeamPlace> teams_of(const State& state) {
  const auto best = state.settings.details.team_best;
  if (!best) return {};
  std::vector<TeamPlace> teams;
  // Full cards stand in the order of their totals.
  for (const Tally& tally : leaderboard_of(state)) {
    const auto& name = state.profile_of(tally.player).team;
    if (!name) continue;
    auto team = std::ranges::find(teams, *name, &TeamPlace::team);
    if (team == teams.end()) team = teams.insert(team, {*name});
    if (!tally.complete || tally.withdrawn || count_of(team->counted) == *best) continue;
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
