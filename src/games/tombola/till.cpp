#include "games/tombola/till.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/options.hpp"

namespace gamelog::tombola {
namespace {

/// A seller keeps the spelling of their first sale, so that their cash adds up under one name.
std::optional<std::string> seller_named(const State& state, const std::optional<std::string>& name) {
  if (!name) return std::nullopt;
  const auto known = state.sellers.find(fold_case(*name));
  return known == state.sellers.end() ? *name : known->second;
}

Result<Cents> amount_of(const State& state, const Sale& sale) {
  const auto amount = sale.agreed ? sale.agreed : cost_of(count_of(sale.cards), state.settings.prices);
  if (!amount) {
    return Refusal{
        Code::bad_value,
        plural("no price fits a sale of {0} card; make up whole bundles, or give {1} for a single card too",
               "no price fits a sale of {0} cards; make up whole bundles, or give {1} for a single card too",
               sale.cards.size(), options::price)};
  }
  if (state.takings + *amount > most_cents)
    return refuse(Code::over_limit, "the limit for a game's takings is {}", format_amount(most_cents));
  return *amount;
}

}  // namespace

MaybeRefusal record_sale(Draft& draft, const Sale& sale) {
  const State& state = draft.state();
  const bool has_terms = !state.settings.prices.empty() || sale.seller || sale.agreed;
  if (sale.cards.empty() || (sale.is_charged && !has_terms)) return {};

  SaleRecorded event{state.cards.at(sale.cards.front()).holder, seller_named(state, sale.seller),
                     sale.agreed};
  for (const std::string& label : sale.cards) event.cards.push_back({label});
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
  for (const auto& [label, card] : state.cards) {
    if (!card.sale || *card.sale < latest || card.move == 1 || state.sales[*card.sale].seller != name)
      continue;
    if (std::exchange(latest, *card.sale) != *card.sale) labels.clear();
    labels.push_back(label);
  }
  return labels;
}

void update_pot(Draft& draft) {
  const State& state = draft.state();
  if (!state.ladder.pot_share) return;
  const auto ladder = revised(state.ladder, {}, state.takings_before_opening);
  if (ladder && *ladder != state.ladder) draft.emit(PrizesSet{*ladder});
}

MaybeRefusal unless_pot_can_be_funded(const State& state) {
  if (!state.ladder.pot_share || !state.settings.prices.empty() || !state.stock.empty()) return {};
  return refuse(
      Code::bad_value,
      "the cards of this game cost nothing, so nothing would fund a pot of {}; start a game with {}, "
      "or give the pot as an amount",
      format_share(*state.ladder.pot_share), options::price);
}

}  // namespace gamelog::tombola
