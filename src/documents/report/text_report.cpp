#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "documents/report/report.hpp"

namespace gamelog {
namespace {

struct Column {
  std::vector<std::string> lines;
  int width = 0;
};

Column column_of(const Table& table, std::size_t index, const Display& display) {
  const bool numeric = is_numeric_column(table, index);
  Column column{{table.header[index]}};
  for (const Row& row : table.rows) {
    const bool missing = numeric && std::holds_alternative<std::monostate>(row[index]);
    column.lines.push_back(missing ? "–" : cell_text(row[index], display.decimal_mark()));
  }
  for (const std::string& line : column.lines) column.width = std::max(column.width, display_width(line));
  for (std::string& line : column.lines)
    line.insert(numeric ? 0 : line.size(), column.width - display_width(line), ' ');
  return column;
}

std::string side_by_side(const std::vector<const Column*>& columns, const Display& display) {
  std::string text;
  for (std::size_t at = 0; at < columns.front()->lines.size(); ++at) {
    std::string line;
    for (const Column* column : columns) line += column->lines[at] + "  ";
    line.erase(line.find_last_not_of(' ') + 1);
    text += (at == 0 ? display.bold(line) : line) + '\n';
  }
  return text;
}

}  // namespace

std::string cell_text(const Cell& cell, char decimal_mark) {
  return std::visit(
      Overloaded{
          [](std::monostate) { return std::string(); },
          [](std::int64_t number) { return std::to_string(number); },
          [&](Hundredths number) { return format_amount(number.value, decimal_mark); },
          [&](const Money& money) { return format_money(money, decimal_mark); },
          [](Signed number) { return (number.value > 0 ? "+" : "") + std::to_string(number.value); },
          [](const std::string& text) { return text; },
          [&](Struck struck) { return '[' + cell_text(briefly(struck.number), decimal_mark) + ']'; },
          [](const Link& link) { return link.text; },
      },
      cell);
}

bool is_numeric_column(const Table& table, std::size_t column) {
  return std::ranges::none_of(table.rows, [&](const Row& row) {
    return std::holds_alternative<std::string>(row[column]) || std::holds_alternative<Link>(row[column]);
  });
}

std::string text_table(const Table& table, const Display& display) {
  std::vector<Column> columns;
  columns.reserve(table.header.size());
  for (std::size_t index = 0; index < table.header.size(); ++index)
    columns.push_back(column_of(table, index, display));
  std::vector<std::string> parts;
  for (std::size_t next = 1; next < columns.size() || parts.empty();) {
    std::vector<const Column*> part{columns.data()};
    int width = columns.front().width;
    for (; next < columns.size(); ++next) {
      width += 2 + columns[next].width;
      if (table.repeats_first_column && width > display.width && part.size() > 1) break;
      part.push_back(&columns[next]);
    }
    parts.push_back(side_by_side(part, display));
  }
  return join(parts, "\n");
}

std::string text_report(const Report& report, const Display& display) {
  std::string text = display.bold(report.title) + '\n';
  for (const std::string& line : report.summary) text += line + '\n';
  for (const Section& section : report.sections) {
    text += '\n';
    if (!section.lines.empty())
      text += display.bold(section.heading) + '\n' + join(section.lines, "\n") + '\n';
    if (!section.table.header.empty()) text += text_table(section.table, display);
  }
  if (!report.notes.items.empty()) text += '\n' + display.bold(report.notes.heading) + '\n';
  for (const std::string& item : report.notes.items) text += "  " + item + '\n';
  if (!report.small_print.empty()) text += '\n';
  for (const std::string& line : report.small_print) text += display.dim(line) + '\n';
  return text;
}

}  // namespace gamelog
