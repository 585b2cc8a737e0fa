#pragma once

#include <set>
#include <string>
#include <vector>

#include "documents/pdf/canvas.hpp"

namespace gamelog::print {

struct RuledTable {
  /// Each column's part of the page's width.
  std::vector<double> widths;
  /// A short row ends in empty cells.
  std::vector<std::vector<std::string>> rows;
  int heading_rows;
  bool is_to_fill_in;
};

struct Sheet {
  std::string heading;
  std::string subheading;
  std::vector<RuledTable> tables;
};

/// Draws sheets of ruled tables, each from the top of a page, as a PDF on standard output.
class SheetPrinter {
 public:
  SheetPrinter(Paper paper, const std::string& title);

  void add(const Sheet& sheet);

  /// Returns the characters that no font could draw. Throws if the PDF could not be written.
  std::set<std::string> finish();

 private:
  void start_page(const Sheet& sheet);
  void draw_table(const Sheet& sheet, const RuledTable& table);
  void draw_row(const RuledTable& table, int row);
  double room_left() const;

  Paper paper_;
  Canvas canvas_;
  /// 0 before the first page.
  double top_ = 0;
};

}  // namespace gamelog::print
