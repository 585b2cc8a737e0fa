#include <cmath>
#include <map>

#include "cards/check.hpp"
#include "cards/dealer.hpp"
#include "cards/strip_odds.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "support/catch.hpp"

namespace gamelog {
namespace {

constexpr std::array styles{Style::tombola, Style::bingo, Style::uk};

const RawGrid good{
    {1, 0, 20, 0, 40, 50, 0, 0, 80}, {2, 10, 0, 30, 0, 51, 0, 70, 0}, {0, 11, 21, 0, 41, 0, 60, 71, 0}};

struct Change {
  int row;
  int column;
  int number;
};

std::string faults_after(const std::vector<Change>& changes, Style style) {
  RawGrid rows = good;
  for (const auto& [row, column, number] : changes) rows[row][column] = number;
  std::vector<std::string_view> names;
  for (const Fault fault : faults_of(rows, style)) names.push_back(name_of(fault));
  return join(names, " ");
}

int full_columns(const Grid& grid) {
  int full = 0;
  for (int column = 0; column < card_columns; ++column) {
    full += grid.cells[0][column] != 0 && grid.cells[1][column] != 0 && grid.cells[2][column] != 0 ? 1 : 0;
  }
  return full;
}

/// Within 4.5 standard deviations of a binomial count. The seeds are fixed, so this never fails by chance.
bool is_likely(int count, int trials, double odds) {
  return std::abs(count - (trials * odds)) <= 4.5 * std::sqrt(trials * odds * (1 - odds));
}

}  // namespace

TEST_CASE("the checker names each fault", "[cards]") {
  for (const Style style : styles) CHECK(faults_after({}, style).empty());
  CHECK(faults_of({good[0], good[1]}, Style::uk) == std::vector{Fault::shape});
  CHECK(faults_after({{0, 8, 91}}, Style::uk) == "range");
  CHECK(faults_after({{1, 0, 1}}, Style::uk) == "duplicate");
  CHECK(faults_after({{0, 0, 0}}, Style::uk) == "row_count");
  CHECK(faults_after({{1, 3, 45}}, Style::uk) == "column_range");
  CHECK(faults_after({{1, 3, 0}, {1, 8, 85}}, Style::uk) == "empty_column");
  CHECK(faults_after({{0, 0, 3}}, Style::uk) == "column_order");
  CHECK(faults_after({{0, 0, 3}}, Style::tombola).empty());
  CHECK(faults_after({{0, 8, 90}}, Style::tombola) == "corner_90");
  CHECK(faults_after({{0, 8, 90}}, Style::uk).empty());
  CHECK(faults_after({{2, 4, 0}, {2, 0, 3}}, Style::bingo) ==
        "full_column single_columns run_filled run_blank");
  CHECK(is_playable({Fault::empty_column}));
  CHECK_FALSE(is_playable({Fault::row_count, Fault::empty_column}));
}

TEST_CASE("labels lose their zeros and sort as people count", "[cards]") {
  CHECK(clean_label(" 007 ") == "7");
  CHECK(clean_label("A-07") == "A-07");
  std::vector<std::string> labels{"C1", "D1", "A-10", "10", "a-9", "9"};
  std::ranges::sort(labels, CardOrder());
  CHECK(join(labels, " ") == "9 10 a-9 A-10 D1 C1");
  CHECK(json_text(grid_json(board_cards()[3].grid)) ==
        "[[36,37,38,39,40],[46,47,48,49,50],[56,57,58,59,60]]");
}

TEST_CASE("the dealer counts layouts and strips exactly", "[cards]") {
  const auto layouts = [](CardForm form) {
    std::size_t count = 0;
    for (const Shape& shape : shapes_of(form)) count += shape.layouts->size();
    return count;
  };
  CHECK(layouts(CardForm::free) == 735'210);
  CHECK(layouts(CardForm::bingo) == 8'490);
  CHECK(fmt::format("{:.6e}", StripOdds(Style::uk).strips()) == "4.677115e+77");
  CHECK(fmt::format("{:.6e}", StripOdds(Style::tombola).strips()) == "3.206748e+77");
  CHECK(fmt::format("{:.6e}", StripOdds(Style::bingo).strips()) == "7.513673e+67");
}

TEST_CASE("every dealt strip is valid, ascends, and holds each number once", "[cards]") {
  for (const Style style : styles) {
    Dealer dealer(style, "validity");
    std::vector<RawCard> cards;
    for (int index = 0; index < 3'000; ++index) {
      cards.push_back({"", raw_grid(dealer.card(index))});
      REQUIRE(faults_of(cards.back().rows, style).empty());
      REQUIRE(faults_of(cards.back().rows, Style::uk).empty());
    }
    CHECK(count_strips(cards) == 500);
    std::swap(cards[0], cards[6]);
    CHECK(count_strips(cards) == 498);
  }
}

TEST_CASE("full columns come with their exact odds, at every place of a strip", "[cards]") {
  constexpr int strips = 60'000;
  const std::map<Style, std::array<double, 4>> percent{{Style::uk, {38.833, 50.437, 10.527, 0.203}},
                                                       {Style::tombola, {38.433, 50.644, 10.714, 0.209}},
                                                       {Style::bingo, {100, 0, 0, 0}}};
  for (const auto& [style, expected] : percent) {
    const Dealer dealer(style, "frequencies");
    std::array<std::array<int, 4>, cards_a_strip> counts{};
    for (int number = 0; number < strips; ++number) {
      const Strip strip = dealer.strip(number);
      for (int place = 0; place < cards_a_strip; ++place) ++counts[place][full_columns(strip[place])];
    }
    for (int full = 0; full < 4; ++full) {
      int total = 0;
      for (const auto& at_place : counts) {
        CHECK(is_likely(at_place[full], strips, expected[full] / 100));
        total += at_place[full];
      }
      CHECK(is_likely(total, strips * cards_a_strip, expected[full] / 100));
    }
  }
}

TEST_CASE("each number is as likely on one card of a strip as on another", "[cards]") {
  constexpr int strips = 6'000;
  for (const Style style : styles) {
    Dealer dealer(style, "places");
    std::array<std::array<int, highest_number + 1>, cards_a_strip> counts{};
    for (int index = 0; index < strips * cards_a_strip; ++index) {
      for (const auto& row : dealer.card(index).cells) {
        for (const int number : row) ++counts[index % cards_a_strip][number];
      }
    }
    for (const auto& at_place : counts) {
      for (int number = 1; number <= highest_number; ++number)
        REQUIRE(is_likely(at_place[number], strips, 1.0 / 6));
    }
  }
}

// `verify` deals old games again, so these can never change.
TEST_CASE("what a seed deals is pinned", "[cards]") {
  const auto dealt = [](Style style, int cards) {
    Dealer dealer(style, secret_from_seed("gamelog"));
    std::string text;
    for (int index = 0; index < cards; ++index)
      text += replace_all(json_text(grid_json(dealer.card(index))), ",", ", ") + '\n';
    return text;
  };
  CHECK(dealt(Style::tombola, 1) ==
        "[[0, 0, 20, 31, 49, 0, 0, 72, 82], [1, 13, 22, 0, 0, 59, 62, 0, 0], [7, 14, 0, 38, 0, 0, 63, 76, "
        "0]]\n");
  CHECK(sha256_hex(dealt(Style::tombola, 6'000)) ==
        "2e03ae85e8047271b4a9730d1ec2683708d1fc3c06ef64eac3861d0132d56eee");
  CHECK(sha256_hex(dealt(Style::bingo, 6'000)) ==
        "d98931647ac3b3cb25071fb5dabd01a297ee81da0cc169b6a7f552b40bf41c20");
  CHECK(sha256_hex(dealt(Style::uk, 6'000)) ==
        "ed41d70a1f42b7d9da8ba282166b26fd995e498a42d6654771ed8c453e812601");
}

}  // namespace gamelog
