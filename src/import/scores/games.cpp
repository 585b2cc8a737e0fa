#include "import/scores/games.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/cells.hpp"

namespace gamelog::scores {
namespace {

constexpr std::string_view id_headings =
    "gameid game gameno gamenumber matchid match matchno matchnumber eventid partita idpartita idgara "
    "partida spiel "
    "игра";
constexpr std::string_view date_headings =
    "date data datum fecha дата startdate dateplayed playdate gamedate matchdate eventdate rounddate "
    "datetime";
/// These hold the date only if their cells say so.
constexpr std::string_view time_headings =
    "starttime start started timestamp time ora day giorno played playedon playedat when createdat";
constexpr std::string_view course_headings =
    "course coursename venue campo percorso impianto anlage parcours площадка";
constexpr std::string_view layout_headings = "layout layoutname tracciato";
constexpr std::string_view year_headings = "year season anno stagione";
constexpr std::string_view occasion_headings =
    "event eventname tournament torneo gara week settimana roundid scorecardid cardid sessionid";

/// With a column a player, these headings could be surnames, so the cells must not be scores.
int column_of_texts(const ScoreTable& table, std::string_view keys) {
  const int column = table.has_only_players ? -1 : column_headed(*table.headings, keys);
  const auto is_a_score = [&](const SheetRow* row) { return is_score_or_blank(row->cell(column)); };
  const bool is_a_player = table.shape == Shape::row_a_hole && std::ranges::all_of(table.rows, is_a_score);
  return is_a_player || column == table.names.name ? -1 : column;
}

int date_column(const ScoreTable& table) {
  if (const int column = column_of_texts(table, date_headings); column >= 0) return column;
  for (int column = 0; column < count_of(table.headings->cells); ++column) {
    const auto has_a_date = [&](const SheetRow* row) { return read_date(row->cell(column)).is_a_date(); };
    if (is_heading(table.headings->cell(column), time_headings) &&
        std::ranges::any_of(table.rows, has_a_date))
      return column;
  }
  return -1;
}

/// In the order in which the keys first occur.
template <class KeyOf>
std::vector<GameRows> grouped(const GameRows& rows, const KeyOf& key_of) {
  std::map<std::invoke_result_t<KeyOf, const SheetRow&>, std::size_t> index_of;
  std::vector<GameRows> groups;
  for (const SheetRow* row : rows) {
    const auto [entry, is_new] = index_of.emplace(key_of(*row), groups.size());
    if (is_new) groups.emplace_back();
    groups[entry->second].push_back(row);
  }
  return groups;
}

/// A blank stands for the value above it, as under a merged cell, unless the row differs in another way.
std::vector<std::string> carried_down(const std::vector<std::string>& own, std::vector<std::string>& above) {
  const auto agrees = [](const std::string& part, const std::string& other) {
    return part.empty() || part == other;
  };
  if (!std::ranges::equal(own, above, agrees)) above = own;
  return above;
}

std::string name_of_course(std::string_view cell) {
  return clean_name(with_single_spaces(cell), phrase("the course's name"));
}

}  // namespace

GameColumns::GameColumns(Sheet& sheet, const ScoreTable& table, const Reading& reading)
    : sheet_(sheet),
      table_(table),
      reading_(reading),
      id_(table.has_only_players ? -1 : column_headed(*table.headings, id_headings)),
      date_(date_column(table)),
      course_(column_of_texts(table, course_headings)),
      layout_(column_of_texts(table, layout_headings)),
      dates_(reading.dates) {
  if (course_ < 0) std::swap(course_, layout_);
  for (const std::string_view keys : {year_headings, date_headings, time_headings, occasion_headings}) {
    if (const int column = column_of_texts(table, keys); column >= 0) further_.push_back(column);
  }
  for (const SheetRow* row : table.rows) dates_.learn_from(row->cell(date_));
}

bool GameColumns::has(int column) const {
  return contains(std::array{id_, date_, course_, layout_}, column) || contains(further_, column);
}

bool GameColumns::names_no_game(const SheetRow& row) const {
  const int telling = id_ >= 0 ? id_ : date_ >= 0 ? date_ : course_;
  return telling >= 0 && row.cell(telling).empty();
}

GameColumns::Key GameColumns::key_of(const SheetRow& row) const {
  const auto text = [&](int column) { return is_blank(row.cell(column)) ? "" : loosely(row.cell(column)); };
  if (id_ >= 0) {
    const auto number = whole_number(row.cell(id_));
    return {number && !is_digits(row.cell(id_)) ? std::to_string(*number) : fold_case(row.cell(id_))};
  }
  const Result<std::string> day = dates_.day_in(row.cell(date_));
  const std::string unsettled = day ? "" : read_date(row.cell(date_)).day_first;
  return {day                 ? local_start(*day, row.cell(date_)).day
          : unsettled.empty() ? text(date_)
                              : unsettled,
          text(course_), text(layout_)};
}

bool GameColumns::is_par_row(const SheetRow& row) const {
  return table_.shape == Shape::row_a_player && is_par(table_.names.in(row));
}

int GameColumns::repeats_in(const GameRows& rows) const {
  std::set<std::string> seen;
  std::string_view round;
  int repeats = 0;
  for (const SheetRow* row : rows) {
    if (table_.shape != Shape::row_a_hole || !row->cell(table_.round).empty())
      round = row->cell(table_.round);
    const std::string name = table_.names.in(*row);
    if (is_total(name) || (table_.hole >= 0 && !hole_label(row->cell(table_.hole)))) continue;
    const std::string entry = fmt::format("{}\n{}\n{}\n{}", loosely(name), round, table_.titled_round(*row),
                                          row->cell(table_.hole));
    if (!seen.insert(entry).second) ++repeats;
  }
  return repeats;
}

void GameColumns::split_further(const GameRows& rows, std::vector<GameRows>& games) const {
  for (const int column : further_) {
    Key above;
    const std::vector<GameRows> parts = grouped(
        rows, [&](const SheetRow& row) { return carried_down(Key{std::string(row.cell(column))}, above); });
    if (parts.size() < 2) continue;
    int repeats_left = 0;
    for (const GameRows& part : parts) repeats_left += repeats_in(part);
    // An app gives each scorecard its own time, and may count its ids anew each year.
    const bool is_a_cards_own =
        id_ < 0 ? column == date_ : is_heading(table_.headings->cell(column), year_headings);
    const bool makes_scorecards =
        is_a_cards_own && table_.shape == Shape::row_a_player && table_.round < 0 &&
        std::ranges::all_of(parts, [](const GameRows& part) { return part.size() > 1; });
    // Several players, each with times of their own, may as well have played together twice.
    const bool has_tee_times = parts.size() == rows.size() && repeats_in(rows) < count_of(rows) - 1;
    if ((repeats_left == repeats_in(rows) && !makes_scorecards) || has_tee_times) continue;
    for (const SheetRow* row : rows) sheet_.take(*row, column);
    for (const GameRows& part : parts) split_further(part, games);
    return;
  }
  games.push_back(rows);
}

/// A row of par that names no game is for those under it, on its course if it names one. Where the file
/// starts with a player, it is for those above.
void GameColumns::share_out(const GameRows& loose_pars, std::vector<GameRows>& games) const {
  const auto is_par_of_its_own = [&](const SheetRow* row) { return is_par_row(*row); };
  for (GameRows& game : games) {
    if (loose_pars.empty() || std::ranges::any_of(game, is_par_of_its_own)) continue;
    const auto fits = [&](const SheetRow* par) {
      return std::ranges::all_of(std::array{course_, layout_}, [&](int column) {
        return par->cell(column).empty() ||
               fold_case(par->cell(column)) == fold_case(game.front()->cell(column));
      });
    };
    const auto below = std::ranges::upper_bound(loose_pars, game.front());
    const auto above = std::find_if(std::reverse_iterator(below), loose_pars.rend(), fits);
    const auto under = std::find_if(below, loose_pars.end(), fits);
    const bool has_one_under = under != loose_pars.end();
    if (above != loose_pars.rend() && (is_par_row(*table_.rows.front()) || !has_one_under)) {
      game.push_back(*above);
    } else if (has_one_under) {
      game.push_back(*under);
    }
  }
}

std::vector<GameRows> GameColumns::games() const {
  if (reading_.is_one_match) return {table_.rows};
  GameRows rows;
  GameRows loose_pars;
  for (const SheetRow* row : table_.rows)
    (names_no_game(*row) && is_par_row(*row) ? loose_pars : rows).push_back(row);
  Key above;
  std::vector<GameRows> games;
  for (const GameRows& group :
       grouped(rows, [&](const SheetRow& row) { return carried_down(key_of(row), above); }))
    split_further(group, games);
  std::ranges::sort(games, {}, [](const GameRows& game) { return game.front(); });
  share_out(loose_pars, games);
  return games;
}

bool GameColumns::has_repeats(const GameRows& rows) const {
  GameRows players = rows;
  std::erase_if(players, [&](const SheetRow* row) { return is_par_row(*row); });
  return repeats_in(players) > 0;
}

int GameColumns::ids() const {
  std::set<Key> ids;
  for (const SheetRow* row : table_.rows) {
    if (!row->cell(id_).empty()) ids.insert(key_of(*row));
  }
  return count_of(ids);
}

std::string GameColumns::one_value(const GameRows& rows, int column, const ReadValue& read, bool is_given,
                                   WrittenMatch& match) const {
  std::string value;
  std::set<std::string_view> seen;
  for (const SheetRow* row : rows) {
    const std::string_view cell = sheet_.take(*row, column);
    if (is_blank(cell) || !seen.insert(cell).second) continue;
    try {
      const std::string own = read(cell);
      if (value.empty()) value = own;
      if (loosely(own) == loosely(value)) continue;
      // The rounds of one match may be played on several days, and an id makes one game of its rows.
      const bool has_rounds = table_.round >= 0 || !table_.round_titles.empty();
      if (reading_.is_one_match && id_ < 0 && !has_rounds && !is_given) {
        fail(Code::bad_file, message("the match has {} already", quote(value)) +
                                 tip("if these are several games, read them with {}", CommandName{"import"}));
      }
      sheet_.pass_over(*row, column, message("the match has {} already", quote(value)));
    } catch (const Error& error) {
      is_given ? sheet_.pass_over(*row, column, error.message())
               : match.add_fault(sheet_.place_of(*row), error.message());
    }
  }
  return value;
}

std::string GameColumns::from_title(std::string_view keys, const ReadValue& read, bool is_given,
                                    WrittenMatch& match) const {
  for (const SheetRow* row = sheet_.rows().data(); row != table_.headings; ++row) {
    const std::string text = row->text(row->cell(0).ends_with(':') ? " " : ": ");
    const auto colon = text.find(':');
    if (colon == std::string::npos || (sheet_.is_divided() && row->filled_cells() > 2) ||
        !is_heading(text.substr(0, colon), keys))
      continue;
    try {
      std::string value = read(trim(std::string_view(text).substr(colon + 1)));
      sheet_.take_row(*row);
      return value;
    } catch (const Error& error) {
      sheet_.pass_over(*row, error.message());
      if (!is_given && !is_blank(trim(std::string_view(text).substr(colon + 1))))
        match.add_fault(sheet_.place_of(*row), error.message());
    }
  }
  return {};
}

void GameColumns::add_times(const GameRows& rows, WrittenMatch& match) const {
  const auto keep_earliest = [](std::string& earliest, const std::string& time) {
    if (!time.empty() && (earliest.empty() || time < earliest)) earliest = time;
  };
  const int time_column = column_of_texts(table_, time_headings);
  for (const SheetRow* row : rows) {
    const std::string_view cell = row->cell(date_);
    const std::string beside = read_time(row->cell(time_column));
    const std::string written = read_date(cell).time;
    keep_earliest(match.time_as_written, written.empty() ? beside : written);
    const Result<std::string> day = dates_.day_in(cell);
    if (day && match.date_as_written.empty()) match.date_as_written = *day;
    const std::string time = day ? local_start(*day, cell).time : "";
    keep_earliest(match.time, time.empty() ? beside : time);
  }
}

void GameColumns::describe(const GameRows& rows, WrittenMatch& match) const {
  for (const SheetRow* row : rows) {
    if (!sheet_.take(*row, id_).empty()) match.id = key_of(*row).front();
  }
  const auto read_day = [&](std::string_view cell) {
    return local_start(dates_.day_in(cell).or_throw(), cell).day;
  };
  match.date = one_value(rows, date_, read_day, reading_.has_date, match);
  match.course = one_value(rows, course_, name_of_course, reading_.has_course, match);
  match.layout = one_value(rows, layout_, with_single_spaces, reading_.has_course, match);
  add_times(rows, match);
  if (date_ < 0)
    match.date_as_written = match.date = from_title(date_headings, read_day, reading_.has_date, match);
  if (course_ < 0) match.course = from_title(course_headings, name_of_course, reading_.has_course, match);
}

}  // namespace gamelog::scores
