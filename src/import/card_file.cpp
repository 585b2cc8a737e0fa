#include "import/card_file.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/card_sheet.hpp"
#include "import/cells.hpp"
#include "import/csv_sheet.hpp"
#include "import/json_sheet.hpp"

namespace gamelog {
namespace {

/// Reads flat lists, nested lists and `{"card", "grid"}` objects, alone or in lists of their own.
class CardJsonReader {
 public:
  CardJsonReader(Sheet& sheet, CardList& cards) : sheet_(sheet), cards_(cards) {}

  void read(const Field& value, int line, std::string_view label = {}) {
    if (value.is_object()) {
      read_object(value, line);
      return;
    }
    const std::vector<Field> items = value.items();
    if (items.empty()) return;
    if (is_cell(items.front())) {
      read_flat(cells_of(value), line, label);
    } else if (is_row(items.front())) {
      read_rows(items, line, label);
    } else {
      for (const Field& item : items) read(item, line, label);
    }
  }

  /// Rows that stand alone on their lines make a card by threes.
  void end_loose_rows() {
    if (!loose_rows_.empty()) cards_.add_card(std::exchange(loose_rows_, {}), loose_line_);
  }

 private:
  static bool is_cell(const Field& value) { return !value.is_list() && !value.is_object(); }

  static bool is_row(const Field& value) {
    return value.is_list() && value.size() < numbers_a_card && std::ranges::all_of(value.items(), is_cell);
  }

  static std::vector<int> cells_of(const Field& list) {
    std::vector<int> cells;
    for (const Field& item : list.items()) {
      const std::string text = item.is_number() || item.is_text() ? item.spelling()
                               : item                             ? json_text(item.json())
                                                                  : "";
      const auto cell = card_cell(trim(text));
      if (!cell) fail(Code::bad_file, "{} is neither a whole number nor a blank; correct it", quote(text));
      cells.push_back(*cell);
    }
    return cells;
  }

  /// Each name is reported once, however many objects have it.
  void pass_over_members(const Field& object, int line, const std::array<std::string_view, 2>& used) {
    for (const std::string_view name : object.member_names()) {
      const bool follows_from_order =
          name == "strip" && object[name].is_number() && cards_.is_next_strip(object[name].spelling());
      if (contains(used, name) || !object[name] || follows_from_order || !passed_over_.emplace(name).second)
        continue;
      sheet_.note({line, {}}, passed_over(message("the member {}", quote(name)), of_no_use));
    }
  }

  void read_object(const Field& object, int line) {
    std::string_view label_name;
    for (const std::string_view name : object.member_names()) {
      if (label_name.empty() && heads_labels(name) && object[name] && is_cell(object[name]))
        label_name = name;
    }
    const std::string label = label_name.empty() ? "" : object[label_name].spelling();
    for (const std::string_view name : {"grid", "rows", "numbers", "cells", "cards", "card"}) {
      if (!object[name].is_list()) continue;
      // A game's JSON also lists the cartellone, which is no printed card.
      if (is_board_label(label) && object[name].size() > 0 &&
          object[name].items()[0].size() == numbers_a_row) {
        sheet_.note({line, {}}, passed_over(quote(label), phrase("it is a part of the cartellone")));
        return;
      }
      pass_over_members(object, line, {name, name == "cards" ? name : label_name});
      read(object[name], line, name == "cards" ? "" : label);
      return;
    }
    fail(Code::bad_file, "an object has no 'grid'; write a card as {}",
         R"({"card": "1", "grid": [[…], […], […]]})");
  }

  void read_flat(const std::vector<int>& cells, int line, std::string_view label) {
    if (count_of(cells) == card_columns && label.empty()) {
      if (loose_rows_.empty()) loose_line_ = line;
      loose_rows_.push_back(cells);
      if (count_of(loose_rows_) == card_rows) end_loose_rows();
      return;
    }
    end_loose_rows();
    if (count_of(cells) > 2 * cells_a_card && cells.size() % cells_a_card != 0) {
      fail(Code::bad_file,
           "the list has {} cells, which is not 27 for each card; find the missing or extra one",
           cells.size());
    }
    const std::ptrdiff_t size = cells.size() % cells_a_card == 0 ? cells_a_card : std::ssize(cells);
    for (auto card = cells.begin(); card != cells.end(); card += size)
      cards_.add_flat_card({card, card + size}, line, label);
  }

  void read_rows(std::span<const Field> rows, int line, std::string_view label) {
    end_loose_rows();
    const std::size_t height = rows.size() % card_rows == 0 && label.empty() ? card_rows : rows.size();
    for (; !rows.empty(); rows = rows.subspan(height)) {
      RawGrid grid;
      for (const Field& row : rows.first(height)) grid.push_back(cells_of(row));
      cards_.add_card(std::move(grid), line, label);
    }
  }

  Sheet& sheet_;
  CardList& cards_;
  std::set<std::string, std::less<>> passed_over_;
  RawGrid loose_rows_;
  int loose_line_ = 0;
};

/// Blanks out the box-drawing characters (U+2500 to U+257F) that frame cards printed as text.
std::string without_frames(std::string text) {
  for (std::size_t at = text.find('\xE2'); at != std::string::npos; at = text.find('\xE2', at + 1)) {
    if (text[at + 1] == '\x94' || text[at + 1] == '\x95') text.replace(at, 3, "   ");
  }
  return text;
}

/// Python and its like print lists as JSON does, but for the blanks.
std::string with_json_blanks(std::string text) {
  for (const std::string_view word : {"None", "False", "nan", "NaN", "nil"}) {
    for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
      const auto before = at == 0 ? std::string::npos : text.find_last_not_of(" \n", at - 1);
      const auto after = text.find_first_not_of(" \n", at + word.size());
      if (before != std::string::npos && after != std::string::npos &&
          contains(std::string_view("[,"), text[before]) && contains(std::string_view(",]"), text[after]))
        text.replace(at, word.size(), std::string("0").append(word.size() - 1, ' '));
    }
  }
  return text;
}

Sheet sheet_of_cards(std::string_view decoded) {
  const std::string text = without_frames(std::string(decoded));
  const std::string as_json = with_json_blanks(text);
  return holds_json(as_json) ? read_json_values(as_json) : read_csv(text);
}

void read_card_values(Sheet& sheet, CardList& cards) {
  CardJsonReader reader(sheet, cards);
  for (const SheetRow& row : sheet.rows()) {
    if (is_json_value(row)) {
      sheet.take_row(row);
      with_json_value(row, [&](const Field& value) { reader.read(value, row.line); });
      continue;
    }
    if (row.cell(0).find_first_of("[]") != std::string_view::npos && contains(row.cell(0), ','))
      sheet.fail_at(row, message("{} is not a list of cells; correct it", quote(row.cell(0))));
    reader.end_loose_rows();
    cards.add_heading(row);
  }
  reader.end_loose_rows();
}

}  // namespace

std::vector<RawCard> read_card_file(FileReader& reader, const NamedFile& file) {
  std::vector<RawCard> found;
  reader.read(file, sheet_of_cards, [&](Sheet& sheet) {
    CardList cards(sheet);
    split_at_spaces(sheet);
    sheet.form() == Sheet::Form::json_values ? read_card_values(sheet, cards) : read_card_sheet(sheet, cards);
    found = cards.finish();
  });
  return found;
}

}  // namespace gamelog
