#pragma once

#include <map>
#include <optional>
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
};

struct State : CommonState {
  Settings settings{};
  std::string commitment{};
  RematchTerms terms{};
  /// The latest move that took cards over from the game before.
  int carrying_move = 0;
  Currency currency{};
  Ladder ladder{};

  /// Every printed card, sold or not.
  std::map<std::string, Grid, CardOrder> stock{};
  std::map<std::string, CardInPlay, CardOrder> cards{};
  int cards_dealt = 0;
  int cards_kept = 0;
  std::optional<PlayerNumber> board_holder{};

  /// As they were made; some of their cards may have been returned since.
  std::vector<SaleRecorded> sales{};
  /// Each seller's name as first spelled, by its `key_of`.
  std::map<std::string, std::string> sellers{};
  Cents takings = 0;
  Cents takings_before_opening = 0;

  std::optional<DrawOpened> opening{};
  Drawn drawn{};
  std::vector<PrizeWon> wins{};
  /// How many of the ladder's prizes are won or passed over.
  int steps_done = 0;

  struct Cache {
    /// It takes 90 hashes, and an audit needs it for each number.
    std::vector<int> draw_order{};
  };
  Cache cache{};

  /// The prize that is played for, or null.
  const Prize* open_prize() const;
  int open_step() const { return steps_done + 1; }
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
