#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/common/common_state.hpp"
#include "games/minigolf/scorecard.hpp"

// Rounds, holes and players count from 1 in events and commands.
namespace gamelog::minigolf {

inline constexpr std::array<std::string_view, 3> scoring_names{"hits", "holes", "club"};

/// The most that a hole scores in a club match, as in the World Minigolf Federation's rules.
inline constexpr int usual_cap = 7;

enum class PointsOn : std::uint8_t { gross, net };
inline constexpr std::array<std::string_view, 2> points_on_names{"gross", "net"};
inline constexpr std::string_view field_points = "field";
inline constexpr std::array<std::string_view, 2> handicaps_names{"none", "auto"};

/// How a league rewards the places of a match.
struct PointsScheme {
  /// From the first place on. Empty where a place is worth one, and one for each player behind it.
  std::vector<int> by_place{};
  PointsOn on = PointsOn::gross;
  bool operator==(const PointsScheme&) const = default;
};

/// The points of as many places as there are players who share them.
struct Award {
  int points = 0;
  int shared_by = 1;

  double value() const { return static_cast<double>(points) / shared_by; }
  bool operator==(const Award&) const = default;
};

/// What may be corrected after a club match has begun.
struct Details {
  std::optional<std::string> season{};
  std::optional<std::string> date{};
  std::optional<std::string> course{};
  /// One for each hole of a round, or none.
  std::vector<int> par{};
  /// How many cards count for a team.
  std::optional<int> team_best{};
  std::optional<PointsScheme> points{};
  /// Whoever has no handicap by hand gets one from their form.
  bool has_auto_handicaps = false;
  bool operator==(const Details&) const = default;
};

struct Settings {
  Scoring scoring = Scoring::hits;
  int holes = 18;
  int rounds = 1;
  /// Only a club match has a cap or details.
  std::optional<int> cap{};
  Details details{};
  /// What the course calls the holes of a round, in rising order. Empty where that is 1, 2, 3 and so on.
  std::vector<int> hole_numbers{};

