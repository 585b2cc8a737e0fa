#include "games/tombola/rematch.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/text.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/options.hpp"

namespace gamelog::tombola {
namespace {

bool is_carried(const CardInPlay& card, const RematchChoices& choices) {
  return card.origin != Origin::board && (card.origin != Origin::stock || !choices.takes_stock_back);
}

bool board_changes_hands(const State& before, const Settings& next) {
  return fold_case(next.board.value_or("")) != fold_case(settings_kept_from(before).board.value_or(""));
}

/// Whoever came in with the board comes in with it again, or else stays as a player like any other.
std::vector<Entrant> entrants_of(const State& before, const Settings& next) {
  std::vector<Entrant> entrants;
  for (const PlayerNumber player : before.players.in_order()) {
    const auto is_own_card = [&](const auto& entry) {
      return entry.second.holder == player && entry.second.origin != Origin::board;
    };
    if (!before.players.is_listed_last(player) ||
        (board_changes_hands(before, next) && std::ranges::any_of(before.cards, is_own_card)))
      entrants.push_back({before.players.name(player), 0});
  }
  return entrants;
}

Sale terms_of(const State& before, const CardInPlay& card, bool is_charged) {
  Sale sale{.is_charged = is_charged};
  if (!card.sale) return sale;
  const SaleRecorded& original = before.sales[*card.sale];
  sale.seller = original.seller;
  if (original.agreed == 0) sale.agreed = 0;
  return sale;
}

/// Where no sale is on record, the cards that came to one holder in one move were one.
std::vector<Sale> sales_of(const State& before, const RematchChoices& choices) {
  using Key = std::tuple<std::optional<std::size_t>, int, std::optional<PlayerNumber>, Origin>;
  std::map<Key, std::size_t> place_of;
  std::vector<Sale> sales;
  for (const auto& [label, card] : before.cards) {
    if (!is_carried(card, choices) || !(card.sale || choices.charges_again)) continue;
    const auto [place, is_new] =
        place_of.try_emplace({card.sale, card.move, card.holder, card.origin}, sales.size());
    if (is_new) sales.push_back(terms_of(before, card, choices.charges_again));
    sales[place->second].cards.push_back(label);
  }
  return sales;
}

/// A new holder pays for the board, as in a new game.
std::optional<Sale> sale_of_board(const State& before, const RematchChoices& choices) {
  if (!is_a_person(choices.settings.board)) return std::nullopt;
  Sale sale{board_labels()};
  const auto held = before.cards.find(sale.cards.front());
  if (held == before.cards.end() || choices.charges_again || board_changes_hands(before, choices.settings))
    return sale;
  sale.is_charged = false;
  return held->second.sale ? std::optional(sale) : std::nullopt;
}

bool will_sell_afresh(const Create& next, const State& before) {
  return !next.stock.empty() && std::ranges::none_of(next.carried, [&](const CarriedCard& carried) {
    return before.stock.contains(carried.card.label);
  });
}

}  // namespace

Settings settings_kept_from(const State& before) {
  Settings settings = before.settings;
  settings.seeded = false;
  if (before.board_holder) settings.board = before.players.name(*before.board_holder);
  return settings;
}

Result<Create> rematch_of(const State& before, const RematchChoices& choices) {
  const auto ladder = revised(before.ladder, choices.prizes, 0);
  if (!ladder) return ladder.refusal();
  Create next{.settings = choices.settings,
              .entrants = entrants_of(before, choices.settings),
              .prizes = change_to(*ladder),
              .carried_sales = sales_of(before, choices)};
  for (const auto& [label, grid] : before.stock) next.stock.push_back({label, grid});
  for (const auto& [label, card] : before.cards) {
    if (is_carried(card, choices))
      next.carried.push_back({{label, card.grid}, before.players.name_if_any(card.holder)});
  }
  if (const auto sale = sale_of_board(before, choices)) next.carried_sales.push_back(*sale);

  if (ladder->pot_share && !choices.charges_again && !will_sell_afresh(next, before)) {
    if (choices.takes_stock_back) {
      return refuse(Code::bad_usage,
                    "this game has no printed cards to sell afresh, so nothing would fund a pot of {}; "
                    "charge its cards again with {}, or give an amount with {}",
                    format_share(*ladder->pot_share), options::price, options::pot);
    }
    return refuse(
        Code::bad_usage,
        "a rematch keeps the cards without charging again, so nothing would fund a pot of {}; charge "
        "them again with {}, sell printed cards afresh with {}, or give an amount with {}",
        format_share(*ladder->pot_share), options::price, options::unsold, options::pot);
  }
  return next;
}

}  // namespace gamelog::tombola
