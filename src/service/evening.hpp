#pragma once

#include <optional>
#include <vector>

#include "service/history.hpp"
#include "store/store.hpp"

// A game and its rematches, as far as this database has them. Nothing is stored about the evening itself.
namespace gamelog {

/// Whether it was prepared ahead of a game that still runs, or waits. Runs inside a transaction.
bool is_waiting(Store& store, GameId game);

/// The first running game that was prepared ahead to follow this one. Runs inside a transaction.
std::optional<GameId> game_prepared_after(Store& store, GameId game);

/// The latest game of that game's evening that is neither waiting nor voided; its last if there is none.
/// Runs inside a transaction.
std::optional<GameEntry> game_being_called(Store& store, GameId game);

/// Sellers sell into their evening's newest game that is on sale. This finds it if it is newer than `game`.
/// Runs inside a transaction.
std::optional<GameId> later_game_on_sale(Store& store, GameId game);

/// The first unvoided rematch of the game. Runs inside a transaction.
std::optional<GameSummary> game_after(Store& store, GameId game);

/// The games from which this one has its players, the nearest first. Runs inside a transaction.
std::vector<GameEntry> games_before(Store& store, GameId game);

/// What may surprise whoever has just made this rematch, and leaves the choice of the game to gamelog.
std::vector<Message> warnings_about_rematch(Store& store, const History& rematch);

struct Evening {
  /// By id.
  std::vector<History> games{};
  /// The games of later evenings into which the voided ones among them were played on.
  std::vector<History> sequels{};

  /// The game that sellers sell into, or null.
  const History* game_on_sale() const;
};

/// As it stands at one moment.
Evening evening_of(Store& store, GameId game);

}  // namespace gamelog
