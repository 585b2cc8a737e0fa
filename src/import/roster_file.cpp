#include "import/roster_file.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "cards/limits.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/limits.hpp"
#include "import/cells.hpp"
#include "import/json_sheet.hpp"
#include "import/roster_lines.hpp"

namespace gamelog {
namespace {

constexpr std::string_view count_headings =
    "cards card count quantity qty tickets ncards numcards numberofcards noofcards cardcount cartelle "
    "ncartelle numcartelle numerocartelle numerodicartelle quantità quantita qta qtà cartones cartons karten "
    "карточки карточек количество";
constexpr std::string_view other_number_headings =
    "age età eta table tavolo phone telefono tel id n no nr pos position place rank group gruppo team year "
    "anno handicap hcp paid pagato euro amount importo";

struct Columns {
  NameColumns names{};
  int count = -1;
  /// Null without a row of headings.
  const SheetRow* header = nullptr;
  std::map<std::string_view, int> profile{};
};

bool is_number(std::string_view cell) { return whole_number(cell).has_value(); }
bool is_filled(const SheetRow& row) { return row.filled_cells() > 0; }
bool is_title(const SheetRow& row) { return kind_of_first_line(row) == FirstLine::title; }

Columns headings_in(const SheetRow& row) {
  const NameColumns names = NameColumns::under(row);
  if (names.name < 0 || std::ranges::any_of(row.cells, is_number)) return {};
  Columns columns{names, column_headed(row, count_headings), &row, profile_columns(row)};
  const auto counts_cards = [](const std::string& cell) {
    return mentions(cell, "cards cartelle tickets cartones karten");
  };
  if (columns.count < 0 && row.filled_cells() > 1 && std::ranges::count_if(row.cells, counts_cards) == 1) {
    columns.count = static_cast<int>(std::ranges::find_if(row.cells, counts_cards) - row.cells.begin());
  }
  return columns;
}

/// A line cut at its last space.
SheetRow halves(const SheetRow& row) {
  const std::string_view text = row.cell(0);
  const auto space = std::min(text.rfind(' '), text.size());
  const std::string_view name = text.substr(0, text.substr(0, space).find_last_not_of(" :=-") + 1);
  return {row.line, {std::string(name), std::string(trim(text.substr(space)))}};
}

/// "Anna 3" and "Bruno 2" are names with counts, but "Player 1" and "Player 2" are names.
bool end_in_counts(const std::vector<SheetRow*>& rows) {
  std::set<std::string> stems;
  std::vector<const SheetRow*> numbered;
  for (const SheetRow* row : rows) {
    if (headings_in(*row).header != nullptr) return false;
    const SheetRow parts = halves(*row);
    if (is_digits(parts.cell(1))) numbered.push_back(row);
    stems.insert(fold_case(is_digits(parts.cell(1)) ? parts.cell(0) : row->cell(0)));
  }
  if (numbered.empty() || stems.size() < rows.size()) return false;
  if (numbered.size() == rows.size() && rows.size() > 1) return true;
  fail(Code::bad_file,
       "line {}: {} could be a name, or a name and its cards; put the heading 'Name' above the names, and a "
       "comma before any count",
       numbered.front()->line, quote(numbered.front()->cell(0)));
}

std::vector<SheetRow*> without_totals(std::vector<SheetRow*> rows) {
  std::erase_if(rows, [](const SheetRow* row) { return mentions(row->cell(0), "total totale"); });
  return rows;
}

/// Makes two cells of each line that ends in a count, in a file without separators.
void split_off_counts(Sheet& sheet) {
  std::vector<SheetRow*> rows;
  for (SheetRow& row : sheet.rows()) {
    if (is_filled(row) && (!rows.empty() || !is_title(row))) rows.push_back(&row);
  }
  if (!rows.empty() && is_closing_note(*rows.back()) && !is_digits(halves(*rows.back()).cell(1)))
    rows.pop_back();
  auto first =
      std::ranges::find_if(rows, [](const SheetRow* row) { return headings_in(halves(*row)).count >= 0; });
  if (first != rows.end()) {
    **first = halves(**first);
  } else if (end_in_counts(without_totals(rows))) {
    first = rows.begin();
  }
  for (SheetRow* row : std::span(first, rows.end())) {
    if (SheetRow parts = halves(*row); is_digits(parts.cell(1))) *row = std::move(parts);
  }
}

class RosterReader {
 public:
  RosterReader(Sheet& sheet, RosterUse use) : sheet_(sheet), use_(use), rows_(sheet.rows()) {
    for (std::size_t at = 0;
         at < std::min<std::size_t>(rows_.size(), most_title_rows) && columns_.header == nullptr; ++at) {
      columns_ = headings_in(rows_[at]);
      if (columns_.header == nullptr) continue;
      refuse_doubtful_header(rows_.first(at));
      sheet.take_headings(rows_[at]);
      rows_ = rows_.subspan(at + 1);
    }
    for (; !rows_.empty() && (!is_filled(rows_.back()) || is_closing_note(rows_.back()));
         rows_ = rows_.first(rows_.size() - 1))
      sheet.pass_over(rows_.back(), message("it is a note, and no name"));
    if (columns_.header == nullptr) {
      find_columns();
    } else if (columns_.count < 0 && use == RosterUse::cards) {
      refuse_unexplained_numbers();
    }
    explain_columns_of_other_games();
  }

