#pragma once

#include <vector>

#include "service/service.hpp"

namespace gamelog::present {

struct SeasonRename {
  std::vector<PlannedMove> moves{};
  /// The season's voided matches, which take no move.
  std::vector<GameId> voided{};

  std::vector<Message> warnings() const;
};

/// A rename for each match of `request.season` that has `request.player`, as the standings know them, under
/// another name than `request.name`.
SeasonRename plan_season_rename(Service& service, const Field& request);

}  // namespace gamelog::present
