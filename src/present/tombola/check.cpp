#include "present/tombola/check.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/claims.hpp"
#include "games/tombola/contest.hpp"
#include "games/tombola/players_and_cards.hpp"
#include "present/common_text.hpp"
#include "present/tombola/presenter.hpp"

namespace gamelog::present {
namespace {

using namespace tombola;

/// "row 2 was complete at call 31", or "row 2 lacks 17, 45".
std::string progress_text(const Progress& progress, const Display& display) {
  const std::vector<int>& rows = progress.rows;
  const int needed = progress.shape.needed;
  if (rows.empty()) return display.say("no row is left");
  if (const auto call = progress.met_at) {
    if (needed == numbers_a_card) return display.say("the card was complete at call {}", *call);
    if (!progress.is_told_by_rows()) return display.say("the card had it at call {}", *call);
    if (rows.size() == 2)
      return display.say("rows {} and {} were complete at call {}", rows[0], rows[1], *call);
    return needed == numbers_a_row ? display.say("row {} was complete at call {}", rows[0], *call)
                                   : display.say("row {} had {} numbers at call {}", rows[0], needed, *call);
  }
  std::string missing = join(progress.missing, ", ");
  if (progress.lacking < count_of(progress.missing))
    missing = display.say("{} of {}", progress.lacking, missing);
  if (!progress.is_told_by_rows()) return display.say("the card lacks {}", missing);
  return rows.size() == 2 ? display.say("rows {} and {} lack {}", rows[0], rows[1], missing)
                          : display.say("row {} lacks {}", rows[0], missing);
}

Lines verdict_for(int step, const State& state, const std::string& label, const Display& display) {
  const CardInPlay& card = state.cards.at(label);
  const Contest contest(state, step);
  const Progress progress = contest.progress_of(label, card.grid);
  Lines lines{display.bold(display.say(progress.met_at ? phrase("Card {} has {}: {}; this is call {}.")
                                                       : phrase("Card {} has no {}: {}; this is call {}."),
                                       label, prize_label(contest.prize().name, display),
                                       progress_text(progress, display), state.drawn.calls()))};
  for (const Message& reason : contest.why_rows_are_out(label)) lines.push_back(display.sentence(reason));
  if (const MaybeRefusal obstacle = contest.check_claim(label, card);
      obstacle && progress.met_at && state.is_running()) {
    lines.push_back(display.say(
        obstacle->code == Code::too_late
            ? phrase("Too late: the last number is no part of it.")
            : phrase("It cannot take this prize now: it has won it before, or has only just come in.")));
  }
  return lines;
}

}  // namespace

Lines verdict_on(const History& game, std::string_view label, const Display& display) {
  const State& state = game.game().state<tombola::Rules>();
  const auto& [own_label, card] = *card_in_play(state, clean_label(label)).or_throw();
  if (card.is_disqualified) return {display.bold(display.say("Card {} is disqualified.", own_label))};
  if (state.ladder.prizes.empty()) return {};
  const std::vector<int> open = state.open_steps();
  // Once the game is over, what is disputed is the prize that decided it.
  if (open.size() < 2)
    return verdict_for(open.empty() ? deciding_step(state.ladder) : open.front(), state, own_label, display);
  Lines lines;
  Lines lacked;
  for (const int step : open) {
    const Progress progress = Contest(state, step).progress_of(own_label, card.grid);
    if (progress.met_at) {
      append(lines, verdict_for(step, state, own_label, display));
    } else if (!progress.rows.empty()) {
      lacked.push_back(
          fmt::format("{} {}", prize_label(state.ladder.at(step).name, display), progress.lacking));
    }
  }
  if (lines.empty())
    lines.push_back(display.bold(display.say("Card {} has none of the open prizes; this is call {}.",
                                             own_label, state.drawn.calls())));
  if (!lacked.empty()) lines.push_back(display.say("Numbers to go: {}.", join(lacked, ", ")));
  return lines;
}

Lines missed_tie_lines(const History& game, const std::vector<std::string>& labels, const Display& display) {
  const State& state = game.game().state<tombola::Rules>();
  const auto tie = state.voided ? std::nullopt : missed_tie(state, {labels});
  return tie ? Lines{display.sentence(*tie)} : Lines();
}

std::string check_text(const History& game, std::string_view label, const Display& display) {
  const State& state = game.game().state<tombola::Rules>();
  const auto& [own_label, card] = *card_in_play(state, clean_label(label)).or_throw();
  const auto holder = state.players.name_if_any(card.holder);
  Table prizes{{display.say("Prize"), display.say("Card {}", own_label)}};
  for (const Prize& prize : state.ladder.prizes) {
    const int step = count_of(prizes.rows) + 1;
    const bool won = std::ranges::count(state.wins_of(step), own_label, &PrizeWon::card) > 0;
    const Contest contest(state, step);
    Lines parts{progress_text(contest.progress_of(own_label, card.grid), display)};
    if (const std::vector<int> out = numbers_of(contest.rows_out(own_label)); !out.empty())
      parts.push_back(
          display.say(plural("row {1} sits out", "rows {1} sit out", out.size(), join(out, ", "))));
    if (won) parts.push_back(display.say("won"));
    if (state.ladder.order == PrizeOrder::any && !won && state.is_settled(step))
      parts.push_back(display.say("gone"));
    prizes.rows.push_back({prize_label(prize.name, display), join(parts, " · ")});
  }
  return grids_text({{display.say("Card {}", own_label) + (holder ? " · " + *holder : ""), card.grid}},
                    marks_of(state), display) +
         text_table(prizes, display) + '\n' + text_of(verdict_on(game, label, display)) +
         text_of(missed_tie_lines(game, {own_label}, display));
}

Json check_json(const History& game, std::string_view label) {
  Json object{{"game", game.id()}};
  describe_card(game.game().state<tombola::Rules>(), clean_label(label), object);
  return object;
}

}  // namespace gamelog::present
