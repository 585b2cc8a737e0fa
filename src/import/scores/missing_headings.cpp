#include "games/minigolf/events.hpp"
#include "import/options.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

/// Its words, which start at `name`, and the numbers after them, from `first` up to `end`.
struct Layout {
  int name = 0;
  int first = 0;
  int end = 0;
};

std::optional<Layout> layout_of(const SheetRow& row) {
  const auto name = std::ranges::find_if(row.cells, is_word);
  const auto first = std::ranges::find_if_not(name, row.cells.end(), is_word);
  const auto scores = std::count_if(first, row.cells.end(), is_score);
  if (scores <= std::count_if(first, row.cells.end(), is_word)) return std::nullopt;
  Layout layout{static_cast<int>(name - row.cells.begin()), static_cast<int>(first - row.cells.begin()),
                count_of(row.cells)};
  while (row.cell(layout.end - 1).empty() ||
         (is_word(row.cells[layout.end - 1]) && !is_withdrawal(row.cell(layout.end - 1))))
    --layout.end;
  return layout;
}

void refuse_scores_that_count_up(Sheet& sheet, const SheetRow& row, const Layout& layout) {
  if (row.is_kept) return;
  // Past the first two, a hole may be closed.
  for (int column = layout.first; column < layout.end; ++column) {
    const auto number = whole_number(row.cell(column));
    const bool may_skip = column > layout.first + 1 && layout.end - layout.first > 3;
    if (may_skip ? number <= whole_number(row.cell(column - 1)) : number != column - layout.first + 1) return;
  }
  sheet.fail_at(row, message("{} could be the headings, or a player's scores", quote(row.text(", "))) +
                         sheet.ask_about({&row}));
}

/// Whether that column is the sum of the others in every row. Pick-ups may make up any difference.
bool holds_totals(std::span<const SheetRow* const> rows, const Layout& layout, int total) {
  return std::ranges::all_of(rows, [&](const SheetRow* row) {
    int left = whole_number(row->cell(total)).value_or(0);
    for (int column = layout.first; column < layout.end && left >= 0; ++column)
      left -= column == total ? 0 : whole_number(row->cell(column)).value_or(0);
    return left == 0 || (left > 0 && std::ranges::any_of(row->cells, is_pick_up)) ||
           is_withdrawal(row->cell(total));
  });
}

int total_column(const Sheet& sheet, std::span<const SheetRow* const> rows, const Layout& layout) {
  for (const int column : {layout.end - 1, layout.first}) {
    if (layout.end - layout.first < 3 || !holds_totals(rows, layout, column)) continue;
    const auto is_high = [&](const SheetRow* row) {
      return whole_number(row->cell(column)) > minigolf::usual_cap;
    };
    if (std::ranges::any_of(rows, is_high)) return column;
    sheet.fail_at(
        *rows.front(),
        message("column {} could be the totals, or a hole; add a row of headings such as 'Name,1,2,Total'",
                column + 1));
  }
  return -1;
}

[[noreturn]] void fail_without_table(const Message& other_cure = {}) {
  fail(Code::bad_file, message("no row of headings was found; start with 'Name,1,2,3…', with "
                               "'Hole,Anna,Bruno…' or with 'Name,Hole,Score'") +
                           message("for totals, write 'Name,Total', or head each column with a whole date") +
                           other_cure);
}

}  // namespace

const SheetRow& supply_headings(Sheet& sheet) {
  std::vector<const SheetRow*> players;
  int widest = 0;
  for (SheetRow& row : sheet.rows) {
    const auto found = layout_of(row);
    if (!found) continue;
    if (!sheet.is_divided()) join_words(row, found->name, found->first - found->name - 1);
    players.push_back(&row);
    widest = std::max(widest, row.filled_cells());
  }
  // A title may end in a number.
  const auto is_wide = [&](const SheetRow* row) { return row->filled_cells() > 2 || widest <= 2; };
  players.erase(players.begin(), std::ranges::find_if(players, is_wide));
  if (players.empty()) fail_without_table();
  const auto top = sheet.rows.begin() + (players.front() - sheet.rows.data());
  const auto is_no_title = [&](const SheetRow& row) {
    return sheet.is_divided() && row.filled_cells() >= widest;
  };
  if (const auto unknown = std::find_if(sheet.rows.begin(), top, is_no_title); unknown != top)
    fail_without_table(unknown->line == 0 ? Message()
                                          : message("if each row is a name and its holes, give {}",
                                                    sheet.for_lines(options::skip_line, {&*unknown})));

  Layout layout = layout_of(*top).value();
  for (const SheetRow* row : players) {
    // A slip in one row's first score must not take the hole from all.
    const Layout own = layout_of(*row).value();
    layout = {layout.name, std::clamp(own.first, layout.name + 1, layout.first),
              std::max(layout.end, own.end)};
  }
  const bool has_only_totals = layout.end - layout.first == 1;
  if (!has_only_totals) refuse_scores_that_count_up(sheet, *top, layout);
  const Columns chosen = sheet.columns_under({});
  const int total = chosen.is_chosen(layout.first) || chosen.is_chosen(layout.end - 1)
                        ? -1
                        : total_column(sheet, players, layout);

  SheetRow headings{0, std::vector<std::string>(layout.first)};
  headings.cells[layout.name] = "Name";
  for (int column = layout.first, hole = 0; column < layout.end; ++column)
    headings.cells.push_back(chosen.is_chosen(column)             ? ""
                             : column == total || has_only_totals ? "Total"
                                                                  : std::to_string(++hole));
  return *sheet.rows.insert(top, std::move(headings));
}

}  // namespace gamelog::scores
