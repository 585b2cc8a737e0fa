#pragma once

#include "import/choices.hpp"
#include "import/file_note.hpp"

namespace gamelog {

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

  Sheet(std::vector<SheetRow> all, Form of_rows) : rows(std::move(all)), form(of_rows) {}

  /// Empties the rows that are skipped or hidden, and marks those that are kept.
  void follow(FileChoices choices);
  bool is_divided() const { return form != Form::lines; }
  /// Divides each cell at its spaces.
  void split_at_spaces();
  Rows under(const SheetRow& row) const { return Rows(rows).subspan(index_of(row) + 1); }

  RowPlace place_of(const SheetRow& row) const { return {row.line, form == Form::records}; }
  /// Throws `bad_file`, with the row's place.
  [[noreturn]] void fail_at(const SheetRow& row, const Message& cause) const;

  /// What the columns would hold under these headings, as far as the person has not said.
  Columns columns_under(const SheetRow& row) const;
  /// From now on they name the `columns`. Null where there are none. Throws for a column that the person
  /// names, and that is not there.
  void take_headings(const SheetRow* row);
  const SheetRow* headings() const { return headings_; }
  /// Empty unless the file itself has it.
  std::string_view heading(int column) const;
  /// What `--column` must be given for this column and no other.
  std::string name_of(int column) const;

  std::string_view take(const SheetRow& row, int column);
  void take_row(const SheetRow& row);
  std::string take_name(const SheetRow& row);
  bool is_taken(const SheetRow& row, int column) const;
  bool has_reason(const SheetRow& row) const { return reasons_.contains({&row, -1}); }
  bool is_passed_over(const SheetRow& row) const;

  void pass_over(const SheetRow& row, const Message& reason) { reasons_.try_emplace({&row, -1}, reason); }
  void pass_over(const SheetRow& row, int column, const Message& reason) {
    reasons_.try_emplace({&row, column}, reason);
  }
  /// For those of its cells that are not taken.
  void pass_over_column(int column, const Message& reason) {
    reasons_.try_emplace({nullptr, column}, reason);
  }
  void note(const SheetRow& row, const Message& what) { remarks_.push_back({what, place_of(row)}); }
  /// All that was not taken, and the reader's remarks, in the order of the file.
  std::vector<FileNote> notes() const;

  /// The options that settle whether it is a player. From now on it is in doubt.
  Message ask_about(const std::vector<const SheetRow*>& of_one);
  /// The same for a column that could have either role.
  Message ask_about(int column, Holds first, Holds second);
  /// The options that give the column that role.
  Message placing(int column, Holds role) const;

  Message for_lines(const Option& option, const std::vector<const SheetRow*>& some) const;

  /// Empty rows too. They may be cut anew until the first cell is taken.
  std::vector<SheetRow> rows;
  Form form;
  Columns columns;
  bool has_rows_left_out = false;
  std::set<int> lines_in_doubt;
  std::set<int> columns_in_doubt;

 private:
  /// A cell; a row, with the column -1; or a column, without a row.
  using Spot = std::pair<const SheetRow*, int>;

  struct Use {
    std::vector<Spot> left;
    /// The columns from which anything was taken.
    std::set<int> used;
  };

  Use use() const;
  std::size_t index_of(const SheetRow& row) const { return static_cast<std::size_t>(&row - rows.data()); }
  int column_called(std::string_view name, const SheetRow* row) const;
  FileNote note_on(const Spot& spot, bool is_whole_column) const;

  FileChoices choices_;
  const SheetRow* headings_ = nullptr;
  /// By row and column.
  std::vector<std::vector<bool>> taken_;
  std::map<Spot, Message> reasons_;
  std::vector<FileNote> remarks_;
};

/// "passed over 'Total, 7': …"
Message passed_over(const Argument& what, const Argument& reason);

/// The reason where there is no better one.
inline constexpr Phrase of_no_use = phrase("gamelog has no use for it");

}  // namespace gamelog
