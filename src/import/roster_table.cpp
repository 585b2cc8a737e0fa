#include "import/roster_table.hpp"

#include <algorithm>
#include <set>

#include "cards/limits.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "import/cells.hpp"
#include "import/roster_lines.hpp"

namespace gamelog {
namespace {

using Rows = std::span<const SheetRow>;

constexpr std::string_view count_headings =
    "cards card count quantity qty tickets ncards numcards numberofcards noofcards cardcount cartelle "
    "ncartelle numcartelle numerocartelle numerodicartelle quantità quantita qta qtà cartones cartons karten "
    "карточки карточек количество";
constexpr std::string_view other_number_headings =
    "age età eta table tavolo phone telefono tel id n no nr pos position place rank group gruppo team year "
    "anno handicap hcp paid pagato euro amount importo";

bool is_number(std::string_view cell) { return whole_number(cell).has_value(); }
bool is_filled(const SheetRow& row) { return row.filled_cells() > 0; }
bool has_count(const SheetRow& row) { return row.filled_cells() > 1; }
bool is_title(const SheetRow& row) { return kind_of_first_line(row) == FirstLine::title; }

RosterTable headings_in(const SheetRow& row) {
  const NameColumns names = NameColumns::under(row);
  if (names.name < 0 || std::ranges::any_of(row.cells, is_number)) return {};
  RosterTable columns{names, column_headed(row, count_headings), &row, profile_columns(row)};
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

void refuse_doubtful_header(const Sheet& sheet, const RosterTable& table, Rows above) {
  const SheetRow& header = *table.header;
  const auto could_be_a_name = [](const SheetRow& row) {
    return is_filled(row) && kind_of_first_line(row) == FirstLine::name && words_of(row.text()).size() <= 2;
  };
  if (header.filled_cells() == 1 && std::ranges::count_if(above, could_be_a_name) > 1) {
    sheet.fail_at(
        header,
        message("{} could be a heading or a player; remove the lines above it, or put 'Name' above them all",
                quote(header.cell(table.names.name))));
  }
  if (std::ranges::count(header.cells, header.cell(table.names.name)) > 1) {
    sheet.fail_at(header, message("two lists stand side by side; put one under the other"));
  }
}

/// A heading may stand above the numbers.
void refuse_numbers_alone(Rows rows) {
  const auto has_words = [](const SheetRow& row) {
    return std::ranges::any_of(row.cells,
                               [](const std::string& cell) { return !is_blank(cell) && !is_number(cell); });
  };
  const auto has_number = [](const SheetRow& row) { return std::ranges::any_of(row.cells, is_number); };
  const auto body = rows.subspan(has_number(rows.front()) ? 0 : 1);
  const auto is_player = [&](const SheetRow& row) { return has_words(row) && !is_total(row.cell(0)); };
  if (std::ranges::any_of(body, has_number) && std::ranges::none_of(body, is_player)) {
    fail(Code::bad_file,
         "there are no names in it, only numbers; add a column of names, or if the numbers are the names, "
         "head them 'Name'");
  }
}

/// A first line that may be a title is one if it stands apart, or lacks the count that the others have.
Rows without_titles(Sheet& sheet, Rows rows) {
  const auto drop_first = [&] {
    sheet.pass_over(rows.front(), message("it is a title, and no name"));
    rows = rows.subspan(1);
  };
  while (!rows.empty() && (!is_filled(rows.front()) || is_title(rows.front()))) drop_first();
  if (rows.empty()) return rows;
  refuse_numbers_alone(rows);
  if (has_count(rows.front())) return rows;
  const bool others_have_counts = std::ranges::any_of(rows, has_count);
  const bool stands_apart = rows.size() > 1 && !is_filled(rows[1]);
  const bool is_long = words_of(rows.front().text()).size() > 2;
  const bool may_be_title = kind_of_first_line(rows.front()) == FirstLine::name_or_title;
  if (may_be_title && (stands_apart || others_have_counts)) {
    drop_first();
  } else if (may_be_title || (others_have_counts ? stands_apart || is_long : stands_apart && is_long)) {
    fail_for_want_of_headings(sheet, rows.front(),
                              message("{} could be a title or a player", quote(rows.front().text())));
  }
  return rows;
}

/// The names are in the first column that is used, and any counts in the next.
RosterTable table_without_headings(Rows rows) {
  auto sample = std::ranges::find_if(rows, has_count);
  if (sample == rows.end()) sample = std::ranges::find_if(rows, is_filled);
  if (sample == rows.end()) return {};
  const int name =
      static_cast<int>(std::ranges::find_if_not(sample->cells, &std::string::empty) - sample->cells.begin());
  return {.names = {name}, .count = name + 1, .rows = rows};
}

Rows without_closing_notes(Sheet& sheet, Rows rows) {
  for (; !rows.empty() && (!is_filled(rows.back()) || is_closing_note(rows.back()));
       rows = rows.first(rows.size() - 1))
    sheet.pass_over(rows.back(), message("it is a note, and no name"));
  return rows;
}

/// A column of small numbers, under a heading that we do not know, may well be the cards.
void refuse_unexplained_numbers(const Sheet& sheet, const RosterTable& table) {
  std::set<int> known{table.names.name};
  for (const auto& [member, column] : table.profile) known.insert(column);
  for (int column = 0; column < count_of(table.header->cells); ++column) {
    const std::string_view heading = table.header->cell(column);
    if (known.contains(column) || heading_key(heading).empty() || mentions(heading, other_number_headings))
      continue;
    for (const SheetRow& row : table.rows) {
      const int number = whole_number(row.cell(column)).value_or(0);
      if (number < 1 || limits::cards_a_player.passed_by(number)) continue;
      sheet.fail_at(
          row, message("the numbers under {} may or may not be cards; call that column 'Cards', or remove it",
                       quote(heading)));
    }
  }
}

}  // namespace

RosterTable find_roster(Sheet& sheet, bool needs_counts) {
  if (!sheet.is_divided()) split_off_counts(sheet);
  const Rows all = sheet.rows();
  for (std::size_t at = 0; at < std::min<std::size_t>(all.size(), most_title_rows); ++at) {
    RosterTable table = headings_in(all[at]);
    if (table.header == nullptr) continue;
    refuse_doubtful_header(sheet, table, all.first(at));
    sheet.take_headings(all[at]);
    table.rows = without_closing_notes(sheet, all.subspan(at + 1));
    if (table.count < 0 && needs_counts) refuse_unexplained_numbers(sheet, table);
    return table;
  }
  return table_without_headings(without_titles(sheet, without_closing_notes(sheet, all)));
}

void fail_for_want_of_headings(const Sheet& sheet, const SheetRow& row, const Message& doubt) {
  sheet.fail_at(
      row,
      doubt + message("add a row of headings, with 'Name' above the names and 'Cards' above any counts"));
}

}  // namespace gamelog
