#include "documents/pdf/card_printer.hpp"

#include <array>

#include "cards/card.hpp"
#include "core/util.hpp"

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

/// Each strip has its colour, as shop cards do. All are dark, so that they print well in black and white too.
constexpr std::array<Colour, 5> inks{
    {{0.66, 0.11, 0.12}, {0.07, 0.38, 0.25}, {0.09, 0.27, 0.58}, {0.60, 0.31, 0.0}, {0.42, 0.16, 0.52}}};

}  // namespace

CardPrinter::CardPrinter(Paper paper, std::string title)
    : paper_(paper), title_(std::move(title)), canvas_(paper.width, paper.height, title_) {}

void CardPrinter::add(const CardFace& card, bool starts_page) {
  if (on_page_ == cards_a_strip || (starts_page && on_page_ > 0)) {
    canvas_.next_page();
    on_page_ = 0;
    ++pages_;
  }
  const double slot = (paper_.height - (2 * page_margin)) / cards_a_strip;
  const double top = page_margin + (slot * on_page_);
  if (on_page_++ == 0) canvas_.dashed_line(page_margin, paper_.width - page_margin, top, grey);
  canvas_.dashed_line(page_margin, paper_.width - page_margin, top + slot, grey);

  const Colour ink = inks.at(pages_ % inks.size());
  const Box whole{side_margin, top + bleed, paper_.width - (2 * side_margin), slot - (2 * bleed)};
  canvas_.outline(whole, ink, 1.6, 6);
  const double inner_width = whole.width - (2 * frame);
  draw_heading(card, {whole.left + frame + 3, whole.top + 1, inner_width - 6, heading_height - 1}, ink);
  draw_cells(
      card,
      {whole.left + frame, whole.top + heading_height, inner_width, whole.height - heading_height - frame},
      ink);
}

void CardPrinter::draw_heading(const CardFace& card, const Box& box, Colour ink) {
  constexpr double gap = 14;
  const double label = canvas_.text(card.label, {box.left, box.top, box.width * 0.3, box.height}, 12.5, true,
                                    Align::left, ink);
  const double room = (box.width - label - gap) * (title_.empty() ? 1 : 0.5);
  const double note = canvas_.text(card.note, {box.left + box.width - room, box.top, room, box.height}, 10,
                                   false, Align::right, black);
  // The title is centred on the card where that leaves it enough room, and else between its neighbours.
  const double side = std::max(label, note) + gap;
  const Box centred{box.left + side, box.top, box.width - (2 * side), box.height};
  const Box between{box.left + label + gap, box.top, box.width - label - note - (2 * gap), box.height};
  canvas_.text(title_, side < box.width * 0.28 ? centred : between, 10.5, true, Align::centre, black);
}

void CardPrinter::draw_cells(const CardFace& card, const Box& box, Colour ink) {
  const double height = box.height / count_of(card.rows);
  double top = box.top;
  for (const std::vector<int>& row : card.rows) {
    const double width = box.width / count_of(row);
    for (int column = 0; column < count_of(row); ++column) {
      const Box cell{box.left + (width * column), top, width, height};
      if (row[column] == 0) canvas_.fill(cell, ink.paled(0.88));
      canvas_.number(row[column], cell, number_size, row[column] == 0 ? ink.paled(0.6) : black);
    }
    // Drawn after the whole row, so that no tint covers half a line.
    for (int column = 0; column < count_of(row); ++column)
      canvas_.outline({box.left + (width * column), top, width, height}, ink, 0.7);
    top += height;
  }
}

std::set<std::string> CardPrinter::finish() {
  canvas_.finish();
  return canvas_.missing_characters();
}

}  // namespace gamelog::print
