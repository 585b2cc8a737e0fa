#include "games/tombola/contest.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog::tombola {

bool bars_row(const State& state, int step_won, int step) {
  const Ladder& ladder = state.ladder;
  const RowRule rule = state.settings.row_rule;
  if (rule == RowRule::none || !ladder.pattern_at(step_won).is_for_any_row()) return false;
  if (rule == RowRule::once) return ladder.pattern_at(step).is_for_any_row();
  for (int next = step_won + 1; next <= step; ++next) {
    if (ladder.pattern_at(next).is_for_any_row() && ladder.pattern_at(next) != ladder.pattern_at(step_won))
      return next == step;
  }
  return false;
}

Contest::Contest(const State& state, int step)
    : state_(state), step_(step), prize_(state.ladder.at(step)), pattern_(state.ladder.pattern_at(step)) {
  for (const Settled& earlier : state.settled) {
    if (earlier.step == step) break;
    const bool is_alike = state.ladder.pattern_at(earlier.step) == pattern_;
    const bool bars_rows = bars_row(state, earlier.step, step);
    for (const PrizeWon& win : state.wins_of(earlier.step)) {
      if (is_alike && !win.card) earlier_shop_wins_.push_back(&win);
      if (is_alike && win.card) earlier_winners_.insert(*win.card);
      if (bars_rows && win.card) wins_that_bar_rows_.emplace(*win.card, &win);
    }
  }
}

bool Contest::nobody_is_left() const {
  return state_.cards.size() > state_.disqualified.size() && state_.unknown_cards.empty() &&
         std::ranges::all_of(state_.cards, [&](const auto& entry) {
           return entry.second.is_disqualified || earlier_winners_.contains(entry.first) ||
                  rows_out(entry.first).all();
         });
}

std::vector<std::string> Contest::cards_lacking(int numbers) const {
  std::vector<std::string> labels;
  for (const auto& [label, card] : state_.cards) {
    const bool competes = !card.is_disqualified && card.from_call <= state_.drawn.calls() + numbers;
    if (competes && lacking(marked_on(card.grid, state_.drawn), pattern_, rows_out(label)) == numbers &&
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
  const Argument name = label_of(prize_.name);
  const std::vector<int>& rows = progress.rows;
  if (rows.empty()) return message("card {} has no row left for {}", label, name);
  const std::string numbers = join(progress.missing, ", ");
  const Argument missing = progress.lacking == count_of(progress.missing)
                               ? Argument(numbers)
                               : message("{} of {}", progress.lacking, numbers);
  if (!progress.is_told_by_rows()) {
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
  if (card.is_disqualified) return refuse(Code::false_claim, "card {} is disqualified", label);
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
  const Argument name = label_of(prize_.name);
  if (std::ranges::count(pattern_.shapes(), count_of(card.numbers), &Shape::needed) == 0) {
    return Refusal{Code::false_claim,
                   plural("the open prize is {1}, which takes {0} number, not {2}; have it read out again",
                          "the open prize is {1}, which takes {0} numbers, not {2}; have them read out again",
                          pattern_.shapes().front().needed, name, card.numbers.size())};
  }
  std::vector<int> missing = card.numbers;
  std::erase_if(missing, [&](int number) { return drawn.has(number); });
  if (!missing.empty()) {
    return Refusal{Code::false_claim, plural("{1} has not been drawn", "{1} have not been drawn",
                                             missing.size(), join(missing, ", "))};
  }
  if (state_.settings.claims == Claims::strict && !contains(card.numbers, drawn.last()))
    return refuse(Code::too_late, "the last number, {}, is no part of this {}", drawn.last(), name);
  for (const PrizeWon* win : earlier_shop_wins_) {
    if (is_same_card(card, {win->numbers, state_.players.name_if_any(win->player)}))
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
  std::vector<std::string> labels;
  for (const int step : state.drawn.calls() == 0 ? std::vector<int>() : state.open_steps()) {
    std::vector<std::string> more;
    std::ranges::set_union(labels, Contest(state, step).cards_lacking(1), std::back_inserter(more),
                           CardOrder());
    labels = std::move(more);
  }
  return labels;
}

}  // namespace gamelog::tombola