  std::vector<RosterEntry> read() {
    std::map<std::string, RowPlace> place_of_name;
    for (const SheetRow& row : rows_) {
      if (!is_filled(row)) continue;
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
  [[noreturn]] void fail_ambiguous(const SheetRow& row, std::string_view cell, const Phrase& doubt) const {
    sheet_.fail_at(
        row, message(doubt, quote(cell)) +
                 message("add a row of headings, with 'Name' above the names and 'Cards' above any counts"));
  }

  void refuse_doubtful_header(std::span<const SheetRow> above) const {
    const SheetRow& header = *columns_.header;
    const auto could_be_a_name = [](const SheetRow& row) {
      return is_filled(row) && kind_of_first_line(row) == FirstLine::name && words_of(row.text()).size() <= 2;
    };
    if (header.filled_cells() == 1 && std::ranges::count_if(above, could_be_a_name) > 1) {
      sheet_.fail_at(
          header,
          message(
              "{} could be a heading or a player; remove the lines above it, or put 'Name' above them all",
              quote(header.cell(columns_.names.name))));
    }
    if (std::ranges::count(header.cells, header.cell(columns_.names.name)) > 1) {
      sheet_.fail_at(header, message("two lists stand side by side; put one under the other"));
    }
  }

  /// A heading may stand above the numbers.
  void refuse_numbers_alone() const {
    const auto has_words = [](const SheetRow& row) {
      return std::ranges::any_of(row.cells,
                                 [](const std::string& cell) { return !is_blank(cell) && !is_number(cell); });
    };
    const auto has_number = [](const SheetRow& row) { return std::ranges::any_of(row.cells, is_number); };
    const auto body = rows_.subspan(has_number(rows_.front()) ? 0 : 1);
    const auto is_player = [&](const SheetRow& row) { return has_words(row) && !is_total(row.cell(0)); };
    if (std::ranges::any_of(body, has_number) && std::ranges::none_of(body, is_player)) {
      fail(Code::bad_file,
           "there are no names in it, only numbers; add a column of names, or if the numbers are the names, "
           "head them 'Name'");
    }
  }

  /// Without headings, the names are in the first column that is used, and any counts in the next.
  void find_columns() {
    for (; !rows_.empty() && (!is_filled(rows_.front()) || is_title(rows_.front())); rows_ = rows_.subspan(1))
      sheet_.pass_over(rows_.front(), message("it is a title, and no name"));
    if (rows_.empty()) return;
    refuse_numbers_alone();
    const auto has_count = [](const SheetRow& row) { return row.filled_cells() > 1; };
    const auto body = std::ranges::find_if(rows_, has_count);
    const auto gap = std::ranges::find_if_not(rows_, is_filled);
    const bool stands_apart = gap - rows_.begin() == 1 && gap != rows_.end();
    const bool is_long = words_of(rows_[0].text()).size() > 2;
    const bool may_be_title = kind_of_first_line(rows_[0]) == FirstLine::name_or_title;
    if (may_be_title && (stands_apart || body != rows_.end())) {
      sheet_.pass_over(rows_.front(), message("it is a title, and no name"));
      rows_ = {std::ranges::find_if(rows_.subspan(1), is_filled), rows_.end()};
    } else if (may_be_title || (!has_count(rows_[0]) &&
                                (body != rows_.end() ? stands_apart || is_long : stands_apart && is_long))) {
      fail_ambiguous(rows_[0], rows_[0].text(), phrase("{} could be a title or a player"));
    }
    const SheetRow& sample = body != rows_.end() ? *body : rows_[0];
    columns_.names.name =
        static_cast<int>(std::ranges::find_if(sample.cells, [](const auto& cell) { return !cell.empty(); }) -
                         sample.cells.begin());
    columns_.count = columns_.names.name + 1;
  }

  /// A column of small numbers, under a heading that we do not know, may well be the cards.
  void refuse_unexplained_numbers() const {
    std::set<int> known{columns_.names.name};
    for (const auto& [member, column] : columns_.profile) known.insert(column);
    for (int column = 0; column < count_of(columns_.header->cells); ++column) {
      const std::string_view heading = columns_.header->cell(column);
      if (known.contains(column) || heading_key(heading).empty() || mentions(heading, other_number_headings))
        continue;
      for (const SheetRow& row : rows_) {
        const int number = whole_number(row.cell(column)).value_or(0);
        if (number < 1 || limits::cards_a_player.passed_by(number)) continue;
        sheet_.fail_at(
            row,
            message("the numbers under {} may or may not be cards; call that column 'Cards', or remove it",
                    quote(heading)));
      }
    }
  }

  void explain_columns_of_other_games() {
    if (use_ != RosterUse::cards) sheet_.pass_over_column(columns_.count, message("minigolf has no cards"));
    if (use_ == RosterUse::profiles) return;
    for (const auto& [member, column] : std::exchange(columns_.profile, {}))
      sheet_.pass_over_column(column, message("only a club match has classes, teams and handicaps"));
  }

  std::optional<Message> why_no_player(const SheetRow& row) {
    if (columns_.header != nullptr && repeats_headings(row, *columns_.header))
      return message("it is a row of headings");
    const std::string name = columns_.names.in(row);
    if (!name.empty()) return is_total(name) ? why_a_total(row, name) : std::nullopt;
    // Cards without a name are somebody's, unless they are the sum.
    const auto cards = whole_number(row.cell(columns_.count));
    const bool is_sum =
        std::ranges::any_of(row.cells, is_total) || (entries_.size() > 1 && cards == cards_so_far_);
    const bool is_nobodys = is_sum || (columns_.header != nullptr && !cards);
    return is_nobodys ? std::optional(message("it has no player's name")) : std::nullopt;
  }

  /// A row that is called "Total" is one only if its number is that of the cards or of the players above it.
  std::optional<Message> why_a_total(const SheetRow& row, const std::string& name) {
    const auto cards = whole_number(row.cell(columns_.count));
    const bool is_a_surname = is_heading(name, "somma sum tot summe");
    const bool is_sum =
        !entries_.empty() && (cards == cards_so_far_ || cards == cards_so_far_ - cards_at_last_total_);
    if (is_sum && is_a_surname && entries_.size() == 1) {
      if (&row != &rows_.back()) return std::nullopt;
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
        use_ == RosterUse::cards ? sheet_.take(row, columns_.count) : row.cell(columns_.count);
    if (count.empty()) return std::nullopt;
    if (is_number(count) || (is_blank(count) && !is_missing_value(count)))
      return whole_number(count).value_or(0);
    if (columns_.header == nullptr)
      fail_ambiguous(row, count, phrase("{} could be part of a name, or another player"));
    if (use_ != RosterUse::cards) return std::nullopt;
    sheet_.fail_at(row, message("{} is not a number of cards; write a whole number", quote(count)));
  }

  RosterEntry entry_in(const SheetRow& row) const {
    for (int column = 0; column < count_of(row.cells); ++column) {
      const bool explained = column == columns_.names.name || column == columns_.count ||
                             (columns_.header != nullptr &&
                              (column < columns_.names.name || !columns_.header->cell(column).empty()));
      if (explained || row.cells[column].empty()) continue;
      if (columns_.header == nullptr)
        fail_ambiguous(row, row.cells[column], phrase("{} is under no heading"));
      sheet_.fail_at(row, message("{} is under no heading; add one, or remove it", quote(row.cells[column])));
    }
    RosterEntry entry{.name = {}, .place = sheet_.place_of(row)};
    try {
      entry.name = name_from_cell(columns_.names.take(sheet_, row));
    } catch (const Error& error) {
      fail(error.code() == Code::over_limit ? Code::over_limit : Code::bad_file,
           located(place_message(entry.place), error.message()));
    }
    for (const auto& [member, column] : columns_.profile) {
      try {
        if (std::string text = profile_text(member, sheet_.take(row, column)); !text.empty())
          entry.profile[member] = std::move(text);
      } catch (const Error& error) {
        sheet_.pass_over(row, column, error.message());
      }
    }
    entry.cards = cards_in(row);
    return entry;
  }

  Sheet& sheet_;
  RosterUse use_;
  std::span<const SheetRow> rows_;
  Columns columns_;
  std::vector<RosterEntry> entries_;
  std::int64_t cards_so_far_ = 0;
  std::int64_t cards_at_last_total_ = 0;
  /// Whether the row before was the total.
  bool total_above_ = false;
};

}  // namespace

std::vector<RosterEntry> read_roster_file(FileReader& reader, const NamedFile& file, RosterUse use) {
  std::vector<RosterEntry> entries;
  reader.read(file, read_rows, [&](Sheet& sheet) {
    if (!sheet.is_divided()) split_off_counts(sheet);
    entries = RosterReader(sheet, use).read();
  });
  return entries;
}

}  // namespace gamelog
