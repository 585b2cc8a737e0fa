#pragma once

#include <functional>

#include "import/sheet.hpp"

// A sheet from each format of file.
namespace gamelog {

/// Finds the separator.
Sheet read_csv(std::string_view text);

/// Whether a line of the text starts a JSON list or object.
bool holds_json(std::string_view text);
/// Cuts a text into its JSON values and the lines of plain text between them.
Sheet read_json_values(std::string_view text);
bool is_json_value(const SheetRow& row);
/// Parses such a row, and gives its line to whatever `use` finds wrong.
void with_json_value(const SheetRow& row, const std::function<void(const Field& value)>& use);

/// CSV or JSON. JSON may be a list of names, of rows, or of records, whose member names become a row of
/// headings; or an object that holds one such list, whose date, course and layout each record then has too.
Sheet read_rows(std::string_view text);

/// Whether the bytes are a zip archive, as an .xlsx file is.
inline bool is_archive(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }
/// Where the `name` may be meant for another file, a workbook that leaves no doubt is read without it.
Sheet read_workbook_sheet(std::string_view bytes, const std::optional<std::string>& name,
                          bool is_one_of_several);

}  // namespace gamelog
