#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "service/finding.hpp"
#include "service/history.hpp"

namespace gamelog {

/// Notes what shows only between a game and its rematch. A game that is damaged, or not in this database,
/// gives none.
class RematchNotes {
 public:
  explicit RematchNotes(Store& store) : store_(store) {}

  /// Notes if the game was abandoned for a rematch, or is a rematch with other cards than the game before.
  std::vector<Finding> on(const History& game);

  /// Notes the games before this one that were abandoned or voided, back to the last that was finished.
  std::vector<Finding> on_games_before(const History& game);

 private:
  std::optional<History> game_before(const History& game);
  std::optional<GameId> rematch_that_took_over(const History& game);
  std::optional<History> open(const std::function<std::optional<GameEntry>()>& find);

  Store& store_;
  std::optional<std::vector<RematchLink>> links_;
};

}  // namespace gamelog
