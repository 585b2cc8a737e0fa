#include "present/cards/card_text.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gamelog {
namespace {

constexpr int cell_width = 4;

std::string cell_text(int number, const Marks& marks, const Display& display) {
  if (number == 0) return "  · ";
  if (!marks.numbers[number]) return fmt::format(" {:>2} ", number);
  return display.styled(number == marks.newest ? "1;7;33" : "1;7", fmt::format("[{:>2}]", number));
}

std::string rule(int columns) {
  std::string line;
  for (int at = 0; at < columns * cell_width; ++at) line += "─";
  return line;
}

int width_of(const CaptionedGrid& card) {
  return std::max((card.grid.columns * cell_width) + 2, display_width(card.caption));
}

std::vector<std::string> lines_of(const CaptionedGrid& card, const Marks& marks, const Display& display) {
  const std::string margin(width_of(card) - (card.grid.columns * cell_width), ' ');
  std::vector<std::string> lines{
      card.caption + std::string(width_of(card) + 2 - display_width(card.caption), ' '),
      "┌" + rule(card.grid.columns) + "┐" + margin};
  for (int row = 0; row < card_rows; ++row) {
    std::string& line = lines.emplace_back("│");
    for (const int number : card.grid.row(row)) line += cell_text(number, marks, display);
    line += "│" + margin;
  }
  lines.push_back("└" + rule(card.grid.columns) + "┘" + margin);
  return lines;
}

std::string csv_line(const NumberedCard& card) {
  std::string line = fmt::format("{},{}", card.number, card.strip);
  for (const auto& row : card.grid.cells) {
    for (const int number : row) (line += ',') += std::to_string(number);
  }
  return line + '\n';
}

}  // namespace

std::string grids_text(const std::vector<CaptionedGrid>& cards, const Marks& marks, const Display& display) {
  std::string text;
  for (auto card = cards.begin(); card != cards.end();) {
    std::vector<std::string> band(card_rows + 3);
    const Grid& first = card->grid;
    // The cartellone keeps its own arrangement, two cards wide.
    const auto end = first.columns == card_columns || cards.end() - card < 2 ? cards.end() : card + 2;
    for (int used = 0; card != end && card->grid.columns == first.columns; ++card) {
      if (used > 0 && used + width_of(*card) > display.width) break;
      std::ranges::transform(band, lines_of(*card, marks, display), band.begin(), std::plus());
      used += width_of(*card) + 2;
    }
    for (const std::string& line : band) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string board_text(const Marks& marks, const Display& display) {
  std::string text;
  for (int number = 1; number <= highest_number; ++number) {
    const std::string cell = cell_text(number, marks, display);
    text += (marks.numbers[number] ? cell : display.dim(cell)) + (number % 10 == 0 ? '\n' : ' ');
  }
  return replace_all(text, " \n", "\n");
}

std::string card_list_opening(CardFormat format) {
  if (format == CardFormat::json) return "[";
  if (format != CardFormat::csv) return "";
  std::string header = "card,strip";
  for (int cell = 0; cell < cells_a_card; ++cell)
    header += fmt::format(",r{}c{}", (cell / card_columns) + 1, (cell % card_columns) + 1);
  return header + '\n';
}

std::string card_list_entry(CardFormat format, const NumberedCard& card, bool is_first,
                            const Display& display) {
  if (format == CardFormat::matrix) return grid_text(card.grid, ", ") + '\n';
  if (format == CardFormat::csv) return csv_line(card);
  if (format == CardFormat::json) {
    return fmt::format(R"({}{{"card":"{}","strip":{},"grid":{}}})", is_first ? "" : ",\n", card.number,
                       card.strip, grid_text(card.grid));
  }
  const std::string caption =
      fmt::format("{} · {}", display.say("Card {}", card.number), display.say("strip {}", card.strip));
  return grids_text({{caption, card.grid}}, {}, display);
}

std::string card_list_closing(CardFormat format) { return format == CardFormat::json ? "]\n" : ""; }

}  // namespace gamelog
