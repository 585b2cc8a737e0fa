#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "present/on_pages.hpp"
#include "service/service.hpp"

// A page is sent its game once, and then only what changes. That is worked out once for all pages.
namespace gamelog::server {

/// One game, or with `is_room`, whichever of its evening is being called.
struct Subject {
  GameId game = 0;
  bool is_room = false;

  auto operator<=>(const Subject&) const = default;
};

/// JSON as text: whole, and as a patch to that of the snapshot before.
struct Document {
  std::shared_ptr<const Json> value;
  std::string whole;
  std::string patch;
};

/// The cards that a guest's phone asks for.
struct Pick {
  std::string player{};
  /// Case-folded.
  std::vector<std::string> labels{};
};

/// Where a game's players and cards have come from.
struct Lineage {
  /// The uuid of the first game among its forerunners.
  std::string root;
  /// The game in which the printed cards that it began with were first on sale.
  GameId sold_since = 0;
  /// The game before in its evening, as JSON.
  std::string previous_game = "null";
  /// How the game before ended, as JSON. A room moves on to a prepared game in the very moment of the last
  /// prize.
  std::string game_before = "null";
};

struct Snapshot {
  /// Counts from 1. The patches lead from the one before.
  int number = 0;
  GameEntry game;
  StoredEvent last_event;
  std::string next_game;
  bool waits = false;
  Lineage lineage;
  Document shown;
  Document for_host;
  std::vector<present::PageCard> cards;
  std::multimap<std::string, std::size_t> cards_by_holder;
  std::map<std::string, std::size_t> cards_by_label;

  /// Each card says since which game its buyer has had it.
  std::string cards_json(const Pick& pick) const;
};

/// Gives `before` itself if nothing has changed since.
std::shared_ptr<const Snapshot> take_snapshot(Service& service, const Subject& subject,
                                              const std::shared_ptr<const Snapshot>& before);

}  // namespace gamelog::server
