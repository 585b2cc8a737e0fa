#pragma once

#include "documents/report/pdf_job.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {

/// The game's cards with their holders. The unsold ones are among them if the request has `unsold`, or while
/// no card is in play.
PdfJob game_pdf_job(const History& game, const Field& request, const Display& display);

/// All its printed cards, sold or not, as a file that a later game can take as its stock.
std::string stock_csv(const History& game);

}  // namespace gamelog::present
