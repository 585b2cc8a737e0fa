#include "games/tombola/rematch.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/rules.hpp"
#include "games/tombola/till.hpp"

namespace gamelog::tombola {
namespace {

bool is_carried(const CardInPlay& card, const RematchChoices& choices) {
  return card.origin != Origin::board && (card.origin != Origin::stock || !choices.terms.takes_stock_back);
}

bool board_changes_hands(const State& before, const Settings& next) {
  return loosely(next.board.value_or("")) != loosely(settings_kept_from(before).board.value_or(""));
}

/// The board's holder joins with the board, and so is left out here, unless they lose it and have other
/// cards.
std::vector<NewPlayer> players_kept_from(const State& before, const Settings& next) {
  std::vector<NewPlayer> players_to_add;
  for (const PlayerNumber player : before.players.in_order()) {
    const auto is_own_card = [&](const auto& entry) {
      return entry.second.holder == player && entry.second.origin != Origin::board;
    };
    if (!before.players.is_listed_last(player) ||
        (board_changes_hands(before, next) && std::ranges::any_of(before.cards, is_own_card)))
      players_to_add.push_back({before.players.name(player), 0});
  }
  return players_to_add;
}

Sale sale_like(const State& before, const CardInPlay& card, bool is_charged) {
  Sale sale{.is_charged = is_charged};
  if (!card.sale) return sale;
  const SaleRecorded& original = before.sales[*card.sale];
  sale.seller = original.seller;
  if (original.agreed == 0) sale.agreed = 0;
  sale.is_unknown = original.is_unknown;
  if (original.is_unknown) sale.buyer = before.players.name_if_any(card.holder);
  return sale;
}

void add_card(Sale& sale, const std::string& label, const CardInPlay& card, const RematchChoices& choices) {
  sale.cards.push_back(label);
  const Cents paid = card.paid.value_or(card.paid_earlier);
  if (!sale.is_charged && !choices.new_evening && paid > 0) sale.paid_earlier[label] = paid;
}

CarriedCard carried_like(const State& before, const std::string& label, const CardInPlay& card) {
  return {{label, card.grid}, before.players.name_if_any(card.holder), card.origin == Origin::stock};
}

/// Cards without a recorded sale count as one sale if they came to one holder in one move.
std::vector<Sale> sales_of(const State& before, const RematchChoices& choices) {
  using Key = std::tuple<std::optional<std::size_t>, int, std::optional<PlayerNumber>, Origin>;
  std::map<Key, std::size_t> place_of;
  std::vector<Sale> sales;
  for (const auto& [label, card] : before.all_cards()) {
    // Without a record, a later rematch that charges could not tell one holder's printed cards apart.
    const bool needs_record = card.sale || card.origin == Origin::stock || choices.terms.charges_again;
    if (!is_carried(card, choices) || !needs_record) continue;
    const auto [place, is_new] =
        place_of.try_emplace({card.sale, card.move, card.holder, card.origin}, sales.size());
    if (is_new) sales.push_back(sale_like(before, card, choices.terms.charges_again));
    add_card(sales[place->second], label, card, choices);
  }
  return sales;
}

/// A new holder pays for the board, as in a new game.
std::optional<Sale> sale_of_board(const State& before, const RematchChoices& choices) {
  if (!is_named_holder(choices.settings.board)) return std::nullopt;
  Sale sale{board_labels()};
  const auto held = before.cards.find(sale.cards.front());
  if (held == before.cards.end() || choices.terms.charges_again ||
      board_changes_hands(before, choices.settings))
    return sale;
  if (!held->second.sale) return std::nullopt;
  sale = {.is_charged = false};
  for (const std::string& label : board_labels()) add_card(sale, label, before.cards.at(label), choices);
  return sale;
}

std::vector<Rename> renames_to_follow(const State& before, const State& after, const State& rematch) {
  std::vector<Rename> renames;
  for (PlayerNumber player = 1; player <= std::min(before.players.size(), after.players.size()); ++player) {
    const Rename rename{before.players.name(player), after.players.name(player)};
    const auto same_name = rename.player == rename.name ? std::nullopt : rematch.players.find(rename.player);
    if (same_name && rematch.player_called(rename.name).value_or(*same_name) == *same_name)
      renames.push_back(rename);
  }
  return renames;
}

/// Whether the same person has bought it for the rematch already.
bool has_bought(const State& rematch, const CarriedCard& carried) {
  const auto own = rematch.cards.find(carried.card.label);
  return own != rematch.cards.end() && (carried.is_printed || own->second.grid == carried.card.grid) &&
         loosely(rematch.players.name_if_any(own->second.holder).value_or("")) ==
             loosely(carried.holder.value_or(""));
}

/// An undo can bring back a part of a sale, which then costs its share of the whole, as it did before.
Sale part_of(Sale sale, const std::set<std::string>& labels, const Prices& prices) {
  const std::vector<std::string> whole = std::exchange(sale.cards, {});
  const std::vector<Cents> shares =
      split_evenly(cost_of(count_of(whole), prices).value_or(0), count_of(whole));
  Cents share = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    if (!labels.contains(whole[at])) continue;
    sale.cards.push_back(whole[at]);
    share += shares[at];
  }
  if (sale.is_charged && !sale.agreed && share > 0 && sale.cards != whole) sale.agreed = share;
  return sale;
}

void follow_cards(const State& before, const State& after, const State& rematch, CarryOver& command) {
  const RematchChoices choices{.settings = settings_kept_from(rematch),
                               .terms = rematch.terms,
                               .new_evening = rematch.identity.new_evening};
  for (const auto& [label, card] : before.all_cards()) {
    const CardInPlay* kept = rematch.find_card(label);
    if (is_carried(card, choices) && after.find_card(label) == nullptr && kept != nullptr && kept->is_carried)
      command.returned.push_back(label);
  }
  std::set<std::string> arrived;
  for (const auto& [label, card] : after.all_cards()) {
    CarriedCard carried = carried_like(after, label, card);
    if (!is_carried(card, choices) || before.find_card(label) != nullptr || has_bought(rematch, carried))
      continue;
    arrived.insert(label);
    if (after.cards.contains(label)) command.carried.push_back(std::move(carried));
  }
  if (arrived.empty()) return;
  for (Sale& sale : sales_of(after, choices)) {
    sale = part_of(std::move(sale), arrived, rematch.settings.prices);
    if (!sale.cards.empty()) command.sales.push_back(std::move(sale));
  }
  if (const auto sale = board_is_in_play(rematch) ? std::nullopt : sale_of_board(after, choices))
    command.sales.push_back(*sale);
}

MaybeRefusal check_cards_can_be_kept(const State& before, const RematchChoices& choices) {
  if (choices.settings.claims == Claims::none && !before.unknown_cards.empty() &&
      !choices.terms.takes_stock_back) {
    return refuse(Code::wrong_kind,
                  "without claims, the cards that were sold by count could never win; take them back with {}",
                  options::unsold);
  }
  const auto is_the_same = [&](const Card& card) {
    const auto old = before.stock.find(card.label);
    return old != before.stock.end() && old->second == card.grid;
  };
  const bool was_given_up = before.voided || before.status == Status::ended;
  if (!choices.terms.is_next_page() || was_given_up || !std::ranges::all_of(choices.stock, is_the_same))
    return {};
  return refuse(
      Code::bad_value,
      "these are the cards of the game before; give the next page, or leave {} out to play them again",
      options::stock);
}

Message why_nothing_funds_the_pot(const State& before, const RematchTerms& terms, BasisPoints share) {
  if (terms.takes_stock_back) {
    return message(
        "this game has no printed cards to sell afresh, so nothing would fund a pot of {}; "
        "charge its cards again with {}, or give an amount with {}",
        format_share(share), options::price, options::pot);
  }
  Message said = message(
      "a rematch keeps the cards without charging again, so nothing would fund a pot of {}; charge "
      "them again with {}, sell printed cards afresh with {}, or give an amount with {}",
      format_share(share), options::price, options::unsold, options::pot);
  if (before.stock.empty()) return said;
  return said + message("for the next page of a book, give its file with {}", options::stock);
}

Refusal nothing_funds_the_pot(const State& before, const RematchTerms& terms, BasisPoints share) {
  return {Code::bad_usage, but_on_pages(why_nothing_funds_the_pot(before, terms, share),
                                        message("nothing would fund a pot of {}; under “The cards” have them "
                                                "paid for again, or give {} as an amount",
                                                format_share(share), options::pot))};
}

}  // namespace

