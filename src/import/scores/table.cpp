#include "core/workbook_helper.hpp"

#include <ranges>
#include "import/options.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

/// Columns headed "3", "Hole 3" or "R2 H3".
std::vector<HoleColumn> hole_columns(const SheetRow& headings, const Columns& roles) {
  std::vector<HoleColumn> columns;
  for (int column = 0; column < count_of(headings.cells); ++column) {
    if (roles.is_chosen(column)) continue;
    const std::string_view heading = headings.cell(column);
    const auto second_word = std::min(
        heading.find_first_not_of("0123456789", heading.find_first_of("0123456789")), heading.size());
    const std::string_view rest =
        heading.substr(std::min(heading.find_first_not_of(" _-.:/", second_word), heading.size()));
    const auto round = numbered(heading.substr(0, second_word), words::round);
    if (const auto hole = hole_label(heading)) {
      columns.push_back({column, std::nullopt, *hole});
    } else if (const auto hole_in_round = hole_label(rest);
               round && hole_in_round && !is_digits(heading.substr(0, 1))) {
      columns.push_back({column, round, *hole_in_round});
    }
  }
  return columns;
}

/// Bare numbers are headings only where they cannot well be somebody's scores.
bool heads_holes(const SheetRow& row, Rows rows, bool has_names) {
  const std::vector<HoleColumn> holes = hole_columns(row, {});
  constexpr std::size_t longest_run_by_chance = 5;
  if (holes.empty()) return false;
  const auto is_bare = [&](const HoleColumn& hole) { return is_digits(row.cell(hole.column).substr(0, 1)); };
  if (!std::ranges::all_of(holes, is_bare)) return has_names || holes.size() > 1;
  if (has_names && std::ranges::count(holes, HoleLabel{1}, &HoleColumn::hole) > 0) return true;
  if (holes.size() < 2 || !is_score(row.cell(holes.front().column)) ||
      std::ranges::adjacent_find(holes, std::greater_equal(), &HoleColumn::hole) != holes.end())
    return false;
  // A word above a number or a date is no player's.
  const auto is_known = [&](const std::string& cell) {
    const std::string_view under =
        rows.empty() ? "" : rows.front().cell(static_cast<int>(&cell - row.cells.data()));
    const bool is_a_label = is_word(cell) && !is_withdrawal(cell) && !read_date(cell).is_a_date();
    return (is_a_label && (is_number(under) || read_date(under).is_a_date())) ||
           mentions(cell, words::other_headings) || is_total(cell);
  };
  const bool starts_at_one = holes.front().hole.number == 1;
  return has_names || holes.size() > longest_run_by_chance ||
         (starts_at_one &&
          (std::cmp_equal(row.filled_cells(), holes.size()) || std::ranges::any_of(row.cells, is_known)) &&
          holes[1].hole.number == 2);
}

/// Our own export ends with a row that says who withdrew.
bool is_own_export(const SheetRow& headings, Rows rows) {
  return headings.cell(0) == "Round" && headings.cell(1) == "Hole" &&
         std::ranges::any_of(rows, [](const SheetRow& row) { return row.cell(1) == "Withdrawn"; });
}

/// Just the names, and the holes in order under them, as a match by turns is exported.
bool heads_bare_table(const SheetRow& row, Rows rows) {
  const auto holds_scores = [](const SheetRow& each) { return std::ranges::none_of(each.cells, is_word); };
  const bool has_gap = std::ranges::any_of(row.cells, &std::string::empty);
  const auto has_cells = [](const SheetRow& each) { return !each.cells.empty(); };
  return !has_gap && !holds_scores(row) && std::ranges::any_of(rows, has_cells) &&
         std::ranges::all_of(rows, holds_scores);
}

/// Beside a hole and its score, words that stay for the next hole, or change on the same one, are names.
bool lists_unknown_names(const Columns& columns, Rows rows) {
  if (rows.size() < 2) return false;
  const int hole = columns.of(Holds::hole);
  return std::ranges::any_of(columns.all(Holds::unknown), [&](int column) {
    return is_word(rows[0].cell(column)) &&
           (rows[0].cell(column) == rows[1].cell(column)) != (rows[0].cell(hole) == rows[1].cell(hole));
  });
}

