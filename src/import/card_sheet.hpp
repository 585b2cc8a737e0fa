#pragma once

#include "import/card_list.hpp"
#include "import/sheet.hpp"

namespace gamelog {

/// Finds the cards in a sheet, whatever margins, labels and titles surround them.
void read_card_sheet(Sheet& sheet, CardList& cards);

}  // namespace gamelog
