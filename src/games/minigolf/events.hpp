#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "games/common/common_state.hpp"
#include "games/minigolf/scorecard.hpp"

// Rounds, holes and players count from 1 in events and commands.
namespace gamelog::minigolf {

inline constexpr std::array<std::string_view, 3> scoring_names{"hits", "holes", "club"};

/// The most that a hole scores in a club match, as in the World Minigolf Federation's rules.
inline constexpr int usual_cap = 7;

struct Settings {
  Scoring scoring = Scoring::hits;
  int holes = 18;
  int rounds = 1;
  /// Only a club match has a cap or a season.
  std::optional<int> cap{};
  std::optional<std::string> season{};
};

struct GameCreated {
  static constexpr std::string_view type = "game_created";
  static constexpr int newest_version = 2;
  Identity identity{};
  Settings settings{};
};

struct StrokePlayed {
  static constexpr std::string_view type = "stroke_played";
  int hole = 0;
  PlayerNumber player = 0;
  int stroke = 0;
  bool holed = false;
};

struct HoleScored {
  static constexpr std::string_view type = "hole_scored";
  int round = 1;
  int hole = 0;
  PlayerNumber player = 0;
  /// Empty where a score was cleared.
  std::optional<int> points{};
  bool picked_up = false;
};

struct PlayerWithdrew {
  static constexpr std::string_view type = "player_withdrew";
  PlayerNumber player = 0;
};

struct PlayerReturned {
  static constexpr std::string_view type = "player_returned";
  PlayerNumber player = 0;
};

/// A finished club match has an incomplete card again.
struct GameReopened {
  static constexpr std::string_view type = "game_reopened";
};

using Event = std::variant<StrokePlayed, HoleScored, PlayerJoined, GameCreated, PlayerWithdrew,
                           PlayerReturned, PlayerRenamed, GameFinished, GameEnded, GameReopened, GameVoided>;

}  // namespace gamelog::minigolf
