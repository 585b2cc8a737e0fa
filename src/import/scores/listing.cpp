#include "import/scores/listing.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "core/util.hpp"
#include "core/workbook_helper.hpp"
#include "import/cells.hpp"
#include "import/scores/summaries.hpp"

namespace gamelog::scores {
namespace {

constexpr std::string_view withdrawn_headings =
    "withdrawn dnf wd retired ritirato dq dsq disqualified squalificato";

bool says_yes(std::string_view cell) { return !is_blank(cell) && !is_heading(cell, "no n nein нет"); }

/// From a cell that may say so itself, or that stands under a heading which asks.
void note_withdrawal(std::string_view heading, std::string_view cell, ListedCard& card) {
  if (!(is_heading(heading, withdrawn_headings) ? says_yes(cell) : is_withdrawal(cell))) return;
  card.is_withdrawn = true;
  card.is_disqualified = card.is_disqualified || is_disqualification(heading) || is_disqualification(cell);
}

/// "Ada (DQ)" is Ada with a mark, while "Ada (junior)" is all name.
std::pair<std::string, std::string> name_and_mark(std::string_view label) {
  const auto open = label.rfind(" (");
  const std::string mark(open != std::string_view::npos && label.ends_with(')')
                             ? label.substr(open + 2, label.size() - open - 3)
                             : "");
  return is_disqualification(mark) ? std::pair(std::string(label.substr(0, open)), mark)
                                   : std::pair(std::string(label), std::string());
}

class Lister {
 public:
  Lister(Sheet& sheet, const ScoreTable& table, WrittenMatch& match)
      : sheet_(sheet),
        table_(table),
        headings_(*table.headings),
        match_(match),
        net_(static_cast<int>(std::ranges::find_if(headings_.cells, heads_net) - headings_.cells.begin())) {}

  std::vector<ListedCard> by_names(const GameRows& rows) {
    const auto profile = profile_columns(headings_);
    const int par = column_headed(headings_, "par holepar");
    std::vector<int> result_columns;
    // A mark may also stand just past the last heading.
    for (int column = 0; column <= count_of(headings_.cells); ++column) {
      const std::string_view heading = headings_.cell(column);
      if (column == table_.names.name) continue;
      if (heads_a_result(heading) || is_heading(heading, "note notes remarks comment comments par") ||
          heading.empty() || is_heading(heading, withdrawn_headings))
        result_columns.push_back(column);
    }
    for (const SheetRow* row : rows) {
      if (is_second_entry(*row, rows, result_columns)) continue;
      const auto round = fits(*row) ? round_in(*row) : std::nullopt;
      if (!round) continue;
      const auto [name, mark] = name_and_mark(table_.names.take(sheet_, *row));
      ListedCard& card = card_called(name);
      note_withdrawal({}, mark, card);
      card.rows.push_back(row);
      for (const auto& [member, column] : profile) {
        if (column != table_.names.name) card.profile.emplace_back(member, CellAt{row, column});
      }
      for (const int column : result_columns) read_status(*row, column, card);
      table_.shape == Shape::row_a_player ? add_holes(*row, *round, card)
                                          : add_record(*row, *round, par, card);
    }
    return std::move(cards_);
  }

  std::vector<ListedCard> by_columns(const GameRows& rows, const GameColumns& game_columns) {
    for (int column = 0; column < count_of(headings_.cells); ++column) {
      if (headings_.cell(column).empty() || column == table_.hole || column == table_.round ||
          game_columns.has(column))
        continue;
      cards_.push_back({headings_.cells[column], {&headings_}, column});
    }
    int round = 1;
    int holes = 0;
    for (const SheetRow* row : rows) {
      if (!fits(*row)) continue;
      const auto hole = table_.hole < 0 ? HoleLabel{++holes} : hole_label(sheet_.take(*row, table_.hole));
      if (!hole) {
        add_row_about_cards(*row);
        continue;
      }
      // A round's number may stand beside its first hole alone, as a merged cell does.
      if (table_.round < 0 || !row->cell(table_.round).empty()) round = round_in(*row).value_or(round);
      limits::cells.enforce(marks_ += cards_.size());
      for (ListedCard& card : cards_) card.marks.push_back({round, *hole, {row, card.column}});
    }
    // A history has a column for everyone who ever played.
    const auto is_absent = [&](const ListedCard& card) {
      return std::ranges::all_of(rows, [&](const SheetRow* row) { return row->cell(card.column).empty(); });
    };
    if (rows.size() < table_.rows.size()) std::erase_if(cards_, is_absent);
    return std::move(cards_);
  }

 private:
  void fault_at(const SheetRow& row, const Message& cause) {
    sheet_.take_row(row);
    match_.add_fault(sheet_.place_of(row), cause);
  }

  ListedCard& card_called(const std::string& label) {
    const auto [entry, is_new] = card_by_label_.emplace(loosely(label), cards_.size());
    if (is_new) cards_.push_back({label});
    return cards_[entry->second];
  }

  /// Its scores must not have slipped sideways.
  bool fits(const SheetRow& row) {
    if (!sheet_.is_divided() && headings_.line > 0 && row.cells.size() != headings_.cells.size()) {
      fault_at(row,
               message("it has {} under {}; write - for a missing score, or divide the cells with commas",
                       plural("{} value", "{} values", row.cells.size()),
                       plural("{} heading", "{} headings", headings_.cells.size())));
      return false;
    }
    for (int column = count_of(headings_.cells) - 1; column < count_of(row.cells); ++column) {
      if (!headings_.cell(column).empty() || !is_score(row.cell(column))) continue;
      fault_at(row, message("{} is under no heading; add one, or remove it", quote(row.cell(column))));
      return false;
    }
    return true;
  }