std::optional<Command> Rules::carry_over_command(const State& before, const State& after,
                                                 const State& rematch) {
  if (!rematch.has_rules(3) || !is_on_sale(rematch)) return std::nullopt;
  CarryOver command{.renames = renames_to_follow(before, after, rematch)};
  follow_cards(before, after, rematch, command);
  if (after.currency != before.currency && after.currency != rematch.currency)
    command.currency = after.currency;
  const bool keeps_the_price = !rematch.terms.charges_again &&
                               rematch.settings.prices == before.settings.prices && rematch.takings == 0;
  if (keeps_the_price && after.settings.prices != before.settings.prices)
    command.prices = after.settings.prices;
  if (command.prices.empty() && command.renames.empty() && command.returned.empty() &&
      command.sales.empty() && command.carried.empty() && !command.currency)
    return std::nullopt;
  return command;
}

Settings settings_kept_from(const State& before) {
  Settings settings = before.settings;
  settings.seeded = false;
  if (before.board_holder) settings.board = before.players.name(*before.board_holder);
  return settings;
}

Result<Create> rematch_of(const State& before, const RematchChoices& choices) {
  if (auto refusal = check_cards_can_be_kept(before, choices)) return *refusal;
  const auto ladder = changed_ladder(before.ladder, choices.prizes, 0);
  if (!ladder) return ladder.refusal();
  Create next{.settings = choices.settings,
              .players_to_add = players_kept_from(before, choices.settings),
              .stock = choices.stock,
              .prizes = change_to(*ladder),
              .carried_sales = sales_of(before, choices),
              .terms = choices.terms};
  for (const auto& [label, grid] : before.stock) {
    if (choices.stock.empty()) next.stock.push_back({label, grid});
  }
  for (const auto& [label, card] : before.cards) {
    if (is_carried(card, choices)) next.carried.push_back(carried_like(before, label, card));
  }
  if (const auto sale = sale_of_board(before, choices)) next.carried_sales.push_back(*sale);

  const bool sells_by_count =
      choices.settings.claims != Claims::none && (before.cards.empty() || !before.unknown_cards.empty());
  const bool sells_afresh =
      (!next.stock.empty() || sells_by_count) &&
      (choices.terms.takes_stock_back || (printed_cards_sold(before) == 0 && before.unknown_cards.empty()));
  const bool is_of_books = choices.terms.is_next_page() && !choices.new_evening;
  if (ladder->pot_share && !choices.terms.charges_again && !sells_afresh && !is_of_books)
    return nothing_funds_the_pot(before, choices.terms, *ladder->pot_share);
  return next;
}

}  // namespace gamelog::tombola
