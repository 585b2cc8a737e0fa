#include <utility>

#include "core/util.hpp"
#include "documents/pdf/printers.hpp"

namespace gamelog::print {
namespace {

constexpr double margin = 36;
constexpr double first_table_top = margin + 48;
constexpr double gap = 12;
constexpr double padding = 3;

constexpr Colour ink{0.07, 0.38, 0.25};

double height_of(const PrintedTable& table, int row) {
  return table.is_to_fill_in && row >= table.heading_rows ? 26 : 16;
}

/// Returns its height.
double draw_row(Canvas& canvas, const PrintedTable& table, int row, double top) {
  const std::vector<std::string>& cells = table.rows.at(row);
  Box box{margin, top, 0, height_of(table, row)};
  for (std::size_t column = 0; column < table.widths.size(); ++column) {
    box.left += std::exchange(box.width, table.widths[column] * (canvas.paper().width - (2 * margin)));
    if (row < table.heading_rows) canvas.fill(box, ink.paled(0.88));
    canvas.outline(box, ink, 0.6);
    if (column >= cells.size()) continue;
    const bool is_narrow = table.widths[column] < 0.15;
    canvas.text(cells[column], {box.left + padding, box.top, box.width - (2 * padding), box.height}, 9.5,
                row == 0, is_narrow ? Align::centre : Align::left, black);
  }
  return box.height;
}

void draw_headings(Canvas& canvas, const PrintedSheet& sheet) {
  const double width = canvas.paper().width - (2 * margin);
  canvas.text(sheet.heading, {margin, margin, width, 22}, 16, true, Align::left, ink);
  canvas.text(sheet.subheading, {margin, margin + 23, width, 16}, 10, false, Align::left, black);
}

}  // namespace

void print_sheet(Canvas& canvas, const PrintedSheet& sheet) {
  draw_headings(canvas, sheet);
  double top = first_table_top;
  const auto room_left = [&] { return canvas.paper().height - margin - top; };
  const auto turn_page = [&] {
    canvas.next_page();
    draw_headings(canvas, sheet);
    top = first_table_top;
  };
  for (const PrintedTable& table : sheet.tables) {
    double height = 0;
    for (int row = 0; row < count_of(table.rows); ++row) height += height_of(table, row);
    if (height > room_left() && top > first_table_top) turn_page();
    for (int row = 0; row < count_of(table.rows); ++row) {
      if (height_of(table, row) > room_left()) {
        turn_page();
        for (int heading = 0; heading < table.heading_rows; ++heading)
          top += draw_row(canvas, table, heading, top);
      }
      top += draw_row(canvas, table, row, top);
    }
    top += gap;
  }
}

}  // namespace gamelog::print
