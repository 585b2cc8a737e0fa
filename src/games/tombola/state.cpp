#include "games/tombola/state.hpp"

#include <algorithm>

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

void record(State& state, const PrizesSet& event) {
  const Ladder& next = event.ladder;
  for (const Prize& prize : next.prizes) {
    if (next.pattern_named(prize.name) == nullptr)
      fail(Code::damaged_log, "the prize {} has no pattern", quote(prize.name));
  }
  if (next.order != state.ladder.order || next.patterns != state.ladder.patterns ||
      !std::ranges::equal(next.prizes, state.ladder.prizes, {}, &Prize::name, &Prize::name)) {
    if (!state.settled.empty()) fail(Code::damaged_log, "the prizes change after an award");
    state.prizes_from_call = state.drawn.calls() + 1;
  }
  state.ladder = next;
}

void record(State& state, const JackpotSet& event) { state.jackpot = event.jackpot; }

void record(State& state, const CardStocked& event) {
  state.stock.insert_or_assign(state.stock.end(), event.card, event.grid);
}

CardInPlay arriving(const State& state, const Grid& grid, std::optional<PlayerNumber> holder, Origin origin) {
  return {grid, holder, origin, state.drawn.calls() + 1, state.move, state.move == state.carrying_move};
}

void record(State& state, const CardAssigned& event) {
  if (event.player) state.players.require(*event.player);
  state.cards.insert_or_assign(state.cards.end(), event.card,
                               arriving(state, event.grid, event.player, event.origin));
  if (event.origin == Origin::dealt) ++state.cards_dealt;
  if (event.origin == Origin::kept) ++state.cards_kept;
  if (event.origin == Origin::board) state.board_holder = event.player;
}

void add_to_takings(State& state, Cents amount) {
  state.takings += amount;
  if (state.takings < 0 || std::max(state.takings, state.paid_earlier) > most_cents)
    fail(Code::damaged_log, "the takings are out of range");
  if (!state.opening) state.takings_before_opening = state.takings;
}

void record(State& state, const CardReturned& event) {
  if (const auto card = (event.is_unknown ? state.unknown_cards : state.cards).extract(event.card)) {
    state.paid_earlier -= card.mapped().paid_earlier;
    std::erase_if(state.disqualified, [&](const CardDisqualified& out) { return out.card == card.key(); });
  }
  add_to_takings(state, -event.refund.value_or(0));
}

void record(State& state, const SaleRecorded& event) {
  if (event.player) state.players.require(*event.player);
  Cards& cards = event.is_unknown ? state.unknown_cards : state.cards;
  for (const SoldCard& sold : event.cards) {
    if (event.is_unknown) {
      cards.insert_or_assign(cards.end(), sold.card, arriving(state, {}, event.player, Origin::stock));
      ++state.unknown_cards_ever;
    }
    const auto card = cards.find(sold.card);
    if (card == cards.end()) fail(Code::damaged_log, "card {} is sold, but not in play", quote(sold.card));
    card->second.sale = state.sales.size();
    card->second.paid = sold.paid;
    card->second.paid_earlier = sold.paid_earlier;
    state.paid_earlier += sold.paid_earlier;
    add_to_takings(state, sold.paid.value_or(0));
  }
  if (event.seller) state.sellers.try_emplace(state.key_of(*event.seller), *event.seller);
  state.sales.push_back(event);
}

void record(State& state, const DrawOpened& event) { state.opening = event; }

void record(State& state, const NumberDrawn& event) {
  state.drawn.add(event.number);
  state.was_typed[event.call] = event.by_hand;
}

void record(State& state, const NumberCorrected& event) {
  if (state.drawn.call_of(event.instead_of) != event.call)
    fail(Code::damaged_log, "call {} was not number {}", event.call, event.instead_of);
  state.drawn.replace(event.call, event.number);
  for (PrizeWon& win : state.wins) win.number = win.call == event.call ? event.number : win.number;
  state.corrections.push_back(event);
}

void record(State& state, const CardDisqualified& event) {
  if (event.player) state.players.require(*event.player);
  const auto card = state.cards.find(event.card);
  if (card == state.cards.end())
    fail(Code::damaged_log, "card {} is disqualified, but not in play", quote(event.card));
  card->second.is_disqualified = true;
  state.disqualified.push_back(event);
}

void settle(State& state, int step) {
  if (step > state.ladder.steps() || state.is_settled(step))
    fail(Code::damaged_log, "a prize is won out of turn");
  state.settled.push_back({step, state.drawn.calls()});
}

void record(State& state, const PrizeWon& event) {
  if (event.player) state.players.require(*event.player);
  for (const TiedShopCard& tied : event.tied_shop) state.players.require(tied.player);
  if (state.wins.empty() || state.wins.back().step != event.step) settle(state, event.step);
  state.wins.push_back(event);
}

void record(State& state, const PrizePassed& event) { settle(state, event.step); }

void record(State& state, const PrizeReopened& event) {
  std::erase_if(state.wins, [&](const PrizeWon& win) { return win.step == event.step; });
  std::erase_if(state.settled, [&](const Settled& done) { return done.step == event.step; });
}

}  // namespace

bool State::is_settled(int step) const { return std::ranges::count(settled, step, &Settled::step) > 0; }

bool State::is_open(int step) const {
  if (is_over() || is_settled(step)) return false;
  const int before = step_before(ladder, step);
  return before == 0 || is_settled(before);
}

std::vector<int> State::open_steps() const {
  std::vector<int> steps;
  for (int step = 1; step <= ladder.steps(); ++step) {
    if (is_open(step)) steps.push_back(step);
  }
  return steps;
}

std::span<const PrizeWon> State::wins_of(int step) const {
  // By halves, since a tie may have thousands of cards, and each asks how many there are.
  const auto turn_of = [&](int each) { return std::ranges::find(settled, each, &Settled::step); };
  return std::ranges::equal_range(wins, turn_of(step), {},
                                  [&](const PrizeWon& win) { return turn_of(win.step); });
}

bool State::has_won_jackpot() const { return std::ranges::any_of(wins, &PrizeWon::has_jackpot); }

const CardInPlay* State::find_card(std::string_view label) const {
  for (const Cards* among : {&cards, &unknown_cards}) {
    if (const auto card = among->find(label); card != among->end()) return &card->second;
  }
  return nullptr;
}

std::string State::key_of(std::string_view name) const {
  return has_rules(3) ? loosely(name) : fold_case(name);
}

void evolve(State& state, const Event& event) {
  std::visit([&](const auto& happened) { record(state, happened); }, event);
}

}  // namespace gamelog::tombola
