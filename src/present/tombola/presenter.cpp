#include "present/tombola/presenter.hpp"

#include "cards/labels.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/contest.hpp"
#include "games/tombola/fairness.hpp"
#include "games/tombola/results.hpp"
#include "games/tombola/till.hpp"
#include "present/common_text.hpp"
#include "present/tombola/sayings.hpp"
#include "present/tombola/tables.hpp"
#include "present/tombola/till.hpp"

namespace gamelog::present {
namespace {

using tombola::State;

Lines fairness_lines(const State& state, std::string_view public_secret, const Display& display) {
  Lines lines{display.say("Commitment:   {}", state.commitment),
              display.say("Cards digest: {}", published_digest(state))};
  if (state.opening && !state.opening->salt.empty())
    lines.push_back(display.say("Salt:         {}", state.opening->salt));
  if (!public_secret.empty()) lines.push_back(display.say("Secret:       {}", public_secret));
  return lines;
}

std::vector<Section> sections_of(const State& state, const Display& display) {
  std::vector<Section> sections{{display.say("Prizes"), prizes_table(state, display)},
                                {display.say("Who is owed what"), payouts_table(state, display)},
                                {display.say("Leaderboard"), players_table(state, display)}};
  std::erase_if(sections, [](const Section& section) { return section.table.rows.empty(); });
  return sections;
}

}  // namespace

std::string prize_label(std::string_view prize, const Display& display) {
  return display.say(joined({tombola::label_of(prize)}, ""));
}

std::string value_of(const tombola::Prize& prize, const Currency& currency, const Display& display) {
  Lines parts;
  if (prize.amount) parts.push_back(display.amount({*prize.amount, currency}));
  if (prize.share && !prize.amount) parts.push_back(format_share(*prize.share));
  if (prize.goods) parts.push_back(*prize.goods);
  return join(parts, " + ");
}

std::string goods_text(const std::string& goods, int shared_among, const Display& display) {
  return shared_among > 1 ? display.say("{} (shared among {})", goods, shared_among) : goods;
}

std::string lot_text(const tombola::PrizeWon& win, const std::string& tied, const Display& display) {
  if (win.cards_in_lot() == 0) return {};
  return display.say(win.lot_by_hand ? phrase("by lot, drawn by hand among {}") : phrase("by lot among {}"),
                     tied);
}

std::string cards_label(const std::vector<std::string>& labels, const Display& display) {
  return display.say(plural("card {1}", "cards {1}", labels.size(), some_of(as_ranges(labels))));
}

std::string counted_label(int count, const Display& display) {
  return display.say(plural("{} bought card or book", "{} bought cards or books", count));
}

std::string setup_line(const State& state, const Display& display) {
  const auto on_board = std::ranges::count_if(
      state.cards, [](const auto& entry) { return entry.second.origin == tombola::Origin::board; });
  Lines parts{display.say("Cards in play: {}", std::ssize(state.cards) - on_board) +
              (on_board > 0 ? display.say(" and the cartellone") : "")};
  if (!state.stock.empty())
    parts.push_back(display.say("{} of {} sold", printed_cards_sold(state), state.stock.size()));
  if (!state.unknown_cards.empty())
    parts.push_back(display.say("{} sold by count", state.unknown_cards.size()));
  if (state.settings.bag) parts.push_back(display.say("numbers from a real bag"));
  if (state.settings.claims == tombola::Claims::late) parts.push_back(display.say("prizes must be claimed"));
  if (state.settings.claims == tombola::Claims::strict)
    parts.push_back(display.say("prizes must be claimed at once"));
  if (state.settings.ties == tombola::Ties::lot) parts.push_back(display.say("ties go by lot"));
  const auto has_goods = [](const tombola::Prize& prize) { return prize.goods.has_value(); };
  if (state.settings.ties == tombola::Ties::lot_for_goods &&
      std::ranges::any_of(state.ladder.prizes, has_goods))
    parts.push_back(display.say("ties for goods go by lot"));
  if (state.settings.row_rule == tombola::RowRule::next)
    parts.push_back(display.say("a winning row sits out the next prize"));
  if (state.settings.row_rule == tombola::RowRule::once) parts.push_back(display.say("a row wins once"));
  return join(parts, " · ");
}

Argument first_labels_in_stock(const State& state) {
  const auto labels = state.stock | std::views::keys;
  const std::string run = replace_all(as_ranges({labels.begin(), labels.end()}).at(0), "–", "-");
  return ValueToEnter{is_range(run) ? run : labels.front()};
}

Marks marks_of(const State& state) {
  Marks marks{.newest = state.drawn.last()};
  for (const int number : state.drawn.numbers()) marks.numbers.set(number);
  return marks;
}

Lines situation(const State& state, const Display& display) {
  if (!state.is_running()) return {};
  Lines parts;
  Lines open;
  const bool nobody_plays = state.cards.empty() && state.settings.claims == tombola::Claims::none;
  for (const int step : nobody_plays ? std::vector<int>() : state.open_steps()) {
    const std::string value = value_of(state.ladder.at(step), state.currency, display);
    open.push_back(display.bold(prize_label(state.ladder.at(step).name, display)) +
                   (value.empty() ? "" : " (" + value + ")"));
  }
  if (open.size() == 1) parts.push_back(display.say("Open prize: {}", open.front()));
  parts.push_back(display.say("{} of 90", state.drawn.calls()));
  const std::vector<int>& drawn = state.drawn.numbers();
  if (!drawn.empty()) {
    parts.push_back(display.say(
        "last: {}", join(std::vector(drawn.rbegin(), drawn.rbegin() + std::min(5, count_of(drawn))), " ")));
  }
  if (const std::size_t close = cards_one_away(state).size(); close > 0) {
    parts.push_back(display.say(plural("{} card is one number away", "{} cards are one number away", close)));
  }
  Lines lines{join(parts, " · ")};
  if (display_width(lines.front()) > display.width) {
    lines = {join(std::span(parts).first(parts.size() - 1), " · "), parts.back()};
  }
  if (open.size() > 1) lines.insert(lines.begin(), display.say("Open prizes: {}", join(open, ", ")));
  append(lines, jackpot_lines(state, display));
  if (!state.opening) append(lines, till_lines(state, display));
  if (!state.stock.empty() && state.cards.empty() && state.unknown_cards.empty())
    lines.push_back(display.say("No card is sold yet, so none can win: {}",
                                joined({"gamelog sell", first_labels_in_stock(state)}, " ")));
  const auto lacks_pot = [](const tombola::Prize& prize) { return prize.share && !prize.amount; };
  if (state.wins.empty() && std::ranges::any_of(state.ladder.prizes, lacks_pot))
    lines.push_back(display.say("Set the pot before the first prize falls: {}", "gamelog prizes --pot 100"));
  return lines;
}

std::vector<CaptionedGrid> captioned_cards(const State& state, const Display& display) {
  std::vector<CaptionedGrid> cards;
  for (const auto& [label, card] : state.cards) {
    const auto holder = state.players.name_if_any(card.holder);
    cards.push_back({display.say("Card {}", label) + (holder ? " · " + *holder : ""), card.grid});
  }
  return cards;
}

std::string overview(const State& state, const Extras& extras, const Display& display) {
  Lines head{setup_line(state, display)};
  if (const int last = state.drawn.last(); last != 0) {
    head.push_back(display.bold(display.say("Call {}: {}", state.drawn.calls(), last)) +
                   saying_after_call(last, state.settings.style, display));
  }
  append(head, situation(state, display));
  if (state.opening || !state.is_running()) append(head, till_lines(state, display));
  if (state.ladder.pot_share) head.push_back(pot_sentence(state.ladder, state.currency, display));
  if (!state.is_running()) append(head, jackpot_lines(state, display));
  append(head, unwon_lines(state, display));
  append(head, correction_lines(state, display));
  append(head, winners_lines(state, display));
  std::string text = text_of(head) + '\n' + board_text(marks_of(state), display);
  for (const Section& section : sections_of(state, display))
    text += '\n' + text_table(section.table, display);
  if (extras.with_grids) text += '\n' + grids_text(captioned_cards(state, display), marks_of(state), display);
  text += '\n';
  for (const std::string& line : fairness_lines(state, extras.public_secret, display))
    text += display.dim(line) + '\n';
  return text;
}

Report report_of(const State& state, const Extras& extras, const Display& display) {
  Report report{.title = {}, .summary = winners_lines(state, display)};
  // As in the minutes: on paper, a voided game's winners and amounts would pass for a list to pay out by.
  if (state.voided) {
    report.summary.push_back(display.say("Nobody is owed anything."));
  } else {
    report.sections = sections_of(state, display);
  }
  report.summary.push_back(setup_line(state, display));
  const bool sees_till = extras.sight == Sight::host;
  if (sees_till) append(report.summary, till_lines(state, display));
  if (state.ladder.pot) {
    const tombola::Ladder pot = sees_till ? state.ladder : tombola::Ladder{.pot = state.ladder.pot};
    report.summary.push_back(pot_sentence(pot, state.currency, display));
  }
  append(report.summary, jackpot_lines(state, display));
  append(report.summary, unwon_lines(state, display));
  if (state.drawn.calls() > 0)
    report.small_print.push_back(display.say("Numbers drawn: {}", join(state.drawn.numbers(), " ")));
  append(report.small_print, fairness_lines(state, extras.public_secret, display));
  return report;
}

Table spreadsheet_of(const State& state) {
  Table table = table_of(state);
  const auto shares_goods = [&](const tombola::PrizeWon& win) {
    return win.goods && cards_sharing(state, win) > 1;
  };
  if (std::ranges::none_of(state.wins, shares_goods)) return table;
  table.header.emplace_back("shared_among");
  for (std::size_t at = 0; at < state.wins.size(); ++at)
    table.rows[at].emplace_back(cards_sharing(state, state.wins[at]));
  return table;
}

}  // namespace gamelog::present