/// Gives the table its shape, if the row is its headings.
bool take_shape_from(const SheetRow& row, ScoreTable& table) {
  const Rows rows = table.sheet.under(row);
  const Columns columns = table.sheet.columns_under(row);
  const bool has_holes = columns.of(Holds::hole) >= 0;
  table.has_only_players = is_own_export(row, rows);
  table.shape = Shape::row_a_hole;
  if (table.has_only_players) return true;
  if (has_holes && columns.of(Holds::score) >= 0 &&
      (columns.has_names() || lists_unknown_names(columns, rows))) {
    table.shape = Shape::row_a_score;
  } else if (heads_holes(row, rows, columns.has_known_heading)) {
    table.shape = Shape::row_a_player;
  } else if (!has_holes || row.filled_cells() < 2) {
    return table.has_only_players = heads_bare_table(row, rows);
  }
  return true;
}

const SheetRow& find_headings(ScoreTable& table) {
  for (const SheetRow& row : top_of(table.sheet.rows)) {
    if (row.cells.empty()) continue;
    if (!row.is_kept && take_shape_from(row, table)) return row;
    // What is as wide as the rows under it is no title, though the par may stand above the headings.
    const auto is_wider = [&](const SheetRow& each) { return each.filled_cells() > row.filled_cells(); };
    if (row.filled_cells() > 2 && table.sheet.is_divided() && std::ranges::none_of(row.cells, is_par) &&
        std::ranges::none_of(table.sheet.under(row), is_wider))
      break;
  }
  table.shape = Shape::row_a_player;
  const SheetRow* of_totals = headings_of_totals(table.sheet);
  const SheetRow& headings = of_totals != nullptr ? *of_totals : supply_headings(table.sheet);
  table.has_totals = of_totals != nullptr || hole_columns(headings, {}).empty();
  return headings;
}

void place_holes_and_totals(ScoreTable& table) {
  Columns& columns = table.sheet.columns;
  const SheetRow& headings = *table.sheet.headings();
  // Several totals are subtotals, of which we cannot know the holes.
  const std::set<int> totals = columns.all(Holds::total);
  for (const int column : totals) {
    if (totals.size() > 1 && !is_one_of(headings.cell(column), words::total))
      columns.set(column, Holds::result);
  }
  if (totals.empty()) columns.set(columns.of(Holds::score), Holds::total);
  for (const int column : std::set(columns.all(Holds::score))) columns.set(column, Holds::result);
  columns.set(columns.of(Holds::hole), Holds::unknown);
  table.holes = hole_columns(headings, columns);
}

/// Leaves one column for each role that a row of scores has once, and none for those of another shape.
void place_beside_names(ScoreTable& table) {
  Sheet& sheet = table.sheet;
  Columns& columns = sheet.columns;
  const SheetRow& headings = *sheet.headings();
  const bool is_by_player = table.shape == Shape::row_a_player;
  if (is_by_player) table.has_totals ? place_totals(table) : place_holes_and_totals(table);
  std::set<std::pair<std::optional<int>, HoleLabel>> seen;
  for (const auto& [column, round, hole] : table.holes) {
    columns.set(column, Holds::score);
    if (!seen.emplace(round, hole).second && !table.has_totals)
      sheet.fail_at(
          headings,
          message("two columns are headed as hole {}; for several rounds, write 'R1 H1' and 'R2 H1'",
                  hole.text()));
  }
  if (columns.names.empty()) columns.find_names(sheet.under(headings));
  if (columns.names.empty())
    sheet.fail_at(headings, message("no column has the players' names; add one, headed 'Name'"));
  for (const Holds role : {Holds::total, Holds::net, Holds::player_class, Holds::team, Holds::handicap}) {
    const bool is_a_sum = !contains(profile_roles, role);
    for (const int column : std::set(columns.all(role))) {
      if (column != columns.of(role) || (is_a_sum && !is_by_player))
        columns.set(column, is_a_sum ? Holds::result : Holds::other);
    }
  }
  for (const int column : columns.all(Holds::result))
    sheet.pass_over_column(column, message("gamelog works that out from the scores"));
  sheet.pass_over_column(columns.of(Holds::net), message("gamelog works that out from the scores"));
}

/// How many of the column's cells are scores, and how many hold anything else.
std::pair<int, int> count_cells(const GameRows& rows, int column) {
  int scores = 0;
  int others = 0;
  for (const SheetRow* row : rows) {
    const std::string_view cell = row->cell(column);
    if (!is_blank(cell)) ++(is_score(cell) || is_withdrawal(cell) ? scores : others);
  }
  return {scores, others};
}

