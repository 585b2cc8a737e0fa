#include "core/text.hpp"
#include "core/util.hpp"
#include "documents/report/report.hpp"

namespace gamelog {
namespace {

std::string csv_text(std::string text) {
  if (!text.empty() && contains(std::string_view("=+-@'"), text.front())) text.insert(0, 1, '\'');
  // Semicolons and bars are quoted too: they divide cells for some spreadsheets, and for our own reader.
  if (text.find_first_of(",;|\"") == std::string::npos) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_line(const std::vector<std::string>& cells) {
  const std::string line = join(cells, ",");
  return line.empty() ? "\"\"\n" : line + '\n';
}

}  // namespace

std::string csv_table(const Table& table) {
  std::vector<std::string> cells;
  std::ranges::transform(table.header, std::back_inserter(cells), csv_text);
  std::string text = csv_line(cells);
  for (const Row& row : table.rows) {
    cells.clear();
    for (const Cell& cell : row)
      cells.push_back(std::holds_alternative<std::string>(cell) ? csv_text(cell_text(cell))
                                                                : cell_text(cell));
    text += csv_line(cells);
  }
  return text;
}

}  // namespace gamelog
