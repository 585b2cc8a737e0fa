#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

namespace gamelog::tombola {

/// Whether a row that has won the prize of one step may not win that of the other.
bool bars_row(const State& state, int step_won, int step);

/// The rules for which cards may take one prize of the ladder, given what was won before it. It borrows the
/// state, and holds only until the next win.
class Contest {
 public:
  Contest(const State& state, int step);

  int step() const { return step_; }
  const Prize& prize() const { return prize_; }
  const Pattern& pattern() const { return pattern_; }

  /// True if cards compete, and none of them can ever win this prize.
  bool nobody_is_left() const;
  /// The cards that may win this prize and lack exactly so many numbers, in card order.
  std::vector<std::string> cards_lacking(int numbers) const;

  /// The card's rows that may not win this prize, by the row rule.
  RowSet rows_out(std::string_view label) const;
  /// A sentence for each of those rows.
  std::vector<Message> why_rows_are_out(std::string_view label) const;
  Progress progress_of(std::string_view label, const Grid& grid) const;

  /// Why the card may not take it now; nothing if it may.
  MaybeRefusal check_claim(const std::string& label, const CardInPlay& card) const;
  MaybeRefusal check_claim(const ShopCard& card) const;

 private:
  Message what_it_lacks(const std::string& label, const Progress& progress) const;

  const State& state_;
  int step_;
  const Prize& prize_;
  const Pattern& pattern_;
  /// No card wins the same pattern twice. That is also all that sets the tombolino apart from the tombola.
  std::set<std::string_view> earlier_winners_;
  std::vector<const PrizeWon*> earlier_shop_wins_;
  /// By card, the wins whose rows may not win this prize.
  std::multimap<std::string_view, const PrizeWon*> wins_that_bar_rows_;
};

/// Shop-bought cards are told apart only by their holders and numbers.
bool is_same_card(const ShopCard& first, const ShopCard& second);

/// The cards that lack one number for an open prize, in card order.
std::vector<std::string> cards_one_away(const State& state);

}  // namespace gamelog::tombola
