#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cards/card.hpp"
#include "games/common/common_state.hpp"
#include "games/tombola/jackpot.hpp"
#include "games/tombola/ladder.hpp"
#include "games/tombola/prices.hpp"

namespace gamelog::tombola {

inline constexpr std::string_view cartellone = "Cartellone";

enum class Claims : std::uint8_t { none, late, strict };
inline constexpr std::array<std::string_view, 3> claims_names{"none", "late", "strict"};

enum class Ties : std::uint8_t { share, lot, lot_for_goods };
inline constexpr std::array<std::string_view, 3> ties_names{"share", "lot", "lot-for-goods"};

/// What becomes of a row that has won a one-row prize.
enum class RowRule : std::uint8_t { none, next, once };
inline constexpr std::array<std::string_view, 3> row_rule_names{"none", "next", "once"};

enum class Origin : std::uint8_t {
  dealt,  ///< generated from this game's secret
  stock,
  board,
  kept,  ///< generated in the game that this one is a rematch of
};
inline constexpr std::array<std::string_view, 4> origin_names{"dealt", "stock", "board", "kept"};

struct Settings {
  Style style = Style::tombola;
  bool bag = false;
  Claims claims = Claims::none;
  /// Who holds the cartellone's cards, if it plays.
  std::optional<std::string> board{};
  bool seeded = false;
  Prices prices{};
  Ties ties = Ties::share;
  RowRule row_rule = RowRule::none;
  bool operator==(const Settings&) const = default;
};

/// What a rematch does with the cards of the game before.
struct RematchTerms {
  bool takes_stock_back = false;
  bool charges_again = false;
  /// It has a stock of its own, as the next page of a book is.
  bool has_other_stock = false;

