#include "games/tombola/rehearsal.hpp"

#include <numeric>

#include "cards/dealer.hpp"
#include "core/util.hpp"
#include "games/tombola/tombola_games.hpp"

namespace gamelog::tombola {
namespace {

/// Twins among the cards make ties, and so few cards leave some prizes without a winner.
State game_to_rehearse(const Ladder& ladder, RowRule row_rule, int cards) {
  Dealer dealer(Style::uk, "rehearsal");
  Events events{created({.style = Style::uk, .ties = Ties::share, .row_rule = row_rule}), PrizesSet{ladder}};
  for (int card = 0; card < cards; ++card)
    events.emplace_back(
        CardAssigned{std::to_string(card + 1), nobody, Origin::dealt, false, dealer.card(card % 7)});
  return Given(events).state();
}

}  // namespace

TEST_CASE("a rehearsal awards each prize at the same call, and to as many cards, as the rules", "[games]") {
  std::mt19937_64 random(1);
  std::array<int, highest_number> order{};
  std::iota(order.begin(), order.end(), 1);
  int passed_over = 0;
  for (int round = 0; round < 60; ++round) {
    Ladder ladder{.order = round % 2 == 0 ? PrizeOrder::any : PrizeOrder::ladder};
    for (auto count = 1 + (random() % 12); count > 0; --count)
      ladder.prizes.push_back({std::string(built_in_prizes()[random() % built_in_prizes().size()].name)});
    const State game = game_to_rehearse(ladder, static_cast<RowRule>(round % 3), 1 + (round % 10));
    Rehearsal rehearsal(game, cards_to_rehearse(game));
    for (int replay = 0; replay < 2; ++replay) {
      std::ranges::shuffle(order, random);
      State played = game;
      for (const int number : order) {
        if (!played.is_over())
          played = Rules::decide(played, Draw{number}, testing::fresh.secret).or_throw().state;
      }
      for (int step = 1; const auto& [call, cards_tied] : rehearsal.play(order, random)) {
        const auto wins = played.wins_of(step++);
        CAPTURE(round, step);
        REQUIRE(cards_tied == count_of(wins));
        REQUIRE(call == (wins.empty() ? 0 : wins.front().call));
        passed_over += wins.empty() ? 1 : 0;
      }
    }
  }
  CHECK(passed_over > 0);
}

TEST_CASE("a rehearsal of one card agrees with the arithmetic", "[games]") {
  State game = game_to_rehearse({{{full_house}}}, RowRule::none, 1);
  game.jackpot.now = {100, 85, 0};
  const Outlook outlook = rehearse(game, 20'000, "1").or_throw();
  // A card is full by call n with the chance C(n, 15) / C(90, 15). That is 4.98% at 75, 6.2% at 76, 39.3% at
  // 85, 47.6% at 86, 57.5% at 87 and 83.3% at 89.
  CHECK(contains(std::array{75, 76}, outlook.prizes.at(0).early_call));
  CHECK(outlook.prizes.at(0).median_call == 87);
  CHECK(outlook.prizes.at(0).late_call == 90);
  CHECK(outlook.prizes.at(0).tie_chance == 0);
  CHECK(std::abs(outlook.jackpot_chance.value_or(0) - 0.393) < 0.01);
}

TEST_CASE("the loser of a rehearsed lot stays in for the next prize", "[games]") {
  State game = playing({{tombola}, {tombolino}}, {.ties = Ties::lot}).state();
  game.cards.at("2").grid = red;
  const Outlook outlook = rehearse(game, 50, "1").or_throw();
  CHECK(outlook.prizes.at(0).tie_chance == 1);
  CHECK(outlook.prizes.at(1).tie_chance == 0);
  CHECK(outlook.prizes.at(1).median_call == outlook.prizes.at(0).median_call);
}

}  // namespace gamelog::tombola
