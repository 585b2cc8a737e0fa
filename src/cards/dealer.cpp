#include "cards/dealer.hpp"

#include <bit>
#include <numeric>
#include <utility>

#include "cards/strip_odds.hpp"

namespace gamelog {
namespace {

__extension__ using Wide = unsigned __int128;

template <Style OfStyle>
const StripOdds* odds_built_once() {
  static const StripOdds odds(OfStyle);
  return &odds;
}

const StripOdds* odds_of(Style style) {
  if (style == Style::tombola) return odds_built_once<Style::tombola>();
  return style == Style::bingo ? odds_built_once<Style::bingo>() : odds_built_once<Style::uk>();
}

/// Multiplies a random fraction of 2^64 by `bound`: returns the whole part and keeps the rest for more
/// digits.
std::size_t next_digit(std::uint64_t& fraction, std::uint64_t bound) {
  const Wide product = Wide{fraction} * bound;
  fraction = static_cast<std::uint64_t>(product);
  return static_cast<std::size_t>(product >> 64U);
}

/// The random words of one strip. A strip needs 22; the other 10 replace words that would be biased.
class Dice {
 public:
  explicit Dice(const RandomStream::Block& words) : words_(words) {}

  double fraction() { return static_cast<double>(words_[used_++] >> 11U) * 0x1p-53; }

  /// A word whose digits are exactly uniform over `outcomes` (Lemire's test, failed by under 1 word in 2^38).
  std::uint64_t fair_word(std::uint64_t outcomes) {
    std::uint64_t word = words_[used_++];
    while (word * outcomes < outcomes && word * outcomes < -outcomes % outcomes && spare_ < words_.size()) {
      word = words_[spare_++];
    }
    return word;
  }

  std::size_t below(std::uint64_t bound) {
    std::uint64_t word = fair_word(bound);
    return next_digit(word, bound);
  }

 private:
  RandomStream::Block words_;
  std::size_t used_ = 0;
  std::size_t spare_ = 22;
};

using StripLayout = std::array<Layout, cards_a_strip>;

StripLayout choose_layouts(const StripOdds& odds, Dice& dice) {
  StripLayout layouts{};
  ByColumn real_column{};
  std::iota(real_column.begin(), real_column.end(), 0);
  std::uint16_t stage = odds.first_stage();
  for (Layout& layout : layouts) {
    const StripOdds::Step step = odds.step(stage, dice.fraction());
    const Shape& shape = *step.shape;
    const Layout& chosen = (*shape.layouts)[dice.below(shape.layouts->size())];
    const ByColumn before = real_column;
    for (int at = 0; at < card_columns; ++at) {
      layout[before[shape.layout_columns[at]]] = chosen[at];
      real_column[at] = before[step.next_columns[at]];
    }
    stage = step.next_stage;
  }
  return layouts;
}

constexpr auto factorial = [] {
  std::array<std::uint64_t, 12> table{1};
  for (std::size_t count = 1; count < table.size(); ++count) table[count] = table[count - 1] * count;
  return table;
}();

/// Shuffles which card gets each number of the column, then writes them in ascending order downwards.
void fill_column(Strip& strip, StripLayout& layouts, int column, bool first_card_takes_highest, Dice& dice) {
  constexpr std::array<std::uint8_t, 8> rows_filled{0, 1, 1, 2, 1, 2, 2, 3};
  std::array<std::uint8_t, 16> owners{};
  std::size_t size = 0;
  for (int card = cards_a_strip - 1; card >= 0; --card) {
    // Always writing three entries saves a branch; the next card overwrites those that were too many.
    owners[size] = owners[size + 1] = owners[size + 2] = static_cast<std::uint8_t>(card);
    size += rows_filled[layouts[card][column]];
  }

  const std::size_t shuffled = first_card_takes_highest ? size - 1 : size;
  std::uint64_t word = dice.fair_word(factorial[shuffled]);
  for (std::size_t left = shuffled; left > 1; --left)
    std::swap(owners[left - 1], owners[next_digit(word, left)]);

  auto number = static_cast<std::uint8_t>(column == 0 ? 1 : column * 10);
  for (std::size_t at = 0; at < size; ++at) {
    std::uint8_t& free_rows = layouts[owners[at]][column];
    strip[owners[at]].cells[std::countr_zero(free_rows)][column] = number++;
    free_rows &= static_cast<std::uint8_t>(free_rows - 1);
  }
}

}  // namespace

Dealer::Dealer(Style style, std::string_view secret)
    : style_(style), odds_(odds_of(style)), stream_(secret, "cards") {}

Strip Dealer::strip(std::uint64_t first_card) const {
  const bool tombola = style_ == Style::tombola;
  Dice dice(stream_.block(first_card));
  StripLayout layouts = choose_layouts(*odds_, dice);
  Strip strip{};
  for (int column = 0; column < card_columns; ++column) {
    fill_column(strip, layouts, column, tombola && column == card_columns - 1, dice);
  }
  if (tombola) std::swap(strip.front(), strip[dice.below(cards_a_strip)]);
  return strip;
}

Grid Dealer::card(std::uint64_t index, std::uint64_t first_card) {
  const std::uint64_t place = index % cards_a_strip;
  const std::uint64_t strip_start = first_card + index - place;
  if (std::exchange(last_first_card_, strip_start) != strip_start) last_strip_ = strip(strip_start);
  return last_strip_[place];
}

NumberedCard Dealer::numbered_card(std::int64_t index, std::int64_t first_card) {
  const std::int64_t strips_before = (first_card - 1 + cards_a_strip - 1) / cards_a_strip;
  return {first_card + index, strips_before + (index / cards_a_strip) + 1, card(index, first_card)};
}

}  // namespace gamelog
