#include "core/workbook_helper.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

/// Whether a cell of that role may mark a withdrawal.
bool holds_a_status(Holds role) {
  return contains(
      std::array{Holds::total, Holds::net, Holds::result, Holds::remark, Holds::par, Holds::withdrawal},
      role);
}

class Lister {
 public:
  Lister(const ScoreTable& table, WrittenMatch& match)
      : table_(table), sheet_(table.sheet), headings_(*sheet_.headings()), match_(match) {}

  std::vector<ListedCard> by_names(const GameRows& rows) {
    for (const SheetRow* row : rows) {
      const auto round = !is_second_entry(*row, rows) && fits(*row) ? round_in(*row) : std::nullopt;
      if (!round) continue;
      ListedCard& card = card_of(*row);
      add_facts(*row, table_.has_rounds() ? round : std::nullopt, card);
      limits::cells.enforce(marks_ += table_.holes.size());
      for (const HoleColumn& hole : table_.holes)
        card.marks.push_back({row, hole.column, hole.round ? hole.round : round, hole.hole});
      if (table_.shape == Shape::row_a_score) add_record(*row, *round, card);
    }
    return std::move(cards_);
  }

  std::vector<ListedCard> by_columns(const GameRows& rows) {
    for (const int column : sheet_.columns.all(Holds::name)) {
      // A history has a column for everyone who ever played.
      const auto is_absent = [&](const SheetRow* row) { return row->cell(column).empty(); };
      if (rows.size() == table_.rows.size() || !std::ranges::all_of(rows, is_absent))
        cards_.push_back(
            {std::string(headings_.cell(column)), {&headings_}, column, sheet_.columns.is_chosen(column)});
    }
    std::optional<int> round = 1;
    int holes = 0;
    for (const SheetRow* row : rows) {
      if (!fits(*row)) continue;
      const int holes_column = table_.column(Holds::hole);
      const auto hole = holes_column < 0 ? HoleLabel{++holes} : hole_label(sheet_.take(*row, holes_column));
      if (!hole) {
        add_row_about_cards(*row);
        continue;
      }
      // A round's number may stand beside its first hole alone, as a merged cell does.
      if (table_.column(Holds::round) < 0 || !table_.cell(*row, Holds::round).empty())
        round = round_in(*row).value_or(*round);
      limits::cells.enforce(marks_ += cards_.size());
      for (ListedCard& card : cards_) card.marks.push_back({row, card.column, round, *hole});
    }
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

  /// "Ada (DQ)" is Ada with a mark, while "Ada (junior)" is all name.
  ListedCard& card_of(const SheetRow& row) {
    const std::string label = sheet_.take_name(row);
    const auto open = label.ends_with(')') ? label.rfind(" (") : std::string::npos;
    const bool is_marked = open != std::string::npos && exit_in(label.substr(open)) == Exit::disqualified;
    ListedCard& card = card_called(label.substr(0, is_marked ? open : label.size()));
    if (is_marked) card.exit = Exit::disqualified;
    card.is_kept = card.is_kept || row.is_kept;
    card.rows.push_back(&row);
    return card;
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
      if (!headings_.cell(column).empty() || sheet_.columns.is_chosen(column) || !is_score(row.cell(column)))
        continue;
      fault_at(row, message("{} is under no heading; add one, or remove it", quote(row.cell(column))));
      return false;
    }
    return true;
  }

  std::optional<int> round_in(const SheetRow& row) {
    const int column = table_.column(Holds::round);
    const std::string_view cell = sheet_.take(row, column);
    const int round = cell.empty() ? table_.titled_round(row) : numbered(cell, words::round).value_or(0);
    if (round > 0) return round;
    // Where the person says that they are rounds, they may be called anything.
    if (sheet_.columns.is_chosen(column))
      return named_rounds_.emplace(cell, count_of(named_rounds_) + 1).first->second;
    fault_at(row, message("{} is not a round; number the rounds from 1", quote(cell)));
    return std::nullopt;
  }

