#pragma once

#include <map>
#include <span>

#include "import/player_columns.hpp"

namespace gamelog {

/// Where a sheet has its roster. A column that it lacks is -1.
struct RosterTable {
  NameColumns names{};
  int count = -1;
  /// Null without a row of headings.
  const SheetRow* header = nullptr;
  std::map<std::string_view, int> profile{};
  /// Without the titles above and the notes below.
  std::span<const SheetRow> rows{};
};

/// Throws `bad_file` where it would have to guess, which it must about other numbers only if `needs_counts`.
RosterTable find_roster(Sheet& sheet, bool needs_counts);

/// For a doubt about a cell that headings would settle.
[[noreturn]] void fail_for_want_of_headings(const Sheet& sheet, const SheetRow& row, const Message& doubt);

}  // namespace gamelog
