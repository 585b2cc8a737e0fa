#include "games/tombola/corrections.hpp"

#include <algorithm>

#include "core/util.hpp"
#include "games/tombola/awards.hpp"
#include "games/tombola/claims.hpp"
#include "games/tombola/contest.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/players_and_cards.hpp"

namespace gamelog::tombola {
namespace {

/// Whether the later prize might have gone otherwise, had the earlier one.
bool depends_on(const State& state, int later, int earlier) {
  return state.ladder.order == PrizeOrder::ladder || bars_row(state, earlier, later) ||
         state.ladder.pattern_at(later) == state.ladder.pattern_at(earlier);
}

/// The prizes that the card has won since the last number, and those that have hung on them.
std::vector<int> steps_to_reopen(const State& state, const std::string& label) {
  std::vector<int> steps;
  for (const Settled& done : state.settled) {
    if (done.call != state.drawn.calls()) continue;
    if (std::ranges::count(state.wins_of(done.step), label, &PrizeWon::card) > 0 ||
        std::ranges::any_of(steps, [&](int earlier) { return depends_on(state, done.step, earlier); }))
      steps.push_back(done.step);
  }
  return steps;
}

/// With claims, a card that lacked the prize only by the slip may have called in vain.
bool is_newly_met(const State& recorded, const State& again, int step) {
  const Contest before(recorded, step);
  return std::ranges::any_of(Contest(again, step).cards_lacking(0), [&](const std::string& label) {
    const auto met_at = before.progress_of(label, recorded.cards.at(label).grid).met_at;
    return !met_at || *met_at > again.drawn.calls();
  });
}

/// Repeats what happened between the draft's last number and the next. Gives a step that could not be.
std::optional<int> repeat_call(Draft& again, const State& recorded, std::string_view secret) {
  const int call = again.state().drawn.calls();
  for (const Settled& done : recorded.settled) {
    if (done.call != call || recorded.settings.claims == Claims::none) continue;
    if (is_newly_met(recorded, again.state(), done.step)) return done.step;
    claim_again(again, recorded.wins_of(done.step), secret);
  }
  for (const auto& [label, card] : recorded.cards) {
    if (card.from_call == call + 1) assign_card(again, {label, card.grid}, card.holder, card.origin);
  }
  for (const CardDisqualified& out : recorded.disqualified) {
    if (out.call == call) disqualify(again, {out.card}, secret);
  }
  return std::nullopt;
}

/// Plays the game again with the right ball, and gives the first prize that goes otherwise.
std::optional<int> step_changed_by(const NumberCorrected& ball, const State& recorded,
                                   std::string_view secret) {
  State corrected = recorded;
  evolve(corrected, ball);
  State start = recorded;
  start.drawn = {};
  start.cards.clear();
  start.wins.clear();
  start.settled.clear();
  start.disqualified.clear();
  Draft again(std::move(start));
  repeat_call(again, recorded, secret);
  for (const int number : corrected.drawn.numbers()) {
    again.emit(NumberDrawn{number, again.state().drawn.calls() + 1});
    settle_prizes(again, secret);
    if (const auto step = repeat_call(again, recorded, secret)) return step;
  }
  const auto [was, would_be] = std::ranges::mismatch(corrected.wins, again.state().wins);
  if (would_be != again.state().wins.end()) return would_be->step;
  return was == corrected.wins.end() ? std::nullopt : std::optional(was->step);
}

}  // namespace

MaybeRefusal disqualify(Draft& draft, const Disqualify& command, std::string_view secret) {
  const State& state = draft.state();
  const auto found = card_in_play(state, command.card);
  if (!found && !state.wins.empty() && !state.wins.back().card) {
    return Refusal{
        Code::no_such_card,
        found.refusal().message + message("a shop-bought card's win is taken back with {}", commands::undo)};
  }
  if (!found) return found.refusal();
  const auto& [label, card] = **found;
  if (card.is_disqualified) return refuse(Code::no_change, "card {} is disqualified already", label);
  const std::vector<int> steps = steps_to_reopen(state, label);
  if (state.status == Status::ended || (state.is_over() && steps.empty())) return game_is_over(state);

  std::vector<std::vector<PrizeWon>> awards;
  for (const int step : steps) awards.emplace_back(state.wins_of(step).begin(), state.wins_of(step).end());
  draft.emit(CardDisqualified{label, card.holder, state.drawn.calls()});
  if (state.is_over()) draft.emit(GameReopened{});
  for (const int step : steps) draft.emit(PrizeReopened{state.ladder.at(step).name, step});
  for (const std::vector<PrizeWon>& wins : awards) {
    if (state.settings.claims != Claims::none) claim_again(draft, wins, secret);
  }
  settle_prizes(draft, secret);
  return {};
}

MaybeRefusal correct_number(Draft& draft, const CorrectNumber& command, std::string_view secret) {
  const State& state = draft.state();
  const auto [number, typed] = command;
  const int call = state.drawn.call_of(typed);
  if (call == 0) return refuse(Code::bad_value, "{} is not out, so there is nothing to correct", typed);
  if (!state.was_typed[call])
    return refuse(Code::bad_value, "{} was drawn by the program, and only a typed ball can be corrected",
                  typed);
  if (state.drawn.has(number)) {
    return refuse(Code::already_drawn, "{} is already out, since call {}; look at the ball again", number,
                  state.drawn.call_of(number));
  }
  const NumberCorrected ball{number, call, typed};
  if (const auto step = step_changed_by(ball, state, secret)) {
    return refuse(
        Code::prize_awarded,
        "with {} at call {}, {} would have gone otherwise; go back to before that call with {}, and "
        "enter the balls again",
        number, call, label_of(state.ladder.at(*step).name), commands::undo);
  }
  draft.emit(ball);
  return {};
}

}  // namespace gamelog::tombola
