#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "service/history.hpp"

// A game and its rematches, as far as this database has them. Nothing is stored about the evening itself.
namespace gamelog {

class Service;

inline constexpr std::chrono::hours longest_pause_in_an_evening{12};

// Those that take only a store and an id run inside a transaction.

GameSummary summary_of(Store& store, GameId game);

/// Whether it has a move of play that takes just this role, also an undone one.
bool has_been_played(Store& store, const GameEntry& game, Role least_role);

/// Whether it was prepared ahead, and the host has not started it yet.
bool is_waiting(Store& store, GameId game);

/// The game's unvoided rematches, by id.
std::vector<GameId> rematches_of(Store& store, GameId game);

/// The first that waits of its rematches, or else of its evening's later games.
std::optional<GameId> game_prepared_after(Store& store, GameId game);

/// Sellers sell into their evening's earliest game whose draw is not open.
std::optional<GameId> game_on_sale(Store& store, const History& game);

/// The games from which this one has its players, the nearest first.
std::vector<GameEntry> games_before(Store& store, GameId game);

struct Evening {
  /// By id.
  std::vector<History> games{};
  /// The rematches of its voided games that belong to later evenings.
  std::vector<History> later_rematches{};
  /// Those of its games that are prepared, and not started yet.
  std::vector<GameId> waiting{};

  /// The game that sellers sell into, or null.
  const History* game_on_sale() const;
};

/// As it stands at one moment.
Evening evening_of(Service& service, GameId game);

bool is_in_evening_of(Service& service, GameId game, GameId other);
std::optional<GameId> game_prepared_after(Service& service, GameId game);

/// The game itself, and then every game that it is linked to through voided ones, in whichever evening.
std::vector<GameRecord> games_linked_through_voided(Service& service, GameId game);

}  // namespace gamelog
