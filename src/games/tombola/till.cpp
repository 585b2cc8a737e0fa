#include "games/tombola/till.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/amounts.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/options.hpp"

namespace gamelog::tombola {
namespace {

/// A seller keeps the spelling of their first sale, so that their cash adds up under one name.
std::optional<std::string> seller_named(const State& state, const std::optional<std::string>& name) {
  if (!name) return std::nullopt;
  const auto known = state.sellers.find(state.key_of(*name));
  return known == state.sellers.end() ? *name : known->second;
}

Result<Cents> amount_of(const State& state, const Sale& sale) {
  const auto amount = sale.agreed ? sale.agreed : cost_in(state, count_of(sale.cards));
  if (!amount && state.takings == 0) {
    return Refusal{
        Code::bad_value,
        plural("no price fits a sale of {0} card; make up whole bundles, or give {1} for a single card too",
               "no price fits a sale of {0} cards; make up whole bundles, or give {1} for a single card too",
               sale.cards.size(), options::price)};
  }
  if (!amount) {
    return refuse(
        Code::bad_value,
        "no price fits this sale; make up whole bundles, or have the host say what was paid with {}",
        options::paid);
  }
  if (state.takings + *amount > most_cents)
    return refuse(Code::over_limit, "the limit for a game's takings is {}", format_amount(most_cents));
  return *amount;
}

}  // namespace

std::optional<Cents> cost_in(const State& state, int cards) {
  const Prices& prices = state.settings.prices;
  return state.has_rules(3) ? cost_of(cards, prices) : cost_by_largest_bundles(cards, prices);
}

int printed_cards_sold(const State& state) {
  return static_cast<int>(std::ranges::count_if(
      state.cards, [](const auto& entry) { return entry.second.origin == Origin::stock; }));
}

MaybeRefusal record_sale(Draft& draft, const Sale& sale) {
  const State& state = draft.state();
  const bool has_anything_to_record =
      !state.settings.prices.empty() || sale.seller || sale.agreed || sale.is_unknown;
  if (sale.cards.empty() || (sale.is_charged && !has_anything_to_record)) return {};

  SaleRecorded event{
      .seller = seller_named(state, sale.seller), .agreed = sale.agreed, .is_unknown = sale.is_unknown};
  if (!sale.is_unknown) event.player = state.cards.at(sale.cards.front()).holder;
  if (sale.buyer) event.player = state.player_called(*sale.buyer);
  for (const std::string& label : sale.cards) {
    const auto earlier = sale.paid_earlier.find(label);
    event.cards.push_back(
        {.card = label, .paid_earlier = earlier == sale.paid_earlier.end() ? 0 : earlier->second});
  }
  if (sale.is_charged) {
    const auto amount = amount_of(state, sale);
    if (!amount) return amount.refusal();
    const std::vector<Cents> shares = split_evenly(*amount, count_of(sale.cards));
    for (std::size_t at = 0; at < shares.size(); ++at) event.cards[at].paid = shares[at];
  }
  draft.emit(std::move(event));
  return {};
}

std::vector<std::string> latest_sale_by(const State& state, std::string_view seller) {
  const auto name = seller_named(state, std::string(seller));
  std::size_t latest = 0;
  std::vector<std::string> labels;
  for (const auto& [label, card] : state.all_cards()) {
    if (!card.sale || *card.sale < latest || card.is_carried || state.sales[*card.sale].seller != name)
      continue;
    if (std::exchange(latest, *card.sale) != *card.sale) labels.clear();
    labels.push_back(label);
  }
  return labels;
}

std::vector<std::string> latest_sale_of(const State& state, int count) {
  std::map<std::size_t, std::vector<std::string>> sales;
  for (const auto& [label, card] : state.unknown_cards) sales[card.sale.value()].push_back(label);
  for (const auto& [place, labels] : sales | std::views::reverse) {
    if (count_of(labels) == count) return labels;
  }
  return {};
}

MaybeRefusal set_jackpot(Draft& draft, const std::optional<Jackpot>& jackpot) {
  const State& state = draft.state();
  if (jackpot && *jackpot != state.jackpot) draft.emit(JackpotSet{*jackpot});
  if (!state.jackpot.is_played_for() || whole_card_step(state.ladder)) return {};
  return refuse(Code::bad_value, "a jackpot goes with a prize for all 15 numbers; list one with {}",
                options::prize);
}

MaybeRefusal set_currency(Draft& draft, const Currency& named) {
  if (auto refusal = check_same_currency(draft.state().currency, named)) return refusal;
  if (named && !draft.state().currency) draft.emit(CurrencySet{*named});
  return {};
}

MaybeRefusal set_prices(Draft& draft, const Prices& prices) {
  const State& state = draft.state();
  if (prices.empty() || prices == state.settings.prices) return {};
  if (state.opening) {
    return refuse(Code::draw_open, "the draw is open, so the price is fixed; set the next game's with {}",
                  commands::rematch);
  }
  if (std::ranges::any_of(state.unknown_cards,
                          [](const auto& entry) { return entry.second.paid.has_value(); })) {
    return refuse(Code::already_sold,
                  "cards are sold, so the price is fixed; cancel the sales first, or start a new game");
  }
  std::map<std::pair<std::optional<PlayerNumber>, bool>, Sale> never_charged;
  for (const auto& [label, card] : state.cards) {
    if (card.paid || (card.origin == Origin::stock && !card.is_carried)) {
      return refuse(Code::already_sold,
                    "card {} is sold, so the price is fixed; cancel the sales first, or start a new game",
                    label);
    }
    const bool is_board = card.origin == Origin::board;
    if (!card.sale && (!is_board || board_has_holder(state)))
      never_charged[{card.holder, is_board}].cards.push_back(label);
  }
  draft.emit(PricesSet{prices});
  for (const auto& [buyer, sale] : never_charged) {
    if (auto refusal = record_sale(draft, sale)) return refusal;
  }
  return {};
}

MaybeRefusal check_sale_has_price(const State& state, const Sell& sale) {
  if (!state.has_rules(3) || !state.ladder.pot_share || !state.settings.prices.empty() || sale.paid)
    return {};
  return refuse(
      Code::bad_usage,
      "the pot is a share of the sales, but the cards have no price; set one with {}, or say what was "
      "paid with {}",
      commands::prizes, options::paid);
}

MaybeRefusal check_something_is_sold(const State& state) {
  const bool has_stock = !state.stock.empty();
  const bool has_claims = state.settings.claims != Claims::none;
  const bool needs_takings = state.has_rules(3) && state.ladder.pot_share;
  const bool sells_cards = has_stock || (!state.settings.prices.empty() && (!has_claims || needs_takings));
  if (!sells_cards || !state.cards.empty() || !state.unknown_cards.empty()) return {};
  return refuse(Code::nothing_sold,
                "no card is sold yet, and the first number closes the sales; sell some with {}",
                has_stock || has_claims ? commands::sell : commands::join);
}

MaybeRefusal check_wins_are_funded(const State& state) {
  const auto is_a_share = [&](const PrizeWon& win) { return state.ladder.at(win.step).share.has_value(); };
  const auto is_charged = [](const auto& entry) { return entry.second.paid.has_value(); };
  if (!state.has_rules(3) || state.ladder.pot > 0 || std::ranges::none_of(state.wins, is_a_share)) return {};
  // If all cards were gifts, the pot is meant to be empty.
  if (state.ladder.pot_share && std::ranges::any_of(state.all_cards(), is_charged)) return {};
  if (state.ladder.pot_share && state.terms.is_next_page() && !state.cards.empty()) return {};
  return refuse(Code::bad_usage,
                "a share of the pot would now be won, but there is no pot; first give one with {} and {}, or "
                "0 to play for nothing",
                commands::prizes, options::pot);
}

void update_pot(Draft& draft) {
  const State& state = draft.state();
  if (!state.ladder.pot_share) return;
  const auto ladder = changed_ladder(state.ladder, {}, state.pot_base());
  if (ladder && *ladder != state.ladder) draft.emit(PrizesSet{*ladder});
}

MaybeRefusal check_pot_can_be_funded(const State& state) {
  if (!state.ladder.pot_share || !state.settings.prices.empty() || !state.stock.empty()) return {};
  return refuse(
      Code::bad_value,
      "the cards of this game cost nothing, so nothing would fund a pot of {}; start a game with {}, "
      "or give the pot as an amount",
      format_share(*state.ladder.pot_share), options::price);
}

}  // namespace gamelog::tombola
