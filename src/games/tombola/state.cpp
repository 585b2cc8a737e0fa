#include "games/tombola/state.hpp"

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog::tombola {
namespace {

void record(State& state, const GameCreated& event) {
  gamelog::record(state, event.identity, newest_rules_version);
  state.settings = event.settings;
  state.commitment = event.commitment;
  state.terms = event.terms;
  if (event.identity.rematch_of) state.carrying_move = state.move;
}

void record(State& state, const CarriedOver& /*event*/) { state.carrying_move = state.move; }

void record(State& state, const PricesSet& event) { state.settings.prices = event.prices; }

void record(State& state, const CurrencySet& event) { state.currency = event.currency; }

void record(State& state, const PlayerJoined& event) {
  gamelog::record(state, event);
  const auto& board = state.settings.board;
  if (board && !state.board_holder && state.key_of(*board) == state.key_of(event.name)) {
    state.board_holder = event.player;
  }
}

void record(State& state, const PrizesSet& event) { state.ladder = event.ladder; }

void record(State& state, const CardStocked& event) {
  state.stock.insert_or_assign(state.stock.end(), event.card, event.grid);
}

void record(State& state, const CardAssigned& event) {
  if (event.player) state.players.require(*event.player);
  state.cards.insert_or_assign(state.cards.end(), event.card,
                               CardInPlay{event.grid, event.player, event.origin, state.drawn.calls() + 1,
                                          state.move, state.move == state.carrying_move});
  if (event.origin == Origin::dealt) ++state.cards_dealt;
  if (event.origin == Origin::kept) ++state.cards_kept;
  if (event.origin == Origin::board) state.board_holder = event.player;
}

void add_to_takings(State& state, Cents amount) {
  state.takings += amount;
  if (state.takings < 0 || state.takings > most_cents)
    fail(Code::damaged_log, "the takings are out of range");
  if (!state.opening) state.takings_before_opening = state.takings;
}

void record(State& state, const CardReturned& event) {
  state.cards.erase(event.card);
  add_to_takings(state, -event.refund.value_or(0));
}

void record(State& state, const SaleRecorded& event) {
  if (event.player) state.players.require(*event.player);
  for (const SoldCard& sold : event.cards) {
    const auto card = state.cards.find(sold.card);
    if (card == state.cards.end())
      fail(Code::damaged_log, "card {} is sold, but not in play", quote(sold.card));
    card->second.sale = state.sales.size();
    card->second.paid = sold.paid;
    add_to_takings(state, sold.paid.value_or(0));
  }
  if (event.seller) state.sellers.try_emplace(state.key_of(*event.seller), *event.seller);
  state.sales.push_back(event);
}

void record(State& state, const DrawOpened& event) { state.opening = event; }

void record(State& state, const NumberDrawn& event) { state.drawn.add(event.number); }

void record(State& state, const PrizeWon& event) {
  if (event.player) state.players.require(*event.player);
  if (event.step < state.steps_done) fail(Code::damaged_log, "a prize is won out of turn");
  for (const TiedShopCard& tied : event.tied_shop) state.players.require(tied.player);
  state.wins.push_back(event);
  state.steps_done = event.step;
}

void record(State& state, const PrizePassed& event) { state.steps_done = event.step; }

}  // namespace

const Prize* State::open_prize() const {
  return !is_over() && steps_done < count_of(ladder.prizes) ? &ladder.prizes[steps_done] : nullptr;
}

std::string State::key_of(std::string_view name) const {
  return has_rules(3) ? loosely(name) : fold_case(name);
}

void evolve(State& state, const Event& event) {
  std::visit([&](const auto& happened) { record(state, happened); }, event);
}

}  // namespace gamelog::tombola
