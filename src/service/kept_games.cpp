#include "service/kept_games.hpp"

#include <algorithm>

#include "store/store.hpp"

namespace gamelog {

History KeptGames::take_or_load(Store& store, const GameEntry& entry) {
  const auto kept = std::ranges::find(games_, entry.id, &History::id);
  if (kept != games_.end()) {
    History game = std::move(*kept);
    games_.erase(kept);
    if (game.load_new_events(store)) return game;
  }
  return History(store.record_of(entry));
}

void KeptGames::keep(History game) {
  constexpr std::size_t most_kept = 4;
  // The reply to a repeated key shows a game as it stood earlier.
  if (!game.at_end()) return;
  games_.remove_if([&](const History& other) { return other.id() == game.id(); });
  games_.push_front(std::move(game));
  if (games_.size() > most_kept) games_.pop_back();
}

}  // namespace gamelog
