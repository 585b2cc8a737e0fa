#include "documents/pdf/sheet_printer.hpp"

#include <utility>
#include "core/util.hpp"

namespace gamelog::print {
namespace {

constexpr double margin = 36;
constexpr double first_table_top = margin + 48;
constexpr double gap = 12;
constexpr double padding = 3;

constexpr Colour ink{0.07, 0.38, 0.25};

double height_of(const RuledTable& table, int row) {
  return table.is_to_fill_in && row >= table.heading_rows ? 26 : 16;
}

}  // namespace

SheetPrinter::SheetPrinter(Paper paper, const std::string& title)
    : paper_(paper), canvas_(paper.width, paper.height, title) {}

void SheetPrinter::add(const Sheet& sheet) {
  start_page(sheet);
  for (const RuledTable& table : sheet.tables) draw_table(sheet, table);
}

void SheetPrinter::start_page(const Sheet& sheet) {
  if (top_ > 0) canvas_.next_page();
  const double width = paper_.width - (2 * margin);
  canvas_.text(sheet.heading, {margin, margin, width, 22}, 16, true, Align::left, ink);
  canvas_.text(sheet.subheading, {margin, margin + 23, width, 16}, 10, false, Align::left, black);
  top_ = first_table_top;
}

double SheetPrinter::room_left() const { return paper_.height - margin - top_; }

void SheetPrinter::draw_table(const Sheet& sheet, const RuledTable& table) {
  double height = 0;
  for (int row = 0; row < count_of(table.rows); ++row) height += height_of(table, row);
  if (height > room_left() && top_ > first_table_top) start_page(sheet);
  for (int row = 0; row < count_of(table.rows); ++row) {
    if (height_of(table, row) > room_left()) {
      start_page(sheet);
      for (int heading = 0; heading < table.heading_rows; ++heading) draw_row(table, heading);
    }
    draw_row(table, row);
  }
  top_ += gap;
}

void SheetPrinter::draw_row(const RuledTable& table, int row) {
  const std::vector<std::string>& cells = table.rows.at(row);
  Box box{margin, top_, 0, height_of(table, row)};
  for (std::size_t column = 0; column < table.widths.size(); ++column) {
    box.left += std::exchange(box.width, table.widths[column] * (paper_.width - (2 * margin)));
    if (row < table.heading_rows) canvas_.fill(box, ink.paled(0.88));
    canvas_.outline(box, ink, 0.6);
    if (column >= cells.size()) continue;
    const bool is_narrow = table.widths[column] < 0.15;
    canvas_.text(cells[column], {box.left + padding, box.top, box.width - (2 * padding), box.height}, 9.5,
                 row == 0, is_narrow ? Align::centre : Align::left, black);
  }
  top_ += box.height;
}

std::set<std::string> SheetPrinter::finish() {
  canvas_.finish();
  return canvas_.missing_characters();
}

}  // namespace gamelog::print
