#pragma once

#include <optional>
#include <vector>

#include "core/table.hpp"
#include "games/minigolf/state.hpp"

namespace gamelog::minigolf {

struct RoundSoFar {
  int total = 0;
  int holes_played = 0;
};

/// One player's card, added up.
struct Tally {
  PlayerNumber player = 0;
  int place = 0;
  int total = 0;
  int holes_played = 0;
  int holes_in_one = 0;
  bool complete = false;
  bool withdrawn = false;
  std::vector<RoundSoFar> rounds{};
};

Tally tally_of(const State& state, PlayerNumber player);

/// Whether everyone who has not withdrawn has a full card.
bool is_complete(const State& state);

/// The places by the cards as they stand, whatever was recorded.
std::vector<Standing> places_now(const State& state);

/// The recorded places of a match that is over; else the places so far.
std::vector<Standing> standings_of(const State& state);

/// The tallies in the order of the standings.
std::vector<Tally> leaderboard_of(const State& state);

/// The names, and a row for each hole of each round.
Table table_of(const State& state);

}  // namespace gamelog::minigolf
