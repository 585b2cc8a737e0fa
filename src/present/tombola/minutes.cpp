#include <algorithm>
#include <set>

#include "cards/labels.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/results.hpp"
#include "present/common_text.hpp"
#include "present/tombola/evening.hpp"
#include "present/tombola/presenter.hpp"
#include "present/tombola/till.hpp"
#include "service/clock.hpp"
#include "service/seal.hpp"

namespace gamelog::present {
namespace {

using namespace tombola;

Lines summary_of(const Accounts& accounts, const Display& display) {
  const GameAccount& total = accounts.total;
  Lines lines{display.say(
      "Takings: {}. Prizes: {}. Balance: {}.", display.amount(accounts.money(total.takings)),
      display.amount(accounts.money(total.prizes)), display.amount(accounts.money(total.balance())))};
  if (total.unclaimed > 0) {
    lines.push_back(display.say("The balance includes {} that the cartellone won without a holder.",
                                display.amount(accounts.money(total.unclaimed))));
  }
  return lines;
}

std::string status_in(const Evening& evening, const History& game, const Display& display) {
  const bool waits = game.common().is_running() && contains(evening.waiting, game.id());
  return waits ? display.say("waiting") : status_of(game, display);
}

Section games_section(const Evening& evening, const Accounts& accounts, const Display& display) {
  Table table{{display.say("Game"), display.say("Status"), display.say("Takings"), display.say("Prizes"),
               display.say("Balance")}};
  const auto add = [&](const std::string& title, const std::string& status, const GameAccount& account) {
    table.rows.push_back({title, status, accounts.money(account.takings), accounts.money(account.prizes),
                          accounts.money(account.balance())});
  };
  auto account = accounts.games.begin();
  for (const History& game : evening.games)
    add(title_of(game, display), status_in(evening, game, display), *account++);
  if (evening.games.size() > 1) add(display.say("Total"), "", accounts.total);
  return {display.say("Games"), table};
}

Section sellers_section(const Accounts& accounts, const Display& display) {
  Table table{{display.say("Seller"), display.say("Cards"), display.say("Cash due")}};
  for (const SellerAccount& seller : accounts.sellers)
    table.rows.push_back(
        {seller.name.value_or(display.say("(no name)")), seller.cards, accounts.money(seller.takings)});
  if (accounts.sellers.size() > 1)
    table.rows.push_back({display.say("Total"), Cell(), accounts.money(accounts.total.takings)});
  return {.heading = display.say("Cash"),
          .table = table,
          .blanks = {display.say("Counted"), display.say("Signature")}};
}

/// A family settles up by it. A hall pays at the door and by the prize, and would fill pages.
Section players_section(const Accounts& accounts, const Display& display) {
  Table table{{display.say("Player"), display.say("Paid"), display.say("Won"), display.say("Net")}};
  const auto add = [&](const PlayerAccount& player) {
    table.rows.push_back({player.name.value_or(display.say("(no name)")), accounts.money(player.paid),
                          accounts.money(player.won), accounts.money(player.won - player.paid)});
  };
  if (!accounts.players.empty() && count_of(accounts.players) <= most_players_listed) {
    std::ranges::for_each(accounts.players, add);
    if (accounts.unnamed.paid > 0 || accounts.unnamed.won > 0) add(accounts.unnamed);
  }
  return {display.say("Players"), table};
}

Lines card_lines(const State& state, const Display& display) {
  std::set<std::string, CardOrder> issued;
  for (const auto& [label, grid] : state.stock) issued.insert(label);
  for (const auto& [label, card] : state.cards) {
    if (card.origin != Origin::board) issued.insert(label);
  }
  Lines lines;
  if (issued.empty() && !state.unknown_cards.empty()) return lines;
  const auto add = [&](const Phrase& caption, bool always,
                       const std::function<bool(const CardInPlay*)>& is_meant) {
    std::vector<std::string> labels;
    std::ranges::copy_if(issued, std::back_inserter(labels), [&](const std::string& label) {
      const auto card = state.cards.find(label);
      return is_meant(card == state.cards.end() ? nullptr : &card->second);
    });
    if (labels.empty() && !always) return;
    lines.push_back(
        display.say(caption, labels.size(), labels.empty() ? "–" : join(as_ranges(labels), ", ")));
  };
  const auto has_sale = [](const CardInPlay* card) { return card != nullptr && card->sale; };
  add(phrase("Cards issued ({}): {}"), true, [](const CardInPlay*) { return true; });
  add(phrase("Sold ({}): {}"), true, [](const CardInPlay* card) { return card != nullptr; });
  add(phrase("Of these, paid for in an earlier game ({}): {}"), false, [&](const CardInPlay* card) {
    return has_sale(card) && !card->paid && state.sales[*card->sale].agreed != 0 &&
           !state.settings.prices.empty();
  });
  add(phrase("Of these, gifts ({}): {}"), false,
      [&](const CardInPlay* card) { return has_sale(card) && state.sales[*card->sale].agreed == 0; });
  add(phrase("Unsold ({}): {}"), !state.stock.empty(),
      [](const CardInPlay* card) { return card == nullptr; });
  return lines;
}

/// A call that was undone and made again has the time of its last making.
std::vector<Sequence::Item> numbers_with_times(const History& game, const State& state) {
  std::vector<Sequence::Item> calls(state.drawn.calls());
  for (const StoredEvent& event : game.record().events) {
    if (event.type != NumberDrawn::type) continue;
    const auto drawn = std::get<NumberDrawn>(tombola::Rules::decode(event));
    if (drawn.call > count_of(calls)) continue;
    const std::string time = local_time(event.recorded_at);
    calls[drawn.call - 1] = {std::to_string(state.drawn.numbers()[drawn.call - 1]),
                             time.substr(time.find(' ') + 1)};
  }
  return calls;
}

void add_winners(const State& state, const Display& display, Section& section) {
  section.table = {{display.say("Prize"), display.say("Player"), display.say("Card"), display.say("Call"),
                    display.say("Won")}};
  section.blanks = {display.say("Signature")};
  for (const PrizeWon& win : state.wins) {
    const std::string prize = prize_label(win.prize, display);
    Lines value;
    if (win.amount) value.push_back(display.amount(state.money(*win.amount)));
    if (win.goods) value.push_back(goods_text(*win.goods, cards_sharing(state, win), display));
    section.table.rows.push_back({prize, state.players.name_if_any(win.player).value_or("–"),
                                  win.card.value_or("–"), win.call, join(value, " + ")});
    if (win.cards_in_lot() > 0)
      section.lines.push_back(fmt::format("{}: {}.", capitalised(prize),
                                          lot_text(win, join(tied_in(state, win), ", "), display)));
  }
}

Section game_section(const Evening& evening, const History& game, const GameAccount& account,
                     const Display& display) {
  const State& state = game.game().state<tombola::Rules>();
  Section section{.heading = fmt::format("{} · {} · {}", title_of(game, display), game.date().value(),
                                         status_in(evening, game, display)),
                  .lines = voided_lines(state.voided, display),
                  .sequence = {display.say("The numbers, in order:"), numbers_with_times(game, state)}};
  section.lines.push_back(setup_line(state, display));
  append(section.lines, card_lines(state, display));
  append(section.lines, till_lines(state, display));
  if (state.voided && state.takings > 0 && account.takings == 0) {
    section.lines.push_back(display.say("These takings do not count, and are to be given back."));
  } else if (state.voided && state.takings > 0) {
    section.lines.push_back(
        display.say("Of these takings, {} count: those for cards that a rematch kept without a new charge.",
                    display.amount(state.money(account.takings))));
  }
  if (state.ladder.pot && !state.voided)
    section.lines.push_back(pot_sentence(state.ladder, state.currency, display));
  append(section.lines, jackpot_lines(state, display));
  append(section.lines, unwon_lines(state, display));
  append(section.lines, correction_lines(state, display));
  section.lines.push_back(display.say("Seal: {}", seal_of(game).code()));
  if (!state.voided && !state.wins.empty()) add_winners(state, display, section);
  return section;
}

}  // namespace

Report minutes_of(const Evening& evening, const Accounts& accounts, const Display& display) {
  Report report{.title = display.say("Minutes of the evening of {}", evening.games.front().date().value()),
                .summary = summary_of(accounts, display),
                .sections = {games_section(evening, accounts, display), sellers_section(accounts, display),
                             players_section(accounts, display)},
                .small_print = {"gamelog"},
                .signatures = {display.say("Place and date"), display.say("Caller"), display.say("Treasurer"),
                               display.say("For the committee")}};
  std::erase_if(report.sections, [](const Section& section) { return section.table.rows.empty(); });
  auto account = accounts.games.begin();
  for (const History& game : evening.games)
    report.sections.push_back(game_section(evening, game, *account++, display));
  return report;
}

}  // namespace gamelog::present
