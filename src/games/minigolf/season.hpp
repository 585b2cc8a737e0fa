#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "games/minigolf/season_names.hpp"

namespace gamelog::minigolf {

enum class PlacedBy : std::uint8_t { average, par, points };
inline constexpr std::array<std::string_view, 3> placed_by_names{"average", "par", "points"};

/// What one match gave a player or a team.
struct MatchResult {
  /// Its index among the `awarding` matches.
  std::size_t match;
  int place;
  double points;
  /// It is among the best results, which count.
  bool counts = true;
};

struct SeasonPlace {
  /// Or the team.
  std::string player;
  /// All of the player's full rounds.
  int rounds = 0;
  int best = 0;
  /// The rounds that count for the average, and their sum.
  int counted = 0;
  std::int64_t sum = 0;
  /// The same sum against par, where the standings go by that.
  std::int64_t to_par = 0;
  /// These three are there where they go by points.
  double points = 0;
  int wins = 0;
  std::vector<MatchResult> results{};
  int place = 0;
  /// The place after each of the `days`, and 0 before the first result.
  std::vector<int> places_by_day{};

  double average() const { return static_cast<double>(sum) / counted; }
  double average_to_par() const { return static_cast<double>(to_par) / counted; }
};

struct SeasonRules {
  /// Count only each player's best rounds, or by points, their best matches.
  std::optional<int> best{};
  std::optional<int> min_rounds{};
  /// Count only rounds of this length. Without it, averages of different lengths are refused.
  std::optional<int> holes{};
  /// Count only the rounds that were played in it.
  std::optional<std::string> player_class{};
  /// Without it: points if any match has them; else the average on one course, and par on several.
  std::optional<PlacedBy> by{};
  bool of_teams = false;
  bool with_days = false;
};

/// It points into the matches.
struct SeasonStandings {
  PlacedBy by = PlacedBy::average;
  /// Those with too few rounds come after the others.
  std::vector<SeasonPlace> places{};
  /// Those on which a round counted.
  std::vector<Argument> courses{};
  /// Only standings by points can have rounds of several lengths, whose average then means nothing.
  bool has_one_length = true;
  /// The matches that gave points, in their order of play.
  std::vector<const Played*> awarding{};
  /// Those that changed the standings, if they were asked for.
  std::vector<std::optional<std::string>> days{};
};

Result<SeasonStandings> season_standings(Matches matches, const SeasonNames& names, const SeasonRules& rules);

}  // namespace gamelog::minigolf
