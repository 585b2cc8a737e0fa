#pragma once

#include <string>
#include <vector>

#include "core/table.hpp"
#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {

/// The places by the cards as they stand, whatever was recorded.
std::vector<Standing> places_now(const State& state);

/// The same for a match that is ended early: nobody wins, and more full rounds come first.
std::vector<Standing> places_when_ended(const State& state);

/// The recorded places of a match that is over; else the places so far.
std::vector<Standing> standings_of(const State& state);

/// One player's place among those, without the work of sorting them all.
int place_in_club(const State& state, PlayerNumber player);

/// The tallies in the order of the standings, with all their places and points. The absent come last.
std::vector<Tally> leaderboard_of(const State& state);

struct TeamPlace {
  std::string team;
  /// The full cards that count, and their sum.
  std::vector<PlayerNumber> counted{};
  int total = 0;
  int place = 0;
};

/// Empty unless the match says how many cards count.
std::vector<TeamPlace> teams_of(const State& state);

/// The names, and a row for each hole of each round.
Table table_of(const State& state);

}  // namespace gamelog::minigolf
