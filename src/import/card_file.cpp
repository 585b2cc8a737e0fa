#include "import/card_file.hpp"

#include "import/card_list.hpp"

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
  void pass_over_members(const Field& object, int line, const std::vector<std::string_view>& used) {
    for (const std::string_view name : object.member_names()) {
      const bool follows_from_order =
          name == "strip" && object[name].is_number() && cards_.is_next_strip(object[name].spelling());
      if (contains(used, name) || !object[name] || follows_from_order || !passed_over_.emplace(name).second)
        continue;
      sheet_.note({line, {}}, passed_over(message("the member {}", quote(name)), of_no_use));
    }
  }

  static bool holds_cards(const Json& value) {
    if (value.is_object()) return std::ranges::any_of(value, holds_cards);
    if (!value.is_array() || value.empty()) return false;
    const Json& first = value.front();
    if (!first.is_structured()) return value.size() % cells_a_card == 0;
    return holds_cards(first) ||
           (first.is_array() && first.size() == card_columns && !first.front().is_structured());
  }

  /// A member with a usual name is taken for cards even if they are faulty.
  static std::vector<std::string_view> members_with_cards(const Field& object) {
    std::vector<std::string_view> names = object.member_names();
    std::erase_if(names,
                  [&](std::string_view name) { return !object[name] || !holds_cards(object[name].json()); });
    for (const std::string_view usual : {"grid", "rows", "numbers", "cells", "cards", "card"}) {
      if (names.empty() ? object[usual].is_list() : contains(names, usual)) return {usual};
    }
    return names;
  }

  void read_object(const Field& object, int line) {
    std::vector<std::string_view> used = members_with_cards(object);
    const std::vector<std::string_view> members = used;
    std::string label;
    for (const std::string_view name : object.member_names()) {
      if (!label.empty() || !heads_labels(name) || !object[name] || !is_cell(object[name])) continue;
      label = object[name].spelling();
      used.push_back(name);
    }
    if (members.empty() || (members.size() > 1 && !label.empty()))
      fail(Code::bad_file, "an object has no grid, or several; write a card as {}",
           R"({"card": "1", "grid": [[…], […], […]]})");
    const Json& first = object[members.front()].json();
    // A game's JSON also lists the cartellone, which is no printed card.
    if (is_board_label(label) && !first.empty() && first.front().size() == numbers_a_row) {
      sheet_.note({line, {}}, passed_over(quote(label), phrase("it is a part of the cartellone")));
      return;
    }
    const bool has_several = first.size() > cells_a_card || (!first.empty() && holds_cards(first.front()));
    pass_over_members(object, line, has_several ? members : used);
    for (const std::string_view name : members) {
      const bool is_label = label.empty() && (members.size() > 1 || is_digits(name));
      read(object[name], line, has_several ? "" : is_label ? name : label);
    }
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
  for (const SheetRow& row : sheet.rows) {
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

std::vector<RawCard> read_card_file(FileReader& reader, const NamedFile& file, bool shares_columns) {
  std::vector<RawCard> found;
  const auto read = [&](Sheet& sheet) {
    CardList cards(sheet);
    sheet.form == Sheet::Form::json_values ? read_card_values(sheet, cards) : read_card_sheet(sheet, cards);
    found = cards.finish();
  };
  reader.read(file, read, sheet_of_cards, shares_columns);
  return found;
}

}  // namespace gamelog
