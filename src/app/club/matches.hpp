#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/minigolf/season_names.hpp"
#include "service/service.hpp"

namespace gamelog::app {

/// The club matches that count, by id.
struct ClubMatches {
  /// As its first match spells it.
  std::optional<std::string> season{};
  std::vector<minigolf::Played> states{};
  /// The season's matches that were left out.
  std::vector<GameId> voided{};
};

/// Those of the season that `season` names, voided or not, or else all games. Throws if the season has none.
std::vector<GameSummary> games_of_season(Service& service, const Field& season);

/// Of the season that `season` names, or else all of them.
ClubMatches club_matches(Service& service, const Field& season);

/// Those on the course that `course` names, or else all of them. Throws if none is.
std::vector<minigolf::Played> on_course(const ClubMatches& matches, const Field& course);

}  // namespace gamelog::app
