#pragma once

#include <optional>
#include <set>

#include "games/common/rules.hpp"
#include "games/minigolf/events.hpp"
#include "games/minigolf/scorecard.hpp"

namespace gamelog::minigolf {

/// A match keeps the version that it began with; `has_rules` guards each difference.
///
/// 2: under `hits`, strokes on the hole in play count towards a place.
/// 3: in a match that is over, more full rounds come first; and no two names are alike.
inline constexpr int newest_rules_version = 3;

/// A player's card so far. `evolve` keeps it up to date, since a log works out a place after each score.
struct Sums {
  int total = 0;
  int holes_played = 0;
  /// Of the holes played; 0 in a match without a par.
  int par = 0;

  int to_par() const { return total - par; }
};

struct State : CommonState {
  Settings settings{};
  Origin origin{};
  /// The rounds follow each other on one long card.
  Scorecard card{};
  /// The lines and players whose points stand for a pick-up.
  std::set<std::pair<int, PlayerNumber>> pick_ups{};
  std::set<PlayerNumber> withdrawn{};
  /// Those of the withdrawn for whom nothing of the match counts.
  std::set<PlayerNumber> disqualified{};
  /// By player, in the order of their numbers.
  std::vector<Profile> profiles{};
  std::vector<Sums> sums{};
  /// In the order in which they were played.
  std::vector<Playoff> playoffs{};

  const Profile& profile_of(PlayerNumber player) const { return profiles.at(player - 1); }

  const Sums& sums_of(PlayerNumber player) const { return sums[player - 1]; }

  bool is_club() const { return settings.scoring == Scoring::club; }

  std::optional<int> points(int round, int hole, PlayerNumber player) const {
    return card.points(line_of(round, hole), player - 1);
  }

  /// Whose stroke it is; nobody's in a club match or one that is over.
  std::optional<Turn> next_turn() const { return is_club() || is_over() ? std::nullopt : card.next_turn(); }

  /// The hole's place in the round, from 0. Nothing if the match lacks it.
  std::optional<int> index_of(int hole) const;
  int line_of(int round, int hole) const { return ((round - 1) * settings.holes) + index_of(hole).value(); }
  int round_at(int line) const { return (line / settings.holes) + 1; }
  int hole_at(int line) const { return settings.hole_number(line % settings.holes); }
};

void evolve(State& state, const Event& event);

using Draft = gamelog::Draft<State, Event, evolve>;

}  // namespace gamelog::minigolf
