#include "import/card_list.hpp"

namespace gamelog {
namespace {

bool is_row_of_cards(const SheetRow& row) {
  return std::ranges::count_if(row.cells, [](const std::string& cell) { return card_cell(cell) > 0; }) >=
         numbers_a_row;
}

/// The columns where a grid starts. Each number votes, since it belongs in the column of its tens.
std::vector<int> grid_starts(const std::vector<const SheetRow*>& rows) {
  std::map<int, int> votes;
  int most = 0;
  for (const SheetRow* row : rows) {
    for (int column = 0; column < count_of(row->cells); ++column) {
      const int number = card_cell(row->cells[column]).value_or(0);
      if (number >= 1 && number <= highest_number) most = std::max(most, ++votes[column - column_of(number)]);
    }
  }
  std::vector<int> starts;
  for (const auto& [start, count] : votes) {
    if (count < 2 * numbers_a_row || 3 * count <= most) continue;
    if (start < (starts.empty() ? 0 : starts.back() + card_columns)) return {};
    starts.push_back(start);
  }
  return starts;
}

/// Three cards abreast make rows of 27 cells, as a card a row does. They make better cards when read
/// downwards.
bool reads_better_downwards(const std::vector<const SheetRow*>& rows, int start) {
  if (rows.size() % card_rows != 0) return false;
  int lead = 0;
  for (std::size_t card = 0; card < std::min<std::size_t>(rows.size(), 60); ++card) {
    RawGrid across(card_rows);
    RawGrid downwards(card_rows);
    const auto add = [&](std::vector<int>& cells, const SheetRow& row, std::size_t third) {
      for (int column = 0; column < card_columns; ++column)
        cells.push_back(
            card_cell(row.cell(start + (static_cast<int>(third) * card_columns) + column)).value_or(0));
    };
    for (std::size_t line = 0; line < card_rows; ++line) {
      add(across[line], *rows[card], line);
      add(downwards[line], *rows[card - (card % card_rows) + line], card % card_rows);
    }
    for (const Style style : {Style::tombola, Style::uk})
      lead += (faults_of(downwards, style).empty() ? 1 : 0) - (faults_of(across, style).empty() ? 1 : 0);
  }
  return lead > 1 && rows[1]->cell(start - 1).empty();
}

/// One card's part of a row, with the grid at the `margin`.
SheetRow part_of(const SheetRow& row, const std::vector<int>& starts, std::size_t card, int margin) {
  SheetRow part{.line = row.line,
                .cells = {},
                .is_kept = row.is_kept,
                .is_hidden = row.is_hidden,
                .left_out = card == 0 ? row.left_out : std::vector<std::string>()};
  const int from = card == 0 ? 0 : starts[card - 1] + card_columns;
  const int end = std::min(count_of(row.cells),
                           card + 1 < starts.size() ? starts[card] + card_columns : count_of(row.cells));
  for (int column = starts[card] - margin; column < end; ++column)
    part.cells.emplace_back(column < from ? "" : row.cell(column));
  return part;
}

/// Where spaces divide the cells, nothing shows what stands above which card. In "Card 1 Card 2", the words
/// do.
SheetRow spread_over(const std::vector<int>& starts, const SheetRow& titles) {
  const bool are_numbers = std::ranges::all_of(titles.cells, is_number);
  SheetRow row{titles.line, std::vector<std::string>(starts.back() + 1)};
  auto next = starts.begin();
  for (const std::string& word : titles.cells) {
    if ((are_numbers || word == titles.cells.front()) && next != starts.end()) ++next;
    row.cells[*(next - 1)] += row.cells[*(next - 1)].empty() ? word : ' ' + word;
  }
  return row;
}

int widest_gap_before(const std::vector<int>& starts) {
  int widest = starts.front();
  for (std::size_t card = 1; card < starts.size(); ++card)
    widest = std::max(widest, starts[card] - starts[card - 1] - card_columns);
  return widest;
}

}  // namespace

void put_under_each_other(Sheet& sheet) {
  std::vector<const SheetRow*> of_cards;
  for (const SheetRow& row : sheet.rows) {
    if (is_row_of_cards(row)) of_cards.push_back(&row);
  }
  const std::vector<int> starts = grid_starts(of_cards);
  if (starts.size() < 2) return;
  const bool could_be_one_card =
      starts.size() == card_rows && starts.back() - starts.front() == 2 * card_columns;
  if (could_be_one_card && !reads_better_downwards(of_cards, starts.front())) return;
  const int margin = widest_gap_before(starts);

  std::vector<SheetRow> rows;
  std::vector<SheetRow> band;
  int rows_of_cards = 0;
  for (const SheetRow& row : sheet.rows) {
    const bool is_title = !is_row_of_cards(row);
    band.push_back(is_title && !sheet.is_divided() && !row.cells.empty() ? spread_over(starts, row) : row);
    if ((is_title || ++rows_of_cards % card_rows != 0) && &row != &sheet.rows.back()) continue;
    for (std::size_t card = 0; card < starts.size(); ++card) {
      for (const SheetRow& each : band) {
        SheetRow part = part_of(each, starts, card, margin);
        if (part.filled_cells() > 0 || !part.left_out.empty()) rows.push_back(std::move(part));
      }
    }
    band.clear();
  }
  sheet.rows = std::move(rows);
}

}  // namespace gamelog
