#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/finding.hpp"
#include "service/service.hpp"

// What the layers above may ask of the database, besides its games.
namespace gamelog {

/// All games, by id. These three also answer while there is no database.
std::vector<GameEntry> all_games(Service& service);
GameId next_game_id(Service& service);
bool is_key_used(Service& service, const std::string& key);

void create_database(Service& service);
/// Throws `no_such_game` while there is no database, as do all that follow.
void require_database(Service& service);

/// While it stays the same, so does the game.
std::optional<StoredEvent> last_event(Service& service, GameId game);
/// While it stays the same, so does every game.
std::optional<NewestEvent> newest_event(Service& service);

/// Adds what has been committed to the game since it was read, without folding those moves. It adds nothing
/// while another program keeps the database locked, and holds no lock afterwards. Throws `diverged` if the
/// database no longer has the game as it was read.
void add_new_events(Service& service, History& game);

/// The games that were abandoned or voided on the way to this one, since the last that counts.
std::vector<Finding> notes_on_games_before(Service& service, const History& game);

bool is_closed_to_scorers(Service& service, const History& game);

/// Copies the database, as it is at one moment, over an empty file, which messages call `name`.
void copy_database(Service& service, const std::string& path, const std::string& name, bool gently = false);

/// Throws `damaged_log` unless it passes SQLite's integrity check. `name` is that of its original.
void require_sound_copy(const std::string& copy, const std::string& name);

/// To games of `Service::list`, in its order.
void add_winners(Service& service, std::span<GameSummary> games);

}  // namespace gamelog
