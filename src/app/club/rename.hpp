#pragma once

#include <vector>

#include "app/answer.hpp"
#include "service/service.hpp"

namespace gamelog::app {

/// Renames `request.player`, as the standings know them, in every match of `request.season` or in none.
Answer<std::vector<Reply>> rename_in_season(Service& service, const Field& request);

}  // namespace gamelog::app
