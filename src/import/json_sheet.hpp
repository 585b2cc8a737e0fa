#pragma once

#include <functional>
#include <string_view>

#include "core/fields.hpp"
#include "import/sheet.hpp"

namespace gamelog {

/// Whether a line of the text starts a JSON list or object.
bool holds_json(std::string_view text);

/// Walks a text of one or more JSON values, between which there may be lines of plain text.
void for_each_json_value(std::string_view text,
                         const std::function<void(const Field& value, int line)>& on_value,
                         const std::function<void(std::string_view plain, int line)>& on_text);

/// Reads decoded text as rows, whether it is CSV or JSON.
///
/// JSON may be a list of names, of rows, or of records, whose member names become a row of headings; or an
/// object that holds one such list. Its rows are numbered as records, not as lines.
Sheet read_rows(std::string_view text);

}  // namespace gamelog
