#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "import/file_note.hpp"

namespace gamelog {

struct SheetRow {
  /// 0 for a row of headings that the file does not have as such.
  int line = 0;
  /// Trimmed and unquoted.
  std::vector<std::string> cells;

  /// Empty past the end of the row.
  std::string_view cell(int column) const;
  int filled_cells() const;
  /// The filled cells, with `separator` between them.
  std::string text(std::string_view separator = " ") const;
};

/// A file as rows of cells, under the readers of cards, rosters and scorecards.
///
/// It accounts for every cell. A reader may look at any, and takes those that go into its result. `notes`
/// reports all others, so no reader can drop one in silence; it can only add the reason.
class Sheet {
 public:
  enum class Form : std::uint8_t {
    table,
    /// No comma, semicolon, tab or bar divides the cells, so each line is one cell.
    lines,
    /// The rows are the records of a JSON text, and are numbered as such.
    records,
    /// Each row is one cell: a whole JSON value, or a line of text between two.
    json_values,
  };

  Sheet(std::vector<SheetRow> rows, Form form) : rows_(std::move(rows)), form_(form) {}

  /// Empty rows too. They may be cut anew until the first cell is taken.
  std::vector<SheetRow>& rows() { return rows_; }
  const std::vector<SheetRow>& rows() const { return rows_; }
  Form form() const { return form_; }
  bool is_divided() const { return form_ != Form::lines; }

  RowPlace place_of(const SheetRow& row) const { return {row.line, form_ == Form::records}; }
  /// Throws `bad_file`, with the row's place.
  [[noreturn]] void fail_at(const SheetRow& row, const Message& cause) const;

  std::string_view take(const SheetRow& row, int column);
  void take_row(const SheetRow& row);
  /// From now on, its cells name the columns.
  void take_headings(const SheetRow& row);

  void pass_over(const SheetRow& row, const Message& reason);
  void pass_over(const SheetRow& row, int column, const Message& reason);
  /// For those of its cells that are not taken.
  void pass_over_column(int column, const Message& reason);
  void note(const SheetRow& row, const Message& what) { remarks_.push_back({what, place_of(row)}); }

  /// All that was not taken, and the reader's remarks, in the order of the file.
  std::vector<FileNote> notes() const;

 private:
  struct ColumnUse {
    bool has_taken_cell = false;
    std::vector<const SheetRow*> left_in{};
  };

  std::size_t index_of(const SheetRow& row) const { return static_cast<std::size_t>(&row - rows_.data()); }
  bool is_taken(const SheetRow& row, int column) const;
  bool is_passed_over(const SheetRow& row) const;
  FileNote note_on_row(const SheetRow& row) const;
  FileNote note_on_cell(const SheetRow& row, int column, const Message& reason) const;
  void add_notes_on_column(int column, const ColumnUse& use, std::vector<FileNote>& notes) const;

  std::vector<SheetRow> rows_;
  Form form_;
  const SheetRow* headings_ = nullptr;
  /// By row and column.
  std::vector<std::vector<bool>> taken_;
  std::map<const SheetRow*, Message> row_reasons_;
  std::map<std::pair<const SheetRow*, int>, Message> cell_reasons_;
  std::map<int, Message> column_reasons_;
  std::vector<FileNote> remarks_;
};

/// "passed over 'Total, 7': …"
Message passed_over(const Argument& what, const Argument& reason);

/// The reason where there is no better one.
inline constexpr Phrase of_no_use = phrase("gamelog has no use for it");

/// Divides each line of an undivided sheet at its spaces.
void split_at_spaces(Sheet& sheet);

}  // namespace gamelog