  bool keeps_cards_free() const { return !takes_stock_back && !charges_again; }
  /// Then a pot in percent is of all that the cards were sold for, in whichever game.
  bool is_next_page() const { return has_other_stock && keeps_cards_free(); }
  bool operator==(const RematchTerms&) const = default;
};

struct GameCreated {
  static constexpr std::string_view type = "game_created";
  static constexpr int newest_version = 3;
  Identity identity{};
  Settings settings{};
  std::string commitment{};
  RematchTerms terms{};
  bool operator==(const GameCreated&) const = default;
};

struct PricesSet {
  static constexpr std::string_view type = "prices_set";
  Prices prices{};
  bool operator==(const PricesSet&) const = default;
};

struct CurrencySet {
  static constexpr std::string_view type = "currency_set";
  std::string currency{};
  bool operator==(const CurrencySet&) const = default;
};

/// Starts a move of a prepared rematch that repeats a change in the game before it.
struct CarriedOver {
  static constexpr std::string_view type = "carried_over";
  bool operator==(const CarriedOver&) const = default;
};

struct PrizesSet {
  static constexpr std::string_view type = "prizes_set";
  static constexpr int newest_version = 2;
  Ladder ladder{};
  bool operator==(const PrizesSet&) const = default;
};

/// One of no amount takes the jackpot away.
struct JackpotSet {
  static constexpr std::string_view type = "jackpot_set";
  Jackpot jackpot{};
  bool operator==(const JackpotSet&) const = default;
};

struct CardStocked {
  static constexpr std::string_view type = "card_stocked";
  std::string card{};
  Grid grid{};
  bool operator==(const CardStocked&) const = default;
};

struct CardAssigned {
  static constexpr std::string_view type = "card_assigned";
  std::string card{};
  std::optional<PlayerNumber> player{};
  Origin origin = Origin::dealt;
  bool late = false;
  Grid grid{};
  bool operator==(const CardAssigned&) const = default;
};

struct CardReturned {
  static constexpr std::string_view type = "card_returned";
  static constexpr int newest_version = 2;
  std::string card{};
  std::optional<Cents> refund{};
  /// It was sold by count.
  bool is_unknown = false;
  bool operator==(const CardReturned&) const = default;
};

struct CardDisqualified {
  static constexpr std::string_view type = "card_disqualified";
  std::string card{};
  std::optional<PlayerNumber> player{};
  /// The last call so far.
  int call = 0;
  bool operator==(const CardDisqualified&) const = default;
};

struct SoldCard {
  std::string card{};
  /// Its share of the sale. Empty in a rematch that keeps it without a charge.
  std::optional<Cents> paid{};
  /// For such a card: what an earlier game of the evening charged for it.
  Cents paid_earlier = 0;
  bool operator==(const SoldCard&) const = default;
};

/// It follows the assignment of its cards.
struct SaleRecorded {
  static constexpr std::string_view type = "sale_recorded";
  std::optional<PlayerNumber> player{};
  std::optional<std::string> seller{};
  /// What was paid in place of the price; 0 for a gift.
  std::optional<Cents> agreed{};
  std::vector<SoldCard> cards{};
  /// The cards were sold by count. None is assigned, and their labels only tell them apart.
  bool is_unknown = false;
  bool operator==(const SaleRecorded&) const = default;
};

struct DrawOpened {
  static constexpr std::string_view type = "draw_opened";
  std::string salt{};
  std::string cards_digest{};
  bool operator==(const DrawOpened&) const = default;
};

struct NumberDrawn {
  static constexpr std::string_view type = "number_drawn";
  int number = 0;
  int call = 0;
  bool by_hand = false;
  bool operator==(const NumberDrawn&) const = default;
};

/// The ball of an earlier call was mistyped.
struct NumberCorrected {
  static constexpr std::string_view type = "number_corrected";
  int number = 0;
  int call = 0;
  int instead_of = 0;
  bool operator==(const NumberCorrected&) const = default;
};

struct TiedShopCard {
  PlayerNumber player = 0;
  std::vector<int> numbers{};
  bool operator==(const TiedShopCard&) const = default;
};

struct PrizeWon {
  static constexpr std::string_view type = "prize_won";
  static constexpr int newest_version = 2;
  std::string prize{};
  int step = 0;
  std::optional<PlayerNumber> player{};
  /// Empty for a shop-bought card, of which only `numbers` are known.
  std::optional<std::string> card{};
  int call = 0;
  int number = 0;
  std::optional<Cents> amount{};
  std::optional<std::string> goods{};
  std::vector<int> numbers{};
  /// Under a row rule: the rows, from 1, that have now won.
  std::vector<int> rows{};
  /// For a win by lot: all that tied, the winner too.
  std::vector<std::string> tied{};
  std::vector<TiedShopCard> tied_shop{};
  bool lot_by_hand = false;
  /// The amount includes the jackpot, or this card's part of it.
  bool has_jackpot = false;

  std::size_t cards_in_lot() const { return tied.size() + tied_shop.size(); }
  bool operator==(const PrizeWon&) const = default;
};

/// No known card, or no row of one, could win this prize any more.
struct PrizePassed {
  static constexpr std::string_view type = "prize_passed";
  std::string prize{};
  int step = 0;
  bool operator==(const PrizePassed&) const = default;
};

/// Takes back the prize's award, or its passing over, after a disqualification.
struct PrizeReopened {
  static constexpr std::string_view type = "prize_reopened";
  std::string prize{};
  int step = 0;
  bool operator==(const PrizeReopened&) const = default;
};

using Event = std::variant<NumberDrawn, CardAssigned, CardStocked, PrizeWon, PlayerJoined, SaleRecorded,
                           GameCreated, PrizesSet, CardReturned, DrawOpened, PrizePassed, PlayerRenamed,
                           GameFinished, GameEnded, GameVoided, PricesSet, CurrencySet, CarriedOver,
                           JackpotSet, CardDisqualified, PrizeReopened, GameReopened, NumberCorrected>;

}  // namespace gamelog::tombola
