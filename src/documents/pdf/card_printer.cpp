#include <array>

#include "core/util.hpp"
#include "documents/pdf/printers.hpp"

namespace gamelog::print {
namespace {

/// Wide enough for the edge that office printers cannot reach.
constexpr double page_margin = 20;
constexpr double side_margin = 62;
/// Between a card and its cut lines.
constexpr double bleed = 6;
constexpr double heading_height = 19;
constexpr double frame = 4;
constexpr double number_size = 24;

constexpr Colour grey{0.55, 0.55, 0.55};

/// Each strip has its colour, as shop cards do, or each page of a book. All are dark, so that they print well
/// in black and white too.
constexpr std::array<Colour, 12> inks{{{0.66, 0.11, 0.12},   // red
                                       {0.07, 0.38, 0.25},   // green
                                       {0.09, 0.27, 0.58},   // blue
                                       {0.80, 0.40, 0.0},    // orange
                                       {0.42, 0.16, 0.52},   // purple
                                       {0.25, 0.25, 0.25},   // grey
                                       {0.80, 0.16, 0.50},   // pink
                                       {0.0, 0.48, 0.54},    // turquoise
                                       {0.36, 0.22, 0.10},   // brown
                                       {0.38, 0.52, 0.0},    // lime
                                       {0.0, 0.45, 0.85},    // sky blue
                                       {0.62, 0.52, 0.0}}};  // gold

void draw_heading(Canvas& canvas, const std::string& title, const PrintedCard& card, const Box& box,
                  Colour ink) {
  constexpr double gap = 14;
  const double label = canvas.text(card.label, {box.left, box.top, box.width * 0.3, box.height}, 12.5, true,
                                   Align::left, card.page > 0 ? black : ink);
  const double room = (box.width - label - gap) * (title.empty() ? 1 : 0.5);
  const double note = canvas.text(card.note, {box.left + box.width - room, box.top, room, box.height},
                                  card.page > 0 ? 12.5 : 10, card.page > 0, Align::right, black);
  // The title is centred on the card where that leaves it enough room, and else between its neighbours.
  const double side = std::max(label, note) + gap;
  const Box centred{box.left + side, box.top, box.width - (2 * side), box.height};
  const Box between{box.left + label + gap, box.top, box.width - label - note - (2 * gap), box.height};
  canvas.text(title, side < box.width * 0.28 ? centred : between, 10.5, true, Align::centre, black);
}

void draw_cells(Canvas& canvas, const Grid& grid, const Box& box, Colour ink) {
  const double height = box.height / card_rows;
  double top = box.top;
  for (int index = 0; index < card_rows; ++index) {
    const auto row = grid.row(index);
    const double width = box.width / count_of(row);
    for (int column = 0; column < count_of(row); ++column) {
      const Box cell{box.left + (width * column), top, width, height};
      if (row[column] == 0) canvas.fill(cell, ink.paled(0.88));
      canvas.number(row[column], cell, number_size, row[column] == 0 ? ink.paled(0.6) : black);
    }
    // Drawn after the whole row, so that no tint covers half a line.
    for (int column = 0; column < count_of(row); ++column)
      canvas.outline({box.left + (width * column), top, width, height}, ink, 0.7);
    top += height;
  }
}

}  // namespace

void print_cards(Canvas& canvas, const std::string& title, int count,
                 const std::function<PrintedCard()>& next) {
  const Paper& paper = canvas.paper();
  const double slot = (paper.height - (2 * page_margin)) / cards_a_strip;
  for (int on_page = 0, pages = 0; count > 0; --count, ++on_page) {
    const PrintedCard card = next();
    if (on_page == cards_a_strip || (card.starts_page && on_page > 0)) {
      canvas.next_page();
      on_page = 0;
      ++pages;
    }
    const double top = page_margin + (slot * on_page);
    if (on_page == 0) canvas.dashed_line(page_margin, paper.width - page_margin, top, grey);
    canvas.dashed_line(page_margin, paper.width - page_margin, top + slot, grey);

    const Colour ink = inks.at((card.page > 0 ? card.page - 1 : pages) % inks.size());
    const Box whole{side_margin, top + bleed, paper.width - (2 * side_margin), slot - (2 * bleed)};
    // A book's colour must tell from the caller's table.
    if (card.page > 0)
      canvas.fill({whole.left + frame, whole.top + 2, whole.width - (2 * frame), heading_height - 2},
                  ink.paled(0.6));
    canvas.outline(whole, ink, 1.6, 6);
    const double inner_width = whole.width - (2 * frame);
    draw_heading(canvas, title, card,
                 {whole.left + frame + 3, whole.top + 1, inner_width - 6, heading_height - 1}, ink);
    draw_cells(
        canvas, card.grid,
        {whole.left + frame, whole.top + heading_height, inner_width, whole.height - heading_height - frame},
        ink);
  }
}

}  // namespace gamelog::print
