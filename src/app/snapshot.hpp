#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "present/on_pages.hpp"
#include "service/neighbours.hpp"

// A page is sent its game once, and then only what changes. That is worked out once for all pages.
namespace gamelog::app {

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

/// The game and the move that gave a card to its holder. It stays the same through every rematch that keeps
/// the card, and tells that holder from whoever buys the same card afresh.
using Handover = std::pair<GameId, int>;

/// Where a game's players and cards have come from.
struct Lineage {
  /// The uuid of the first of the games before it.
  std::string root;
  /// The game before in its evening.
  std::optional<Neighbour> previous_game{};
  /// The cards that came over from the game before, each with the move that brought it here.
  std::map<std::string, int> carried{};
  /// Of those cards.
  std::map<std::string, Handover> handovers{};
};

struct Snapshot {
  /// Counts from 1. The patches lead from the one before.
  int number = 0;
  PlaceInEvening place;
  Lineage lineage;
  Document shown;
  Document for_host;
  std::vector<present::PageCard> cards;
  std::multimap<std::string, std::size_t> cards_by_holder;
  std::map<std::string, std::size_t> cards_by_label;

  std::string cards_json(const Pick& pick) const;
};

/// Gives `before` itself if nothing has changed since.
std::shared_ptr<const Snapshot> take_snapshot(Service& service, const Subject& subject,
                                              const std::shared_ptr<const Snapshot>& before);

}  // namespace gamelog::app
