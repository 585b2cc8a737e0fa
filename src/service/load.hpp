#pragma once

#include <array>
#include <string>
#include <vector>

#include "service/dump.hpp"

namespace gamelog {

enum class LoadOutcome : std::uint8_t { added, extended, skipped };
inline constexpr std::array<std::string_view, 3> load_outcome_names{"added", "extended", "skipped"};

struct LoadedGame {
  /// Its id in this database, and the one it had in the dump.
  GameId id;
  GameId dumped_id;
  std::string uuid;
  LoadOutcome outcome;
  std::int64_t new_events;
};

/// Loads all of a dump or none of it. `progress` hears of the second half, after the dump has been read.
std::vector<LoadedGame> load(Service& service, const LineSource& next_line, const ProgressReport& progress);

Json load_json(const std::vector<LoadedGame>& games);

}  // namespace gamelog
