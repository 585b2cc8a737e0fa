#include <map>

#include "cards/check.hpp"
#include "core/text.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/prize_text.hpp"
#include "present/tombola/presenter.hpp"

namespace gamelog::present {
namespace {

using namespace tombola;

std::optional<Message> stock_warning(const State& state) {
  std::map<Fault, int> faults;
  int cards = 0;
  for (const auto& [label, grid] : state.stock) {
    const std::vector<Fault> found = faults_of(raw_grid(grid), state.settings.style);
    for (const Fault fault : found) ++faults[fault];
    cards += found.empty() ? 0 : 1;
  }
  if (cards == 0) return {};
  std::vector<Argument> kinds;
  for (const auto& [fault, count] : faults) kinds.emplace_back(message("{} with {}", count, name_of(fault)));
  return plural("{} of the stock's {} cards is off the {} style ({}), and will play all the same",
                "{} of the stock's {} cards are off the {} style ({}), and will play all the same", cards,
                state.stock.size(), state.identity.rules, joined(kinds, ", "));
}

std::optional<Message> pot_warning(const State& state) {
  if (!state.ladder.pot_share) return std::nullopt;
  if (state.settings.prices.empty())
    return message("the cards have no price, so each sale needs {}", tombola::options::paid);
  if (state.cards.empty() || state.pot_base() > 0) return std::nullopt;
  return message("this game has charged nothing for the cards in play, so its pot is empty");
}

}  // namespace

std::vector<Message> warnings_of(const State& state, std::span<const Event> move) {
  std::vector<Message> warnings;
  const auto add = [&](const std::optional<Message>& warning) {
    if (warning) warnings.push_back(*warning);
  };
  if (std::holds_alternative<GameCreated>(move.front()) &&
      (!state.identity.rematch_of || state.terms.has_other_stock))
    add(stock_warning(state));
  if (!chooses_prizes(move)) return warnings;
  add(pot_warning(state));
  for (const Prize& prize : state.ladder.prizes) add(warning_about_goods(prize));
  for (const NamedPattern& own : state.ladder.patterns) {
    if (!state.identity.rematch_of && std::ranges::count(state.ladder.prizes, own.name, &Prize::name) == 0)
      add(message("the pattern {} is not among the prizes; to play for it, list it with {}", quote(own.name),
                  tombola::options::prize));
  }
  return warnings;
}

}  // namespace gamelog::present
