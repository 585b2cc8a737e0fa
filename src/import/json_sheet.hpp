#pragma once

#include <functional>
#include <string_view>

#include "core/fields.hpp"
#include "import/sheet.hpp"

namespace gamelog {

/// Whether a line of the text starts a JSON list or object.
bool holds_json(std::string_view text);

/// Cuts a text into its JSON values and the lines of plain text between them.
Sheet read_json_values(std::string_view text);

/// Whether a row of such a sheet is a value.
bool is_json_value(const SheetRow& row);

/// Parses the row, and gives its line to whatever `use` finds wrong.
void with_json_value(const SheetRow& row, const std::function<void(const Field& value)>& use);

/// Reads decoded text as rows, whether it is CSV or JSON.
///
/// JSON may be a list of names, of rows, or of records, whose member names become a row of headings; or an
/// object that holds one such list, whose date, course and layout each record then has too.
Sheet read_rows(std::string_view text);

}  // namespace gamelog
