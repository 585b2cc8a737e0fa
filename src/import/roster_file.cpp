#include "import/roster_file.hpp"

#include "cards/limits.hpp"
#include "games/common/limits.hpp"
#include "import/options.hpp"

namespace gamelog {
namespace {

class RosterReader {
 public:
  RosterReader(Sheet& sheet, RosterUse use)
      : sheet_(sheet), use_(use), rows_(find_roster(sheet)), count_(sheet.columns.of(Holds::cards)) {
    if (use != RosterUse::cards) sheet.pass_over_column(count_, message("minigolf has no cards"));
    if (use == RosterUse::cards && count_ < 0) refuse_unexplained_numbers();
    for (const Holds role : use == RosterUse::profiles ? std::span<const Holds>() : profile_roles)
      sheet.pass_over_column(sheet.columns.of(role),
                             message("only a club match has classes, teams and handicaps"));
  }

  std::vector<RosterEntry> read() {
    std::map<std::string, RowPlace> place_of_name;
    for (const SheetRow& row : rows_) {
      if (row.filled_cells() == 0) continue;
      if (const auto reason = row.is_kept ? std::nullopt : why_no_player(row)) {
        sheet_.pass_over(row, message(*reason));
        continue;
      }
      limits::players.enforce(entries_.size() + 1);
      const RosterEntry& entry = entries_.emplace_back(entry_in(row));
      cards_so_far_ += entry.cards.value_or(0);
      if (std::exchange(total_above_, false))
        sheet_.note(row,
                    message("{} is read as a player, though it stands under the total", quote(entry.name)));
      if (const auto [first, is_new] = place_of_name.emplace(loosely(entry.name), sheet_.place_of(row));
          !is_new)
        sheet_.fail_at(row, message("{} is already in {}; add a surname or a number to one",
                                    quote(entry.name), place_message(first->second)));
    }
    if (entries_.empty()) fail(Code::bad_file, "there is no name in it; write one name a line");
    return std::move(entries_);
  }

 private:
  /// A column of small numbers, under a heading that we do not know, may well be the cards.
  void refuse_unexplained_numbers() {
    for (int column = 0; sheet_.headings() != nullptr && column < count_of(sheet_.headings()->cells);
         ++column) {
      const std::string_view heading = sheet_.heading(column);
      if (sheet_.columns.is_chosen(column) || sheet_.columns[column] == Holds::name ||
          contains(profile_roles, sheet_.columns[column]) || heading_key(heading).empty() ||
          mentions(heading, words::other_numbers))
        continue;
      for (const SheetRow& row : rows_) {
        const int number = whole_number(row.cell(column)).value_or(0);
        if (number < 1 || limits::cards_a_player.passed_by(number)) continue;
        sheet_.fail_at(row, message("the numbers under {} may or may not be cards", quote(heading)) +
                                sheet_.ask_about(column, Holds::cards, Holds::ignored));
      }
    }
  }

  std::optional<Phrase> why_no_player(const SheetRow& row) {
    if (sheet_.headings() != nullptr && row.repeats(*sheet_.headings()))
      return phrase("it is a row of headings");
    const std::string name = sheet_.columns.name_in(row);
    if (!name.empty()) return is_total(name) ? why_a_total(row, name) : std::nullopt;
    // Cards without a name are somebody's, unless they are the sum.
    const auto cards = whole_number(row.cell(count_));
    const bool is_sum =
        std::ranges::any_of(row.cells, is_total) || (entries_.size() > 1 && cards == cards_so_far_);
    return is_sum || (sheet_.headings() != nullptr && !cards)
               ? std::optional(phrase("it has no player's name"))
               : std::nullopt;
  }

