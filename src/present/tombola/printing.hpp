#pragma once

#include "present/cards/pdf_job.hpp"

namespace gamelog::present {

/// The game's cards with their holders; or its stock, while no card is in play.
PdfJob game_pdf_job(const History& game, const Field& request, const Display& display);

}  // namespace gamelog::present
