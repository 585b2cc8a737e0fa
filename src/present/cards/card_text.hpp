#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

#include "cards/card.hpp"
#include "language/display.hpp"

namespace gamelog {

/// Which numbers are marked, and which of them is the newest (0 for none).
struct Marks {
  std::bitset<highest_number + 1> numbers{};
  int newest = 0;
};

struct CaptionedGrid {
  std::string caption;
  Grid grid;
};

/// Framed cards, as many side by side as fit. A marked number is in brackets, so it shows without colour.
std::string grids_text(const std::vector<CaptionedGrid>& cards, const Marks& marks, const Display& display);

/// The numbers 1 to 90 in rows of ten.
std::string board_text(const Marks& marks, const Display& display);

enum class CardFormat : std::uint8_t { text, matrix, json, csv, pdf };
inline constexpr std::array<std::string_view, 5> card_format_names{"text", "matrix", "json", "csv", "pdf"};

/// A list of cards is its opening, then each card, then its closing. PDF is not written here.
std::string card_list_opening(CardFormat format);
std::string card_list_entry(CardFormat format, const NumberedCard& card, bool is_first,
                            const Display& display);
std::string card_list_closing(CardFormat format);

}  // namespace gamelog
