#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "import/sheet.hpp"

// What the text of a cell or a heading means, in any kind of file.
namespace gamelog {

/// How far down the headings are looked for.
inline constexpr int most_title_rows = 30;

/// A whole number as people and spreadsheets write it: "7", "07", "7.0", "7,00" or "7E+00".
std::optional<int> whole_number(std::string_view cell);

/// What a program writes for nothing: "None", "False", "null", "NaN" or "N/A".
bool is_missing_value(std::string_view cell);

/// Empty, 0, a mark such as "-", "." or "*", or a missing value.
bool is_blank(std::string_view cell);

/// A heading in lower case, without its spaces and punctuation: "Player name:" gives "playername".
std::string heading_key(std::string_view cell);

/// Whether the heading is one of `keys`, which stand between spaces.
bool is_heading(std::string_view cell, std::string_view keys);

/// Whether any word of the cell is one of `keys`, as in "Cards bought".
bool mentions(std::string_view cell, std::string_view keys);

/// "Total", "Total score" or "Totale colpi".
bool is_total(std::string_view cell);

/// The first column with such a heading; -1 if there is none.
int column_headed(const SheetRow& row, std::string_view keys);

/// Whether the row says again what the headings say.
bool repeats_headings(const SheetRow& row, const SheetRow& headings);

}  // namespace gamelog
