#include "games/tombola/awards.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/players_and_cards.hpp"
#include "games/tombola/results.hpp"

namespace gamelog::tombola {
namespace {

using Labels = std::set<std::string_view>;

/// No card wins the same pattern twice. That is also all that sets the tombolino apart from the tombola.
Labels earlier_winners(const State& state, Pattern pattern) {
  Labels labels;
  for (const PrizeWon& win : state.wins) {
    if (win.card && pattern_of(win.prize) == pattern) labels.insert(*win.card);
  }
  return labels;
}

bool no_card_is_left(const State& state, const Prize& prize) {
  const Labels barred = earlier_winners(state, pattern_of(prize.name));
  return !state.cards.empty() &&
         std::ranges::all_of(state.cards, [&](const auto& entry) { return barred.contains(entry.first); });
}

PrizeWon win_of(const State& state, const Prize& prize) {
  return {.prize = prize.name,
          .step = state.steps_done + 1,
          .call = state.drawn.calls(),
          .number = state.drawn.last(),
          .amount = prize.amount,
          .goods = prize.goods};
}

void share_prize(Draft& draft, const Prize& prize, const std::vector<std::string>& labels) {
  PrizeWon win = win_of(draft.state(), prize);
  const std::vector<Cents> amounts = split_evenly(prize.amount.value_or(0), count_of(labels));
  for (std::size_t at = 0; at < labels.size(); ++at) {
    win.card = labels[at];
    win.player = draft.state().cards.at(labels[at]).holder;
    if (prize.amount) win.amount = amounts[at];
    draft.emit(win);
  }
}

Result<const Prize*> prize_to_claim(const State& state) {
  if (state.settings.claims == Claims::none) {
    return Refusal{Code::wrong_kind,
                   message("this game awards prizes by itself, so there is nothing to claim") +
                       tip("{} shows how a card stands, and {} starts a game with claims",
                           CommandName{"check"}, options::claims)};
  }
  if (state.open_prize() == nullptr) return game_is_over(state);
  return state.open_prize();
}

Message what_it_lacks(const std::string& label, const Prize& prize, const Progress& progress) {
  const std::string numbers = gamelog::join(progress.missing, ", ");
  const Argument missing = progress.lacking == count_of(progress.missing)
                               ? Argument(numbers)
                               : message("{} of {}", progress.lacking, numbers);
  const Phrase name = label_of(prize.name);
  if (pattern_of(prize.name) == whole_card) {
    return plural("card {1} lacks {2} for {3}", "card {1} lacks {2} for {3}", progress.lacking, label,
                  missing, name);
  }
  const std::vector<int>& rows = progress.rows;
  return plural(
      "card {1} lacks {2} {3} for {4}", "card {1} lacks {2} {3} for {4}", progress.lacking, label, missing,
      rows.size() == 1 ? message("in row {}", rows[0]) : message("in rows {} and {}", rows[0], rows[1]),
      name);
}

Message nothing_awarded() { return message("nothing was awarded, so play on"); }

}  // namespace

std::vector<std::string> cards_lacking(const State& state, int numbers) {
  if (state.open_prize() == nullptr) return {};
  const Pattern pattern = pattern_of(state.open_prize()->name);
  const Labels barred = earlier_winners(state, pattern);
  std::vector<std::string> labels;
  for (const auto& [label, card] : state.cards) {
    const bool competes = card.from_call <= state.drawn.calls() + numbers;
    if (competes && lacking(card.grid, state.drawn, pattern) == numbers && !barred.contains(label)) {
      labels.push_back(label);
    }
  }
  return labels;
}

void settle_prizes(Draft& draft) {
  const State& state = draft.state();
  const bool by_itself = state.settings.claims == Claims::none;
  while (const Prize* prize = state.open_prize()) {
    if (no_card_is_left(state, *prize)) {
      draft.emit(PrizePassed{prize->name, state.steps_done + 1});
      continue;
    }
    const std::vector<std::string> winners = by_itself ? cards_lacking(state, 0) : std::vector<std::string>();
    if (winners.empty()) break;
    share_prize(draft, *prize, winners);
  }
  if (state.open_prize() == nullptr || (by_itself && state.drawn.calls() >= highest_number)) {
    draft.emit(GameFinished{standings_of(state)});
  }
}

MaybeRefusal obstacle_for(const State& state, const std::string& label, const CardInPlay& card) {
  if (state.open_prize() == nullptr) return game_is_over(state);
  const Prize& prize = *state.open_prize();
  const Pattern pattern = pattern_of(prize.name);
  const Progress progress = progress_of(card.grid, state.drawn, pattern);
  if (!progress.met_at) return Refusal{Code::false_claim, what_it_lacks(label, prize, progress)};
  if (earlier_winners(state, pattern).contains(label)) {
    return refuse(Code::false_claim, "card {} has won this prize already, so it goes to another card", label);
  }
  if (card.from_call > state.drawn.calls()) {
    return refuse(Code::false_claim, "card {} came in late and competes from call {}", label, card.from_call);
  }
  if (state.settings.claims == Claims::strict && !meets_with_last(card.grid, state.drawn, pattern)) {
    return refuse(Code::too_late, "card {} had {} at call {}, but this is call {} and {} is no part of it",
                  label, label_of(prize.name), *progress.met_at, state.drawn.calls(), state.drawn.last());
  }
  return {};
}

MaybeRefusal claim(Draft& draft, const ClaimCards& command) {
  const State& state = draft.state();
  const auto prize = prize_to_claim(state);
  if (!prize) return prize.refusal();

  std::vector<std::string> labels;
  std::vector<Argument> verdicts;
  std::optional<Code> code;
  for (const std::string& claimed : command.cards) {
    const auto found = card_in_play(state, claimed);
    if (!found) return found.refusal();
    const auto& [label, card] = **found;
    const MaybeRefusal obstacle = obstacle_for(state, label, card);
    if (obstacle && code != Code::false_claim) code = obstacle->code;
    labels.push_back(label);
    verdicts.emplace_back(obstacle ? obstacle->message : message("card {} is good", label));
  }
  if (code) {
    return Refusal{
        *code,
        joined(verdicts, "; ") +
            (labels.size() == 1 ? nothing_awarded()
                                : message("nothing was awarded, so claim any good cards alone, or play on"))};
  }
  std::ranges::sort(labels, CardOrder());
  share_prize(draft, **prize, labels);
  settle_prizes(draft);
  return {};
}

MaybeRefusal claim(Draft& draft, const ClaimNumbers& command) {
  const State& state = draft.state();
  const auto prize = prize_to_claim(state);
  if (!prize) return prize.refusal();
  const Phrase name = label_of((*prize)->name);
  if (const int needed = pattern_of((*prize)->name).numbers(); count_of(command.numbers) != needed) {
    return Refusal{Code::false_claim,
                   plural("the open prize is {1}, which takes {0} number, not {2}; have it read out again",
                          "the open prize is {1}, which takes {0} numbers, not {2}; have them read out again",
                          needed, name, command.numbers.size())};
  }
  std::vector<int> missing = command.numbers;
  std::erase_if(missing, [&](int number) { return state.drawn.has(number); });
  if (!missing.empty()) {
    return Refusal{Code::false_claim, plural("{1} has not been drawn", "{1} have not been drawn",
                                             missing.size(), gamelog::join(missing, ", ")) +
                                          nothing_awarded()};
  }
  if (state.settings.claims == Claims::strict && !contains(command.numbers, state.drawn.last())) {
    return Refusal{
        Code::too_late,
        message("the last number, {}, is no part of this {}", state.drawn.last(), name) + nothing_awarded()};
  }
  const auto holder = holder_named(draft, command.to);
  if (!holder) return holder.refusal();
  for (const PrizeWon& earlier : state.wins) {
    if (earlier.player == *holder && std::ranges::is_permutation(earlier.numbers, command.numbers)) {
      return refuse(Code::false_claim,
                    "these numbers have won this prize already, so it goes to another card");
    }
  }
  PrizeWon win = win_of(state, **prize);
  win.player = *holder;
  win.numbers = command.numbers;
  draft.emit(win);
  settle_prizes(draft);
  return {};
}

}  // namespace gamelog::tombola