/// With a column a player, a heading such as "Campo" could be a surname, so the cells decide.
void place_players(const ScoreTable& table) {
  Sheet& sheet = table.sheet;
  Columns& columns = sheet.columns;
  const SheetRow& headings = *sheet.headings();
  const int hole = columns.of(Holds::hole);
  GameRows rows;
  for (const SheetRow& row : sheet.under(headings)) {
    if (hole >= 0 && hole_label(row.cell(hole))) rows.push_back(&row);
  }
  limits::cells.enforce(rows.size() * headings.cells.size());
  columns.names.clear();
  for (int column = 0; column < count_of(headings.cells); ++column) {
    const auto [scores, others] = count_cells(rows, column);
    // A lone "R" may be a player's initial.
    const bool numbers_the_rows = column == hole || (column == columns.of(Holds::round) && hole >= 0 &&
                                                     headings.cell(column).size() > 1);
    const bool is_of_the_game =
        columns[column] == Holds::game ||
        (others > 0 && contains(std::array{Holds::date, Holds::time, Holds::course, Holds::layout,
                                           Holds::year, Holds::occasion},
                                columns[column]));
    if (numbers_the_rows || (is_of_the_game && !table.has_only_players)) continue;
    const bool holds_words =
        scores == 0 && (others > 1 || (others == 1 && read_date(rows.front()->cell(column)).is_a_date()));
    if (holds_words && !columns.is_chosen(column))
      sheet.pass_over_column(column, message("it holds words, and no scores"));
    columns.set(column, headings.cell(column).empty() || holds_words ? Holds::unknown : Holds::name);
  }
}

/// A line of words between or under the rows, such as "Group 2" or a signature.
bool is_note(const SheetRow& row, const ScoreTable& table) {
  const auto scores = std::ranges::count_if(row.cells, is_score);
  if (scores < 2 &&
      (row.cell(0).starts_with("//") || (row.cell(0).starts_with('#') && !hole_label(row.cell(0)))))
    return true;
  if (table.sheet.is_divided() ? row.filled_cells() > 1 || scores > 0 : scores > 1) return false;
  const std::string text = row.text();
  if (words_of(text).size() > 4 || contains(text, ':') || mentions(text, words::in_a_note) ||
      is_one_of(text, words::group_name))
    return !hole_label(text) || !table.sheet.is_divided();
  return table.shape != Shape::row_a_hole && table.name_in(row).empty();
}

/// Such as the holes' names, or a total whose label stands in another column.
bool is_nobodys(const SheetRow& row, const ScoreTable& table) {
  // A formula gives 0 for the name in a spare row.
  if (table.shape != Shape::row_a_player || !is_blank(table.name_in(row))) return false;
  const auto has_score = [&](const HoleColumn& hole) { return is_score(row.cell(hole.column)); };
  return (std::ranges::none_of(table.holes, has_score) && table.match_columns.empty()) ||
         std::ranges::any_of(row.cells, is_summary);
}

/// "Par" may stand in any column of a row that has no name.
void move_label_of_par(SheetRow& row, const ScoreTable& table) {
  if (table.shape != Shape::row_a_player || !is_blank(table.name_in(row))) return;
  const auto label = std::ranges::find_if(row.cells, is_par) - row.cells.begin();
  if (label == std::ssize(row.cells)) return;
  row.cells.resize(std::max(count_of(row.cells), table.column(Holds::name) + 1));
  row.cells[table.column(Holds::name)] = std::exchange(row.cells[label], {});
}

void note_headings_that_could_be_scores(const ScoreTable& table) {
  const SheetRow& row = *table.sheet.headings();
  const std::string label = table.name_in(row);
  if (!table.holes.empty() && std::ranges::count_if(row.cells, is_score) == row.filled_cells() - 1 &&
      !label.empty() && !table.sheet.columns.has_known_heading && !mentions(label, words::other_headings))
    table.sheet.note(row,
                     message("{} is read as the heading of the names, since the numbers beside it count up",
                             quote(label)));
}

std::optional<int> round_in_title(const SheetRow& row) {
  const std::string text = row.filled_cells() == 1 ? row.text() : "";
  return text.size() > 3 && !is_number(text) ? numbered(text, words::round) : std::nullopt;
}

/// Why a row under the headings holds no scores, if it does not.
std::optional<Phrase> why_not_in_table(const SheetRow& row, const ScoreTable& table) {
  const Sheet& sheet = table.sheet;
  const SheetRow& headings = *sheet.headings();
  if (row.is_kept || row.filled_cells() == 0) return std::nullopt;
  if (row.repeats(headings)) return phrase("it is a row of headings");
  const std::string name = table.name_in(row);
  if (headings.line > 0 && !name.empty() && fold_case(name) == fold_case(table.name_in(headings)))
    sheet.fail_at(
        row, message("these headings differ from those in {}; make one table of the two, or a file of each",
                     place_message(sheet.place_of(headings))));
  const bool is_above_headings = !sheet.under(row).empty() && sheet.under(row).front().repeats(headings);
  if (is_note(row, table) || (row.filled_cells() == 1 && is_above_headings))
    return phrase("it is a note, and has no scores");
  return is_nobodys(row, table) ? std::optional(phrase("it has no player's name")) : std::nullopt;
}