  std::optional<int> round_in(const SheetRow& row) {
    const std::string_view cell = sheet_.take(row, table_.round);
    const int round = cell.empty() ? table_.titled_round(row) : numbered(cell, round_headings).value_or(0);
    if (round > 0) return round;
    fault_at(row, message("{} is not a round; number the rounds from 1", quote(cell)));
    return std::nullopt;
  }

  /// A league's results mark a player's further rounds so, and give them no place.
  bool is_second_entry(const SheetRow& row, const GameRows& rows, const std::vector<int>& result_columns) {
    const auto is_marked = [&](const SheetRow* any) {
      return std::ranges::any_of(result_columns, [&](int column) { return any->cell(column) == "DUP"; });
    };
    const auto is_first_entry = [&](const SheetRow* other) {
      return !is_marked(other) && table_.names.in(*other) == table_.names.in(row);
    };
    if (!is_marked(&row) || std::ranges::none_of(rows, is_first_entry)) return false;
    sheet_.pass_over(row, message("it is marked as a player's second entry"));
    return true;
  }

  void read_status(const SheetRow& row, int column, ListedCard& card) {
    const bool asks = is_heading(headings_.cell(column), withdrawn_headings);
    if (!asks && !is_withdrawal(row.cell(column))) return;
    note_withdrawal(headings_.cell(column), sheet_.take(row, column), card);
  }

  void add_holes(const SheetRow& row, int round, ListedCard& card) {
    limits::cells.enforce(marks_ += table_.holes.size());
    for (const HoleColumn& hole : table_.holes)
      card.marks.push_back({hole.round.value_or(round), hole.hole, {&row, hole.column}});
    const auto own_round = table_.round < 0 ? std::nullopt : std::optional(round);
    if (net_ != table_.total) card.totals.push_back({own_round, {&row, table_.total}});
    if (net_ < count_of(headings_.cells))
      card.nets.push_back({table_.round_titles.empty() ? own_round : round, {&row, net_}});
  }

  void add_record(const SheetRow& row, int round, int par, ListedCard& card) {
    const std::string_view cell = sheet_.take(row, table_.hole);
    if (const auto hole = hole_label(cell)) {
      card.marks.push_back({round, *hole, {&row, table_.score}});
      if (!row.cell(par).empty()) par_marks().push_back({round, *hole, {&row, par}});
    } else if (is_total(cell)) {
      card.totals.push_back({whole_number(row.cell(table_.round)), {&row, table_.score}});
    } else if (is_summary(cell) || is_summary(card.label) || is_par(card.label)) {
      sheet_.pass_over(row, message("it is about no hole"));
    } else {
      fault_at(row, message("{} is not a hole; write its number", quote(cell)));
    }
  }

  std::vector<Mark>& par_marks() {
    ListedCard& card = card_called("Par");
    if (card.rows.empty()) card.rows = {&headings_};
    return card.marks;
  }

  /// Under the holes of a table with a column a player.
  void add_row_about_cards(const SheetRow& row) {
    const std::string_view label = sheet_.take(row, row.cell(table_.hole).empty() ? 0 : table_.hole);
    const auto profile = profile_columns({0, {std::string(label)}});
    if (heads_net(label)) {
      const auto round = whole_number(sheet_.take(row, table_.round));
      for (ListedCard& card : cards_) card.nets.push_back({round, {&row, card.column}});
    } else if (is_total(label)) {
      const auto round = whole_number(sheet_.take(row, table_.round));
      for (ListedCard& card : cards_) card.totals.push_back({round, {&row, card.column}});
    } else if (is_heading(label, withdrawn_headings)) {
      for (ListedCard& card : cards_) note_withdrawal(label, sheet_.take(row, card.column), card);
    } else if (!profile.empty()) {
      for (ListedCard& card : cards_)
        card.profile.emplace_back(profile.begin()->first, CellAt{&row, card.column});
    } else if (heads_a_result(label)) {
      for (ListedCard& card : cards_) note_withdrawal(label, row.cell(card.column), card);
      sheet_.pass_over(row, message("gamelog works that out from the scores"));
    } else if (is_summary(label) || is_par(label)) {
      sheet_.pass_over(row, message("it is about no hole"));
    } else {
      fault_at(row, message("{} is not a hole; write its number", quote(label)));
    }
  }

  Sheet& sheet_;
  const ScoreTable& table_;
  const SheetRow& headings_;
  WrittenMatch& match_;
  /// Past the last column if there is none.
  int net_;
  std::vector<ListedCard> cards_;
  std::map<std::string, std::size_t> card_by_label_;
  /// Short rows under many headings have more of them than the file has cells.
  std::size_t marks_ = 0;
};

}  // namespace

std::vector<ListedCard> list_cards(Sheet& sheet, const ScoreTable& table, const GameColumns& game_columns,
                                   const GameRows& rows, WrittenMatch& match) {
  Lister lister(sheet, table, match);
  return table.shape == Shape::row_a_hole ? lister.by_columns(rows, game_columns) : lister.by_names(rows);
}

void pass_over(Sheet& sheet, const ListedCard& card, const Message& reason) {
  if (card.column >= 0) {
    sheet.pass_over_column(card.column, reason);
    return;
  }
  for (const SheetRow* row : card.rows) sheet.pass_over(*row, reason);
}

}  // namespace gamelog::scores
