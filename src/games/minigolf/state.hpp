#pragma once

#include <optional>
#include <set>

#include "games/minigolf/events.hpp"
#include "games/minigolf/scorecard.hpp"

namespace gamelog::minigolf {

/// What a new game is judged by. A game keeps its version, in `identity.rules_version`, for the rules to
/// read.
inline constexpr int newest_rules_version = 1;

struct State : CommonState {
  Settings settings{};
  /// The rounds follow each other on one long card.
  Scorecard card{};
  std::set<PlayerNumber> withdrawn{};

  bool is_club() const { return settings.scoring == Scoring::club; }

  std::optional<int> points(int round, int hole, PlayerNumber player) const {
    return card.points(line_of(round, hole), player - 1);
  }

  /// Whose stroke it is; nobody's in a club match or one that is over.
  std::optional<Turn> next_turn() const { return is_club() || is_over() ? std::nullopt : card.next_turn(); }

  int line_of(int round, int hole) const { return ((round - 1) * settings.holes) + hole - 1; }
};

void evolve(State& state, const Event& event);

}  // namespace gamelog::minigolf
