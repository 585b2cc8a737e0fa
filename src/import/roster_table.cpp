#include "import/roster_file.hpp"

namespace gamelog {
namespace {

bool is_filled(const SheetRow& row) { return row.filled_cells() > 0; }
bool has_count(const SheetRow& row) { return row.filled_cells() > 1; }
bool has_number(const SheetRow& row) { return std::ranges::any_of(row.cells, is_number); }

/// Capitals start its words, but for such as "di", or none at all. A short number may follow.
bool is_written_as_a_name(std::vector<std::string_view> parts) {
  const auto starts_small = [](std::string_view word) { return capitalised(word) != word; };
  if (parts.size() > 1 && parts.back().size() <= 2 && is_digits(parts.back())) parts.pop_back();
  return std::ranges::none_of(parts, [&](std::string_view word) {
    const bool is_particle = is_one_of(word, words::name_particle) || loosely(word).starts_with("d'");
    return word.find_first_of("0123456789:!") != std::string_view::npos ||
           (!starts_small(parts.front()) && starts_small(word) && !is_particle);
  });
}

enum class FirstLine : std::uint8_t { name, title, name_or_title };

FirstLine kind_of_first_line(const SheetRow& row) {
  const std::string text = row.text().substr(0, 500);
  const std::vector<std::string_view> parts = words_of(text);
  if (row.is_kept || row.filled_cells() != 1 || parts.size() < 2) return FirstLine::name;
  const auto count = [&](const Phrase& kind) {
    return std::ranges::count_if(parts, [&](std::string_view word) { return mentions(word, kind); });
  };
  const auto telling = count(words::in_a_title_or_a_nickname) + count(words::feast);
  const bool cannot_be_a_name = telling + count(words::festivity) > 1 || !is_written_as_a_name(parts);
  if (count(words::in_a_title) > 0 || (telling > 0 && cannot_be_a_name)) return FirstLine::title;
  return count(words::in_a_title_or_a_nickname) > 0 ? FirstLine::name_or_title : FirstLine::name;
}

bool is_title(const SheetRow& row) { return kind_of_first_line(row) == FirstLine::title; }

/// "Updated 12 December" or "Signed: M.", but not "Mario Rossi 2".
bool is_closing_note(const SheetRow& row) {
  const std::string text = row.text().substr(0, 500);
  const std::vector<std::string_view> parts = words_of(text);
  const std::size_t fewest_words = !parts.empty() && is_total(parts.front()) ? 2 : 3;
  return !row.is_kept && row.filled_cells() == 1 && parts.size() >= fewest_words &&
         text.find_first_of(":0123456789") != std::string::npos &&
         (mentions(parts.front(), words::opens_a_note) || !is_written_as_a_name(parts));
}

bool heads_a_roster(const SheetRow& row, const Sheet& sheet) {
  return !row.is_kept && !has_number(row) && sheet.columns_under(row).has_known_heading;
}

bool counts_cards(const std::string& heading) { return mentions(heading, words::cards); }

/// The members of JSON records, or a row that has a heading for the cards.
bool heads_unknown_names(const SheetRow& row) {
  return row.line == 0 ||
         (!row.is_kept && has_count(row) && !has_number(row) && std::ranges::any_of(row.cells, counts_cards));
}

/// A line cut at its last space.
SheetRow halves(SheetRow row) {
  const std::string text(row.cell(0));
  const auto space = std::min(text.rfind(' '), text.size());
  row.cells = {text.substr(0, text.substr(0, space).find_last_not_of(" :=-") + 1),
               std::string(trim(text.substr(space)))};
  return row;
}

/// "Anna 3" and "Bruno 2" are names with counts, but "Player 1" and "Player 2" are names.
bool end_in_counts(std::vector<SheetRow*> rows, Sheet& sheet) {
  if (std::ranges::any_of(top_of(sheet.rows),
                          [&](const SheetRow& row) { return heads_a_roster(row, sheet); }))
    return false;
  std::erase_if(rows, [](const SheetRow* row) { return mentions(row->cell(0), words::total); });
  std::set<std::string> stems;
  std::vector<const SheetRow*> numbered;
  for (const SheetRow* row : rows) {
    const SheetRow parts = halves(*row);
    if (is_digits(parts.cell(1))) numbered.push_back(row);
    stems.insert(fold_case(is_digits(parts.cell(1)) ? parts.cell(0) : row->cell(0)));
  }
  if (numbered.empty() || stems.size() < rows.size()) return false;
  if (numbered.size() == rows.size() && rows.size() > 1) return true;
  if (std::ranges::all_of(numbered, &SheetRow::is_kept)) return false;
  sheet.fail_at(*numbered.front(), message("{} could be a name, or a name and its cards; put the heading "
                                           "'Name' above the names, and a comma before any count",
                                           quote(numbered.front()->cell(0))));
}

/// Makes two cells of each line that ends in a count, in a file without separators.
void split_off_counts(Sheet& sheet) {
  std::vector<SheetRow*> rows;
  for (SheetRow& row : sheet.rows) {
    if (is_filled(row) && (!rows.empty() || !is_title(row))) rows.push_back(&row);
  }
  if (!rows.empty() && is_closing_note(*rows.back()) && !is_digits(halves(*rows.back()).cell(1)))
    rows.pop_back();
  auto first = std::ranges::find_if(rows, [&](const SheetRow* row) {
    const SheetRow parts = halves(*row);
    return role_of(parts.cell(1)) == Holds::cards && heads_a_roster(parts, sheet);
  });
  if (first != rows.end()) {
    **first = halves(**first);
  } else if (end_in_counts(rows, sheet)) {
    first = rows.begin();
  }
  for (SheetRow* row : std::span(first, rows.end())) {
    if (SheetRow parts = halves(*row); is_digits(parts.cell(1))) *row = std::move(parts);
  }
}

/// A heading may stand above the numbers.
void refuse_numbers_alone(Rows rows) {
  const auto is_player = [](const SheetRow& row) {
    return std::ranges::any_of(row.cells, is_word) && !is_total(row.cell(0));
  };
  const auto body = rows.subspan(has_number(rows.front()) ? 0 : 1);
  if (std::ranges::any_of(body, has_number) && std::ranges::none_of(body, is_player))
    fail(Code::bad_file,
         "there are no names in it, only numbers; add a column of names, or if the numbers are the names, "
         "head them 'Name'");
}

void take_roster_headings(Sheet& sheet, const SheetRow& headings) {
  const auto could_be_a_name = [](const SheetRow& row) {
    return is_filled(row) && kind_of_first_line(row) == FirstLine::name && words_of(row.text()).size() <= 2;
  };
  if (headings.filled_cells() == 1 &&
      std::count_if(std::as_const(sheet.rows).data(), &headings, could_be_a_name) > 1) {
    sheet.fail_at(headings, message("{} could be a heading or a player", quote(headings.text())) +
                                sheet.ask_about({&headings}));
  }
  sheet.take_headings(&headings);
  Columns& columns = sheet.columns;
  // A form asks "What is your name?".
  const auto asked = std::ranges::find_if(
      headings.cells, [](const std::string& cell) { return mentions(cell, words::name); });
  if (columns.names.empty() && asked != headings.cells.end())
    columns.set_name(static_cast<int>(asked - headings.cells.begin()));
  if (columns.names.empty()) {
    refuse_numbers_alone({&headings, sheet.under(headings).size() + 1});
    columns.find_names(sheet.under(headings));
  }
  if (std::ranges::count(headings.cells, headings.cell(columns.of(Holds::name))) > 1 &&
      !columns.is_chosen(columns.of(Holds::name)))
    sheet.fail_at(headings, message("two lists stand side by side; put one under the other"));
  const auto counting =
      static_cast<int>(std::ranges::find_if(headings.cells, counts_cards) - headings.cells.begin());
  if (columns.of(Holds::cards) < 0 && !contains(columns.names, counting) &&
      std::ranges::count_if(headings.cells, counts_cards) == 1)
    columns.set(counting, Holds::cards);
}

/// A first line that may be a title is one if it stands apart, or lacks the count that the others have.
Rows without_titles(Sheet& sheet, Rows rows) {
  const auto drop_first = [&] {
    if (is_filled(rows.front())) sheet.pass_over(rows.front(), message("it is a title, and no name"));
    rows = rows.subspan(1);
  };
  while (!rows.empty() && (!is_filled(rows.front()) || is_title(rows.front()))) drop_first();
  if (rows.empty()) return rows;
  if (!sheet.columns.has_names()) refuse_numbers_alone(rows);
  if (has_count(rows.front()) || rows.front().is_kept) return rows;
  const bool others_have_counts = std::ranges::any_of(rows, has_count);
  const bool stands_apart = rows.size() > 1 && !is_filled(rows[1]) && rows[1].left_out.empty();
  const bool is_long = words_of(rows.front().text()).size() > 2;
  const bool may_be_title = kind_of_first_line(rows.front()) == FirstLine::name_or_title;
  if (may_be_title && (stands_apart || others_have_counts)) {
    drop_first();
  } else if (may_be_title || (others_have_counts ? stands_apart || is_long : stands_apart && is_long)) {
    sheet.fail_at(rows.front(), message("{} could be a title or a player", quote(rows.front().text())) +
                                    sheet.ask_about({&rows.front()}));
  }
  return rows;
}

Rows without_closing_notes(Sheet& sheet, Rows rows) {
  for (; !rows.empty() && (!is_filled(rows.back()) || is_closing_note(rows.back()));
       rows = rows.first(rows.size() - 1)) {
    if (is_filled(rows.back())) sheet.pass_over(rows.back(), message("it is a note, and no name"));
  }
  return rows;
}

}  // namespace

Rows find_roster(Sheet& sheet) {
  if (!sheet.is_divided()) split_off_counts(sheet);
  const Rows top = top_of(sheet.rows);
  auto headings = std::ranges::find_if(top, [&](const SheetRow& row) { return heads_a_roster(row, sheet); });
  if (headings == top.end()) headings = std::ranges::find_if(top, heads_unknown_names);
  if (headings != top.end()) {
    take_roster_headings(sheet, *headings);
    return without_closing_notes(sheet, sheet.under(*headings));
  }
  sheet.take_headings(nullptr);
  const Rows rows = without_titles(sheet, without_closing_notes(sheet, sheet.rows));
  // The names are the first words, and any counts in the next.
  Columns& columns = sheet.columns;
  const auto counted = std::ranges::find_if(rows, has_count);
  const auto sample = counted != rows.end() ? counted : std::ranges::find_if(rows, is_filled);
  for (int column = 0; sample != rows.end() && columns.names.empty() && column < count_of(sample->cells);
       ++column) {
    const bool is_a_place = is_number(sample->cell(column)) && is_word(sample->cell(column + 1));
    if (!sample->cell(column).empty() && !is_a_place && !columns.is_chosen(column)) columns.set_name(column);
  }
  if (!columns.names.empty() && columns.of(Holds::cards) < 0)
    columns.set(std::ranges::max(columns.names) + 1, Holds::cards);
  return rows;
}

}  // namespace gamelog
