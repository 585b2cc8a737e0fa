#pragma once

#include <string>
#include <string_view>

// A workbook's values, as the text that a person sees in its cells.
namespace gamelog::xlsx {

/// Whether numbers in this format are shown as dates or times. A built-in format has no code.
bool shows_a_date(int format_id, std::string_view code);

/// To the 15 digits that a spreadsheet keeps, so that a formula's 2.9999999999999996 is 3.
std::string number_text(std::string_view stored);

/// "2027-03-07", "2027-03-07 10:00" or "10:00", from the days since the workbook's epoch.
std::string date_text(std::string_view stored, bool counts_from_1904);

/// A workbook writes a character that XML cannot hold as "_x000D_", and guards text that looks so.
std::string unescaped(std::string_view stored);
std::string escaped(std::string_view text);

}  // namespace gamelog::xlsx
