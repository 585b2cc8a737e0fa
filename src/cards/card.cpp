#include "cards/card.hpp"

#include <algorithm>
#include <compare>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

int lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : static_cast<unsigned char>(letter);
}

int group_of(std::string_view label) {
  if (is_digits(label)) return 0;
  return is_board_label(label) ? 2 : 1;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  text.remove_prefix(digits.size());
  return digits;
}

std::strong_ordering compare_naturally(std::string_view first, std::string_view second) {
  while (!first.empty() && !second.empty()) {
    if (is_digit(first.front()) && is_digit(second.front())) {
      const std::string_view left = take_digits(first);
      const std::string_view right = take_digits(second);
      if (left.size() != right.size()) return left.size() <=> right.size();
      if (left != right) return left <=> right;
    } else {
      if (lower(first.front()) != lower(second.front()))
        return lower(first.front()) <=> lower(second.front());
      first.remove_prefix(1);
      second.remove_prefix(1);
    }
  }
  return first.size() <=> second.size();
}

}  // namespace

std::vector<int> Grid::numbers_in_row(int index) const {
  std::vector<int> numbers;
  std::ranges::copy_if(row(index), std::back_inserter(numbers), [](int cell) { return cell != 0; });
  return numbers;
}

bool Grid::has(int number) const {
  return std::ranges::any_of(cells, [number](const auto& line) { return contains(line, number); });
}

Json grid_json(const Grid& grid) {
  return json_list(grid.cells, [&](const auto& row) { return Json(std::span(row).first(grid.columns)); });
}

// fmt::join would take twice as long, and make every command load the shared fmt and C++ libraries.
std::string grid_text(const Grid& grid, std::string_view comma) {
  std::string text = "[[";
  for (int row = 0; row < card_rows; ++row) {
    if (row > 0) text.append("]").append(comma).append("[");
    std::string_view before;
    for (const int cell : grid.row(row))
      text.append(std::exchange(before, comma)).append(std::to_string(cell));
  }
  return text + "]]";
}

std::vector<Card> board_cards() {
  std::vector<Card> cards;
  for (int index = 0; index < cards_a_strip; ++index) {
    Grid grid{.columns = numbers_a_row};
    const int first = 1 + (index / 2 * 30) + (index % 2 * 5);
    for (int row = 0; row < card_rows; ++row) {
      for (int column = 0; column < numbers_a_row; ++column) {
        grid.cells[row][column] = static_cast<std::uint8_t>(first + (row * 10) + column);
      }
    }
    cards.push_back({fmt::format("C{}", index + 1), grid});
  }
  return cards;
}

bool is_board_label(std::string_view label) {
  return label.size() == 2 && lower(label[0]) == 'c' && label[1] >= '1' && label[1] <= '6';
}

std::string clean_label(std::string_view text) {
  std::string label = clean_name(text, phrase("a card's label"));
  if (is_digits(label)) label.erase(0, std::min(label.find_first_not_of('0'), label.size() - 1));
  return label;
}

bool CardOrder::operator()(std::string_view first, std::string_view second) const {
  if (is_digits(first) && is_digits(second))
    return std::pair(first.size(), first) < std::pair(second.size(), second);
  const auto by_group = group_of(first) <=> group_of(second);
  return std::is_lt(std::is_neq(by_group) ? by_group : compare_naturally(first, second));
}

}  // namespace gamelog
