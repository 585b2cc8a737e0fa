#include "import/scores/table.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/cells.hpp"
#include "import/scores/dates.hpp"
#include "import/scores/lines.hpp"
#include "import/scores/missing_headings.hpp"
#include "import/scores/summaries.hpp"

namespace gamelog::scores {
namespace {

using Rows = std::span<const SheetRow>;

constexpr std::string_view score_headings =
    "score strokes points shots throws colpi punti punteggio golpes schläge очки удары";
/// They show that a row is headings, though gamelog reads nothing by them.
constexpr std::string_view other_headings =
    "competitor entrant athlete person who team teams pair hole holes round no nr chi squadra concorrente "
    "atleta buca buche bahn teilnehmer equipo";

/// Columns headed "3", "Hole 3" or "R2 H3".
std::vector<HoleColumn> hole_columns(const SheetRow& headings) {
  std::vector<HoleColumn> columns;
  for (int column = 0; column < count_of(headings.cells); ++column) {
    const std::string_view heading = headings.cell(column);
    const auto second_word = std::min(
        heading.find_first_not_of("0123456789", heading.find_first_of("0123456789")), heading.size());
    const std::string_view rest =
        heading.substr(std::min(heading.find_first_not_of(" _-.:/", second_word), heading.size()));
    const auto round = numbered(heading.substr(0, second_word), round_headings);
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
bool heads_holes(const SheetRow& row, const std::vector<HoleColumn>& holes, bool has_names) {
  constexpr std::size_t longest_run_by_chance = 5;
  const auto is_bare = [&](const HoleColumn& hole) { return is_digits(row.cell(hole.column).substr(0, 1)); };
  if (!std::ranges::all_of(holes, is_bare)) return has_names || holes.size() > 1;
  if (has_names && std::ranges::count(holes, HoleLabel{1}, &HoleColumn::hole) > 0) return true;
  if (holes.size() < 2 || !is_score(row.cell(holes.front().column)) ||
      std::ranges::adjacent_find(holes, std::greater_equal(), &HoleColumn::hole) != holes.end())
    return false;
  const auto is_known = [](const std::string& cell) {
    return mentions(cell, other_headings) || is_total(cell) || is_heading(cell, "pos position place rank");
  };
  const bool starts_at_one = holes.front().hole.number == 1;
  return has_names || holes.size() > longest_run_by_chance ||
         (starts_at_one &&
          (std::cmp_equal(row.filled_cells(), holes.size()) || std::ranges::any_of(row.cells, is_known)) &&
          holes[1].hole.number == 2);
}

bool may_head_names(std::string_view heading) {
  return !heads_a_result(heading) && !hole_label(heading) &&
         !is_heading(heading, "course coursename layout layoutname class division date year gameid");
}

/// Under a heading that we do not know, the names are the first column that holds no numbers.
int first_column_of_words(const SheetRow& headings, Rows rows) {
  for (const SheetRow& row : rows) {
    for (int column = 0; row.filled_cells() > 1 && column < count_of(row.cells); ++column) {
      const std::string_view cell = row.cell(column);
      if (!is_score_or_blank(cell) && !whole_number(cell) && !read_date(cell).is_a_date() &&
          may_head_names(headings.cell(column)))
        return column;
    }
  }
  return may_head_names(headings.cell(0)) ? 0 : -1;
}

int total_column(const SheetRow& headings) {
  const auto totals = std::ranges::count_if(headings.cells, is_total);
  // Several such columns are subtotals, of which we cannot know the holes.
  if (totals != 1) return column_headed(headings, totals == 0 ? score_headings : "total totale");
  return static_cast<int>(std::ranges::find_if(headings.cells, is_total) - headings.cells.begin());
}

/// Our own export ends with a row that says who withdrew.
bool is_own_export(const SheetRow& headings, Rows rows) {
  return headings.cell(0) == "Round" && headings.cell(1) == "Hole" &&
         std::ranges::any_of(rows, [](const SheetRow& row) { return row.cell(1) == "Withdrawn"; });
}

std::optional<ScoreTable> table_headed(const SheetRow& row, Rows rows) {
  if (is_own_export(row, rows))
    return ScoreTable{
        .shape = Shape::row_a_hole, .headings = &row, .hole = 1, .round = 0, .has_only_players = true};
  ScoreTable table{.shape = Shape::row_a_score,
                   .headings = &row,
                   .names = NameColumns::under(row),
                   .hole = column_headed(row, hole_headings),
                   .score = column_headed(row, score_headings),
                   .round = column_headed(row, round_headings)};
  const bool has_names = table.names.name >= 0;
  if (has_names && table.hole >= 0 && table.score >= 0) return table;

  if (auto holes = hole_columns(row); !holes.empty() && heads_holes(row, holes, has_names)) {
    if (!has_names) table.names.name = first_column_of_words(row, rows);
    return ScoreTable{.shape = Shape::row_a_player,
                      .headings = &row,
                      .names = table.names,
                      .holes = std::move(holes),
                      .total = total_column(row),
                      .round = table.round == table.names.name ? -1 : table.round};
  }
  if (table.hole < 0 || row.filled_cells() < 2) return std::nullopt;
  // A lone "R" may be a player's initial.
  const bool has_rounds = row.cell(table.round).size() > 1;
  return ScoreTable{.shape = Shape::row_a_hole,
                    .headings = &row,
                    .hole = table.hole,
                    .round = has_rounds ? table.round : -1};
}

/// Just the names, and the holes in order under them, as a match by turns is exported.
bool heads_bare_table(const SheetRow& row, Rows rows) {
  const auto holds_scores = [](const SheetRow& each) {
    return std::ranges::all_of(
        each.cells, [](const std::string& cell) { return is_score_or_blank(cell) || whole_number(cell); });
  };
  const bool has_gap = std::ranges::any_of(row.cells, &std::string::empty);
  const auto has_cells = [](const SheetRow& each) { return !each.cells.empty(); };
  return !has_gap && !holds_scores(row) && std::ranges::any_of(rows, has_cells) &&
         std::ranges::all_of(rows, holds_scores);
}

std::optional<ScoreTable> find_headings(const Sheet& sheet) {
  const Rows all = sheet.rows();
  const std::size_t end = std::min<std::size_t>(all.size(), most_title_rows);
  for (std::size_t at = 0; at < end; ++at) {
    const SheetRow& row = all[at];
    const Rows rows = all.subspan(at + 1);
    if (auto table = table_headed(row, rows)) return table;
    if (heads_bare_table(row, rows))
      return ScoreTable{.shape = Shape::row_a_hole, .headings = &row, .has_only_players = true};
    // What is as wide as the rows under it is no title, though the par may stand above the headings.
    const auto is_wider = [&](const SheetRow& each) { return each.filled_cells() > row.filled_cells(); };
    const bool is_about_the_course = std::ranges::any_of(row.cells, is_par);
    if (row.filled_cells() > 2 && sheet.is_divided() && !is_about_the_course &&
        std::ranges::none_of(rows, is_wider))
      break;
  }
  return std::nullopt;
}

[[noreturn]] void fail_without_table(const Sheet& sheet) {
  for (const SheetRow& row :
       Rows(sheet.rows()).first(std::min<std::size_t>(sheet.rows().size(), most_title_rows))) {
    const auto is_a_sum = [](const std::string& cell) {
      return is_total(cell) || mentions(cell, score_headings) ||
             (!whole_number(cell) && numbered(cell, round_headings));
    };
    if (NameColumns::under(row).name >= 0 && std::ranges::any_of(row.cells, is_a_sum))
      fail_totals_only(sheet, row);
  }
  fail(Code::bad_file,
       "no row of headings was found; start with 'Name,1,2,3…', with 'Hole,Anna,Bruno…' or with "
       "'Name,Hole,Score'");
}

/// A line of words between or under the rows, such as "Group 2" or a signature.
bool is_note(const SheetRow& row, const ScoreTable& table, const Sheet& sheet) {
  const auto scores = std::ranges::count_if(row.cells, is_score);
  if (scores < 2 &&
      (row.cell(0).starts_with("//") || (row.cell(0).starts_with('#') && !hole_label(row.cell(0)))))
    return true;
  if (sheet.is_divided() ? row.filled_cells() > 1 || scores > 0 : scores > 1) return false;
  const std::string text = row.text();
  if (words_of(text).size() > 4 || contains(text, ':') ||
      mentions(text, "group gruppo flight exported generated printed updated division category categoria") ||
      is_heading(text, "men women ladies juniors seniors uomini donne"))
    return !hole_label(text) || !sheet.is_divided();
  return table.shape != Shape::row_a_hole && table.names.in(row).empty();
}

/// Such as the holes' names, or a total whose label stands in another column.
bool is_nobodys(const SheetRow& row, const ScoreTable& table) {
  // A formula gives 0 for the name in a spare row.
  if (table.shape != Shape::row_a_player || !is_blank(table.names.in(row))) return false;
  const auto has_score = [&](const HoleColumn& hole) { return is_score(row.cell(hole.column)); };
  return std::ranges::none_of(table.holes, has_score) || std::ranges::any_of(row.cells, is_summary);
}

void note_headings_that_could_be_scores(const ScoreTable& table, Sheet& sheet) {
  const SheetRow& row = *table.headings;
  const std::string_view label = row.cell(table.names.name);
  const bool is_word_and_numbers =
      !table.holes.empty() && std::ranges::count_if(row.cells, is_score) == row.filled_cells() - 1;
  if (is_word_and_numbers && !label.empty() && NameColumns::under(row).name < 0 &&
      !mentions(label, other_headings))
    sheet.note(row, message("{} is read as the heading of the names, since the numbers beside it count up",
                            quote(label)));
}

void refuse_holes_headed_twice(const ScoreTable& table, const Sheet& sheet) {
  std::set<std::pair<std::optional<int>, HoleLabel>> seen;
  for (const auto& [column, round, hole] : table.holes) {
    if (seen.emplace(round, hole).second) continue;
    sheet.fail_at(*table.headings,
                  message("two columns are headed as hole {}; for several rounds, write 'R1 H1' and 'R2 H1'",
                          hole.text()));
  }
}

std::optional<int> round_in_title(const SheetRow& row) {
  const std::string text = row.text();
  return row.filled_cells() == 1 && text.size() > 3 && !whole_number(text) ? numbered(text, round_headings)
                                                                           : std::nullopt;
}

void refuse_other_headings(const SheetRow& row, const ScoreTable& table, const Sheet& sheet) {
  const std::string_view heading = table.headings->cell(table.names.name);
  if (table.headings->line == 0 || heading.empty() ||
      fold_case(row.cell(table.names.name)) != fold_case(heading))
    return;
  sheet.fail_at(
      row, message("these headings differ from those in {}; make one table of the two, or a file of each",
                   place_message(sheet.place_of(*table.headings))));
}

/// Why a row under the headings holds no scores, if it does not.
std::optional<Phrase> why_not_in_table(const SheetRow& row, const ScoreTable& table, const Sheet& sheet) {
  if (repeats_headings(row, *table.headings)) return phrase("it is a row of headings");
  if (row.filled_cells() == 0) return std::nullopt;
  refuse_other_headings(row, table, sheet);
  const bool is_above_headings =
      &row != &sheet.rows().back() && repeats_headings(*(&row + 1), *table.headings);
  if (is_note(row, table, sheet) || (row.filled_cells() == 1 && is_above_headings))
    return phrase("it is a note, and has no scores");
  return is_nobodys(row, table) ? std::optional(phrase("it has no player's name")) : std::nullopt;
}

void gather_rows(Sheet& sheet, ScoreTable& table) {
  const SheetRow& headings = *table.headings;
  const bool counts_empty_rows = table.shape == Shape::row_a_hole && table.hole < 0;
  for (SheetRow& row : sheet.rows()) {
    if (&row == &headings || (counts_empty_rows ? row.cells.empty() : row.filled_cells() == 0)) continue;
    if (const auto round = round_in_title(row); round > 0 && table.round < 0) {
      table.round_titles[&row] = *round;
    } else if (&row < &headings) {
      if (table.shape == Shape::row_a_player && is_par(table.names.in(row))) table.rows.push_back(&row);
    } else if (const auto reason = why_not_in_table(row, table, sheet)) {
      sheet.pass_over(row, message(*reason));
    } else {
      if (!sheet.is_divided() && table.names.name >= 0)
        join_words(row, table.names.name, count_of(row.cells) - count_of(headings.cells));
      table.rows.push_back(&row);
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

ScoreTable find_table(Sheet& sheet) {
  divide_lines(sheet);
  join_heading_rows(sheet);
  std::optional<ScoreTable> table = find_headings(sheet);
  if (!table) {
    const SheetRow* supplied = supply_headings(sheet);
    if (supplied == nullptr) fail_without_table(sheet);
    table = table_headed(*supplied, {}).value();
  }
  if (table->shape == Shape::row_a_player && table->names.name < 0)
    sheet.fail_at(*table->headings, message("no column has the players' names; add one, headed 'Name'"));
  refuse_holes_headed_twice(*table, sheet);
  sheet.take_headings(*table->headings);
  note_headings_that_could_be_scores(*table, sheet);
  gather_rows(sheet, *table);
  for (int column = 0; column < count_of(table->headings->cells); ++column) {
    if (table->shape != Shape::row_a_hole && heads_a_result(table->headings->cell(column)))
      sheet.pass_over_column(column, message("gamelog works that out from the scores"));
  }
  return std::move(*table);
}

}  // namespace gamelog::scores