  /// From a hole's place in the round, counted from 0.
  int hole_number(int index) const { return hole_numbers.empty() ? index + 1 : hole_numbers[index]; }
  std::vector<int> all_hole_numbers() const;
  /// The hole's place in the round, from 0. Nothing if the match lacks it.
  std::optional<int> index_of(int hole) const;
  /// Of one round; 0 without a par.
  int par() const;
  bool operator==(const Settings&) const = default;
};

/// A round of another match, as it stood when a handicap was worked out from it.
struct FormRound {
  std::string date{};
  std::optional<std::string> course{};
  int to_par = 0;
  bool operator==(const FormRound&) const = default;
};

/// The latest round first.
using Form = std::vector<FormRound>;

struct Profile {
  std::optional<std::string> player_class{};
  std::optional<std::string> team{};
  /// In strokes a round.
  std::optional<int> handicap{};
  /// What gave the handicap, unless it was set by hand.
  std::optional<Form> form{};
  bool operator==(const Profile&) const = default;
};

struct Playoff {
  /// Empty for the overall table.
  std::optional<std::string> player_class{};
  /// All who shared the place, by number.
  std::vector<PlayerNumber> tied{};
  /// Some of them, the winner first. The others share the next place.
  std::vector<PlayerNumber> order{};
  bool operator==(const Playoff&) const = default;
};

/// What a player's result has beyond the total and the overall place.
struct Placing {
  std::optional<int> to_par{};
  std::optional<int> class_place{};
  int net = 0;
  std::optional<int> net_place{};
  std::optional<Award> award{};
  bool operator==(const Placing&) const = default;
};

/// What identifies a match that was read from a file, so that it is recognised when it is read again.
struct Origin {
  /// Of its cells. Every match from a file has one.
  std::optional<std::string> digest{};
  std::optional<std::string> id{};
  /// Of the first start, as HH:MM.
  std::optional<std::string> time{};
  bool operator==(const Origin&) const = default;
};

struct GameCreated {
  static constexpr std::string_view type = "game_created";
  static constexpr int newest_version = 3;
  Identity identity{};
  Settings settings{};
  Origin origin{};
  /// The uuid of the match that the holes or the par were copied from.
  std::optional<std::string> course_from{};
  bool operator==(const GameCreated&) const = default;
};

struct StrokePlayed {
  static constexpr std::string_view type = "stroke_played";
  int hole = 0;
  PlayerNumber player = 0;
  int stroke = 0;
  bool holed = false;
  bool operator==(const StrokePlayed&) const = default;
};

struct HoleScored {
  static constexpr std::string_view type = "hole_scored";
  static constexpr int newest_version = 2;
  int round = 1;
  int hole = 0;
  PlayerNumber player = 0;
  /// Empty where a score was cleared.
  std::optional<int> points{};
  bool picked_up = false;
  /// In a correction: the score that it replaces.
  std::optional<int> former_points{};
  bool former_picked_up = false;
  bool operator==(const HoleScored&) const = default;
};

/// A round without its holes.
struct RoundScored {
  static constexpr std::string_view type = "round_scored";
  int round = 1;
  PlayerNumber player = 0;
  /// Empty where a total was cleared.
  std::optional<int> total{};
  std::optional<int> former_total{};
  bool operator==(const RoundScored&) const = default;
};

/// Why a player is out of a match.
enum class Exit : std::uint8_t { withdrew, disqualified, cut, absent };
inline constexpr std::array<std::string_view, 4> exit_names{"withdrew", "disqualified", "cut", "absent"};

struct PlayerWithdrew {
  static constexpr std::string_view type = "player_withdrew";
  static constexpr int newest_version = 2;
  PlayerNumber player = 0;
  Exit exit = Exit::withdrew;
  bool operator==(const PlayerWithdrew&) const = default;
};

struct PlayerReturned {
  static constexpr std::string_view type = "player_returned";
  PlayerNumber player = 0;
  bool operator==(const PlayerReturned&) const = default;
};

struct MatchEdited {
  static constexpr std::string_view type = "match_edited";
  Details details{};
  bool operator==(const MatchEdited&) const = default;
};

/// What counts from now on, of all that the match was set up with.
struct MatchShortened {
  static constexpr std::string_view type = "match_shortened";
  /// By their numbers.
  std::vector<int> open_holes{};
  int rounds = 1;
  bool operator==(const MatchShortened&) const = default;
};

struct ProfileSet {
  static constexpr std::string_view type = "profile_set";
  PlayerNumber player = 0;
  Profile profile{};
  bool operator==(const ProfileSet&) const = default;
};

struct PlayoffRecorded {
  static constexpr std::string_view type = "playoff_recorded";
  Playoff playoff{};
  bool operator==(const PlayoffRecorded&) const = default;
};

struct PlayoffDropped {
  static constexpr std::string_view type = "playoff_dropped";
  Playoff playoff{};
  bool operator==(const PlayoffDropped&) const = default;
};

struct DetailedResult {
  PlayerNumber player = 0;
  Profile profile{};
  Placing placing{};
  bool operator==(const DetailedResult&) const = default;
};

/// It follows the final places of a match that has a par, a profile or points, in their order, so that the
/// views need no rules.
struct ResultsDetailed {
  static constexpr std::string_view type = "results_detailed";
  std::vector<DetailedResult> results{};
  bool operator==(const ResultsDetailed&) const = default;
};

using Event =
    std::variant<StrokePlayed, HoleScored, PlayerJoined, GameCreated, PlayerWithdrew, PlayerReturned,
                 PlayerRenamed, GameFinished, GameEnded, GameReopened, GameVoided, MatchEdited, ProfileSet,
                 PlayoffRecorded, PlayoffDropped, ResultsDetailed, RoundScored, MatchShortened>;

}  // namespace gamelog::minigolf
