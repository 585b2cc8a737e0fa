#pragma once

#include "documents/report/pdf_job.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {

/// A club match's start list, and a scorecard for each group. `request` may have `group_size`, `order` and
/// `paper`.
PdfJob scorecards_job(const History& game, const Field& request, const Display& display);

}  // namespace gamelog::present
