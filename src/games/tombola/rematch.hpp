#pragma once

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for what the next game takes over.
namespace gamelog::tombola {

/// The settings that a rematch has unless it names others.
Settings settings_kept_from(const State& before);

struct RematchChoices {
  Settings settings{};
  LadderChange prizes{};
  RematchTerms terms{};
  /// Empty to keep the one that there is.
  std::vector<Card> stock{};
  bool new_evening = false;
};

/// The command that creates the next game. Its identity is left to the caller.
Result<Create> rematch_of(const State& before, const RematchChoices& choices);

}  // namespace gamelog::tombola
