#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <string_view>
#include <vector>

#include "games/tombola/state.hpp"

// What to expect of a game, from playing its cards on random orders. Every card is taken to call at once.
namespace gamelog::tombola {

/// The cards that compete, or the whole stock before any sale.
std::vector<Grid> cards_to_rehearse(const State& state);

/// Plays a game's prizes from its first call, as `settle_prizes` would. It follows only the cards that have
/// each number, and writes no events, which makes it quick enough for thousands of games.
class Rehearsal {
 public:
  struct Award {
    /// 0 for a prize that nobody won.
    int call = 0;
    int cards_tied = 0;
  };

  Rehearsal(const State& state, std::span<const Grid> cards);

  /// By step, from 0.
  const std::vector<Award>& play(std::span<const int> order, std::mt19937_64& lots);

 private:
  /// Patterns share these if there are more, which only makes more cards worth a look.
  static constexpr int groups = 8;

  struct Mark {
    std::uint16_t card;
    std::uint16_t place;
  };

  struct Step {
    const Pattern* pattern = nullptr;
    int before = 0;
    unsigned group = 0;
    bool goes_by_lot = false;
    /// By index: the other prizes that a winning card, or only its row, may not win afterwards.
    std::vector<std::size_t> bars_card{};
    std::vector<std::size_t> bars_row{};
    bool is_settled = false;
    /// By card.
    std::vector<std::uint8_t> rows_out{};
    std::vector<std::uint16_t> cards_with_rows_out{};
    std::size_t cards_out = 0;

    void bar(std::uint16_t card, RowSet rows);
  };

  void start();
  /// True if a card may have met a prize by it.
  bool mark(int number);
  bool settle_one(int call, std::mt19937_64& lots);
  void award(Step& step, std::vector<std::uint16_t> tied, std::mt19937_64& lots);

  std::array<std::vector<Mark>, highest_number + 1> marks_by_number_;
  /// For each set of marked places, a bit for each group with a pattern that it meets.
  std::vector<std::uint8_t> groups_met_;
  std::vector<Step> steps_;

  std::vector<std::uint16_t> marked_;
  std::array<std::vector<std::uint16_t>, groups> cards_meeting_;
  unsigned groups_to_win_ = 0;
  std::vector<Award> awards_;
};

struct PrizeOutlook {
  /// The 5th, 50th and 95th percentiles, of the games in which it was won.
  std::optional<int> early_call{};
  std::optional<int> median_call{};
  std::optional<int> late_call{};
  double tie_chance = 0;
};

struct Outlook {
  int games = 0;
  int cards = 0;
  std::vector<PrizeOutlook> prizes{};
  std::optional<double> jackpot_chance{};
};

/// The orders follow from `seed` alone, and have nothing to do with any game's draw.
Result<Outlook> rehearse(const State& state, int games, std::string_view seed);

}  // namespace gamelog::tombola
