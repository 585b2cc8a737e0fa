#pragma once

#include <array>
#include <bitset>
#include <map>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include "games/common/rules.hpp"
#include "games/tombola/events.hpp"

namespace gamelog::tombola {

/// A game keeps the version that it began with; `has_rules` guards each difference.
///
/// 2: a person's board may play against shop-bought cards alone.
/// 3: a sale costs the cheapest mix of bundles, a board without a holder wins no stakes, and more.
inline constexpr int newest_rules_version = 3;

struct CardInPlay {
  Grid grid;
  std::optional<PlayerNumber> holder;
  Origin origin;
  /// The first call at which it may win.
  int from_call;
  /// The move that brought it in.
  int move;
  /// It came over from the game before.
  bool is_carried = false;
  /// Its place among the game's sales, if it is in one.
  std::optional<std::size_t> sale{};
  /// What this game charged for it.
  std::optional<Cents> paid{};
  Cents paid_earlier = 0;
  bool is_disqualified = false;
};

using Cards = std::map<std::string, CardInPlay, CardOrder>;

/// A prize that is won or passed over.
struct Settled {
  int step;
  int call;
};

struct State : CommonState {
  Settings settings{};
  std::string commitment{};
  RematchTerms terms{};
  /// The latest move that took cards over from the game before.
  int carrying_move = 0;
  Currency currency{};
  Ladder ladder{};
  /// The first call at which the prizes, as they are listed now, could be won.
  int prizes_from_call = 1;
  Jackpot jackpot{};

  /// Every printed card, sold or not.
  std::map<std::string, Grid, CardOrder> stock{};
  Cards cards{};
  /// Sold by count. They have no grid, and concern only the till.
  Cards unknown_cards{};
  int unknown_cards_ever = 0;
  int cards_dealt = 0;
  int cards_kept = 0;
  std::optional<PlayerNumber> board_holder{};

  /// As they were made; some of their cards may have been returned since.
  std::vector<SaleRecorded> sales{};
  /// Each seller's name as first spelled, by its `key_of`.
  std::map<std::string, std::string> sellers{};
  Cents takings = 0;
  Cents takings_before_opening = 0;
  /// What earlier games charged for the cards that this one has kept.
  Cents paid_earlier = 0;

  std::optional<DrawOpened> opening{};
  Drawn drawn{};
  /// By call.
  std::bitset<highest_number + 1> was_typed{};
  /// These four are in the order in which they happened.
  std::vector<NumberCorrected> corrections{};
  std::vector<PrizeWon> wins{};
  std::vector<Settled> settled{};
  std::vector<CardDisqualified> disqualified{};

  struct Cache {
    /// It takes 90 hashes, and an audit needs it for each number.
    std::vector<int> draw_order{};
  };
  Cache cache{};

  bool is_settled(int step) const;
  bool is_open(int step) const;
  /// The prizes that are played for.
  std::vector<int> open_steps() const;
  std::span<const PrizeWon> wins_of(int step) const;
  bool has_won_jackpot() const;
  /// Its figures wait for the end of an earlier game.
  bool has_provisional_jackpot() const { return jackpot.goes_on && identity.ahead && !opening; }
  /// What a pot in percent is a share of.
  Cents pot_base() const { return takings_before_opening + (terms.is_next_page() ? paid_earlier : 0); }
  /// Those in play, and then those sold by count.
  auto all_cards() const {
    return std::array{std::views::all(cards), std::views::all(unknown_cards)} | std::views::join;
  }
  /// Among all of those; null if it is not.
  const CardInPlay* find_card(std::string_view label) const;
  /// The form in which this game compares names.
  std::string key_of(std::string_view name) const;
  std::optional<PlayerNumber> player_called(std::string_view name) const {
    return has_rules(3) ? players.find_alike(name) : players.find(name);
  }
  Money money(Cents cents) const { return {cents, currency}; }
};

void evolve(State& state, const Event& event);

using Draft = gamelog::Draft<State, Event, evolve>;

}  // namespace gamelog::tombola
