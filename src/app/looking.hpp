#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "language/display.hpp"
#include "service/service.hpp"
#include "service/sight.hpp"

namespace gamelog::app {

/// The chosen game after the move `at`, or after its last.
History open_game(Service& service, const GameChoice& choice, std::optional<int> at = std::nullopt);

/// Each game that was abandoned on the way to this one, in words.
std::vector<Message> abandoned_before(Service& service, const History& game);

/// The game as it stands, if that is no longer as it was `seen`. It holds the file no longer than it must.
std::optional<History> game_if_changed(Service& service, const History& seen);

using MoveVisitor =
    std::function<void(const History& after, std::span<const StoredEvent> events, bool undone)>;

void for_each_move(const History& game, const MoveVisitor& visit);
/// Brings the game up to what has been committed since.
void for_each_new_move(Service& service, History& game, const MoveVisitor& visit);

struct CheckedCard {
  Json json;
  /// Whether it has an open prize, for the room to hear.
  std::vector<std::string> verdict;
  /// The game's title, the card's grid, and how far it is from each prize.
  std::string text;
};

CheckedCard check_card(Service& service, const GameChoice& choice, std::string_view label,
                       const Display& display);

inline constexpr Option games_option{"--games", "games", Takes::number, "N", "How many games to play (2000)"};
inline constexpr Option rehearsal_seed{"--seed", "seed", Takes::text, "TEXT",
                                       "The same seed gives the same figures"};

struct Rehearsed {
  Json json;
  std::string text;
};

/// It stores nothing.
Rehearsed rehearse(Service& service, const GameChoice& choice, const Field& request, const Display& display);

/// The latest JSON of a few games, since every script that follows one asks for the same after each move.
class ShownGames {
 public:
  struct Shown {
    StoredEvent last_event;
    std::shared_ptr<const std::string> json;
  };

  /// But for a bulky member named `without`.
  Shown now(Service& service, GameId game, const std::string& without, Sight sight);

 private:
  std::map<std::tuple<GameId, std::string, Sight>, Shown> kept_;
};

}  // namespace gamelog::app
