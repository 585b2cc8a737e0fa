#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "store/layout.hpp"
#include "store/records.hpp"

namespace gamelog {

class Connection;

struct StoreOptions {
  bool create = false;
  /// How long to wait for another program's lock.
  std::chrono::milliseconds patience{10'000};
  /// Leaves an older layout as it is.
  bool skip_upgrade = false;
  /// What messages call the file, if not by its path.
  std::string name{};
  Layout layout{embedded::migrations(), embedded::views()};
};

/// The log in SQLite. It knows no game. Every query must run inside `read` or `write`.
class Store {
 public:
  /// Null if there is no log at the path yet, unless the options say to create it.
  static std::unique_ptr<Store> open(const std::string& path, const StoreOptions& options);
  /// A log that vanishes with this object. It lacks the triggers and the views' indexes, which slow an
  /// insert.
  static std::unique_ptr<Store> temporary();

  Store(std::unique_ptr<Connection> connection, const Layout& layout);
  ~Store();
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// One consistent view. Writers wait for it, so it must not wait for a pipe or a person.
  void read(const std::function<void()>& work);
  /// One query, in a `read` of its own.
  template <class Query, class... Args>
  auto ask(const Query& query, const Args&... args) {
    std::invoke_result_t<Query, Store&, const Args&...> found{};
    read([&] { found = std::invoke(query, *this, args...); });
    return found;
  }
  /// All or nothing, and durable on return.
  void write(const std::function<void()>& work);

  std::optional<GameEntry> game_by_id(GameId id);
  std::optional<GameEntry> game_by_name(const std::string& folded_name);
  std::optional<GameEntry> game_by_uuid(const std::string& uuid);
  /// From the game with the newest event to the one that has been left alone longest.
  std::vector<GameEntry> games_by_recency();
  /// Those that have ever had an event of that type, from the one whose draw opened last.
  std::vector<GameEntry> games_with_event(const std::string& type);
  /// Up to `most` of the games that the host has started or played, the latest first.
  std::vector<GameEntry> games_started(int most = -1);
  bool was_started(GameId game);
  /// That of the command line's last move; 0 if there is none.
  GameId game_typed_in();
  GameId next_game_id();
  /// Up to `most` games, by id, from `first` on.
  std::vector<GameSummary> summaries(GameId first, int most);
  /// To games that are in the order of their ids.
  void add_winners(std::span<GameSummary> games);
  /// Of the games with these ids, by id.
  std::vector<RematchLink> rematch_links(GameId first = 0, GameId last = highest_game_id);
  /// The game's evening, by id.
  std::vector<GameEntry> games_of_evening(GameId game);

  GameRecord record_of(const GameEntry& game);
  std::vector<StoredEvent> events_after(GameId game, int seq);
  std::vector<StoredEvent> events_of_moves(GameId game, int first_move, int last_move);
  std::optional<StoredEvent> last_event(GameId game);
  /// Of the whole log. While it stays the same, so does every game.
  std::optional<NewestEvent> newest_event();
  /// The `id` of the newest event; 0 for none.
  std::int64_t last_event_id();
  /// Whether a later event finishes or ends a game for the first time, or creates one from a file.
  bool has_milestone_after(std::int64_t event_id);
  /// Whether the game has this very event, with its time. An equal `seq` alone proves nothing after a
  /// restore.
  bool has_event(GameId game, const StoredEvent& event);

  /// Also an undone one.
  bool has_event_of_type(GameId game, const std::string& type);
  std::optional<KeyRecord> key(const std::string& key);
  std::vector<KeyRecord> keys_of(GameId game);
  std::vector<TokenRecord> tokens();

  void add_game(const GameEntry& game, const std::string& folded_name, const std::string& secret);
  void append(GameId game, std::span<const StoredEvent> events);
  void add_key(const KeyRecord& key);
  void set_token(const TokenRecord& token);
  /// These two write only where that changes something, so a usual move pays for no further page.
  void mark_started(GameId game);
  void mark_typed_in(GameId game);

  /// What SQLite's own check finds, missing tables, and events that belong to no game.
  std::vector<Message> integrity_faults();
  std::vector<std::string> missing_triggers();
  /// Copies the database, as it is at one moment, over an empty file, which messages call `name`.
  void copy_to(const std::string& path, const std::string& name, bool gently = false);

  /// Puts this log, which no other program may be using, in the place of the database at `path`, under
  /// SQLite's locks. That database's links stay valid. Returns the name of the file that keeps what was
  /// replaced, if there was anything.
  std::optional<std::string> restore_to(const std::string& path, std::chrono::milliseconds patience);

 private:
  /// False for an empty database, unless the options say to create the log.
  bool prepare(const StoreOptions& options);
  int last_seq(GameId game);
  /// False in an older format that could not be brought up to date.
  bool has_default_game_tables();

  std::unique_ptr<Connection> connection_;
  Layout layout_;
  /// The file could not be brought up to date when it was opened, so the first write does it.
  bool needs_upgrade_ = false;
};

}  // namespace gamelog
