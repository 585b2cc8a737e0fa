#include "games/tombola/awards.hpp"

#include <algorithm>

#include "core/util.hpp"
#include "games/tombola/contest.hpp"
#include "games/tombola/fairness.hpp"
#include "games/tombola/results.hpp"

namespace gamelog::tombola {
namespace {

/// The whole of the prize.
PrizeWon win_of(const State& state, const Contest& contest, const TiedCard& winner) {
  const Prize& prize = contest.prize();
  PrizeWon win{.prize = prize.name,
               .step = contest.step(),
               .player = winner.player,
               .card = winner.card,
               .call = state.drawn.calls(),
               .number = state.drawn.last(),
               .amount = prize.amount,
               .goods = prize.goods,
               .numbers = winner.numbers};
  if (state.drawn.calls() <= state.jackpot.now.within && contest.step() == whole_card_step(state.ladder)) {
    win.amount = std::min(prize.amount.value_or(0) + state.jackpot.now.amount, most_cents);
    win.has_jackpot = true;
  }
  if (winner.card && state.settings.row_rule != RowRule::none && contest.pattern().is_for_any_row()) {
    const RowSet met =
        rows_meeting(marked_on(state.cards.at(*winner.card).grid, state.drawn), contest.pattern());
    win.rows = numbers_of(met & ~contest.rows_out(*winner.card));
  }
  return win;
}

std::vector<PrizeWon> shared_wins(const State& state, int step, const std::vector<TiedCard>& tied) {
  const Contest contest(state, step);
  std::vector<PrizeWon> wins;
  for (const TiedCard& each : tied) wins.push_back(win_of(state, contest, each));
  if (!wins.front().amount) return wins;
  const std::vector<Cents> amounts = split_evenly(*wins.front().amount, count_of(tied));
  for (std::size_t at = 0; at < tied.size(); ++at) wins[at].amount = amounts[at];
  return wins;
}

PrizeWon win_by_lot(const State& state, int step, const std::vector<TiedCard>& tied, const TiedCard& winner) {
  PrizeWon win = win_of(state, Contest(state, step), winner);
  for (const TiedCard& each : tied) {
    each.card ? win.tied.push_back(*each.card) : win.tied_shop.push_back({each.player.value(), each.numbers});
  }
  return win;
}

/// The first of the open prizes that can be; false if none can.
bool settle_one(Draft& draft, std::string_view secret) {
  const State& state = draft.state();
  const bool by_itself =
      state.settings.claims == Claims::none && state.drawn.calls() >= state.prizes_from_call;
  for (const int step : state.open_steps()) {
    const Contest contest(state, step);
    if (contest.nobody_is_left()) {
      draft.emit(PrizePassed{contest.prize().name, step});
      return true;
    }
    const std::vector<std::string> labels = by_itself ? contest.cards_lacking(0) : std::vector<std::string>();
    if (labels.empty()) continue;
    award(draft, step, tied_cards_of(state, labels), secret);
    return true;
  }
  return false;
}

}  // namespace

std::vector<TiedCard> tied_cards_of(const State& state, const std::vector<std::string>& labels) {
  std::vector<TiedCard> tied;
  for (const std::string& label : labels) tied.push_back({label, state.cards.at(label).holder});
  return tied;
}

bool goes_by_lot(const State& state, const Prize& prize) {
  return state.settings.ties == Ties::lot || (state.settings.ties == Ties::lot_for_goods && prize.goods);
}

void award(Draft& draft, int step, const std::vector<TiedCard>& tied, std::string_view secret) {
  const State& state = draft.state();
  if (tied.size() == 1 || !goes_by_lot(state, state.ladder.at(step))) {
    for (const PrizeWon& win : shared_wins(state, step, tied)) draft.emit(win);
    return;
  }
  const std::string salt = state.opening ? state.opening->salt : "";
  const auto lot = [&](const TiedCard& each) { return lot_of(secret, salt, step, each.card.value()); };
  draft.emit(win_by_lot(state, step, tied, *std::ranges::min_element(tied, {}, lot)));
}

void award_by_hand(Draft& draft, int step, const std::vector<TiedCard>& tied, const TiedCard& winner) {
  PrizeWon win = win_by_lot(draft.state(), step, tied, winner);
  win.lot_by_hand = true;
  draft.emit(win);
}

void settle_prizes(Draft& draft, std::string_view secret) {
  const State& state = draft.state();
  if (state.is_over()) return;
  while (settle_one(draft, secret)) {
  }
  const bool is_drawn_out = state.settings.claims == Claims::none && state.drawn.calls() >= highest_number;
  if (count_of(state.settled) == state.ladder.steps() || is_drawn_out)
    draft.emit(GameFinished{standings_of(state)});
}

}  // namespace gamelog::tombola
