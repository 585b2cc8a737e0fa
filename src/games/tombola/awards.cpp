#include "games/tombola/awards.hpp"

#include <algorithm>

#include "core/util.hpp"
#include "games/tombola/contest.hpp"
#include "games/tombola/fairness.hpp"
#include "games/tombola/results.hpp"

namespace gamelog::tombola {
namespace {

/// The whole of the open prize.
PrizeWon win_of(const State& state, const Contest& contest, const TiedCard& winner) {
  const Prize& prize = contest.prize();
  PrizeWon win{.prize = prize.name,
               .step = state.open_step(),
               .player = winner.player,
               .card = winner.card,
               .call = state.drawn.calls(),
               .number = state.drawn.last(),
               .amount = prize.amount,
               .goods = prize.goods,
               .numbers = winner.numbers};
  if (winner.card && state.settings.row_rule != RowRule::none && contest.pattern().rows == 1) {
    const RowSet met = rows_meeting(state.cards.at(*winner.card).grid, state.drawn, contest.pattern());
    win.rows = numbers_of(met & ~contest.rows_out(*winner.card));
  }
  return win;
}

std::vector<PrizeWon> shared_wins(const State& state, const std::vector<TiedCard>& tied) {
  const Contest contest(state, state.open_step());
  const std::vector<Cents> amounts = split_evenly(contest.prize().amount.value_or(0), count_of(tied));
  std::vector<PrizeWon> wins;
  for (std::size_t at = 0; at < tied.size(); ++at) {
    PrizeWon& win = wins.emplace_back(win_of(state, contest, tied[at]));
    if (win.amount) win.amount = amounts[at];
  }
  return wins;
}

PrizeWon win_by_lot(const State& state, const std::vector<TiedCard>& tied, const TiedCard& winner) {
  PrizeWon win = win_of(state, Contest(state, state.open_step()), winner);
  for (const TiedCard& each : tied) {
    each.card ? win.tied.push_back(*each.card) : win.tied_shop.push_back({each.player.value(), each.numbers});
  }
  return win;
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

void award(Draft& draft, const std::vector<TiedCard>& tied, std::string_view secret) {
  const State& state = draft.state();
  if (tied.size() == 1 || !goes_by_lot(state, *state.open_prize())) {
    for (const PrizeWon& win : shared_wins(state, tied)) draft.emit(win);
    return;
  }
  const std::string salt = state.opening ? state.opening->salt : "";
  const auto lot = [&](const TiedCard& each) {
    return lot_of(secret, salt, state.open_step(), each.card.value());
  };
  draft.emit(win_by_lot(state, tied, *std::ranges::min_element(tied, {}, lot)));
}

void award_by_hand(Draft& draft, const std::vector<TiedCard>& tied, const TiedCard& winner) {
  PrizeWon win = win_by_lot(draft.state(), tied, winner);
  win.lot_by_hand = true;
  draft.emit(win);
}

void settle_prizes(Draft& draft, std::string_view secret) {
  const State& state = draft.state();
  const bool by_itself = state.settings.claims == Claims::none;
  while (const Prize* prize = state.open_prize()) {
    const Contest contest(state, state.open_step());
    if (contest.nobody_is_left()) {
      draft.emit(PrizePassed{prize->name, state.open_step()});
      continue;
    }
    const std::vector<std::string> labels = by_itself ? contest.cards_lacking(0) : std::vector<std::string>();
    if (labels.empty()) break;
    award(draft, tied_cards_of(state, labels), secret);
  }
  if (state.open_prize() == nullptr || (by_itself && state.drawn.calls() >= highest_number)) {
    draft.emit(GameFinished{standings_of(state)});
  }
}

}  // namespace gamelog::tombola
