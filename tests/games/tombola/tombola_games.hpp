#pragma once

#include "games/given.hpp"
#include "games/tombola/fairness.hpp"

// The cards, events and games that the tests of tombola's rules start from.
namespace gamelog::tombola {

using testing::creating;
using testing::Refused;
using Given = testing::Given<Rules>;
using Events = Given::Events;

inline constexpr const char* ambo = "ambo";
inline constexpr const char* terna = "terna";
inline constexpr const char* quaterna = "quaterna";
inline constexpr const char* cinquina = "cinquina";
inline constexpr const char* line = "line";
inline constexpr const char* decina = "decina";
inline constexpr const char* two_lines = "two_lines";
inline constexpr const char* tombola = "tombola";
inline constexpr const char* bingo = "bingo";
inline constexpr const char* full_house = "full_house";
inline constexpr const char* tombolino = "tombolino";

inline constexpr Grid red{
    {{{1, 0, 20, 0, 40, 50, 0, 0, 80}, {2, 10, 0, 30, 0, 51, 0, 70, 0}, {0, 11, 21, 0, 41, 0, 60, 71, 0}}}};
/// It shares no number with the red one.
inline constexpr Grid blue{
    {{{5, 0, 24, 0, 44, 54, 0, 0, 84}, {6, 14, 0, 34, 0, 55, 0, 74, 0}, {0, 15, 25, 0, 45, 0, 64, 75, 0}}}};
inline constexpr PlayerNumber anna = 1;
inline constexpr PlayerNumber bruno = 2;
inline constexpr std::nullopt_t nobody = std::nullopt;

inline testing::Outcome gives(const Events& move) { return Given::gives_moves({move}); }

inline Events operator+(Events first, const Events& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline GameCreated created(const Settings& settings = {}) {
  const std::string rules(style_names.at(static_cast<std::size_t>(settings.style)));
  return {{.uuid = testing::fresh.uuid,
           .kind = settings.style == Style::tombola ? "tombola" : "bingo",
           .rules = rules},
          settings,
          commitment_to(testing::fresh.secret)};
}

inline PrizesSet prizes(const std::vector<Prize>& list, std::optional<Cents> pot = {}) {
  return {{list, pot}};
}

inline CardAssigned sold(const std::string& label, std::optional<PlayerNumber> holder, bool late = false) {
  return {label, holder, Origin::stock, late, label == "2" ? blue : red};
}

/// Anna and Bruno, and a stock in which card 2 is blue, and cards 1 and 3 are red.
inline Given stocked(const std::vector<Prize>& list = {{ambo}, {terna}}, const Settings& settings = {}) {
  return Given({created(settings), prizes(list), PlayerJoined{anna, "Anna"}, PlayerJoined{bruno, "Bruno"},
                CardStocked{"1", red}, CardStocked{"2", blue}, CardStocked{"3", red}});
}

/// The same, where Anna has card 1 and Bruno card 2, and the draw is open.
inline Given playing(const std::vector<Prize>& list = {{ambo}, {terna}}, const Settings& settings = {}) {
  return stocked(list, settings).then({sold("1", anna), sold("2", bruno)}).then({DrawOpened{}});
}

inline NumberDrawn ball(int number, int call) { return {number, call, true}; }

/// The game once these numbers are out too, with no prize awarded meanwhile.
inline Given after(Given game, const std::vector<int>& numbers) {
  for (const int number : numbers) game = game.then({ball(number, game.state().drawn.calls() + 1)});
  return game;
}

inline PrizeWon won(const std::string& prize, int step, std::optional<PlayerNumber> player,
                    const std::string& card, const NumberDrawn& at, std::optional<Cents> amount = {}) {
  return {prize, step, player, card, at.call, at.number, amount};
}

}  // namespace gamelog::tombola
