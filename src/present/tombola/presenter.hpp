#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/tombola/results.hpp"
#include "games/tombola/state.hpp"
#include "present/cards/card_text.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {

std::string prize_label(std::string_view prize, const Display& display);

/// "2.50", "25%", "a ham" or "300.00 + a ham"; empty for a prize without a value.
std::string value_of(const tombola::Prize& prize, const Currency& currency, const Display& display);

/// "a ham", or "a ham (shared among 3)".
std::string goods_text(const std::string& goods, int shared_among, const Display& display);

/// "by lot among" those that `tied`; empty for any other win.
std::string lot_text(const tombola::PrizeWon& win, const std::string& tied, const Display& display);

/// "card 4" or "cards 1–3, 7".
std::string cards_label(const std::vector<std::string>& labels, const Display& display);

/// The same for those that are sold by count.
std::string counted_label(int count, const Display& display);

/// The cards in play, and the rules that differ from the usual.
std::string setup_line(const tombola::State& state, const Display& display);

/// What to give `sell`, for a hint: the stock's first run of labels.
Argument first_labels_in_stock(const tombola::State& state);

Marks marks_of(const tombola::State& state);

/// The caller's aids: the open prizes, the count, the last numbers, and the cards that are one number away.
Lines situation(const tombola::State& state, const Display& display);

std::string overview(const tombola::State& state, const Extras& extras, const Display& display);

/// The cards in play, each with its holder.
std::vector<CaptionedGrid> captioned_cards(const tombola::State& state, const Display& display);

/// False for a move in which the prizes only follow the takings.
bool chooses_prizes(std::span<const tombola::Event> move);

/// The corrected balls and the disqualified cards.
Lines correction_lines(const tombola::State& state, const Display& display);

Lines narrate(const tombola::State& state, std::span<const tombola::Event> move, const Display& display);

/// What a buyer pays or gets back in all, where that is spread over the moves of several games.
Lines total_lines(const tombola::State& state, const std::vector<Move<tombola::Event>>& moves,
                  const Display& display);

/// The last number, then a line for each player: on which cards it is, and what they won with it.
Lines call_by_player(const tombola::State& state, const Display& display);

Report report_of(const tombola::State& state, const Extras& extras, const Display& display);
Table spreadsheet_of(const tombola::State& state);
std::vector<Message> warnings_of(const tombola::State& state, std::span<const tombola::Event> move);

}  // namespace gamelog::present
