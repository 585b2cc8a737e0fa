#pragma once

#include <map>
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
  /// What counts: `planned`, less the holes and rounds that the match was shortened by.
  Settings settings{};
  Settings planned{};
  Origin origin{};
  bool has_copied_course = false;
  /// The rounds follow each other on one long card.
  Scorecard card{};
  /// The lines and players whose points stand for a pick-up.
  std::set<std::pair<int, PlayerNumber>> pick_ups{};
  /// The scores on those holes and rounds. They count again if the shortening is taken back.
  std::vector<HoleScored> set_aside{};
  /// By round and player, where the holes are not known.
  std::map<std::pair<int, PlayerNumber>, int> totals{};
  std::map<PlayerNumber, Exit> withdrawn{};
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

  std::optional<int> total_of(int round, PlayerNumber player) const;
  /// Whether the player has a score on that line, or a total for its round.
  bool has_played(int line, PlayerNumber player) const {
    return card.points(line, player - 1) || total_of(round_at(line), player);
  }

  std::optional<Exit> exit_of(PlayerNumber player) const;

  /// Its rounds have fewer holes than were planned.
  bool is_short() const { return settings.holes < planned.holes; }

  /// Whose stroke it is; nobody's in a club match or one that is over.
  std::optional<Turn> next_turn() const { return is_club() || is_over() ? std::nullopt : card.next_turn(); }

  std::optional<int> index_of(int hole) const { return settings.index_of(hole); }
  int line_of(int round, int hole) const { return ((round - 1) * settings.holes) + index_of(hole).value(); }
  int round_at(int line) const { return (line / settings.holes) + 1; }
  int hole_at(int line) const { return settings.hole_number(line % settings.holes); }
};

void evolve(State& state, const Event& event);

using Draft = gamelog::Draft<State, Event, evolve>;

}  // namespace gamelog::minigolf
