#pragma once

#include <map>
#include <string>
#include <string_view>

#include "import/sheet.hpp"

// The columns about a player, which rosters and scorecards have alike.
namespace gamelog {

struct NameColumns {
  /// -1 where there is none.
  int name = -1;
  int surname = -1;

  static NameColumns under(const SheetRow& headings);

  std::string in(const SheetRow& row) const;
  std::string take(Sheet& sheet, const SheetRow& row) const;
};

/// A name as it is stored. Throws unless the text can be one.
std::string name_from_cell(std::string_view text);

/// "class", "team" and "handicap", as a request calls them, each with its text.
using WrittenProfile = std::map<std::string_view, std::string>;

/// The same members, each with its column.
std::map<std::string_view, int> profile_columns(const SheetRow& headings);

/// Empty for a mark such as a dash. A handicap loses the ".0" that a spreadsheet may give it.
/// Throws unless a match can take it.
std::string profile_text(std::string_view member, std::string_view cell);

}  // namespace gamelog
