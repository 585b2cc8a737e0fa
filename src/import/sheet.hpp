#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/file_place.hpp"
#include "core/limit.hpp"

// The one reader of rows and cells, under the readers of cards, rosters and scorecards.
namespace gamelog {

namespace limits {
inline constexpr Limit cells{3'000'000, phrase("{} cells in a file")};
}  // namespace limits

struct SheetRow {
  int line = 0;
  /// Trimmed and unquoted.
  std::vector<std::string> cells;

  /// Empty past the end of the row.
  std::string_view cell(int column) const;
  int filled_cells() const;
};

struct Sheet {
  /// Empty rows too.
  std::vector<SheetRow> rows;
  /// False if no comma, semicolon, tab or bar divides the cells. Each row is then a single cell.
  bool has_separator = false;
  /// Whether the rows are the records of a JSON text, and so not its lines.
  bool has_records = false;

  RowPlace place_of(const SheetRow& row) const { return {row.line, has_records}; }
  /// Throws `bad_file`, with the row's place.
  [[noreturn]] void fail_at(const SheetRow& row, const Message& cause) const;

  /// Divides the single cells of a sheet without a separator at their spaces.
  void split_at_spaces();
};

/// Finds the separator of decoded text, and reads it as CSV.
Sheet read_sheet(std::string_view text);

/// A whole number as people and spreadsheets write it: "7", "07", "7.0", "7,00" or "7E+00".
std::optional<int> whole_number(std::string_view cell);

/// Empty, 0, or a mark such as "-", "." or "*".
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

inline constexpr std::string_view name_headings =
    "name names player players playername fullname participant participants member golfer nome nomi "
    "giocatore "
    "giocatori nominativo partecipante partecipanti nomecognome nomeecognome cognomeenome nombre jugador "
    "spieler nom joueur имя игрок участник фио";
inline constexpr std::string_view first_name_headings = "firstname givenname forename first vorname prénom";
inline constexpr std::string_view surname_headings =
    "surname lastname familyname last cognome apellido apellidos nachname фамилия";

}  // namespace gamelog
