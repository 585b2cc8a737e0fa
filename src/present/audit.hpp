#pragma once

#include <string>
#include <vector>

#include "documents/report/report.hpp"
#include "service/verify.hpp"

namespace gamelog::present {

/// For the end of a report. A move of `own_game` goes by its number alone.
List notes_list(const std::vector<Finding>& notes, GameId own_game, const Display& display);

std::string audit_text(const Audit& audit, const Display& display);
Json audit_json(const Audit& audit);

}  // namespace gamelog::present
