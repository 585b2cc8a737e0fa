#include "games/tombola/rehearsal.hpp"

#include <algorithm>
#include <numeric>

#include "core/chance.hpp"
#include "core/util.hpp"
#include "games/tombola/awards.hpp"
#include "games/tombola/contest.hpp"
#include "games/tombola/options.hpp"

namespace gamelog::tombola {
namespace {

/// By nearest rank.
std::optional<int> percentile(const std::vector<int>& sorted, std::size_t percent) {
  return sorted.empty() ? std::nullopt : std::optional(sorted[((sorted.size() * percent) - 1) / 100]);
}

}  // namespace

std::vector<Grid> cards_to_rehearse(const State& state) {
  std::vector<Grid> grids;
  for (const auto& [label, card] : state.cards) {
    if (!card.is_disqualified) grids.push_back(card.grid);
  }
  if (state.cards.empty()) std::ranges::copy(state.stock | std::views::values, std::back_inserter(grids));
  return grids;
}

Rehearsal::Rehearsal(const State& state, std::span<const Grid> cards)
    : groups_met_(all_places + 1), marked_(cards.size()) {
  for (std::uint16_t card = 0; const Grid& grid : cards) {
    Places place = 1;
    for (int row = 0; row < card_rows; ++row) {
      for (const int number : grid.numbers_in_row(row)) {
        marks_by_number_[number].push_back({card, static_cast<std::uint16_t>(place & all_places)});
        place <<= 1U;
      }
    }
    ++card;
  }
  const Ladder& ladder = state.ladder;
  for (int number = 1; number <= ladder.steps(); ++number) {
    Step& step = steps_.emplace_back(Step{.pattern = &ladder.pattern_at(number),
                                          .before = step_before(ladder, number),
                                          .group = static_cast<unsigned>(number % groups),
                                          .goes_by_lot = goes_by_lot(state, ladder.at(number)),
                                          .rows_out = std::vector<std::uint8_t>(cards.size())});
    for (int other = 1; other <= ladder.steps(); ++other) {
      if (other == number) continue;
      if (ladder.pattern_at(other) == *step.pattern) step.bars_card.push_back(other - 1);
      if (bars_row(state, number, other)) step.bars_row.push_back(other - 1);
    }
    for (Places marked = 0; marked <= all_places; ++marked) {
      if (lacking(marked, *step.pattern, {}) == 0) groups_met_[marked] |= 1U << step.group;
    }
  }
}

void Rehearsal::Step::bar(std::uint16_t card, RowSet rows) {
  const RowSet before(rows_out[card]);
  if (before.none()) cards_with_rows_out.push_back(card);
  if (!before.all() && (before | rows).all()) ++cards_out;
  rows_out[card] = static_cast<std::uint8_t>((before | rows).to_ulong());
}

void Rehearsal::start() {
  std::ranges::fill(marked_, 0);
  for (auto& cards : cards_meeting_) cards.clear();
  awards_.assign(steps_.size(), {});
  for (Step& step : steps_) {
    for (const std::uint16_t card : step.cards_with_rows_out) step.rows_out[card] = 0;
    step.cards_with_rows_out.clear();
    step.cards_out = 0;
    step.is_settled = false;
    groups_to_win_ |= 1U << step.group;
  }
}

bool Rehearsal::mark(int number) {
  // In locals, since the compiler cannot know that the loop leaves them alone.
  const std::span marked(marked_);
  const std::span<const std::uint8_t> groups_met(groups_met_);
  const unsigned to_win = groups_to_win_;
  bool is_worth_a_look = false;
  for (const auto [card, place] : marks_by_number_[number]) {
    const unsigned met = groups_met[marked[card] |= place] & to_win;
    if (met == 0) continue;
    is_worth_a_look = true;
    const unsigned newly = met & ~unsigned{groups_met[marked[card] ^ place]};
    for (unsigned group = 0; group < groups; ++group) {
      if ((newly >> group & 1U) != 0) cards_meeting_[group].push_back(card);
    }
  }
  return is_worth_a_look;
}

void Rehearsal::award(Step& step, std::vector<std::uint16_t> tied, std::mt19937_64& lots) {
  if (step.goes_by_lot && tied.size() > 1) tied = {tied[lots() % tied.size()]};
  for (const std::uint16_t card : tied) {
    const RowSet rows = rows_meeting(marked_[card], *step.pattern) & ~RowSet(step.rows_out[card]);
    for (const std::size_t other : step.bars_row) steps_[other].bar(card, rows);
    for (const std::size_t other : step.bars_card) steps_[other].bar(card, RowSet().set());
  }
}

bool Rehearsal::settle_one(int call, std::mt19937_64& lots) {
  for (std::size_t at = 0; at < steps_.size(); ++at) {
    Step& step = steps_[at];
    if (step.is_settled || (step.before > 0 && !steps_[step.before - 1].is_settled)) continue;
    std::vector<std::uint16_t> tied;
    for (const std::uint16_t card : cards_meeting_[step.group]) {
      if (lacking(marked_[card], *step.pattern, step.rows_out[card]) == 0) tied.push_back(card);
    }
    if (tied.empty() && step.cards_out < marked_.size()) continue;
    if (!tied.empty()) awards_[at] = {call, count_of(tied)};
    award(step, std::move(tied), lots);
    step.is_settled = true;
    groups_to_win_ = 0;
    for (const Step& other : steps_) groups_to_win_ |= other.is_settled ? 0 : 1U << other.group;
    return true;
  }
  return false;
}

const std::vector<Rehearsal::Award>& Rehearsal::play(std::span<const int> order, std::mt19937_64& lots) {
  start();
  for (int call = 1; call <= count_of(order) && groups_to_win_ != 0; ++call) {
    if (!mark(order[call - 1])) continue;
    while (settle_one(call, lots)) {
    }
  }
  return awards_;
}

Result<Outlook> rehearse(const State& state, int games, std::string_view seed) {
  const std::vector<Grid> cards = cards_to_rehearse(state);
  if (cards.empty()) {
    return refuse(Code::no_such_card,
                  "this game knows no card to rehearse with; rehearse one that has players' cards, or a file "
                  "of them from {}",
                  options::stock);
  }
  std::mt19937_64 random(RandomStream(secret_from_seed(seed), "rehearsal").block(0).front());
  std::array<int, highest_number> order{};
  std::iota(order.begin(), order.end(), 1);
  Rehearsal rehearsal(state, cards);
  std::vector<std::vector<int>> calls(state.ladder.prizes.size());
  std::vector<int> ties(calls.size());
  for (int game = 0; game < games; ++game) {
    std::ranges::shuffle(order, random);
    for (std::size_t at = 0; const auto& [call, cards_tied] : rehearsal.play(order, random)) {
      if (call > 0) calls[at].push_back(call);
      ties[at++] += cards_tied > 1 ? 1 : 0;
    }
  }

  Outlook outlook{games, count_of(cards)};
  const auto chance = [&](auto count) { return static_cast<double>(count) / games; };
  for (std::size_t at = 0; at < calls.size(); ++at) {
    std::ranges::sort(calls[at]);
    outlook.prizes.push_back(
        {percentile(calls[at], 5), percentile(calls[at], 50), percentile(calls[at], 95), chance(ties[at])});
  }
  if (const auto step = whole_card_step(state.ladder); step && state.jackpot.is_played_for()) {
    const std::vector<int>& full = calls[*step - 1];
    outlook.jackpot_chance = chance(std::ranges::upper_bound(full, state.jackpot.now.within) - full.begin());
  }
  return outlook;
}

}  // namespace gamelog::tombola
