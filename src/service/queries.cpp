#include "service/queries.hpp"

#include <algorithm>

#include "service/permissions.hpp"
#include "service/rematch_notes.hpp"
#include "store/store.hpp"

namespace gamelog {

std::vector<GameEntry> all_games(Service& service) {
  if (service.store_if_any() == nullptr) return {};
  std::vector<GameEntry> games = service.store().ask(&Store::games_by_recency);
  std::ranges::sort(games, {}, &GameEntry::id);
  return games;
}

GameId next_game_id(Service& service) {
  return service.store_if_any() == nullptr ? 1 : service.store().ask(&Store::next_game_id);
}

void create_database(Service& service) { service.created_store(); }

void require_database(Service& service) { service.store(); }

bool is_key_used(Service& service, const std::string& key) {
  return service.store_if_any() != nullptr && service.store().ask(&Store::key, key).has_value();
}

std::optional<StoredEvent> last_event(Service& service, GameId game) {
  return service.store().ask(&Store::last_event, game);
}

std::optional<NewestEvent> newest_event(Service& service) {
  return service.store().ask(&Store::newest_event);
}

void add_new_events(Service& service, History& game) {
  try {
    service.close_if_file_changed();
    if (service.store().ask([&](Store& store) { return game.load_new_events(store); })) return;
    fail(Code::diverged,
         "the database was replaced, and no longer has game {} as far as move {}; start again", game.id(),
         game.move());
  } catch (const Error& error) {
    if (error.code() != Code::locked) throw;
  }
}

std::vector<Finding> notes_on_games_before(Service& service, const History& game) {
  return RematchNotes(service.store()).on_games_before(game);
}

bool is_closed_to_scorers(Service& service, const History& game) {
  return service.store().ask([&](Store& store) { return is_closed_to_scorers(store, game); });
}

void copy_database(Service& service, const std::string& path, const std::string& name, bool gently) {
  service.store().copy_to(path, name, gently);
}

void require_sound_copy(const std::string& copy, const std::string& name) {
  const auto faults = Store::open(copy, {.skip_upgrade = true, .name = name})->ask(&Store::integrity_faults);
  if (!faults.empty()) fail(Code::damaged_log, "{} is damaged ({})", quote(name), faults.front());
}

void add_winners(Service& service, std::span<GameSummary> games) {
  // Some at a time, so that a move never waits for them all.
  while (!games.empty()) {
    const std::span some = games.first(std::min<std::size_t>(games.size(), 1'000));
    service.reading([&] { service.store().add_winners(some); });
    games = games.subspan(some.size());
  }
}

}  // namespace gamelog
