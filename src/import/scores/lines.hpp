#pragma once

#include "import/sheet.hpp"

// Cuts a scorecard's rows as they were meant, before anything is read from them.
namespace gamelog::scores {

/// Parts each name from the scores that share its cell, as in "Ines: 2, 3, 1", and divides lines at spaces.
void divide_lines(Sheet& sheet);

/// Makes one row of headings that stand in two, such as "Round 1" above its holes.
void join_heading_rows(Sheet& sheet);

/// Makes one cell of the words from `column` on, as far as `most` further ones.
void join_words(SheetRow& row, int column, int most);

}  // namespace gamelog::scores
