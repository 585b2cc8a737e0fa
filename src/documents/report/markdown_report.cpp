#include "core/util.hpp"
#include "documents/report/report.hpp"

namespace gamelog {
namespace {

std::string escape_markdown(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (contains(std::string_view("<>&"), letter)) {
      safe += escape_html({&letter, 1});
      continue;
    }
    if (contains(std::string_view("\\`*_[]|~#$!"), letter)) safe += '\\';
    safe += letter;
  }
  return safe;
}

std::string markdown_cell(const Cell& cell, const Display& display) {
  if (const auto* struck = std::get_if<Struck>(&cell))
    return fmt::format("~~{}~~", cell_text(briefly(struck->number), display.decimal_mark()));
  return escape_markdown(cell_text(cell, display.decimal_mark()));
}

std::string markdown_table(const Table& table, const Display& display) {
  std::string text = "|";
  for (const std::string& heading : table.header) text += fmt::format(" {} |", escape_markdown(heading));
  text += "\n|";
  for (std::size_t column = 0; column < table.header.size(); ++column)
    text += is_numeric_column(table, column) ? " ---: |" : " --- |";
  for (const Row& row : table.rows) {
    text += "\n|";
    for (const Cell& cell : row) text += fmt::format(" {} |", markdown_cell(cell, display));
  }
  return text + '\n';
}

std::string markdown_section(const Section& section, const Display& display) {
  std::string text = fmt::format("\n## {}\n", escape_markdown(section.heading));
  for (const std::string& line : section.lines) text += fmt::format("\n{}\n", escape_markdown(line));
  if (!section.sequence.items.empty())
    text += fmt::format("\n{}\n\n", escape_markdown(section.sequence.caption));
  int place = 0;
  for (const auto& [item, detail] : section.sequence.items)
    text += fmt::format("{}. **{}** {}\n", ++place, escape_markdown(item), escape_markdown(detail));
  return section.table.header.empty() ? text : text + '\n' + markdown_table(section.table, display);
}

}  // namespace

std::string markdown_report(const Report& report, const Display& display) {
  std::string text = fmt::format("# {}\n", escape_markdown(report.title));
  for (const std::string& line : report.summary) text += fmt::format("\n{}\n", escape_markdown(line));
  for (const Section& section : report.sections) text += markdown_section(section, display);
  if (!report.notes.items.empty()) text += fmt::format("\n## {}\n\n", escape_markdown(report.notes.heading));
  for (const std::string& item : report.notes.items) text += fmt::format("- {}\n", escape_markdown(item));
  for (const std::string& line : report.small_print) text += fmt::format("\n{}\n", escape_markdown(line));
  return text;
}

}  // namespace gamelog
