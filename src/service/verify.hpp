#pragma once

#include <vector>

#include "service/finding.hpp"
#include "service/seal.hpp"
#include "service/service.hpp"

namespace gamelog {

struct SealFound {
  GameId game;
  Seal seal;
  int moves_after;
};

struct Audit {
  std::int64_t games = 0;
  std::int64_t moves = 0;
  GameId last_game = 0;
  std::vector<Finding> faults{};
  /// What the rules allow, but somebody who doubts the game should know.
  std::vector<Finding> notes{};
  std::optional<SealFound> sealed{};
};

/// Decides every recorded move again, undone ones too, and adds what it finds to the audit. Returns the game,
/// unless it is damaged.
std::optional<History> verify_game(GameRecord record, Audit& audit);

struct VerifyOptions {
  GameChoice game{};
  bool all = false;
  /// Is looked for in every game, unless `game` names one. The game that has it is then the one to check.
  std::optional<Seal> seal{};
};

/// Checks the file, then one game or all of them. Nothing is ever repaired.
Audit verify(Service& service, const VerifyOptions& options, const ProgressReport& progress);

/// The notes that `verify` would give on a game and some of its rematches, without the work of looking for
/// faults.
std::vector<Finding> notes_on(Service& service, std::span<const History> games);

}  // namespace gamelog
