#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "games/common/roster.hpp"

// What every kind of game has: an identity, players, and a way to be over.
namespace gamelog {

struct Identity {
  std::string uuid{};
  std::optional<std::string> name{};
  std::string kind{};
  std::string rules{};
  int rules_version = 1;
  /// The uuid of the game whose players this one took over.
  std::optional<std::string> rematch_of{};
  /// A rematch that is the first game of another evening.
  bool new_evening = false;
  /// A rematch that waits while the game before it runs.
  bool ahead = false;
  bool operator==(const Identity&) const = default;
};

enum class Status : std::uint8_t { playing, finished, ended };
inline constexpr std::array<std::string_view, 3> status_names{"playing", "finished", "ended"};

struct Standing {
  PlayerNumber player = 0;
  int total = 0;
  int place = 0;
  bool winner = false;
  bool operator==(const Standing&) const = default;
};

struct PlayerJoined {
  static constexpr std::string_view type = "player_joined";
  PlayerNumber player = 0;
  std::string name{};
  bool listed_last = false;
  bool operator==(const PlayerJoined&) const = default;
};

struct PlayerRenamed {
  static constexpr std::string_view type = "player_renamed";
  PlayerNumber player = 0;
  std::string name{};
  std::string former_name{};
  bool operator==(const PlayerRenamed&) const = default;
};

struct GameFinished {
  static constexpr std::string_view type = "game_finished";
  std::vector<Standing> results{};
  bool operator==(const GameFinished&) const = default;
};

struct GameEnded {
  static constexpr std::string_view type = "game_ended";
  std::vector<Standing> results{};
  bool operator==(const GameEnded&) const = default;
};

/// A finished game has a score to enter or a prize to decide again.
struct GameReopened {
  static constexpr std::string_view type = "game_reopened";
  bool operator==(const GameReopened&) const = default;
};

/// Takes the game out of all results. Only an undo brings it back.
struct GameVoided {
  static constexpr std::string_view type = "game_voided";
  std::optional<std::string> reason{};
  bool operator==(const GameVoided&) const = default;
};

struct Rename {
  std::string player;
  std::string name;
};

struct End {};

struct Void {
  std::optional<std::string> reason{};
};

struct CommonState {
  Identity identity{};
  Roster players{};
  Status status = Status::playing;
  /// The places as they were recorded when the game was over.
  std::vector<Standing> final_results{};
  std::optional<GameVoided> voided{};
  /// The day of play, where somebody has given one.
  std::optional<std::string> stated_date{};
  /// It was read from a file, so the day of its creation is not the day of play.
  bool is_from_file = false;
  /// The move that finished or ended it. Later corrections leave this as it is.
  int over_since = 0;
  /// The move whose event was recorded last.
  int move = 0;

  bool is_over() const { return status != Status::playing; }
  bool is_running() const { return !is_over() && !voided; }
  /// Whether it is played under that version of its kind's rules, or a later one.
  bool has_rules(int version) const { return identity.rules_version >= version; }
};

void record(CommonState& game, const Identity& identity, int newest_rules_version);
void record(CommonState& game, const PlayerJoined& event);
void record(CommonState& game, const PlayerRenamed& event);
void record(CommonState& game, const GameFinished& event);
void record(CommonState& game, const GameEnded& event);
void record(CommonState& game, const GameReopened& event);
void record(CommonState& game, const GameVoided& event);

/// The winners of a finished game, in the order in which players are listed.
std::vector<std::string> winners_of(const CommonState& game);

Refusal game_is_over(const CommonState& game);
Refusal game_is_voided();
Refusal name_is_taken(std::string_view name);
Refusal unexpected_first_event();
Result<PlayerRenamed> decide_rename(const CommonState& game, const Rename& command);

/// The same places with nobody as the winner, as in a game that was stopped early.
std::vector<Standing> without_winners(std::vector<Standing> results);

}  // namespace gamelog
