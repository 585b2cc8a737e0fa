#include "import/sheet.hpp"

#include "core/workbook_helper.hpp"
#include "import/options.hpp"

namespace gamelog {

void Sheet::follow(FileChoices choices) {
  choices_ = std::move(choices);
  std::set<int> unseen = choices_.skipped;
  unseen.insert(choices_.kept.begin(), choices_.kept.end());
  for (SheetRow& row : rows) {
    limits::columns.enforce(row.cells.size());
    if (row.filled_cells() == 0) continue;
    unseen.erase(row.line);
    const bool is_kept = choices_.kept.contains(row.line);
    // Hidden headings, or a hidden par, come back as what they are.
    const auto is_a_label = [](const std::string& cell) {
      return is_one_of(cell, words::par) || is_one_of(cell, words::name);
    };
    row.is_kept = is_kept && !(row.is_hidden && std::ranges::any_of(row.cells, is_a_label));
    if (choices_.skipped.contains(row.line) || (row.is_hidden && !is_kept))
      std::swap(row.cells, row.left_out);
    has_rows_left_out = has_rows_left_out || row.cells.empty();
  }
  if (!unseen.empty())
    fail_at({*unseen.begin(), {}}, message("no row starts there; check the number that {} or {} has",
                                           options::skip_line, options::keep_line));
}

void Sheet::split_at_spaces() {
  form = Form::lines;
  std::int64_t cells = 0;
  for (SheetRow& row : rows) {
    if (row.cells.empty()) continue;
    const std::string line = row.text();
    limits::cells.enforce(cells + (std::ssize(line) / 8));
    const std::vector<std::string_view> words = words_of(line);
    limits::columns.enforce(words.size());
    row.cells.assign(words.begin(), words.end());
    cells += std::ssize(words);
  }
}

void Sheet::fail_at(const SheetRow& row, const Message& cause) const {
  fail(Code::bad_file, row.line > 0 ? located(place_message(place_of(row)), cause) : cause);
}

int Sheet::column_called(std::string_view name, const SheetRow* row) const {
  const std::string wanted = loosely(name);
  for (int column = 0;
       row != nullptr && (row->line > 0 || form == Form::records) && column < count_of(row->cells);
       ++column) {
    if (loosely(row->cells[column]) == wanted) return column;
  }
  const int position = is_digits(name) ? whole_number(name).value_or(0) : 0;
  return limits::columns.passed_by(position) ? -1 : position - 1;
}

Columns Sheet::columns_under(const SheetRow& row) const {
  Columns found(row);
  for (const auto& [role, name] : choices_.columns) {
    const int column = column_called(name, &row);
    if (column >= 0) found.choose(column, role);
    if (column >= 0 && !is_digits(name)) found.has_known_heading = true;
  }
  return found;
}

void Sheet::take_headings(const SheetRow* row) {
  headings_ = row;
  columns = columns_under(row != nullptr ? *row : SheetRow());
  for (const auto& [role, name] : choices_.columns) {
    const int column = column_called(name, row);
    const auto reaches_it = [column](const SheetRow& each) { return column < count_of(each.cells); };
    if (column < 0 || std::ranges::none_of(rows, reaches_it))
      fail(Code::bad_file, "there is no column {}; give {} one of the headings, or a position from 1",
           quote(name), options::column);
    const bool may_be_several = role == Holds::name || role == Holds::game || role == Holds::ignored;
    if (columns[column] != role || (!may_be_several && columns.all(role).size() > 1))
      fail(Code::bad_usage, "{} contradicts another {}; leave one out", placing(column, role),
           options::column);
    if (role == Holds::ignored) pass_over_column(column, message("{} leaves it out", options::column));
  }
  if (row != nullptr) columns.settle(*row, under(*row));
}

std::string_view Sheet::heading(int column) const {
  return headings_ != nullptr && (headings_->line > 0 || form == Form::records) ? headings_->cell(column)
                                                                                : "";
}

std::string Sheet::name_of(int column) const {
  std::string name(heading(column));
  if (!name.empty() && name.size() < 60 && is_printable(name) && column_called(name, headings_) == column)
    return name;
  // The heading "3" comes before the position 3, but not before "03".
  name = std::to_string(column + 1);
  while (column_called(name, headings_) != column) name.insert(0, "0");
  return name;
}

Message Sheet::placing(int column, Holds role) const {
  std::vector<int> placed =
      role == Holds::name && !columns.are_names_guessed ? columns.names : std::vector<int>();
  if (!contains(placed, column)) placed.push_back(column);
  std::vector<Argument> all;
  for (const int each : placed)
    all.emplace_back(choices_.advice(options::column,
                                     fmt::format("{}={}", name_in(column_role_names, role), name_of(each))));
  const std::map<Holds, Phrase> in_menu{
      {Holds::name, phrase("Name")}, {Holds::cards, phrase("Cards")}, {Holds::date, phrase("Date")},
      {Holds::game, phrase("Game")}, {Holds::round, phrase("Round")}, {Holds::ignored, phrase("Not used")}};
  if (!in_menu.contains(role)) return joined(all, " ");
  return but_on_pages(joined(all, " "), message("column {} the role “{}”", column + 1, in_menu.at(role)));
}

Message Sheet::ask_about(int column, Holds first, Holds second) {
  columns_in_doubt.insert(column);
  return message("give {} for the first, or {} for the second", placing(column, first),
                 placing(column, second));
}

Message Sheet::for_lines(const Option& option, const std::vector<const SheetRow*>& some) const {
  std::vector<Argument> all;
  for (const SheetRow* row : some) all.emplace_back(choices_.advice(option, std::to_string(row->line)));
  return joined(all, " ");
}

Message Sheet::ask_about(const std::vector<const SheetRow*>& of_one) {
  for (const SheetRow* row : of_one) lines_in_doubt.insert(row->line);
  return message("give {} if it is a player, or {} to leave it out",
                 for_lines(options::keep_line, {of_one.front()}), for_lines(options::skip_line, of_one));
}

std::string_view Sheet::take(const SheetRow& row, int column) {
  if (row.cell(column).empty()) return {};
  taken_.resize(rows.size());
  std::vector<bool>& taken = taken_.at(index_of(row));
  taken.resize(row.cells.size());
  taken[column] = true;
  return row.cells[column];
}

void Sheet::take_row(const SheetRow& row) {
  for (int column = 0; column < count_of(row.cells); ++column) take(row, column);
}

std::string Sheet::take_name(const SheetRow& row) {
  for (const int column : columns.names) take(row, column);
  return columns.name_in(row);
}

bool Sheet::is_taken(const SheetRow& row, int column) const {
  const std::size_t index = index_of(row);
  return index < taken_.size() && column < count_of(taken_[index]) && taken_[index][column];
}

bool Sheet::is_passed_over(const SheetRow& row) const {
  const std::size_t index = index_of(row);
  return has_reason(row) || index >= taken_.size() || taken_[index].empty();
}

FileNote Sheet::note_on(const Spot& spot, bool is_whole_column) const {
  const auto [row, column] = spot;
  const auto given = reasons_.find({is_whole_column ? nullptr : row, column});
  const auto reason = [&](const Message& usual) { return given != reasons_.end() ? given->second : usual; };
  if (column < 0) {
    const bool is_above = headings_ != nullptr && headings_->line > row->line;
    const Message usual = choices_.skipped.contains(row->line)
                              ? message("{} leaves it out", options::skip_line)
                          : !row->left_out.empty() ? message("the row is hidden")
                          : is_above               ? message("it stands above the headings")
                                                   : message("it is no part of the table");
    return {passed_over(quote(row->text(is_divided() ? ", " : " ")), reason(usual)), place_of(*row)};
  }
  const std::string cell = quote(row->cell(column));
  if (!is_whole_column)
    return {passed_over(message("{} in column {}", cell, column + 1), reason(message(of_no_use))),
            place_of(*row), column + 1};
  if (heading(column).empty())
    return {passed_over(message("column {} ({}…)", column + 1, cell), reason(message("it has no heading"))),
            place_of(*row), column + 1};
  return {passed_over(message("the column {}", quote(heading(column))), reason(message(of_no_use))),
          place_of(headings_->line == 0 ? *row : *headings_), column + 1};
}

Sheet::Use Sheet::use() const {
  Use found;
  auto& [left, used] = found;
  for (const SheetRow& row : rows) {
    if (&row == headings_ || (row.filled_cells() == 0 && row.left_out.empty())) continue;
    if (is_passed_over(row)) {
      left.emplace_back(&row, -1);
      continue;
    }
    for (int column = 0; column < count_of(row.cells); ++column) {
      const bool is_used = is_taken(row, column) && !reasons_.contains({&row, column});
      if (is_used) used.insert(column);
      if (!is_used && !row.cells[column].empty()) left.emplace_back(&row, column);
    }
  }
  return found;
}

std::vector<FileNote> Sheet::notes() const {
  constexpr std::size_t most_told = 200;
  const auto [left, used] = use();
  std::vector<FileNote> notes = remarks_;
  std::set<int> told;
  std::size_t untold = 0;
  for (const Spot& spot : left) {
    const int column = spot.second;
    const bool is_whole_column = column >= 0 && !reasons_.contains(spot) &&
                                 (!used.contains(column) || reasons_.contains({nullptr, column}));
    if (lines_in_doubt.contains(spot.first->line) || columns_in_doubt.contains(column)) continue;
    if (is_whole_column && !told.insert(column).second) continue;
    notes.size() < most_told ? notes.push_back(note_on(spot, is_whole_column)) : void(++untold);
  }
  std::ranges::stable_sort(notes, {},
                           [](const FileNote& note) { return std::pair(note.place.number, note.column); });
  if (untold > 0)
    notes.push_back({plural("passed over {} more row, column or cell",
                            "passed over {} more rows, columns or cells", untold)});
  return notes;
}

Message passed_over(const Argument& what, const Argument& reason) {
  return message("passed over {}: {}", what, reason);
}

}  // namespace gamelog
