#include "import/roster_file.hpp"

#include <algorithm>

#include "cards/limits.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/limits.hpp"
#include "import/cells.hpp"
#include "import/json_sheet.hpp"
#include "import/roster_table.hpp"

namespace gamelog {
namespace {

class RosterReader {
 public:
  RosterReader(Sheet& sheet, RosterUse use)
      : sheet_(sheet), use_(use), table_(find_roster(sheet, use == RosterUse::cards)) {
    explain_columns_of_other_games();
  }

  std::vector<RosterEntry> read() {
    std::map<std::string, RowPlace> place_of_name;
    for (const SheetRow& row : table_.rows) {
      if (row.filled_cells() == 0) continue;
      if (const auto reason = why_no_player(row)) {
        sheet_.pass_over(row, *reason);
        continue;
      }
      limits::players.enforce(entries_.size() + 1);
      const RosterEntry& entry = entries_.emplace_back(entry_in(row));
      cards_so_far_ += entry.cards.value_or(0);
      if (std::exchange(total_above_, false))
        sheet_.note(row,
                    message("{} is read as a player, though it stands under the total", quote(entry.name)));
      if (const auto [first, is_new] = place_of_name.emplace(fold_case(entry.name), entry.place); !is_new) {
        sheet_.fail_at(row, message("{} is already in {}; add a surname or a number to one",
                                    quote(entry.name), place_message(first->second)));
      }
    }
    if (entries_.empty()) fail(Code::bad_file, "there is no name in it; write one name a line");
    return std::move(entries_);
  }

 private:
  void explain_columns_of_other_games() {
    if (use_ != RosterUse::cards) sheet_.pass_over_column(table_.count, message("minigolf has no cards"));
    if (use_ == RosterUse::profiles) return;
    for (const auto& [member, column] : std::exchange(table_.profile, {}))
      sheet_.pass_over_column(column, message("only a club match has classes, teams and handicaps"));
  }

  std::optional<Message> why_no_player(const SheetRow& row) {
    if (table_.header != nullptr && repeats_headings(row, *table_.header))
      return message("it is a row of headings");
    const std::string name = table_.names.in(row);
    if (!name.empty()) return is_total(name) ? why_a_total(row, name) : std::nullopt;
    // Cards without a name are somebody's, unless they are the sum.
    const auto cards = whole_number(row.cell(table_.count));
    const bool is_sum =
        std::ranges::any_of(row.cells, is_total) || (entries_.size() > 1 && cards == cards_so_far_);
    const bool is_nobodys = is_sum || (table_.header != nullptr && !cards);
    return is_nobodys ? std::optional(message("it has no player's name")) : std::nullopt;
  }

  /// A row that is called "Total" is one only if its number is that of the cards or of the players above it.
  std::optional<Message> why_a_total(const SheetRow& row, const std::string& name) {
    const auto cards = whole_number(row.cell(table_.count));
    const bool is_a_surname = is_heading(name, "somma sum tot summe");
    const bool is_sum =
        !entries_.empty() && (cards == cards_so_far_ || cards == cards_so_far_ - cards_at_last_total_);
    if (is_sum && is_a_surname && entries_.size() == 1) {
      if (&row != &table_.rows.back()) return std::nullopt;
      sheet_.fail_at(
          row,
          message("{} could be a player, or the sum of the cards above; add a first name, or remove the row",
                  quote(name)));
    }
    if (is_sum) {
      cards_at_last_total_ = cards_so_far_;
      total_above_ = is_a_surname || mentions(name, "total totale");
      return message("it is the sum of the cards above it");
    }
    if (is_a_surname) return std::nullopt;
    const auto counts_them = [&](const std::string& cell) {
      return whole_number(cell) == count_of(entries_);
    };
    if (std::ranges::any_of(row.cells, counts_them))
      return message("it is the number of the players above it");
    if (limits::cards_a_player.passed_by(cards.value_or(0))) return message("no player has so many cards");
    sheet_.note(row,
                message("{} is read as a player, since its numbers are not those of the others summed up",
                        quote(name)));
    return std::nullopt;
  }

  std::optional<int> cards_in(const SheetRow& row) const {
    // Minigolf ignores the count, but the hash of a stored key has it.
    const std::string_view count =
        use_ == RosterUse::cards ? sheet_.take(row, table_.count) : row.cell(table_.count);
    if (count.empty()) return std::nullopt;
    if (whole_number(count) || (is_blank(count) && !is_missing_value(count)))
      return whole_number(count).value_or(0);
    if (table_.header == nullptr)
      fail_for_want_of_headings(sheet_, row,
                                message("{} could be part of a name, or another player", quote(count)));
    if (use_ != RosterUse::cards) return std::nullopt;
    sheet_.fail_at(row, message("{} is not a number of cards; write a whole number", quote(count)));
  }

  RosterEntry entry_in(const SheetRow& row) const {
    for (int column = 0; column < count_of(row.cells); ++column) {
      const bool explained =
          column == table_.names.name || column == table_.count ||
          (table_.header != nullptr && (column < table_.names.name || !table_.header->cell(column).empty()));
      if (explained || row.cells[column].empty()) continue;
      if (table_.header == nullptr)
        fail_for_want_of_headings(sheet_, row, message("{} is under no heading", quote(row.cells[column])));
      sheet_.fail_at(row, message("{} is under no heading; add one, or remove it", quote(row.cells[column])));
    }
    RosterEntry entry{.name = {}, .place = sheet_.place_of(row)};
    try {
      entry.name = name_from_cell(table_.names.take(sheet_, row));
    } catch (const Error& error) {
      fail(error.code() == Code::over_limit ? Code::over_limit : Code::bad_file,
           located(place_message(entry.place), error.message()));
    }
    for (const auto& [member, column] : table_.profile) {
      try {
        if (std::string text = profile_text(member, sheet_.take(row, column)); !text.empty())
          entry.profile[member] = std::move(text);
      } catch (const Error& error) {
        sheet_.fail_at(row, error.message());
      }
    }
    entry.cards = cards_in(row);
    return entry;
  }

  Sheet& sheet_;
  RosterUse use_;
  RosterTable table_;
  std::vector<RosterEntry> entries_;
  std::int64_t cards_so_far_ = 0;
  std::int64_t cards_at_last_total_ = 0;
  /// Whether the row before was the total.
  bool total_above_ = false;
};

}  // namespace

std::vector<RosterEntry> read_roster_file(FileReader& reader, const NamedFile& file, RosterUse use) {
  std::vector<RosterEntry> entries;
  reader.read(file, read_rows, [&](Sheet& sheet) { entries = RosterReader(sheet, use).read(); });
  return entries;
}

}  // namespace gamelog
