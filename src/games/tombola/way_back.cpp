#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

/// What grows with the hall, and so is not copied.
void swap_long_lists(State& first, State& second) {
  std::swap(first.players, second.players);
  std::swap(first.stock, second.stock);
  std::swap(first.cards, second.cards);
  std::swap(first.sales, second.sales);
}

}  // namespace

WayBack<State> Rules::way_back(State& state, std::span<const Event> move) {
  std::vector<std::string> labels;
  for (const Event& event : move) {
    if (const auto* card = std::get_if<CardAssigned>(&event)) {
      labels.push_back(card->card);
    } else if (const auto* sale = std::get_if<SaleRecorded>(&event)) {
      for (const SoldCard& sold : sale->cards) labels.push_back(sold.card);
    } else if (!std::holds_alternative<PlayerJoined>(event) && !std::holds_alternative<NumberDrawn>(event)) {
      return {};
    }
  }
  Cards former;
  for (const std::string& label : labels) {
    if (const auto card = state.cards.find(label); card != state.cards.end()) former.insert(*card);
  }
  State lists;
  swap_long_lists(state, lists);
  State before = state;
  swap_long_lists(state, lists);
  return [=, players = state.players.size(), sales = state.sales.size()](State& after) mutable {
    swap_long_lists(before, after);
    while (before.players.size() > players) before.players.remove_last();
    for (const std::string& label : labels) before.cards.erase(label);
    before.cards.merge(former);
    before.sales.resize(sales);
    after = std::move(before);
  };
}

}  // namespace gamelog::tombola
