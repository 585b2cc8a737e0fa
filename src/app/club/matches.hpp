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
  std::vector<minigolf::State> states{};
  std::vector<GameEntry> entries{};
  /// The season's matches that were left out.
  std::vector<GameId> voided{};
};

/// Of the season that `season` names, or else all of them.
ClubMatches club_matches(Service& service, const Field& season);

/// Those on the course that `course` names, or else all of them. Throws if none is.
std::vector<minigolf::State> on_course(const ClubMatches& matches, const Field& course);

}  // namespace gamelog::app
