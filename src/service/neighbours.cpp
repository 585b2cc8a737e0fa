#include "service/neighbours.hpp"

#include <algorithm>

#include "service/evening.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

Neighbour as_neighbour(Store& store, GameId game) {
  const GameSummary summary = summary_of(store, game);
  const bool waits = is_waiting(store, game);
  return {game, summary.name, summary.kind, waits, summary.is_running() && !waits};
}

/// The unvoided game of that game's evening that was started or played last; its last if there is none.
std::optional<GameEntry> game_being_called(Store& store, GameId game) {
  const std::vector<GameEntry> evening = store.games_of_evening(game);
  if (evening.empty()) return std::nullopt;
  std::vector<GameEntry> games = store.games_started();
  std::erase_if(games, [&](const GameEntry& each) {
    return std::ranges::count(evening, each.id, &GameEntry::id) == 0;
  });
  games.insert(games.end(), evening.rbegin(), evening.rend());
  const auto called = std::ranges::find_if(games, [&](const GameEntry& each) {
    return !summary_of(store, each.id).voided && !is_waiting(store, each.id);
  });
  return called != games.end() ? *called : evening.back();
}

PlaceInEvening place_of_subject(Store& store, const Subject& subject) {
  const auto game = subject.is_room ? game_being_called(store, subject.game) : store.game_by_id(subject.game);
  if (!game) fail(Code::no_such_game, "there is no game {}", subject.game);
  const GameId id = game->id;
  PlaceInEvening place{id, game->uuid, store.last_event(id).value_or(StoredEvent()), is_waiting(store, id)};

  const std::vector<GameId> rematches = rematches_of(store, id);
  if (const auto next = rematches.empty() ? game_prepared_after(store, id) : rematches.front())
    place.next = as_neighbour(store, *next);
  const std::vector<GameEntry> evening = store.games_of_evening(id);
  for (const GameEntry& other : evening) {
    if (other.id != id && is_waiting(store, other.id))
      place.prepared.push_back(as_neighbour(store, other.id));
  }
  const auto called = subject.is_room || evening.size() == 1 ? std::nullopt : game_being_called(store, id);
  if (called && called->id != id) place.room_shows = as_neighbour(store, called->id);
  return place;
}

}  // namespace

PlaceInEvening place_in_evening(Service& service, const Subject& subject) {
  return service.store().ask(place_of_subject, subject);
}

Neighbour neighbour(Service& service, GameId game) { return service.store().ask(as_neighbour, game); }

std::vector<GameEntry> games_before(Service& service, GameId game) {
  return service.store().ask([&](Store& store) { return games_before(store, game); });
}

}  // namespace gamelog
