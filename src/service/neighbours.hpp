#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/service.hpp"

// What the other games of its evening mean to a game that a page shows.
namespace gamelog {

/// One game, or with `is_room`, whichever of its evening is being called.
struct Subject {
  GameId game = 0;
  bool is_room = false;

  auto operator<=>(const Subject&) const = default;
};

struct Neighbour {
  GameId id = 0;
  std::optional<std::string> name;
  std::optional<std::string> kind;
  /// It was prepared ahead, and is not started yet.
  bool waits = false;
  bool is_running = false;

  bool operator==(const Neighbour&) const = default;
};

/// Where a game stands in its evening. While this stays the same, so does all that a page shows of it.
struct PlaceInEvening {
  GameId game = 0;
  std::string uuid;
  StoredEvent last_event;
  bool waits = false;
  /// Its first rematch, or else the game that is prepared after it.
  std::optional<Neighbour> next{};
  /// The others that wait to be started.
  std::vector<Neighbour> prepared{};
  /// The one that the room is shown, if that is another.
  std::optional<Neighbour> room_shows{};

  bool operator==(const PlaceInEvening&) const = default;
};

/// Throws `no_such_game`.
PlaceInEvening place_in_evening(Service& service, const Subject& subject);

Neighbour neighbour(Service& service, GameId game);

/// The games from which this one has its players, the nearest first.
std::vector<GameEntry> games_before(Service& service, GameId game);

}  // namespace gamelog
