#include "games/tombola/contest.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog::tombola {
namespace {

/// The step of the first one-row prize after the win that has another pattern; 0 if there is none.
int step_sat_out_after(const PrizeWon& win, const Ladder& ladder) {
  for (int step = win.step + 1; step <= count_of(ladder.prizes); ++step) {
    const Pattern pattern = pattern_of(ladder.prizes[step - 1].name);
    if (pattern.rows == 1 && pattern != pattern_of(win.prize)) return step;
  }
  return 0;
}

}  // namespace

Contest::Contest(const State& state, int step)
    : state_(state),
      step_(step),
      prize_(state.ladder.prizes.at(step - 1)),
      pattern_(pattern_of(prize_.name)) {
  for (const PrizeWon& win : state.wins) {
    if (!win.card || win.step >= step) continue;
    if (pattern_of(win.prize) == pattern_) earlier_winners_.insert(*win.card);
    if (pattern_.rows > 1 || win.rows.empty()) continue;
    if (state.settings.row_rule == RowRule::once || step_sat_out_after(win, state.ladder) == step)
      wins_that_bar_rows_.emplace(*win.card, &win);
  }
}

bool Contest::nobody_is_left() const {
  return !state_.cards.empty() && std::ranges::all_of(state_.cards, [&](const auto& entry) {
    return earlier_winners_.contains(entry.first) || rows_out(entry.first).all();
  });
}

std::vector<std::string> Contest::cards_lacking(int numbers) const {
  std::vector<std::string> labels;
  for (const auto& [label, card] : state_.cards) {
    const bool competes = card.from_call <= state_.drawn.calls() + numbers;
    if (competes && lacking(card.grid, state_.drawn, pattern_, rows_out(label)) == numbers &&
        !earlier_winners_.contains(label)) {
      labels.push_back(label);
    }
  }
  return labels;
}

RowSet Contest::rows_out(std::string_view label) const {
  RowSet rows;
  for (auto [at, end] = wins_that_bar_rows_.equal_range(label); at != end; ++at) {
    for (const int row : at->second->rows) rows.set(row - 1);
  }
  return rows;
}

std::vector<Message> Contest::why_rows_are_out(std::string_view label) const {
  const Phrase rule = state_.settings.row_rule == RowRule::once
                          ? phrase("row {} won {}, and so wins no other one-row prize, not {} either")
                          : phrase("row {} won {}, and so sits out {}");
  std::vector<Message> reasons;
  for (auto [at, end] = wins_that_bar_rows_.equal_range(label); at != end; ++at) {
    for (const int row : at->second->rows)
      reasons.push_back(message(rule, row, label_of(at->second->prize), label_of(prize_.name)));
  }
  return reasons;
}

Progress Contest::progress_of(std::string_view label, const Grid& grid) const {
  return tombola::progress_of(grid, state_.drawn, pattern_, rows_out(label));
}

Message Contest::what_it_lacks(const std::string& label, const Progress& progress) const {
  const Phrase name = label_of(prize_.name);
  const std::vector<int>& rows = progress.rows;
  if (rows.empty()) return message("card {} has no row left for {}", label, name);
  const std::string numbers = join(progress.missing, ", ");
  const Argument missing = progress.lacking == count_of(progress.missing)
                               ? Argument(numbers)
                               : message("{} of {}", progress.lacking, numbers);
  if (pattern_ == whole_card) {
    return plural("card {1} lacks {2} for {3}", "card {1} lacks {2} for {3}", progress.lacking, label,
                  missing, name);
  }
  return plural(
      "card {1} lacks {2} {3} for {4}", "card {1} lacks {2} {3} for {4}", progress.lacking, label, missing,
      rows.size() == 1 ? message("in row {}", rows[0]) : message("in rows {} and {}", rows[0], rows[1]),
      name);
}

MaybeRefusal Contest::check_claim(const std::string& label, const CardInPlay& card) const {
  const Drawn& drawn = state_.drawn;
  const auto with_row_rule = [&](Message said) {
    for (const Message& reason : why_rows_are_out(label)) said = said + reason;
    return said;
  };
  const Progress progress = progress_of(label, card.grid);
  if (!progress.met_at) return Refusal{Code::false_claim, with_row_rule(what_it_lacks(label, progress))};
  if (earlier_winners_.contains(label)) {
    return refuse(Code::false_claim, "card {} has won this prize already, so it goes to another card", label);
  }
  if (card.from_call > drawn.calls()) {
    return refuse(Code::false_claim, "card {} came in late and competes from call {}", label, card.from_call);
  }
  if (state_.settings.claims == Claims::strict &&
      !meets_with_last(card.grid, drawn, pattern_, rows_out(label))) {
    return Refusal{
        Code::too_late,
        with_row_rule(message("card {} had {} at call {}, but this is call {} and {} is no part of it", label,
                              label_of(prize_.name), *progress.met_at, drawn.calls(), drawn.last()))};
  }
  return {};
}

MaybeRefusal Contest::check_claim(const ShopCard& card) const {
  const Drawn& drawn = state_.drawn;
  const Phrase name = label_of(prize_.name);
  if (count_of(card.numbers) != pattern_.numbers()) {
    return Refusal{Code::false_claim,
                   plural("the open prize is {1}, which takes {0} number, not {2}; have it read out again",
                          "the open prize is {1}, which takes {0} numbers, not {2}; have them read out again",
                          pattern_.numbers(), name, card.numbers.size())};
  }
  std::vector<int> missing = card.numbers;
  std::erase_if(missing, [&](int number) { return drawn.has(number); });
  if (!missing.empty()) {
    return Refusal{Code::false_claim, plural("{1} has not been drawn", "{1} have not been drawn",
                                             missing.size(), join(missing, ", "))};
  }
  if (state_.settings.claims == Claims::strict && !contains(card.numbers, drawn.last()))
    return refuse(Code::too_late, "the last number, {}, is no part of this {}", drawn.last(), name);
  for (const PrizeWon& win : state_.wins) {
    if (win.step < step_ && is_same_card(card, {win.numbers, state_.players.name_if_any(win.player)}))
      return refuse(Code::false_claim,
                    "these numbers have won this prize already, so it goes to another card");
  }
  return {};
}

bool is_same_card(const ShopCard& first, const ShopCard& second) {
  return std::ranges::is_permutation(first.numbers, second.numbers) &&
         fold_case(first.holder.value_or("")) == fold_case(second.holder.value_or(""));
}

std::vector<std::string> cards_one_away(const State& state) {
  // No prize takes fewer than two numbers.
  if (state.open_prize() == nullptr || state.drawn.calls() == 0) return {};
  return Contest(state, state.open_step()).cards_lacking(1);
}

}  // namespace gamelog::tombola
