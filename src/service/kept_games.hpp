#pragma once

#include <list>

#include "service/history.hpp"

namespace gamelog {

/// A few games that a program which runs on has folded already. It is only a cache: a game is used again only
/// if its last event is still stored, in full and with its time.
class KeptGames {
 public:
  /// Takes the game out, or else loads it, with all the events that are stored now; `History::folded_to_end`
  /// then folds those that are new. Runs inside a transaction.
  History take_or_load(Store& store, const GameEntry& entry);

  /// Only for a game whose events are all committed.
  void keep(History game);

 private:
  /// The one that was used last comes first.
  std::list<History> games_;
};

}  // namespace gamelog