  /// A league's results mark a player's further rounds so, and give them no place.
  bool is_second_entry(const SheetRow& row, const GameRows& rows) {
    const auto is_marked = [&](const SheetRow* any) {
      const auto mark = std::ranges::find(any->cells, "DUP");
      return mark != any->cells.end() &&
             holds_a_status(sheet_.columns[static_cast<int>(mark - any->cells.begin())]);
    };
    const auto is_first_entry = [&](const SheetRow* other) {
      return !is_marked(other) && table_.name_in(*other) == table_.name_in(row);
    };
    if (row.is_kept || !is_marked(&row) || std::ranges::none_of(rows, is_first_entry)) return false;
    sheet_.pass_over(row, message("it is marked as a player's second entry"));
    return true;
  }

  void add_facts(const SheetRow& row, std::optional<int> round, ListedCard& card) {
    for (int column = 0; column < count_of(row.cells); ++column) {
      if (table_.has_totals && std::ranges::count(table_.holes, column, &HoleColumn::column) > 0) continue;
      // A mark may also stand under no heading.
      const bool is_unheaded = sheet_.columns[column] == Holds::unknown && headings_.cell(column).empty();
      add_fact(card, is_unheaded ? Holds::remark : sheet_.columns[column], headings_.cell(column),
               {&row, column, round});
    }
  }

  /// A cell that is no score, under or beside that `label`.
  void add_fact(ListedCard& card, Holds role, std::string_view label, const CellAt& cell) {
    if (role == Holds::total || role == Holds::net || contains(profile_roles, role))
      card.facts.emplace_back(role, cell);
    const std::string_view text = cell.text();
    if (role != Holds::withdrawal && !(holds_a_status(role) && is_withdrawal(text))) return;
    sheet_.take(*cell.row, cell.column);
    if (is_blank(text) || is_one_of(text, words::no)) return;
    add_exit(card.exit, exit_in(text).value_or(Exit::withdrew));
    add_exit(card.exit, exit_in(label));
  }

  void add_record(const SheetRow& row, int round, ListedCard& card) {
    const std::string_view cell = sheet_.take(row, table_.column(Holds::hole));
    if (const auto hole = hole_label(cell)) {
      card.marks.push_back({&row, table_.column(Holds::score), round, *hole});
      if (table_.cell(row, Holds::par).empty()) return;
      ListedCard& par = card_called("Par");
      par.rows = {&headings_};
      par.marks.push_back({&row, table_.column(Holds::par), round, *hole});
    } else if (is_total(cell)) {
      add_fact(card, Holds::total, cell,
               {&row, table_.column(Holds::score), whole_number(table_.cell(row, Holds::round))});
    } else {
      pass_over_row(row, cell, is_summary(card.label) || is_par(card.label));
    }
  }

  /// Under the holes of a table with a column a player.
  void add_row_about_cards(const SheetRow& row) {
    const std::string_view label =
        sheet_.take(row, table_.cell(row, Holds::hole).empty() ? 0 : table_.column(Holds::hole));
    const Holds role = role_of(label) == Holds::club ? Holds::team : role_of(label);
    const auto round = whole_number(sheet_.take(row, table_.column(Holds::round)));
    for (ListedCard& card : cards_) add_fact(card, role, label, {&row, card.column, round});
    if (role == Holds::result || (role == Holds::score && mentions(label, words::result))) {
      sheet_.pass_over(row, message("gamelog works that out from the scores"));
    } else if (!contains(profile_roles, role) &&
               !contains(std::array{Holds::total, Holds::net, Holds::withdrawal}, role)) {
      pass_over_row(row, label, false);
    }
  }

  void pass_over_row(const SheetRow& row, std::string_view label, bool is_nobodys) {
    is_nobodys || is_summary(label) || is_par(label)
        ? sheet_.pass_over(row, message("it is about no hole"))
        : fault_at(row, message("{} is not a hole; write its number", quote(label)));
  }

  const ScoreTable& table_;
  Sheet& sheet_;
  const SheetRow& headings_;
  WrittenMatch& match_;
  std::vector<ListedCard> cards_;
  std::map<std::string, std::size_t> card_by_label_;
  std::map<std::string_view, int> named_rounds_;
  /// Short rows under many headings have more of them than the file has cells.
  std::size_t marks_ = 0;
};

}  // namespace

std::vector<ListedCard> list_cards(const ScoreTable& table, const GameRows& rows, WrittenMatch& match) {
  Lister lister(table, match);
  return table.shape == Shape::row_a_hole ? lister.by_columns(rows) : lister.by_names(rows);
}

}  // namespace gamelog::scores
