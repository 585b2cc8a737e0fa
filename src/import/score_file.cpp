#include "import/score_file.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/encoding.hpp"
#include "import/json_sheet.hpp"
#include "import/score_list.hpp"

namespace gamelog {
namespace {

using Rows = std::span<const SheetRow>;

constexpr std::string_view score_headings =
    "score strokes points shots colpi punti punteggio golpes schläge очки удары";
/// Rows and columns that are about the course or the result, and are no player and no hole.
constexpr std::string_view side_headings =
    "par length distance lunghezza notes note remarks comment comments average media place posizione "
    "holesplayed "
    "holesinone "
    "out in date data course handicap hcp si index strokeindex";

/// Whether a row is empty, or says again what the headings say.
bool is_filler(const SheetRow& row, const SheetRow& header) {
  return row.filled_cells() == 0 || row.cells == header.cells;
}

/// A line of words between or under the rows, such as "Group 2" or a signature.
bool is_note(const SheetRow& row) {
  const std::string text = join(row.cells, " ");
  return row.filled_cells() == 1 &&
         (words_of(text).size() > 4 || contains(text, ':') ||
          mentions(text, "group gruppo flight exported generated printed updated"));
}

/// The columns that hold a player's name.
struct NameColumns {
  int name;
  int surname;

  explicit NameColumns(const SheetRow& header)
      : name(std::max(column_headed(header, name_headings), column_headed(header, first_name_headings))),
        surname(column_headed(header, surname_headings)) {
    if (name < 0) std::swap(name, surname);
  }

