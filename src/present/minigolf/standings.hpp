#pragma once

#include <optional>
#include <string>

#include "core/json.hpp"
#include "documents/report/report.hpp"
#include "games/minigolf/season.hpp"

namespace gamelog::present {

struct SeasonTable {
  /// As its first match spells it.
  std::string season;
  int matches = 0;
  /// As its first match spells it, if only one counts.
  std::optional<std::string> course{};
  minigolf::SeasonRules rules{};
  minigolf::SeasonStandings standings{};

  /// Nothing unless the averages are of strokes on different courses.
  std::optional<Message> caveat() const;
  Json json() const;
  Table table() const;
  /// The leaderboard, and by points, the matches that its columns stand for.
  Report report(const Display& display) const;
};

/// Its date, or else "Game 3".
std::string day_of(const minigolf::Played& match, const Display& display);

/// A row each, with a number for those that have a column in the standings.
Section matches_section(const std::vector<const minigolf::Played*>& matches,
                        const minigolf::SeasonStandings& standings, const Display& display);

}  // namespace gamelog::present