/// A blank stands for the game above it, also where that row is hidden or skipped.
void inherit_game(const SheetRow& left_out, SheetRow& row, const ScoreTable& table) {
  constexpr std::array roles{Holds::game,   Holds::date,     Holds::course,
                             Holds::layout, Holds::occasion, Holds::round};
  for (int column = 0; column < std::min(count_of(left_out.left_out), count_of(row.cells)); ++column) {
    const std::string& above = left_out.left_out[column];
    const Holds role = table.sheet.columns[column];
    if (row.cells[column].empty() && role_of(above) != role &&
        (contains(roles, role) || (role == Holds::unknown && read_date(above).is_a_date())))
      row.cells[column] = above;
  }
}

/// Tables under each other, each with a date or a course above it, must not become one game.
void refuse_second_details(const ScoreTable& table) {
  std::map<Holds, std::string> said;
  for (const SheetRow* row = table.sheet.rows.data();
       !table.rows.empty() && !table.has_rounds() && row < table.rows.back(); ++row) {
    if (row > table.sheet.headings() && !table.sheet.has_reason(*row)) continue;
    const auto [role, written] = detail_in(*row, table.sheet);
    if ((role != Holds::date && role != Holds::course) || table.column(role) >= 0 ||
        said.emplace(role, written).first->second == written || row < table.sheet.headings())
      continue;
    table.sheet.lines_in_doubt.insert(row->line);
    table.sheet.fail_at(*row, message("{} could start another game, or the same one go on; save each game as "
                                      "a file for the first, or give {} for the second",
                                      quote(row->text()), table.sheet.for_lines(options::skip_line, {row})));
  }
}

void add_row(SheetRow& row, const GameRows& left_out_above, ScoreTable& table) {
  if (!table.sheet.is_divided() && table.shape != Shape::row_a_hole)
    join_words(row, table.column(Holds::name), count_of(row.cells) - count_of(table.sheet.headings()->cells));
  for (const SheetRow* above : std::views::reverse(left_out_above)) inherit_game(*above, row, table);
  table.rows.push_back(&row);
}

void gather_rows(ScoreTable& table) {
  Sheet& sheet = table.sheet;
  const SheetRow& headings = *sheet.headings();
  const bool counts_empty_rows = table.shape == Shape::row_a_hole && table.column(Holds::hole) < 0;
  GameRows left_out;
  for (SheetRow& row : sheet.rows) {
    if (!row.left_out.empty() && &row > &headings) left_out.push_back(&row);
    if (&row == &headings || (counts_empty_rows ? row.cells.empty() : row.filled_cells() == 0)) continue;
    move_label_of_par(row, table);
    if (const auto round = round_in_title(row); round > 0 && table.column(Holds::round) < 0) {
      table.round_titles[&row] = *round;
    } else if (&row < &headings) {
      if (row.is_kept || table.is_par_row(row)) table.rows.push_back(&row);
    } else if (const auto reason = why_not_in_table(row, table)) {
      sheet.pass_over(row, message(*reason));
    } else {
      add_row(row, std::exchange(left_out, {}), table);
    }
  }
  // A single one may count the weeks of a league.
  if (table.round_titles.size() == 1 && table.round_titles.begin()->first < &headings)
    table.round_titles.clear();
  for (const auto& [title, round] : table.round_titles) sheet.take_row(*title);
}

}  // namespace

int ScoreTable::titled_round(const SheetRow& row) const {
  const auto below = round_titles.upper_bound(&row);
  return below == round_titles.begin() ? 1 : std::prev(below)->second;
}

ScoreTable find_table(Sheet& sheet, const Reading& reading) {
  cut_rows(sheet);
  ScoreTable table{sheet, reading};
  sheet.take_headings(&find_headings(table));
  table.shape == Shape::row_a_hole ? place_players(table) : place_beside_names(table);
  if (table.column(Holds::course) < 0) sheet.columns.set(table.column(Holds::layout), Holds::course);
  note_headings_that_could_be_scores(table);
  gather_rows(table);
  place_dates(table);
  refuse_second_details(table);
  return table;
}

}  // namespace gamelog::scores
