#include "import/sheet.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "core/workbook_helper.hpp"

namespace gamelog {

std::string_view SheetRow::cell(int column) const {
  return column >= 0 && column < count_of(cells) ? std::string_view(cells[column]) : std::string_view();
}

int SheetRow::filled_cells() const {
  return static_cast<int>(
      std::ranges::count_if(cells, [](const std::string& text) { return !text.empty(); }));
}

std::string SheetRow::text(std::string_view separator) const {
  std::string all;
  for (const std::string& each : cells) {
    if (!each.empty()) all.append(all.empty() ? "" : separator).append(each);
  }
  return all;
}

void Sheet::fail_at(const SheetRow& row, const Message& cause) const {
  fail(Code::bad_file, row.line > 0 ? located(place_message(place_of(row)), cause) : cause);
}

std::string_view Sheet::take(const SheetRow& row, int column) {
  if (row.cell(column).empty()) return {};
  taken_.resize(rows_.size());
  std::vector<bool>& taken = taken_.at(index_of(row));
  taken.resize(row.cells.size());
  taken[column] = true;
  return row.cells[column];
}

void Sheet::take_row(const SheetRow& row) {
  for (int column = 0; column < count_of(row.cells); ++column) take(row, column);
}

void Sheet::take_headings(const SheetRow& row) { headings_ = &row; }

void Sheet::pass_over(const SheetRow& row, const Message& reason) { row_reasons_.emplace(&row, reason); }

void Sheet::pass_over(const SheetRow& row, int column, const Message& reason) {
  if (!row.cell(column).empty()) cell_reasons_.emplace(std::pair(&row, column), reason);
}

void Sheet::pass_over_column(int column, const Message& reason) { column_reasons_.emplace(column, reason); }

bool Sheet::is_taken(const SheetRow& row, int column) const {
  const std::size_t index = index_of(row);
  return index < taken_.size() && column < count_of(taken_[index]) && taken_[index][column];
}

bool Sheet::is_passed_over(const SheetRow& row) const {
  const std::size_t index = index_of(row);
  return row_reasons_.contains(&row) || index >= taken_.size() || taken_[index].empty();
}

FileNote Sheet::note_on_row(const SheetRow& row) const {
  const auto given = row_reasons_.find(&row);
  const bool is_above = headings_ != nullptr && headings_->line > row.line;
  const Message reason = given != row_reasons_.end() ? given->second
                         : is_above                  ? message("it stands above the headings")
                                                     : message("it is no part of the table");
  return {passed_over(quote(row.text(is_divided() ? ", " : " ")), reason), place_of(row)};
}

FileNote Sheet::note_on_cell(const SheetRow& row, int column, const Message& reason) const {
  return {passed_over(message("{} in column {}", quote(row.cell(column)), column + 1), reason), place_of(row),
          column + 1};
}

void Sheet::add_notes_on_column(int column, const ColumnUse& use, std::vector<FileNote>& notes) const {
  if (use.left_in.empty()) return;
  const auto given = column_reasons_.find(column);
  if (given == column_reasons_.end() && use.has_taken_cell) {
    for (const SheetRow* row : use.left_in) notes.push_back(note_on_cell(*row, column, message(of_no_use)));
    return;
  }
  const SheetRow& first = *use.left_in.front();
  const std::string_view heading = headings_ != nullptr ? headings_->cell(column) : "";
  const Message usual = heading.empty() ? message("it has no heading") : message(of_no_use);
  notes.push_back(
      {passed_over(heading.empty() ? message("column {} ({}…)", column + 1, quote(first.cell(column)))
                                   : message("the column {}", quote(heading)),
                   given != column_reasons_.end() ? given->second : usual),
       place_of(heading.empty() || headings_->line == 0 ? first : *headings_), column + 1});
}

std::vector<FileNote> Sheet::notes() const {
  std::vector<FileNote> notes = remarks_;
  std::vector<ColumnUse> columns;
  for (const SheetRow& row : rows_) {
    if (&row == headings_ || row.filled_cells() == 0) continue;
    if (is_passed_over(row)) {
      notes.push_back(note_on_row(row));
      continue;
    }
    columns.resize(std::max(columns.size(), row.cells.size()));
    for (int column = 0; column < count_of(row.cells); ++column) {
      if (const auto given = cell_reasons_.find({&row, column}); given != cell_reasons_.end()) {
        notes.push_back(note_on_cell(row, column, given->second));
      } else if (is_taken(row, column)) {
        columns[column].has_taken_cell = true;
      } else if (!row.cells[column].empty()) {
        columns[column].left_in.push_back(&row);
      }
    }
  }
  for (int column = 0; column < count_of(columns); ++column)
    add_notes_on_column(column, columns[column], notes);
  std::ranges::stable_sort(notes, {}, [](const FileNote& note) { return note.place.number; });
  return notes;
}

Message passed_over(const Argument& what, const Argument& reason) {
  return message("passed over {}: {}", what, reason);
}

void split_at_spaces(Sheet& sheet) {
  if (sheet.is_divided()) return;
  std::int64_t cells = 0;
  for (SheetRow& row : sheet.rows()) {
    const std::string line(row.cell(0));
    limits::cells.enforce(cells + (std::ssize(line) / 8));
    const std::vector<std::string_view> words = words_of(line);
    row.cells.assign(words.begin(), words.end());
    cells += std::ssize(words);
  }
}

}  // namespace gamelog
