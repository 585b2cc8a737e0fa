#include "core/date.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

/// A slip or two among them is then a fault, and does not hide the others.
bool holds_dates(const ScoreTable& table, int column) {
  int lead = 0;
  for (const SheetRow* row : table.rows) {
    const std::string_view cell = row->cell(column);
    if (is_blank(cell)) continue;
    // "1.2.10" is rather a version.
    lead += read_date(cell).is_a_date() && (cell.size() >= 8 || !contains(cell, '.')) ? 1 : -2;
    if (lead < -4) return false;
  }
  return lead > 0;
}

/// The days from the first of these rows' dates to the last.
std::int64_t days_spanned(const GameRows& rows, int column) {
  std::set<std::chrono::sys_days> days;
  for (const SheetRow* row : rows) {
    const WrittenDate date = read_date(row->cell(column));
    if (const auto day = parse_date(date.day_first.empty() ? date.month_first : date.day_first))
      days.insert(*day);
  }
  return days.empty() ? 0 : (*days.rbegin() - *days.begin()).count();
}

/// How many days the column has, if they are those of games. A birthday is one person's, and never changes.
std::size_t days_of_play(const ScoreTable& table, int column) {
  std::map<std::string, std::set<std::string>> names_by_day;
  std::set<std::string> names;
  for (const SheetRow* row : table.rows) {
    if (is_blank(row->cell(column))) continue;
    const WrittenDate date = read_date(row->cell(column));
    names_by_day[date.day_first + date.month_first].insert(*names.insert(loosely(table.name_in(*row))).first);
  }
  std::size_t shared = 0;
  std::size_t entries = 0;
  for (const auto& [day, present] : names_by_day) {
    shared += present.size() > 1 ? 1 : 0;
    entries += present.size();
  }
  const std::size_t lone = names_by_day.size() - shared;
  const bool changes = entries > names.size() && (shared > 0 || names.size() == 1);
  return table.shape == Shape::row_a_hole || changes || lone == 0 || shared > lone ? names_by_day.size() : 0;
}

std::set<std::string> names_in(const ScoreTable& table, const GameRows& rows) {
  std::set<std::string> names;
  for (const SheetRow* row : rows) names.insert(loosely(table.name_in(*row)));
  return names;
}

/// A blank cell goes on with the run above it.
std::vector<GameRows> runs_of(const GameRows& rows, int column) {
  std::vector<GameRows> runs;
  std::string_view above;
  for (const SheetRow* row : rows) {
    const std::string_view cell = row->cell(column);
    if (runs.empty() || (!cell.empty() && cell != above)) runs.emplace_back();
    if (!cell.empty()) above = cell;
    runs.back().push_back(row);
  }
  return runs;
}

/// The games that the column splits into runs of two players or more. None, if it does otherwise to any: it
/// is then about the players, and its runs are chance.
std::map<std::size_t, const SheetRow*> second_runs(const ScoreTable& table,
                                                   const std::vector<GameRows>& games, int column) {
  std::map<std::size_t, const SheetRow*> starts;
  const bool has_dates = holds_dates(table, column);
  for (std::size_t game = 0; game < games.size(); ++game) {
    const std::vector<GameRows> runs = runs_of(games[game], column);
    if (runs.size() < 2) continue;
    std::size_t lone = 0;
    std::size_t names = 0;
    for (const GameRows& run : runs) {
      const std::size_t own = names_in(table, run).size();
      lone += own == 1 ? 1 : 0;
      names += own;
    }
    // Dates say more, so there a game may have just one player. Birthdays seldom lie close together.
    const bool are_runs =
        lone == 0 || (has_dates && (2 * lone <= runs.size() ||
                                    days_spanned(games[game], column) < (lone < runs.size() ? 365 : 60)));
    if (!are_runs || runs.front().front()->cell(column).empty() ||
        names > names_in(table, games[game]).size())
      return {};
    starts[game] = runs[1].front();
  }
  return starts;
}

/// Of those that leave the fewest repeats, the one that makes the fewest parts. -1 if none helps.
int column_that_parts(const ScoreTable& table, const GameRows& rows, const std::set<int>& columns) {
  std::tuple<std::size_t, std::size_t, int> best{repeats_in(table, rows).size(), 0, -1};
  for (const int column : columns) {
    const std::vector<GameRows> parts = parted_by(rows, column);
    std::size_t left = 0;
    for (const GameRows& part : parts) left += repeats_in(table, part).size();
    best = std::min(best, std::tuple(left, parts.size(), column));
  }
  return std::get<2>(best);
}

