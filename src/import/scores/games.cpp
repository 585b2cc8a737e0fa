#include "games/minigolf/limits.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

using Key = std::vector<std::string>;

/// In the order in which the keys first occur. A blank stands for the value above it, as under a merged cell,
/// unless the row differs in another way.
std::vector<GameRows> grouped(const GameRows& rows, const std::function<Key(const SheetRow&)>& key_of,
                              const Limit* limit = nullptr) {
  const auto agrees = [](const std::string& part, const std::string& other) {
    return part.empty() || part == other;
  };
  std::map<Key, std::size_t> index_of;
  std::vector<GameRows> groups;
  Key above;
  for (const SheetRow* row : rows) {
    if (Key own = key_of(*row); !std::ranges::equal(own, above, agrees)) above = std::move(own);
    const auto [entry, is_new] = index_of.try_emplace(above, groups.size());
    if (is_new) groups.emplace_back();
    if (limit != nullptr) limit->enforce(groups.size());
    groups[entry->second].push_back(row);
  }
  return groups;
}

/// The first that a heading names, and all that the person does.
std::vector<int> id_columns(const ScoreTable& table) {
  std::vector<int> found;
  bool has_guessed = false;
  for (const int column : table.sheet.columns.all(Holds::game)) {
    if (table.sheet.columns.is_chosen(column) || !std::exchange(has_guessed, true)) found.push_back(column);
  }
  return found;
}

std::string id_text(std::string_view cell) {
  const auto number = whole_number(cell);
  return number && !is_digits(cell) ? std::to_string(*number) : fold_case(cell);
}

Key key_of(const ScoreTable& table, const DateReader& dates, const SheetRow& row) {
  Key key;
  bool has_own_id = false;
  for (const int column : id_columns(table)) {
    key.push_back(id_text(row.cell(column)));
    has_own_id = has_own_id || !table.sheet.columns.is_chosen(column) || table.has_rounds();
  }
  // What the person calls the game may only tell those of one day apart.
  if (has_own_id) return key;
  const auto text = [&](Holds role) {
    return is_blank(table.cell(row, role)) ? "" : loosely(table.cell(row, role));
  };
  const std::string_view date = table.cell(row, Holds::date);
  const Result<std::string> day = date.empty() ? Result(std::string()) : dates.day_in(date);
  const std::string known = day ? local_start(*day, date).day : read_date(date).day_first;
  key.insert(key.end(),
             {known.empty() ? text(Holds::date) : known, text(Holds::course), text(Holds::layout)});
  return key;
}

/// A year, a time of day or an event tells games apart only where the other columns leave a doubt.
void split_further(const ScoreTable& table, const GameRows& rows, std::vector<GameRows>& games) {
  for (const Holds role : {Holds::year, Holds::date, Holds::time, Holds::occasion}) {
    const int column = table.column(role);
    const std::vector<GameRows> parts = column < 0 ? std::vector<GameRows>() : parted_by(rows, column);
    if (parts.size() < 2) continue;
    const std::size_t repeats = repeats_in(table, rows).size();
    std::size_t left = 0;
    for (const GameRows& part : parts) left += repeats_in(table, part).size();
    // An app gives each scorecard its own time, and may count its ids anew each year.
    const bool makes_scorecards =
        role == (table.column(Holds::game) < 0 ? Holds::date : Holds::year) &&
        table.shape == Shape::row_a_player && table.column(Holds::round) < 0 &&
        std::ranges::all_of(parts, [](const GameRows& part) { return part.size() > 1; });
    // Several players, each with times of their own, may as well have played together twice.
    const bool has_tee_times = parts.size() == rows.size() && repeats + 1 < rows.size();
    if ((left == repeats && !makes_scorecards) || has_tee_times) continue;
    for (const SheetRow* row : rows) table.sheet.take(*row, column);
    for (const GameRows& part : parts) split_further(table, part, games);
    return;
  }
  games.push_back(rows);
  limits::imported_matches.enforce(games.size());
}

/// A row of par that names no game is for those under it, on its course if it names one. Where the file
/// starts with a player, it is for those above.
void share_out(const ScoreTable& table, const GameRows& loose_pars, GameRows& game) {
  if (loose_pars.empty() ||
      std::ranges::any_of(game, [&](const SheetRow* row) { return table.is_par_row(*row); }))
    return;
  const auto fits = [&](const SheetRow* par) {
    return std::ranges::all_of(std::array{Holds::course, Holds::layout}, [&](Holds role) {
      return table.cell(*par, role).empty() ||
             fold_case(table.cell(*par, role)) == fold_case(table.cell(*game.front(), role));
    });
  };
  const auto below = std::ranges::upper_bound(loose_pars, game.front());
  const auto above = std::find_if(std::reverse_iterator(below), loose_pars.rend(), fits);
  const auto under = std::find_if(below, loose_pars.end(), fits);
  if (above != loose_pars.rend() && (table.is_par_row(*table.rows.front()) || under == loose_pars.end())) {
    game.push_back(*above);
  } else if (under != loose_pars.end()) {
    game.push_back(*under);
  }
}

}  // namespace

std::string id_in(const ScoreTable& table, const SheetRow& row) {
  Key parts;
  for (const int column : id_columns(table)) parts.push_back(id_text(table.sheet.take(row, column)));
  std::erase(parts, "");
  return join(parts, " ");
}

bool names_no_game(const ScoreTable& table, const SheetRow& row) {
  for (const Holds role : {Holds::game, Holds::date, Holds::course}) {
    if (table.column(role) >= 0) return table.cell(row, role).empty();
  }
  return false;
}

GameRows repeats_in(const ScoreTable& table, const GameRows& rows) {
  std::set<std::tuple<std::string, std::string_view, int, std::string_view>> seen;
  std::string_view round;
  GameRows repeats;
  for (const SheetRow* row : rows) {
    if (table.shape != Shape::row_a_hole || !table.cell(*row, Holds::round).empty())
      round = table.cell(*row, Holds::round);
    const std::string name = table.name_in(*row);
    const std::string_view hole = table.cell(*row, Holds::hole);
    if (table.column(Holds::hole) >= 0 ? !hole_label(hole) : table.shape == Shape::row_a_hole) continue;
    if (!seen.emplace(loosely(name), round, table.titled_round(*row), hole).second && !is_total(name))
      repeats.push_back(row);
  }
  return repeats;
}

std::vector<GameRows> parted_by(const GameRows& rows, int column) {
  return grouped(rows, [&](const SheetRow& row) { return Key{std::string(row.cell(column))}; });
}

std::vector<GameRows> games_of(const ScoreTable& table, const DateReader& dates) {
  GameRows rows;
  GameRows loose_pars;
  for (const SheetRow* row : table.rows)
    (names_no_game(table, *row) && table.is_par_row(*row) ? loose_pars : rows).push_back(row);
  std::vector<GameRows> games;
  for (const GameRows& group : grouped(
           rows, [&](const SheetRow& row) { return key_of(table, dates, row); }, &limits::imported_matches))
    split_further(table, group, games);
  std::ranges::sort(games, {}, [](const GameRows& game) { return game.front(); });
  for (GameRows& game : games) share_out(table, loose_pars, game);
  return games;
}

}  // namespace gamelog::scores
