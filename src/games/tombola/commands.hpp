#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/tombola/events.hpp"

namespace gamelog::tombola {

struct NewPlayer {
  std::string name;
  int cards;
};

/// A card that a rematch takes over from the game before.
struct CarriedCard {
  Card card;
  std::optional<std::string> holder;
  /// The stock must then have its label.
  bool is_printed = false;
};

/// Cards that one buyer takes together.
struct Sale {
  std::vector<std::string> cards{};
  std::optional<std::string> seller{};
  /// In place of the price; 0 is a gift.
  std::optional<Cents> agreed{};
  /// False for an earlier game's sale, which a rematch only remembers.
  bool is_charged = true;
  /// Then, by label: what they were sold for.
  std::map<std::string, Cents> paid_earlier{};
  /// The cards are sold by count, so only `buyer` can say who holds them.
  bool is_unknown = false;
  std::optional<std::string> buyer{};
};

struct Create {
  Identity identity{};
  Settings settings{};
  std::vector<NewPlayer> players_to_add{};
  std::vector<Card> stock{};
  std::vector<CarriedCard> carried{};
  LadderChange prizes{};
  /// Of the carried cards, and of the board if it comes into play.
  std::vector<Sale> carried_sales{};
  RematchTerms terms{};
  Currency currency{};
  std::optional<Jackpot> jackpot{};
};

/// Repeats in a prepared rematch what has changed in the game before it.
struct CarryOver {
  std::vector<Rename> renames{};
  std::vector<std::string> returned{};
  std::vector<CarriedCard> carried{};
  std::vector<Sale> sales{};
  /// Empty to keep them.
  Prices prices{};
  Currency currency{};
};

struct Join {
  std::string name;
  std::optional<int> cards{};
  bool late = false;
};

struct Sell {
  std::vector<std::string> cards;
  std::optional<std::string> to{};
  bool late = false;
  std::optional<std::string> seller{};
  std::optional<Cents> paid{};
  Currency currency{};
  /// In place of `cards`: so many that are not on record.
  int count = 0;
};

struct Unsell {
  std::vector<std::string> cards;
  /// The cards must then be that seller's latest sale.
  std::optional<std::string> seller{};
  /// In place of `cards`: the latest sale by count of just so many.
  int count = 0;
};

struct SetPrizes {
  LadderChange change;
  /// Empty to keep them.
  Prices prices{};
  Currency currency{};
  std::optional<Jackpot> jackpot{};
};

/// The first draw opens the draw by itself, in a move of its own.
struct OpenDraw {
  std::string salt;
  /// The final figures of one that goes on from an earlier game.
  std::optional<Jackpot> jackpot{};
};

struct Draw {
  /// A ball from a real bag; without one the program draws `count` numbers.
  std::optional<int> number{};
  int count = 1;
  std::optional<std::string> salt{};
  /// For the opening.
  std::optional<Jackpot> jackpot{};
};

struct CorrectNumber {
  int number;
  int instead_of;
};

struct Disqualify {
  std::string card;
};

/// A card that is not on record, known only by the numbers that its holder reads out.
struct ShopCard {
  std::vector<int> numbers;
  std::optional<std::string> holder{};
};

struct Claim {
  std::vector<std::string> cards{};
  std::vector<ShopCard> shop{};
  /// The card, or the holder, that won lots which people drew.
  std::optional<std::string> winner{};
  /// As it was typed. Without it, the one open prize that they all have is meant.
  std::optional<std::string> prize{};
};

using Command = std::variant<Create, Join, Sell, Unsell, SetPrizes, OpenDraw, Draw, CorrectNumber, Claim,
                             Disqualify, Rename, End, Void, CarryOver>;

}  // namespace gamelog::tombola