Message question_on(const ScoreTable& table, int column, const Message& doubt, Holds second) {
  Sheet& sheet = table.sheet;
  const Holds first = table.column(Holds::date) < 0 && holds_dates(table, column) ? Holds::date : Holds::game;
  const Message options = sheet.ask_about(column, first, second);
  if (!table.reading.is_one_match) return doubt + options;
  return doubt + message("read the file with {} and {} for the first, or give {} for the second",
                         import_command, sheet.placing(column, first), sheet.placing(column, second));
}

Message called(const Sheet& sheet, int column) {
  return sheet.heading(column).empty() ? message("column {}", column + 1)
                                       : message("the column {}", quote(sheet.heading(column)));
}

std::set<int> columns_that_may_part_games(const ScoreTable& table) {
  constexpr std::size_t most_looked_at = 20;
  std::set<int> unplaced = table.sheet.columns.all(Holds::unknown);
  while (unplaced.size() > most_looked_at) unplaced.erase(std::prev(unplaced.end()));
  // These part games only where a name is repeated. An id may be that of a group's card.
  for (const int column : {table.column(Holds::year), table.column(Holds::occasion)}) {
    if (column >= 0 && !mentions(table.sheet.heading(column), words::other_numbers)) unplaced.insert(column);
  }
  return unplaced;
}

}  // namespace

void place_dates(const ScoreTable& table) {
  Columns& columns = table.sheet.columns;
  if (columns.of(Holds::date) >= 0) return;
  for (const int column : std::set(columns.all(Holds::time))) {
    const auto has_a_date = [&](const SheetRow* row) { return read_date(row->cell(column)).is_a_date(); };
    if (std::ranges::any_of(table.rows, has_a_date)) return columns.set(column, Holds::date);
  }
  const auto names_the_date = [&](const SheetRow& row) {
    return detail_in(row, table.sheet).first == Holds::date;
  };
  if (std::any_of(std::as_const(table.sheet.rows).data(), table.sheet.headings(), names_the_date)) return;
  std::pair<std::size_t, int> most_days{0, -1};
  for (const int column : columns.all(Holds::unknown)) {
    const std::size_t days = holds_dates(table, column) ? days_of_play(table, column) : 0;
    if (days > most_days.first) most_days = {days, column};
  }
  if (most_days.second < 0) return;
  columns.set(most_days.second, Holds::date);
  table.sheet.note(*table.sheet.headings(), message("{} is read as the date of play; if it is none, give {}",
                                                    called(table.sheet, most_days.second),
                                                    table.sheet.placing(most_days.second, Holds::ignored)));
}

void ask_about_parting_columns(const ScoreTable& table, const std::vector<GameRows>& games,
                               std::vector<WrittenMatch>& matches) {
  Sheet& sheet = table.sheet;
  const std::set<int> unplaced = columns_that_may_part_games(table);
  if (unplaced.empty()) return;
  std::vector<GameRows> players = games;
  for (std::size_t game = 0; game < games.size(); ++game) {
    GameRows& rows = players[game];
    std::erase_if(rows,
                  [&](const SheetRow* row) { return table.is_par_row(*row) || sheet.is_passed_over(*row); });
    const GameRows repeats = repeats_in(table, rows);
    const int column = repeats.empty() ? -1 : column_that_parts(table, rows, unplaced);
    if (column < 0) continue;
    const auto is_a_round = [&](const SheetRow* row) {
      return is_digits(row->cell(column)) && is_score(row->cell(column));
    };
    const bool are_rounds =
        table.shape == Shape::row_a_hole || (!table.has_rounds() && std::ranges::all_of(rows, is_a_round));
    const Message doubt = message(
        are_rounds
            ? phrase("{} has scores here again, and {} differs: this could be another game, or another round")
            : phrase(
                  "{} has scores here again, and {} differs: this could be another game, or another player"),
        quote(table.shape == Shape::row_a_hole ? sheet.heading(table.column(Holds::name))
                                               : table.name_in(*repeats.front())),
        called(sheet, column));
    // The other faults would only follow from this one.
    matches[game].faults.clear();
    matches[game].ask(sheet.place_of(*repeats.front()),
                      question_on(table, column, doubt, are_rounds ? Holds::round : Holds::name));
    rows.clear();
  }
  std::set<std::size_t> asked;
  for (const int column : unplaced) {
    for (const auto& [game, row] : second_runs(table, players, column)) {
      if (!asked.insert(game).second) continue;
      const Message doubt = message("{} changes to {}: another game could start here, or the same one go on",
                                    called(sheet, column), quote(row->cell(column)));
      matches[game].ask(sheet.place_of(*row), question_on(table, column, doubt, Holds::ignored));
    }
  }
}

}  // namespace gamelog::scores
