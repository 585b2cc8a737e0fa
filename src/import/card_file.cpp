#include "import/card_file.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/card_sheet.hpp"
#include "import/encoding.hpp"
#include "import/json_sheet.hpp"

namespace gamelog {
namespace {

/// Reads flat lists, nested lists and `{"card", "grid"}` objects, alone or in lists of their own.
class CardJsonReader {
 public:
  explicit CardJsonReader(CardList& cards) : cards_(cards) {}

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

  void read_object(const Field& object, int line) {
    std::string label;
    for (const std::string_view name : object.member_names()) {
      if (label.empty() && heads_labels(name) && object[name] && is_cell(object[name]))
        label = object[name].spelling();
    }
    for (const std::string_view name : {"grid", "rows", "numbers", "cells", "cards", "card"}) {
      if (!object[name].is_list()) continue;
      // A game's JSON also lists the cartellone, which is no printed card.
      const bool is_board =
          is_board_label(label) && object[name].size() > 0 && object[name].items()[0].size() == numbers_a_row;
      if (!is_board) read(object[name], line, name == "cards" ? "" : label);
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

  CardList& cards_;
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

}  // namespace

std::vector<RawCard> read_card_file(std::string_view bytes) {
  const std::string text = without_frames(decode_text(bytes));
  CardList cards;
  if (holds_json(text)) {
    CardJsonReader reader(cards);
    const auto read_heading = [&](std::string_view heading, int line) {
      if (heading.find_first_of("[]") != std::string_view::npos &&
          heading.find(',') != std::string_view::npos) {
        fail(Code::bad_file, "{} is not a list of cells; correct it", quote(heading));
      }
      reader.end_loose_rows();
      cards.add_heading(heading, line);
    };
    for_each_json_value(text, [&](const Field& value, int line) { reader.read(value, line); }, read_heading);
    reader.end_loose_rows();
  } else {
    Sheet sheet = read_sheet(text);
    sheet.split_at_spaces();
    read_card_sheet(sheet, cards);
  }
  return cards.finish();
}

}  // namespace gamelog
