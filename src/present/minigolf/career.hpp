#pragma once

#include "core/json.hpp"
#include "documents/report/report.hpp"
#include "games/minigolf/careers.hpp"

namespace gamelog::present {

/// An entry for each match.
Json career_json(const minigolf::Career& career);

/// One section, with a row for each match and the best rounds above them, and a plot.
Report career_report(const minigolf::Career& career, const Display& display);

}  // namespace gamelog::present
