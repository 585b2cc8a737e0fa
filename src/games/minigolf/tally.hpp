#pragma once

#include <vector>

#include "games/minigolf/state.hpp"

namespace gamelog::minigolf {

struct RoundSoFar {
  int total = 0;
  int holes_played = 0;
};

/// One player's card, added up. Its places are filled in by whoever compares it with the others.
struct Tally : Placing {
  PlayerNumber player = 0;
  /// 0 for one who was absent.
  int place = 0;
  int total = 0;
  int holes_played = 0;
  int holes_in_one = 0;
  bool complete = false;
  std::optional<Exit> exit{};
  std::vector<RoundSoFar> rounds{};
};

Tally tally_of(const State& state, PlayerNumber player);

struct FullRound {
  int round;
  int total;
  /// The total again where the match has no par.
  int to_par;
};

/// Those that count for an average, a record or a handicap.
std::vector<FullRound> full_rounds_of(const State& state, PlayerNumber player);

/// Whether everyone who has not withdrawn has a full card.
bool is_complete(const State& state);

}  // namespace gamelog::minigolf
