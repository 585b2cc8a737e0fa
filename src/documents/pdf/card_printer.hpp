#pragma once

#include <set>
#include <string>
#include <vector>

#include "documents/pdf/canvas.hpp"

namespace gamelog::print {

struct CardFace {
  std::string label;
  std::string note;
  std::vector<std::vector<int>> rows;
};

/// Draws cards, six to a page, as a PDF on standard output.
class CardPrinter {
 public:
  CardPrinter(Paper paper, std::string title);

  void add(const CardFace& card, bool starts_page);

  /// Returns the characters that no font could draw. Throws if the PDF could not be written.
  std::set<std::string> finish();

 private:
  void draw_heading(const CardFace& card, const Box& box, Colour ink);
  void draw_cells(const CardFace& card, const Box& box, Colour ink);

  Paper paper_;
  std::string title_;
  Canvas canvas_;
  int on_page_ = 0;
  int pages_ = 0;
};

}  // namespace gamelog::print
