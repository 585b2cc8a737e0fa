#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

struct NameAndRest {
  std::string name;
  std::string rest;
};

std::optional<NameAndRest> cut_at_last(std::string_view mark, std::string_view text) {
  const auto at = text.rfind(mark);
  if (at == std::string_view::npos || trim(text.substr(0, at)).empty()) return std::nullopt;
  return NameAndRest{std::string(trim(text.substr(0, at))), std::string(trim(text.substr(at + mark.size())))};
}

bool has_only_scores_after(const SheetRow& row, std::size_t cells) {
  return row.cells.size() > cells &&
         std::ranges::all_of(std::span(row.cells).subspan(cells), is_score_or_blank);
}

/// Where the name ends in a colon, it is one cell with however many words.
void part_words_at_colon(SheetRow& row) {
  const auto end =
      std::ranges::find_if(row.cells, [](const std::string& word) { return contains(word, ':'); });
  const auto count = static_cast<std::size_t>(end - row.cells.begin()) + 1;
  if (!has_only_scores_after(row, count)) return;
  const auto parts = cut_at_last(":", join(std::span(row.cells).first(count), " "));
  if (!parts || !is_score_or_blank(parts->rest)) return;
  row.cells.erase(row.cells.begin(), end);
  row.cells.front() = parts->name;
  if (!parts->rest.empty()) row.cells.insert(row.cells.begin() + 1, parts->rest);
}

void part_first_score(SheetRow& row, std::size_t column, const NameAndRest& parts) {
  row.cells[column] = parts.name;
  row.cells.insert(row.cells.begin() + static_cast<std::ptrdiff_t>(column) + 1, parts.rest);
}

bool is_clock_time(std::string_view cell) {
  return cell.size() >= 4 && has_form(cell.substr(cell.size() - 4), "9:99");
}

void part_cell_at_mark(SheetRow& row) {
  const auto column = static_cast<std::size_t>(
      std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty(); }) -
      row.cells.begin());
  if (row.cell(static_cast<int>(column)).find_first_of(":= ") == std::string::npos ||
      !has_only_scores_after(row, column + 1))
    return;
  for (const std::string_view mark : {":", "=", " - ", " – "}) {
    const auto parts = cut_at_last(mark, row.cells[column]);
    if (!parts || !is_score_or_blank(parts->rest) || is_clock_time(row.cells[column])) continue;
    if (parts->rest.empty()) {
      row.cells[column] = parts->name;
    } else {
      part_first_score(row, column, *parts);
    }
    return;
  }
}

/// "Ines 2, 3" and "Otto 4, 2" have their first scores beside their names, but "Team 1" and "Team 2" are
/// names.
void part_cells_at_space(Sheet& sheet) {
  std::vector<std::pair<SheetRow*, NameAndRest>> found;
  std::set<std::string> stems;
  const SheetRow* headings = nullptr;
  for (SheetRow& row : sheet.rows) {
    if (headings == nullptr && Columns(row).has_names()) {
      headings = &row;
      continue;
    }
    if (row.filled_cells() < 2) continue;
    const auto parts = cut_at_last(" ", row.cell(0));
    if (!parts || !is_score(parts->rest) || !has_only_scores_after(row, 1) ||
        !stems.insert(fold_case(parts->name)).second)
      return;
    if (headings != nullptr && row.filled_cells() >= headings->filled_cells()) return;
    found.emplace_back(&row, *parts);
  }
  if (found.size() < 2) return;
  if (const auto& [row, parts] = found.front(); headings == nullptr) {
    sheet.fail_at(
        *row,
        message("{} could be a name, or a name and a first score; add a row of headings such as 'Name,1,2,3'",
                quote(row->cell(0))));
  }
  for (const auto& [row, parts] : found) part_first_score(*row, 0, parts);
}

bool is_hole(const std::string& cell) { return hole_label(cell).has_value(); }

/// Not a bare number, which may as well be a par.
std::optional<int> round_called(std::string_view cell) {
  return whole_number(cell) ? std::nullopt : numbered(cell, words::round);
}

bool are_one_heading(const SheetRow& upper, const SheetRow& lower) {
  if (std::ranges::count_if(lower.cells, is_hole) < 2 || std::ranges::any_of(upper.cells, is_hole) ||
      role_of(upper.cell(0)) == Holds::hole)
    return false;
  if (std::ranges::count_if(upper.cells,
                            [](const std::string& cell) { return round_called(cell).has_value(); }) > 1)
    return std::ranges::count(lower.cells, HoleLabel{1}, hole_label) > 1;
  Columns columns(upper);
  columns.settle(upper, {});
  const int name = columns.of(Holds::name);
  return name >= 0 && (lower.cell(name).empty() || lower.cell(name) == upper.cell(name));
}

void join_heading_rows(Sheet& sheet) {
  std::vector<SheetRow>& rows = sheet.rows;
  const auto end = rows.begin() + std::ssize(top_of(rows));
  const auto upper = std::ranges::adjacent_find(rows.begin(), end, are_one_heading);
  if (upper == end) return;
  SheetRow& lower = *(upper + 1);
  const std::size_t width = std::max(upper->cells.size(), lower.cells.size());
  upper->cells.resize(width);
  lower.cells.resize(width);
  std::optional<int> round;
  for (std::size_t column = 0; column < width; ++column) {
    std::string& above = upper->cells[column];
    std::string& own = lower.cells[column];
    const auto hole = hole_label(own);
    if (hole && round_called(above)) round = round_called(std::exchange(above, {}));
    if (hole && round) own = fmt::format("R{} Hole {}", *round, hole->text());
    if (own.empty()) std::swap(own, above);
    if (above == own || (hole && is_one_of(above, words::holes))) above.clear();
  }
}

}  // namespace

void cut_rows(Sheet& sheet) {
  if (!sheet.is_divided()) sheet.split_at_spaces();
  for (SheetRow& row : sheet.rows) sheet.is_divided() ? part_cell_at_mark(row) : part_words_at_colon(row);
  if (sheet.form == Sheet::Form::table) part_cells_at_space(sheet);
  if (sheet.is_divided()) join_heading_rows(sheet);
}

void join_words(SheetRow& row, int column, int most) {
  constexpr int most_words_in_a_name = 20;
  for (most = std::min(most, most_words_in_a_name); most > 0 && is_word(row.cell(column + 1)); --most) {
    row.cells[column] += ' ' + row.cells[column + 1];
    row.cells.erase(row.cells.begin() + column + 1);
  }
}

}  // namespace gamelog::scores