  /// A row that is called "Total" is one only if its number is that of the cards or of the players above it.
  std::optional<Phrase> why_a_total(const SheetRow& row, const std::string& name) {
    const auto cards = whole_number(row.cell(count_));
    const bool is_a_surname = is_one_of(name, words::sum);
    const bool is_sum =
        !entries_.empty() && (cards == cards_so_far_ || cards == cards_so_far_ - cards_at_last_total_);
    if (is_sum && is_a_surname && entries_.size() == 1) {
      if (&row != &rows_.back()) return std::nullopt;
      sheet_.fail_at(row, message("{} could be a player, or the sum of the cards above", quote(name)) +
                              sheet_.ask_about({&row}));
    }
    if (is_sum) {
      cards_at_last_total_ = cards_so_far_;
      total_above_ = !mentions(name, words::subtotal);
      return phrase("it is the sum of the cards above it");
    }
    if (is_a_surname) return std::nullopt;
    if (std::ranges::count(row.cells, count_of(entries_), whole_number) > 0)
      return phrase("it is the number of the players above it");
    if (limits::cards_a_player.passed_by(cards.value_or(0))) return phrase("no player has so many cards");
    sheet_.note(row,
                message("{} is read as a player, since its numbers are not those of the others summed up",
                        quote(name)));
    return std::nullopt;
  }

  std::optional<int> cards_in(const SheetRow& row) {
    // Minigolf ignores the count, but a total is told by it.
    const std::string_view count = use_ == RosterUse::cards ? sheet_.take(row, count_) : row.cell(count_);
    if (count.empty()) return std::nullopt;
    if (is_blank(count) ? !is_missing_value(count) : is_number(count)) return whole_number(count).value_or(0);
    if (sheet_.headings() == nullptr && !row.is_kept && &row == &rows_.front() && rows_.size() > 1 &&
        is_number(rows_[1].cell(count_))) {
      sheet_.lines_in_doubt.insert(row.line);
      sheet_.fail_at(row, message("{} is not a number of cards; if this line is the headings, give {}",
                                  quote(count), sheet_.for_lines(options::skip_line, {&row})));
    }
    if (sheet_.headings() == nullptr && !sheet_.columns.is_chosen(count_))
      refuse_without_heading(row, count_);
    if (use_ != RosterUse::cards) return std::nullopt;
    sheet_.fail_at(row, message("{} is not a number of cards; write a whole number", quote(count)));
  }

  [[noreturn]] void refuse_without_heading(const SheetRow& row, int column) {
    const std::string cell = quote(row.cell(column));
    const bool could_be_cards = is_number(row.cell(column)) && use_ == RosterUse::cards;
    sheet_.fail_at(
        row,
        (could_be_cards ? message("{} is under no heading, and may or may not be cards", cell)
                        : message("{} is under no heading, and may or may not be part of the name", cell)) +
            sheet_.ask_about(column, could_be_cards ? Holds::cards : Holds::name, Holds::ignored));
  }

  RosterEntry entry_in(const SheetRow& row) {
    const Columns& columns = sheet_.columns;
    RosterEntry entry{.name = {}, .cards = cards_in(row)};
    for (int column = 0; column < count_of(row.cells); ++column) {
      const bool is_in_margin = sheet_.headings() != nullptr && column < columns.of(Holds::name);
      const bool is_before_the_name = column < columns.of(Holds::name) && is_number(row.cell(count_));
      if (is_number(row.cell(column)) && (columns.is_chosen(count_) || is_before_the_name)) continue;
      if (!row.cells[column].empty() && columns[column] == Holds::unknown && sheet_.heading(column).empty() &&
          !is_in_margin)
        refuse_without_heading(row, column);
    }
    naming_place(sheet_.place_of(row), [&] {
      entry.name = name_from_cell(sheet_.take_name(row));
      for (const Holds role : use_ == RosterUse::profiles ? profile_roles : std::span<const Holds>()) {
        const std::string text = profile_text(role, sheet_.take(row, columns.of(role)));
        if (!text.empty()) entry.profile[name_in(column_role_names, role)] = text;
      }
    });
    return entry;
  }

  Sheet& sheet_;
  RosterUse use_;
  Rows rows_;
  int count_;
  std::vector<RosterEntry> entries_;
  std::int64_t cards_so_far_ = 0;
  std::int64_t cards_at_last_total_ = 0;
  /// Whether the row before was the total.
  bool total_above_ = false;
};

}  // namespace

std::vector<RosterEntry> read_roster_file(FileReader& reader, const NamedFile& file, RosterUse use) {
  std::vector<RosterEntry> entries;
  reader.read(file, [&](Sheet& sheet) { entries = RosterReader(sheet, use).read(); });
  return entries;
}

}  // namespace gamelog