  std::string in(const SheetRow& row) const {
    return std::string(trim(fmt::format("{} {}", row.cell(name), row.cell(surname))));
  }
};

void refuse_cells_without_heading(const SheetRow& row, const SheetRow& header, const Sheet& sheet) {
  if (!sheet.has_separator && row.cells.size() != header.cells.size()) {
    sheet.fail_at(row,
                  message("it has {} under {}; write - for a missing score, or divide the cells with commas",
                          plural("{} value", "{} values", row.cells.size()),
                          plural("{} heading", "{} headings", header.cells.size())));
  }
  for (int column = count_of(header.cells) - 1; column < count_of(row.cells); ++column) {
    if (header.cell(column).empty() && !row.cell(column).empty()) {
      sheet.fail_at(row, message("{} is under no heading; add one, or remove it", quote(row.cell(column))));
    }
  }
}

/// One row a score: name, hole, score.
bool read_records(const SheetRow& header, Rows rows, const Sheet& sheet, ScoreList& list) {
  const NameColumns names(header);
  const int name = names.name;
  const int hole = column_headed(header, hole_headings);
  const int score = column_headed(header, score_headings);
  if (name < 0 || hole < 0 || score < 0) return false;
  const int round = column_headed(header, round_headings);
  for (const SheetRow& row : rows) {
    if (is_filler(row, header) || is_heading(row.cell(name), "par") || is_total(row.cell(name)) ||
        is_note(row))
      continue;
    refuse_cells_without_heading(row, header, sheet);
    const int card = list.card_of(row, names.in(row));
    if (const auto number = numbered(row.cell(hole), hole_headings)) {
      list.add_score(row, card, list.round_in(row, row.cell(round)), *number, row.cell(score));
    } else if (is_total(row.cell(hole))) {
      list.add_total(row, card, whole_number(row.cell(round)), row.cell(score));
    } else {
      sheet.fail_at(row, message("{} is not a hole; write its number", quote(row.cell(hole))));
    }
  }
  return true;
}

struct HoleColumn {
  int column;
  std::optional<int> round;
  int hole;
};

/// Columns headed "3", "Hole 3" or "R2 H3".
std::vector<HoleColumn> hole_columns(const SheetRow& header) {
  std::vector<HoleColumn> columns;
  for (int column = 0; column < count_of(header.cells); ++column) {
    const std::string key = heading_key(header.cells[column]);
    const auto second_word =
        std::min(key.find_first_not_of("0123456789", key.find_first_of("0123456789")), key.size());
    const auto round = numbered(key.substr(0, second_word), round_headings);
    const auto hole_in_round = numbered(key.substr(second_word), hole_headings);
    if (const auto hole = numbered(header.cells[column], hole_headings)) {
      columns.push_back({column, std::nullopt, *hole});
    } else if (round && hole_in_round) {
      columns.push_back({column, round, *hole_in_round});
    }
  }
  return columns;
}

/// Under a heading that we do not know, the names are the first column that holds no numbers.
int first_column_of_words(Rows rows) {
  for (const SheetRow& row : rows) {
    const auto word = std::ranges::find_if(
        row.cells, [](const std::string& cell) { return !is_blank(cell) && !whole_number(cell); });
    if (row.filled_cells() > 1 && word != row.cells.end()) return static_cast<int>(word - row.cells.begin());
  }
  return 0;
}

/// One row a player, or a player's round.
bool read_by_player(const SheetRow& header, Rows rows, const Sheet& sheet, ScoreList& list) {
  const std::vector<HoleColumn> holes = hole_columns(header);
  NameColumns names(header);
  int& name = names.name;
  const auto is_hole = [&](int hole) { return std::ranges::count(holes, hole, &HoleColumn::hole) > 0; };
  if (!is_hole(1) || (name < 0 && !is_hole(2))) return false;
  if (name < 0) name = first_column_of_words(rows);
  const int round_column = column_headed(header, round_headings);
  const auto totals = std::ranges::count_if(header.cells, is_total);
  // Several such columns are subtotals, of which we cannot know the holes.
  const int total =
      totals == 1 ? static_cast<int>(std::ranges::find_if(header.cells, is_total) - header.cells.begin())
                  : column_headed(header, totals == 0 ? score_headings : "total totale");
  for (const SheetRow& row : rows) {
    const bool is_side = is_heading(row.cell(name), side_headings) || is_total(row.cell(name));
    if (is_filler(row, header) || is_side || is_note(row)) continue;
    refuse_cells_without_heading(row, header, sheet);
    const int card = list.card_of(row, names.in(row));
    const int round = list.round_in(row, row.cell(round_column));
    for (const HoleColumn& hole : holes)
      list.add_score(row, card, hole.round.value_or(round), hole.hole, row.cell(hole.column));
    list.add_total(row, card, round_column < 0 ? std::nullopt : std::optional(round), row.cell(total));
  }
  return true;
}

/// Pairs each column that is headed by a name with that player's card.
std::vector<std::pair<int, int>> player_columns(const SheetRow& header, const std::vector<int>& other_columns,
                                                bool all_are_names, ScoreList& list) {
  std::vector<std::pair<int, int>> players;
  for (int column = 0; column < count_of(header.cells); ++column) {
    const std::string& name = header.cells[column];
    const bool is_side = is_heading(name, side_headings) || is_total(name);
    if (!name.empty() && !contains(other_columns, column) && (all_are_names || !is_side))
      players.emplace_back(column, list.card_of(header, name));
  }
  return players;
}

/// Our own export ends with a row that says who withdrew.
bool is_own_export(const SheetRow& header, Rows rows) {
  return header.cell(0) == "Round" && header.cell(1) == "Hole" &&
         std::ranges::any_of(rows, [](const SheetRow& row) { return row.cell(1) == "Withdrawn"; });
}

/// One row a hole, one column a player.
bool read_by_hole(const SheetRow& header, Rows rows, const Sheet& sheet, ScoreList& list) {
  const int hole = column_headed(header, hole_headings);
  if (hole < 0 || header.filled_cells() < 2) return false;
  const int round_column = column_headed(header, "round giro turno manche ronda runde раунд");
  const auto players = player_columns(header, {hole, round_column}, is_own_export(header, rows), list);
  int round = 1;
  for (const SheetRow& row : rows) {
    const std::string_view label = row.cell(hole).empty() ? row.cell(0) : row.cell(hole);
    if (is_filler(row, header) || is_heading(label, side_headings) || is_note(row)) continue;
    refuse_cells_without_heading(row, header, sheet);
    const auto number = numbered(row.cell(hole), hole_headings);
    // A round's number may stand beside its first hole alone, as a merged cell does.
    if (number && !row.cell(round_column).empty()) round = list.round_in(row, row.cell(round_column));
    for (const auto& [column, card] : players) {
      if (number) {
        list.add_score(row, card, round, *number, row.cell(column));
      } else if (is_total(label)) {
        list.add_total(row, card, whole_number(row.cell(round_column)), row.cell(column));
      } else if (!is_heading(label, "withdrawn")) {
        sheet.fail_at(row, message("{} is not a hole; write its number", quote(label)));
      } else if (!is_blank(row.cell(column)) && !is_heading(row.cell(column), "no false")) {
        list.set_withdrawn(card);
      }
    }
  }
  return true;
}

/// Just the names, and the holes in order under them, as a match by turns is exported.
bool read_bare_table(const SheetRow& header, Rows rows, const Sheet& sheet, ScoreList& list) {
  const auto is_score = [](const std::string& cell) {
    return is_blank(cell) || whole_number(cell) || cell == "x";
  };
  const auto holds_scores = [&](const SheetRow& row) { return std::ranges::all_of(row.cells, is_score); };
  if (header.filled_cells() != count_of(header.cells) || holds_scores(header) ||
      !std::ranges::all_of(rows, holds_scores))
    return false;
  const auto players = player_columns(header, {}, true, list);
  int hole = 0;
  for (const SheetRow& row : rows) {
    if (row.cells.empty()) continue;
    refuse_cells_without_heading(row, header, sheet);
    ++hole;
    for (const auto& [column, card] : players) list.add_score(row, card, 1, hole, row.cell(column));
  }
  return true;
}

}  // namespace

ScoreFile read_score_file(std::string_view bytes) {
  Sheet sheet = read_rows(decode_text(bytes));
  sheet.split_at_spaces();
  ScoreList list(sheet);
  constexpr std::size_t most_title_rows = 30;
  for (std::size_t at = 0; at < std::min(sheet.rows.size(), most_title_rows); ++at) {
    const SheetRow& header = sheet.rows[at];
    const Rows rows = Rows(sheet.rows).subspan(at + 1);
    const bool read = is_own_export(header, rows) ? read_by_hole(header, rows, sheet, list)
                                                  : read_records(header, rows, sheet, list) ||
                                                        read_by_player(header, rows, sheet, list) ||
                                                        read_by_hole(header, rows, sheet, list) ||
                                                        read_bare_table(header, rows, sheet, list);
    if (read) return list.finish();
    // What is as wide as the rows under it is no title, and a player's scores must not pass for headings.
    const auto is_wider = [&](const SheetRow& row) { return row.filled_cells() > header.filled_cells(); };
    if (header.filled_cells() > 2 && std::ranges::none_of(rows, is_wider)) break;
  }
  fail(Code::bad_file,
       "no row of headings was found; start with 'Name,1,2,3…', with 'Hole,Anna,Bruno…' or with "
       "'Name,Hole,Score'");
}

}  // namespace gamelog
