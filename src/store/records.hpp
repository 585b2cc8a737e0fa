#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/encoded_event.hpp"

namespace gamelog {

/// The version of the stored format that this program writes.
int format_version();

using GameId = std::int64_t;

/// The largest id that survives a trip through any JSON reader.
inline constexpr GameId highest_game_id = (GameId{1} << 53) - 1;

/// The form of `recorded_at`, with 9 for a digit.
inline constexpr std::string_view time_form = "9999-99-99T99:99:99.999Z";

struct StoredEvent : EncodedEvent {
  int seq = 0;
  int move = 0;
  std::string recorded_at;

  bool operator==(const StoredEvent&) const = default;
};

struct NewestEvent {
  std::string game_uuid;
  StoredEvent event;

  bool operator==(const NewestEvent&) const = default;
};

struct GameEntry {
  GameId id = 0;
  std::string uuid;
  std::string rules;
};

/// A row of the `games` view.
struct GameSummary {
  GameId id = 0;
  std::string uuid;
  std::optional<std::string> name;
  std::optional<std::string> kind;
  std::string rules;
  std::string status;
  std::optional<std::string> season;
  std::string played_at;
  bool voided = false;
  /// The id of its evening's first game.
  GameId evening = 0;
  std::optional<std::string> date{};
  std::optional<std::string> course{};
  std::string created_at{};
  /// Only `add_winners` fills them in.
  std::vector<std::string> winners{};

  bool is_running() const { return status == "playing" && !voided; }
};

/// A game that is the rematch of another in this database.
struct RematchLink {
  GameId game = 0;
  GameId before = 0;
  bool ahead = false;
};

struct KeyRecord {
  std::string key;
  std::string command_hash;
  GameId game = 0;
  int first_move = 0;
  int last_move = 0;

  bool operator==(const KeyRecord&) const = default;
};

struct TokenRecord {
  GameId game = 0;
  std::string role;
  std::string token;

  bool operator==(const TokenRecord&) const = default;
};

/// Everything that the database holds about one game, but for its tokens.
struct GameRecord {
  GameEntry entry;
  /// Empty for a game without chance.
  std::string secret;
  std::vector<StoredEvent> events;
};

}  // namespace gamelog
