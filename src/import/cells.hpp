#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/words.hpp"

// A file's rows, and what the text of a cell means in any kind of file.
namespace gamelog {

struct SheetRow {
  /// 0 for a row of headings that the file does not have as such.
  int line = 0;
  /// Trimmed and unquoted.
  std::vector<std::string> cells;
  /// The person says that it is a player.
  bool is_kept = false;
  bool is_hidden = false;
  /// The cells of a row that is skipped or hidden. To a reader, that row is empty.
  std::vector<std::string> left_out{};

  /// Empty past the end of the row.
  std::string_view cell(int column) const;
  int filled_cells() const;
  /// The filled cells, with `separator` between them.
  std::string text(std::string_view separator = " ") const;
  /// Whether it says again what the other row says.
  bool repeats(const SheetRow& other) const;
};

using Rows = std::span<const SheetRow>;

/// The rows among which the headings are looked for.
inline Rows top_of(Rows rows) { return rows.first(std::min<std::size_t>(rows.size(), 30)); }

/// A whole number as people and spreadsheets write it: "7", "07", "7.0", "7,00" or "7E+00".
std::optional<int> whole_number(std::string_view cell);
inline bool is_number(std::string_view cell) { return whole_number(cell).has_value(); }

/// What a program writes for nothing: "None", "False", "null", "NaN" or "N/A".
bool is_missing_value(std::string_view cell);
/// Empty, 0, a mark such as "-", "." or "*", or a missing value.
bool is_blank(std::string_view cell);

/// Neither a blank, a number nor a pick-up.
bool is_word(std::string_view cell);

/// A heading in lower case, without its spaces and punctuation: "Player name:" gives "playername".
std::string heading_key(std::string_view cell);
/// Whether the cell is one of these words, in any language.
bool is_one_of(std::string_view cell, const Phrase& kind);
/// Or has one among its own, as in "Cards bought".
bool mentions(std::string_view cell, const Phrase& kind);
/// "Total", "Sum" or "Totale colpi".
bool is_total(std::string_view cell);

}  // namespace gamelog
