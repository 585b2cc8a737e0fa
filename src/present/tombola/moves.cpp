#include <map>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/audit.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/results.hpp"
#include "present/common_text.hpp"
#include "present/tombola/presenter.hpp"
#include "present/tombola/sayings.hpp"
#include "present/tombola/till.hpp"

namespace gamelog::present {
namespace {

using namespace tombola;
using Events = std::span<const Event>;

std::string ladder_line(const Ladder& ladder, const Currency& currency, const Display& display) {
  Lines prizes;
  for (const Prize& prize : ladder.prizes) {
    const std::string value = value_of(prize, currency, display);
    prizes.push_back(prize_label(prize.name, display) + (value.empty() ? "" : " (" + value + ")"));
  }
  const bool is_any = ladder.order == PrizeOrder::any;
  return display.say(is_any ? phrase("Prizes, all open at once: {}.") : phrase("Prizes: {}."),
                     join(prizes, ", ")) +
         (ladder.pot ? " " + pot_sentence(ladder, currency, display) : "");
}

/// A sale changes only the pot, and the seller needs no more than that.
Lines ladder_lines(const State& state, Events move, const Display& display) {
  const std::vector<PrizesSet> sets = events_of<PrizesSet>(move);
  if (sets.empty() || std::holds_alternative<CarriedOver>(move.front())) return {};
  return {chooses_prizes(move) ? ladder_line(sets.back().ladder, state.currency, display)
                               : pot_sentence(sets.back().ladder, state.currency, display)};
}

Lines assignment_lines(const State& state, const std::vector<CardAssigned>& cards, const Display& display) {
  constexpr PlayerNumber nobody = 0;
  std::map<PlayerNumber, std::vector<std::string>> held;
  for (const CardAssigned& card : cards) held[card.player.value_or(nobody)].push_back(card.card);
  Lines lines;
  if (count_of(held) > most_players_listed + 1) {
    lines.push_back(display.say("{} go to {}.", plural("{} card", "{} cards", cards.size()),
                                plural("{} player", "{} players", held.size())));
  } else {
    for (const auto& [player, labels] : held) {
      lines.push_back(player == nobody ? display.say("Sold: {}.", cards_label(labels, display))
                                       : display.say("{} has {}.", state.players.name(player),
                                                     cards_label(labels, display)));
    }
  }
  if (!cards.empty() && cards.front().late)
    lines.push_back(display.say("Late: they compete from the next number on."));
  return lines;
}

std::string call_line(const State& state, const NumberDrawn& drawn, const Display& display) {
  return display.bold(display.say("Call {}: {}", drawn.call, drawn.number)) +
         saying_after_call(drawn.number, state.settings.style, display) +
         (drawn.by_hand && !state.settings.bag ? " " + display.say("(by hand)") : "");
}

std::string winnings(const State& state, const PrizeWon& win, const Display& display) {
  const int sharing = cards_sharing(state, win);
  Lines parts;
  if (win.amount) parts.push_back(display.amount(state.money(*win.amount)));
  if (win.goods)
    parts.push_back(sharing > 1 ? display.say("{}, shared among {}", *win.goods, sharing) : *win.goods);
  const std::string lot = lot_text(win, display.say(some_of(tied_in(state, win))), display);
  return (win.card ? display.say("card {}", *win.card) : display.say("a shop-bought card")) +
         (parts.empty() ? "" : " (" + join(parts, " + ") + ")") +
         (win.has_jackpot ? ", " + display.say("with the jackpot") : "") + (lot.empty() ? "" : ", " + lot);
}

std::string cry(const PrizeWon& win, const Display& display) {
  return display.cheer(prize_label(win.prize, display) + "!");
}

std::string win_line(const State& state, const PrizeWon& win, const Display& display) {
  const auto name = state.players.name_if_any(win.player);
  return fmt::format("  {} {}{}", cry(win, display), name ? *name + ", " : "", winnings(state, win, display));
}

Lines lines_for_cards_that_leave(Events move, const Display& display) {
  std::vector<std::string> returned;
  int counted = 0;
  for (const CardReturned& event : events_of<CardReturned>(move))
    event.is_unknown ? void(++counted) : returned.push_back(event.card);
  Lines lines;
  if (!returned.empty())
    lines.push_back(display.say("Out of play again: {}.", cards_label(returned, display)));
  if (counted > 0) lines.push_back(display.say("Out of play again: {}.", counted_label(counted, display)));
  return lines;
}

Lines counted_lines(Events move, const Display& display) {
  int counted = 0;
  for (const SaleRecorded& sale : events_of<SaleRecorded>(move))
    counted += sale.is_unknown ? count_of(sale.cards) : 0;
  if (counted == 0) return {};
  return {display.say("Sold: {}.", counted_label(counted, display))};
}

std::string correction_line(const NumberCorrected& ball, const Display& display) {
  return display.say("Call {} was {}, and not {} as first typed.", ball.call, ball.number, ball.instead_of);
}

std::string correction_line(const State& state, const CardDisqualified& out, const Display& display) {
  const auto holder = state.players.name_if_any(out.player);
  return display.say("Card {} is disqualified at call {}.",
                     holder ? fmt::format("{} ({})", out.card, *holder) : out.card, out.call);
}

/// All that may come of a number, a claim or a correction.
Lines play_lines(const State& state, Events move, const Display& display) {
  Lines lines;
  for (const NumberDrawn& event : events_of<NumberDrawn>(move))
    lines.push_back(call_line(state, event, display));
  for (const NumberCorrected& event : events_of<NumberCorrected>(move))
    lines.push_back(correction_line(event, display));
  for (const CardDisqualified& event : events_of<CardDisqualified>(move))
    lines.push_back(correction_line(state, event, display));
  for (const PrizeReopened& event : events_of<PrizeReopened>(move))
    lines.push_back(display.say("To be decided again: {}.", prize_label(event.prize, display)));
  for (const PrizeWon& event : events_of<PrizeWon>(move)) lines.push_back(win_line(state, event, display));
  for (const PrizePassed& event : events_of<PrizePassed>(move))
    lines.push_back(
        display.say("No card is left to win {}, so it is passed over.", prize_label(event.prize, display)));
  return lines;
}

}  // namespace

Lines correction_lines(const State& state, const Display& display) {
  Lines lines;
  for (const NumberCorrected& ball : state.corrections) lines.push_back(correction_line(ball, display));
  for (const CardDisqualified& out : state.disqualified)
    lines.push_back(correction_line(state, out, display));
  return lines;
}

bool chooses_prizes(Events move) {
  return std::holds_alternative<GameCreated>(move.front()) || std::holds_alternative<PrizesSet>(move.front());
}

Lines narrate(const State& state, Events move, const Display& display) {
  Lines lines;
  for (const GameCreated& event : events_of<GameCreated>(move))
    lines.push_back(display.say("New game of {}.", event.identity.kind));
  if (std::holds_alternative<CarriedOver>(move.front()))
    lines.push_back(display.say("It follows the game before."));
  append(lines, arrival_lines(events_of<PlayerJoined>(move), events_of<PlayerRenamed>(move), display));
  if (const auto stock = events_of<CardStocked>(move); !stock.empty())
    lines.push_back(display.say("Cards in the stock: {}.", stock.size()));
  append(lines, assignment_lines(state, events_of<CardAssigned>(move), display));
  append(lines, counted_lines(move, display));
  append(lines, lines_for_cards_that_leave(move, display));
  append(lines, payment_lines(state, move, display));
  append(lines, ladder_lines(state, move, display));
  if (chooses_prizes(move) && state.settings.board && !state.cards.empty() && !board_is_in_play(state)) {
    lines.push_back(
        display.say("The cartellone stays out of play, since there are stakes and nobody holds it."));
  }
  for (const GameCreated& event : events_of<GameCreated>(move))
    lines.push_back(display.dim(display.say("Commitment:   {}", event.commitment)));
  for (const DrawOpened& event : events_of<DrawOpened>(move)) {
    lines.push_back(display.say(
        event.salt.empty() ? phrase("The draw is open.") : phrase("The draw is open, with the salt \"{}\"."),
        event.salt));
  }
  append(lines, play_lines(state, move, display));
  append(lines, closing_lines(state, events_of<GameFinished>(move), events_of<GameEnded>(move), display));
  if (std::holds_alternative<GameEnded>(move.front())) append(lines, unwon_lines(state, display));
  return lines;
}

Lines call_by_player(const State& state, const Display& display) {
  const int number = state.drawn.last();
  Lines lines{call_line(state, {number, state.drawn.calls()}, display)};
  std::map<PlayerNumber, std::vector<std::string>> has_it;
  std::size_t cards_with_it = 0;
  for (const auto& [label, card] : state.cards) {
    if (!card.grid.has(number)) continue;
    has_it[card.holder.value_or(0)].push_back(label);
    ++cards_with_it;
  }
  std::vector<PrizeWon> wins = state.wins;
  std::erase_if(wins, [&](const PrizeWon& win) { return win.call != state.drawn.calls(); });

  const bool board_is_listed = state.board_holder && state.players.is_listed_last(*state.board_holder);
  const bool some_are_unnamed =
      std::ranges::any_of(state.cards, [](const auto& entry) { return !entry.second.holder; });
  if (some_are_unnamed || state.players.size() - (board_is_listed ? 1 : 0) > most_players_listed) {
    lines.push_back("  " + display.say(plural("It is on {1} of {0} card.", "It is on {1} of {0} cards.",
                                              state.cards.size(), cards_with_it)));
    for (const PrizeWon& win : wins) lines.push_back(win_line(state, win, display));
    return lines;
  }
  int width = 0;
  for (const std::string& name : state.players.names()) width = std::max(width, display_width(name));
  for (const PlayerNumber player : state.players.in_order()) {
    const std::string& name = state.players.name(player);
    std::string line = fmt::format("  {}{}  {}", name, std::string(width - display_width(name), ' '),
                                   has_it.contains(player) ? cards_label(has_it[player], display) : "–");
    for (const PrizeWon& win : wins) {
      if (win.player == player)
        line += fmt::format("  {} {}", cry(win, display), winnings(state, win, display));
    }
    lines.push_back(line);
  }
  return lines;
}

}  // namespace gamelog::present
