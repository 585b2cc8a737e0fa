#include "present/tombola/tables.hpp"

#include <map>

#include "cards/labels.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/results.hpp"
#include "present/common_text.hpp"
#include "present/tombola/presenter.hpp"

namespace gamelog::present {
namespace {

using tombola::State;

Cell amount_cell(const State& state, std::optional<Cents> amount) {
  return amount ? Cell(state.money(*amount)) : Cell();
}

Table without_empty_columns(Table table, std::size_t first_optional) {
  for (std::size_t column = table.header.size(); column-- > first_optional;) {
    if (!std::ranges::all_of(table.rows, [&](const Row& row) { return cell_text(row[column]).empty(); }))
      continue;
    table.header.erase(table.header.begin() + static_cast<std::ptrdiff_t>(column));
    for (Row& row : table.rows) row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
  }
  return table;
}

}  // namespace

Table prizes_table(const State& state, const Display& display) {
  Table table{{display.say("Prize"), display.say("Player"), display.say("Card"), display.say("Call"),
               display.say("Number"), display.say("Amount"), display.say("Goods"), display.say("Tie")}};
  for (const tombola::PrizeWon& win : state.wins) {
    table.rows.push_back({prize_label(win.prize, display),
                          state.players.name_if_any(win.player).value_or(display.say("(no name)")),
                          win.card.value_or("–"), win.call, win.number, amount_cell(state, win.amount),
                          win.goods ? goods_text(*win.goods, cards_sharing(state, win), display) : Cell(),
                          lot_text(win, display.say(some_of(tied_in(state, win))), display)});
  }
  for (int step = 1; step <= state.ladder.steps(); ++step) {
    const tombola::Prize& prize = state.ladder.at(step);
    if (!state.wins_of(step).empty()) continue;
    table.rows.push_back({prize_label(prize.name, display),
                          "–",
                          "–",
                          {},
                          {},
                          amount_cell(state, prize.amount),
                          cell_of(prize.goods),
                          ""});
  }
  return without_empty_columns(table, 5);
}

Table payouts_table(const State& state, const Display& display) {
  Table table{{display.say("Owed to"), display.say("Amount"), display.say("Goods")}};
  Cents total = 0;
  for (const tombola::Payout& payout : payouts_of(state)) {
    if (is_board_without_holder(state, payout.player)) continue;
    const std::string bearer =
        payout.card ? display.say("card {}", *payout.card) : display.say("a shop-bought card");
    Lines goods;
    for (const tombola::GoodsOwed& owed : payout.goods)
      goods.push_back(goods_text(owed.goods, owed.shared_among, display));
    table.rows.push_back({state.players.name_if_any(payout.player).value_or(bearer),
                          payout.amount > 0 ? amount_cell(state, payout.amount) : Cell(), join(goods, ", ")});
    total += payout.amount;
  }
  if (total > 0) table.rows.push_back({display.say("Total"), state.money(total), ""});
  return without_empty_columns(table, 1);
}

Table players_table(const State& state, const Display& display) {
  std::map<PlayerNumber, std::vector<std::string>> held;
  for (const auto& [label, card] : state.cards) held[card.holder.value_or(0)].push_back(label);
  Table table{{display.say("Place"), display.say("Player"), display.say("Prizes"), display.say("Cards")}};
  for (const Standing& standing : standings_of(state)) {
    if (standing.total == 0 && state.players.size() > most_players_listed + 1) continue;
    table.rows.push_back({standing.place, state.players.name(standing.player), standing.total,
                          display.say(some_of(as_ranges(held[standing.player])))});
  }
  return table;
}

}  // namespace gamelog::present
