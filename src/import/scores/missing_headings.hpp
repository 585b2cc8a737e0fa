#pragma once

#include "import/sheet.hpp"

namespace gamelog::scores {

/// For rows that are just a name and its scores: puts a row of headings above them, and returns it.
/// Null if the rows are not such. Throws `bad_file` where they could be read in two ways.
const SheetRow* supply_headings(Sheet& sheet);

[[noreturn]] void fail_totals_only(const Sheet& sheet, const SheetRow& row);

}  // namespace gamelog::scores
