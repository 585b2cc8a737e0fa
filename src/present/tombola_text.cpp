#include "present/tombola_text.hpp"

#include <map>

#include "cards/check.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/awards.hpp"
#include "games/tombola/fairness.hpp"
#include "games/tombola/results.hpp"
#include "present/common_text.hpp"

namespace gamelog::present {
namespace {

using tombola::State;

/// Runs of numbered cards become "1–3".
std::vector<std::string> as_ranges(const std::vector<std::string>& labels) {
  const auto follows = [](const std::string& before, const std::string& after) {
    const bool on_board = is_board_label(before) && is_board_label(after);
    const auto number = parse_decimal(on_board ? before.substr(1) : before);
    return number && parse_decimal(on_board ? after.substr(1) : after) == *number + 1;
  };
  std::vector<std::string> ranges;
  for (auto first = labels.begin(); first != labels.end();) {
    auto last = first;
    while (last + 1 != labels.end() && follows(*last, *(last + 1))) ++last;
    if (last - first < 2) last = first;
    ranges.push_back(last == first ? *first : fmt::format("{}–{}", *first, *last));
    first = last + 1;
  }
  return ranges;
}

std::string setup_line(const State& state, const Voice& voice) {
  const auto count = [&](tombola::Origin origin) {
    return std::ranges::count_if(state.cards,
                                 [&](const auto& entry) { return entry.second.origin == origin; });
  };
  const auto on_board = count(tombola::Origin::board);
  Lines parts{voice(say::in_play, std::ssize(state.cards) - on_board) +
              (on_board > 0 ? voice(say::and_board) : "")};
  if (!state.stock.empty())
    parts.push_back(voice(say::sold_of, count(tombola::Origin::stock), state.stock.size()));
  if (state.settings.bag) parts.push_back(voice(say::from_bag));
  if (state.settings.claims == tombola::Claims::late) parts.push_back(voice(say::claims_late));
  if (state.settings.claims == tombola::Claims::strict) parts.push_back(voice(say::claims_strict));
  return join(parts, " · ");
}

Cell amount_cell(std::optional<Cents> amount) { return amount ? Cell(Hundredths{*amount}) : Cell(); }

Table without_empty_columns(Table table, std::size_t first_optional) {
  for (std::size_t column = table.header.size(); column-- > first_optional;) {
    if (!std::ranges::all_of(table.rows, [&](const Row& row) { return cell_text(row[column]).empty(); }))
      continue;
    table.header.erase(table.header.begin() + static_cast<std::ptrdiff_t>(column));
    for (Row& row : table.rows) row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
  }
  return table;
}

/// The prizes that are won, a row a card, and then those still to come.
Table prizes_table(const State& state, const Voice& voice) {
  Table table{{voice(say::prize), voice(say::player), voice(say::card), voice(say::call), voice(say::number),
               voice(say::amount), voice(say::goods)}};
  for (const tombola::PrizeWon& win : state.wins) {
    table.rows.push_back(
        {prize_label(win.prize, voice), state.players.name_if_any(win.player).value_or(voice(say::unnamed)),
         win.card.value_or("–"), win.call, win.number, amount_cell(win.amount), cell_of(win.goods)});
  }
  for (int step = 1; step <= count_of(state.ladder.prizes); ++step) {
    const tombola::Prize& prize = state.ladder.prizes[step - 1];
    if (std::ranges::count(state.wins, step, &tombola::PrizeWon::step) > 0) continue;
    table.rows.push_back(
        {prize_label(prize.name, voice), "–", "–", {}, {}, amount_cell(prize.amount), cell_of(prize.goods)});
  }
  return without_empty_columns(table, 5);
}

Table payouts_table(const State& state, const Voice& voice) {
  Table table{{voice(say::owed_to), voice(say::amount), voice(say::goods)}};
  Cents total = 0;
  for (const tombola::Payout& payout : payouts_of(state)) {
    const std::string bearer = payout.card ? voice(say::one_card, *payout.card) : voice(say::shop_card);
    table.rows.push_back({state.players.name_if_any(payout.player).value_or(bearer),
                          payout.amount > 0 ? amount_cell(payout.amount) : Cell(), join(payout.goods, ", ")});
    total += payout.amount;
  }
  if (total > 0) table.rows.push_back({voice(say::total), Hundredths{total}, ""});
  return without_empty_columns(table, 1);
}

Table players_table(const State& state, const Voice& voice) {
  std::map<PlayerNumber, std::vector<std::string>> held;
  for (const auto& [label, card] : state.cards) held[card.holder.value_or(0)].push_back(label);
  Table table{{voice(say::place), voice(say::player), voice(say::prizes), voice(say::cards)}};
  for (const Standing& standing : standings_of(state)) {
    if (standing.total == 0 && state.players.size() > most_players_listed + 1) continue;
    table.rows.push_back({standing.place, state.players.name(standing.player), standing.total,
                          listed(as_ranges(held[standing.player]), voice)});
  }
  return table;
}

Lines fairness_lines(const State& state, std::string_view public_secret, const Voice& voice) {
  Lines lines{voice(say::commitment, state.commitment), voice(say::cards_digest, published_digest(state))};
  if (state.opening && !state.opening->salt.empty()) lines.push_back(voice(say::salt, state.opening->salt));
  if (!public_secret.empty()) lines.push_back(voice(say::secret, public_secret));
  return lines;
}

std::vector<Section> sections_of(const State& state, const Voice& voice) {
  std::vector<Section> sections{{voice(say::prizes), prizes_table(state, voice)},
                                {voice(say::payouts), payouts_table(state, voice)},
                                {voice(say::leaderboard), players_table(state, voice)}};
  std::erase_if(sections, [](const Section& section) { return section.table.rows.empty(); });
  return sections;
}

}  // namespace

std::string prize_label(tombola::PrizeName prize, const Voice& voice) {
  if (prize == tombola::PrizeName::line) return voice(say::line);
  if (prize == tombola::PrizeName::two_lines) return voice(say::two_lines);
  return prize == tombola::PrizeName::full_house ? voice(say::full_house) : std::string(name_of(prize));
}

std::string value_of(const tombola::Prize& prize, const Voice& voice) {
  if (prize.amount) return voice.amount(*prize.amount);
  return prize.share ? fmt::format("{}%", *prize.share / 100.0) : prize.goods.value_or("");
}

std::string cards_label(const std::vector<std::string>& labels, const Voice& voice) {
  return voice(labels.size() == 1 ? say::one_card : say::some_cards, listed(as_ranges(labels), voice));
}

Marks marks_of(const State& state) {
  Marks marks{.newest = state.drawn.last()};
  for (const int number : state.drawn.numbers()) marks.numbers.set(number);
  return marks;
}

Lines situation(const State& state, const Voice& voice) {
  if (state.is_over()) return {};
  Lines parts;
  if (const tombola::Prize* prize = state.cards.empty() && state.settings.claims == tombola::Claims::none
                                        ? nullptr
                                        : state.open_prize()) {
    const std::string value = value_of(*prize, voice);
    parts.push_back(voice(say::open_prize, voice.bold(prize_label(prize->name, voice))) +
                    (value.empty() ? "" : " (" + value + ")"));
  }
  parts.push_back(voice(say::so_many_of_90, state.drawn.calls()));
  const std::vector<int>& drawn = state.drawn.numbers();
  if (!drawn.empty()) {
    parts.push_back(
        voice(say::last_numbers,
              join(std::vector(drawn.rbegin(), drawn.rbegin() + std::min(5, count_of(drawn))), " ")));
  }
  if (const std::size_t close = cards_lacking(state, 1).size(); close > 0) {
    parts.push_back(voice(close == 1 ? say::one_is_one_away : say::some_are_one_away, close));
  }
  Lines lines{join(parts, " · ")};
  if (display_width(lines.front()) > voice.width) {
    lines = {join(std::span(parts).first(parts.size() - 1), " · "), parts.back()};
  }
  if (!state.stock.empty() && state.cards.empty()) lines.push_back(voice(say::nothing_sold));
  const auto lacks_pot = [](const tombola::Prize& prize) { return prize.share && !prize.amount; };
  if (state.wins.empty() && std::ranges::any_of(state.ladder.prizes, lacks_pot))
    lines.push_back(voice(say::no_pot));
  return lines;
}

std::vector<CaptionedGrid> captioned_cards(const State& state, const Voice& voice) {
  std::vector<CaptionedGrid> cards;
  for (const auto& [label, card] : state.cards) {
    const auto holder = state.players.name_if_any(card.holder);
    cards.push_back({voice(say::card_title, label) + (holder ? " · " + *holder : ""), card.grid});
  }
  return cards;
}

std::string overview(const State& state, std::string_view public_secret, bool with_grids,
                     const Voice& voice) {
  Lines head{setup_line(state, voice)};
  if (const int last = state.drawn.last(); last != 0) {
    head.push_back(voice.bold(voice(say::drawn, state.drawn.calls(), last)) +
                   (voice.language == Language::it ? fmt::format(" – {}", smorfia(last)) : ""));
  }
  append(head, situation(state, voice));
  append(head, winners_lines(state, voice));
  std::string text = text_of(head) + '\n' + board_text(marks_of(state), voice);
  for (const Section& section : sections_of(state, voice)) text += '\n' + text_table(section.table, voice);
  if (with_grids) text += '\n' + grids_text(captioned_cards(state, voice), marks_of(state), voice);
  text += '\n';
  for (const std::string& line : fairness_lines(state, public_secret, voice)) text += voice.dim(line) + '\n';
  return text;
}

Report report_of(const State& state, std::string_view public_secret, const Voice& voice) {
  Report report{.title = {}, .summary = winners_lines(state, voice), .sections = sections_of(state, voice)};
  report.summary.push_back(setup_line(state, voice));
  if (state.ladder.pot) report.summary.push_back(voice(say::pot_is, voice.amount(*state.ladder.pot)));
  if (state.drawn.calls() > 0)
    report.small_print.push_back(voice(say::numbers_drawn, join(state.drawn.numbers(), " ")));
  append(report.small_print, fairness_lines(state, public_secret, voice));
  return report;
}

Table spreadsheet_of(const State& state) { return table_of(state); }

Lines stock_warnings(const State& state) {
  std::map<Fault, int> faults;
  int cards = 0;
  for (const auto& [label, grid] : state.stock) {
    const std::vector<Fault> found = faults_of(raw_grid(grid), state.settings.style);
    for (const Fault fault : found) ++faults[fault];
    cards += found.empty() ? 0 : 1;
  }
  if (cards == 0) return {};
  Lines kinds;
  for (const auto& [fault, count] : faults) kinds.push_back(fmt::format("{} with {}", count, name_of(fault)));
  return {fmt::format("{} of the stock's {} cards {} off the {} style ({}), and will play all the same",
                      cards, state.stock.size(), cards == 1 ? "is" : "are", state.identity.rules,
                      join(kinds, ", "))};
}

}  // namespace gamelog::present
