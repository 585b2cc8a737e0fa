#include "games/tombola/players_and_cards.hpp"

#include <algorithm>
#include <set>

#include "cards/dealer.hpp"
#include "cards/limits.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/limits.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/fairness.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/till.hpp"

namespace gamelog::tombola {
namespace {

Result<std::optional<PlayerNumber>> find_or_add_player(Draft& draft, const std::optional<std::string>& name) {
  const State& state = draft.state();
  if (!name) return std::optional<PlayerNumber>();
  if (const auto player = state.player_called(*name)) return player;
  const bool board_is_listed = state.board_holder && state.players.is_listed_last(*state.board_holder);
  if (limits::players.passed_by(state.players.size() + (board_is_listed ? 0 : 1)))
    return limits::players.refusal();
  return std::optional(add_player(draft, *name, is_board_name(state, *name)));
}

/// Deals each player's count from consecutive strips, under the lowest labels that are free.
MaybeRefusal deal(Draft& draft, const std::vector<std::pair<PlayerNumber, int>>& hands,
                  std::string_view secret) {
  const State& state = draft.state();
  std::int64_t wanted = 0;
  for (const auto& [player, count] : hands) {
    if (limits::cards_a_player.passed_by(count)) return limits::cards_a_player.refusal();
    wanted += count;
  }
  const int generated = state.cards_dealt + state.cards_kept;
  if (limits::cards.passed_by(wanted + generated + std::ssize(state.stock))) return limits::cards.refusal();
  if (wanted == 0) return {};

  Dealer dealer(state.settings.style, secret);
  int number = state.cards_dealt;
  for (const auto& [player, count] : hands) {
    Sale sale;
    for (int dealt = 0; dealt < count; ++dealt) {
      std::string label = std::to_string(++number);
      while (state.stock.contains(label) || state.cards.contains(label)) label = std::to_string(++number);
      assign_card(draft, {label, dealer.card(state.cards_dealt)}, player, Origin::dealt);
      sale.cards.push_back(label);
    }
    if (auto refusal = record_sale(draft, sale)) return refusal;
  }
  return {};
}

MaybeRefusal add_stock(Draft& draft, const std::vector<Card>& stock) {
  for (const Card& card : stock) {
    if (draft.state().stock.contains(card.label)) {
      return refuse(Code::bad_file, "the stock has two cards labelled {}; relabel or remove one",
                    quote(card.label));
    }
    if (draft.state().settings.board && is_board_label(card.label)) {
      return refuse(Code::bad_file, "the label {} belongs to the cartellone; relabel the card, or use {}",
                    quote(card.label), options::no_board);
    }
    draft.emit(CardStocked{card.label, card.grid});
  }
  return {};
}

MaybeRefusal carry_over(Draft& draft, const std::vector<CarriedCard>& carried) {
  for (const auto& [card, holder_name, is_printed] : carried) {
    if (draft.state().cards.contains(card.label))
      return refuse(Code::already_sold, "card {} is already sold", card.label);
    // Whoever held the board and cards of their own may since have taken the cartellone's name.
    const auto holder = find_or_add_player(draft, holder_name);
    if (!holder) return holder.refusal();
    const auto printed = draft.state().stock.find(card.label);
    const bool from_stock = printed != draft.state().stock.end();
    if (is_printed && !from_stock) {
      return refuse(
          Code::no_such_card,
          "card {} is sold, but the new stock lacks it; give the next page of the same books, or take the "
          "cards back with {}",
          card.label, options::unsold);
    }
    assign_card(draft, {from_stock ? printed->first : card.label, from_stock ? printed->second : card.grid},
                *holder, from_stock ? Origin::stock : Origin::kept);
  }
  return {};
}

/// The board comes into play first, since its sale is among these.
MaybeRefusal carry_sales_over(Draft& draft, const std::vector<Sale>& sales) {
  update_board(draft);
  for (const Sale& sale : sales) {
    const auto is_in_play = [&](const std::string& label) { return draft.state().cards.contains(label); };
    const bool can_win = sale.is_unknown ? draft.state().settings.claims != Claims::none
                                         : std::ranges::all_of(sale.cards, is_in_play);
    if (!can_win) continue;
    if (const auto buyer = find_or_add_player(draft, sale.buyer); !buyer) return buyer.refusal();
    if (auto refusal = record_sale(draft, sale)) return refusal;
  }
  return {};
}

MaybeRefusal check_entry_in_time(const State& state, bool late) {
  if (!state.opening || late) return {};
  return refuse(Code::draw_open,
                "the draw is open, so the cards are fixed; {} admits a card from the next number on, and the "
                "record shows it",
                options::late);
}

Refusal not_in_stock(const State& state, std::string_view label) {
  if (state.stock.empty() && state.settings.claims != Claims::none) {
    return refuse(Code::no_such_card, "this game has no stock of printed cards; say how many with {}",
                  options::sold_count);
  }
  if (state.stock.empty()) {
    return refuse(Code::no_such_card, "this game has no stock of printed cards; start one with {}",
                  options::stock);
  }
  return refuse(Code::no_such_card, "card {} is not in the stock, which runs from {} to {}; check the number",
                quote(label), state.stock.begin()->first, state.stock.rbegin()->first);
}

Message not_sold(std::string_view label) {
  return message("card {} is in the stock but not sold, so it does not play", label);
}

Refusal already_sold(const State& state, std::string_view label) {
  const auto& [name, card] = *state.cards.find(label);
  const auto holder = state.players.name_if_any(card.holder);
  const Message cause = (holder ? message("card {} is already sold to {}", name, *holder)
                                : message("card {} is already sold", name)) +
                        message("leave it out");
  return {Code::already_sold, state.opening ? cause : cause + tip("{} takes it back", commands::unsell)};
}

Refusal not_the_latest_sale(const std::string& seller) {
  return refuse(Code::forbidden,
                "that is not the whole of the latest sale of {}; only the host can cancel other cards",
                seller);
}

MaybeRefusal check_latest_sale(const State& state, const std::vector<std::string>& cards,
                               const std::string& seller) {
  const std::vector<std::string> latest = latest_sale_by(state, seller);
  if (std::ranges::equal(std::set<std::string, CardOrder>(cards.begin(), cards.end()), latest, {}, fold_case,
                         fold_case))
    return {};
  return not_the_latest_sale(seller);
}

/// Each gets a label that no other game's has, by which a rematch keeps it.
MaybeRefusal add_unknown_cards(const State& state, const Sell& command, Sale& sale) {
  if (state.settings.claims == Claims::none) {
    return refuse(
        Code::wrong_kind,
        "this game awards prizes by itself, so a card that it does not know could never win; start one "
        "with {}",
        options::claims);
  }
  if (limits::cards.passed_by(std::ssize(state.unknown_cards) + command.count))
    return limits::cards.refusal();
  for (int card = 1; card <= command.count; ++card)
    sale.cards.push_back(fmt::format("{:.8}/{}", state.identity.uuid, state.unknown_cards_ever + card));
  sale.is_unknown = true;
  sale.buyer = command.to;
  return {};
}

Result<std::vector<std::string>> cards_to_unsell(const State& state, const Unsell& command) {
  if (command.count == 0) return command.cards;
  const auto cards =
      command.seller ? latest_sale_by(state, *command.seller) : latest_sale_of(state, command.count);
  if (count_of(cards) == command.count && state.unknown_cards.contains(cards.front())) return cards;
  if (command.seller) return not_the_latest_sale(*command.seller);
  return refuse(Code::no_such_card, "no sale had the count {}; give the count of one whole sale",
                command.count);
}

}  // namespace

PlayerNumber add_player(Draft& draft, const std::string& name, bool listed_last) {
  const PlayerNumber player = draft.state().players.size() + 1;
  draft.emit(PlayerJoined{player, name, listed_last});
  return player;
}

void assign_card(Draft& draft, const Card& card, std::optional<PlayerNumber> holder, Origin origin) {
  draft.emit(CardAssigned{card.label, holder, origin, draft.state().opening.has_value(), card.grid});
}

void return_card(Draft& draft, const std::string& label) {
  const State& state = draft.state();
  draft.emit(CardReturned{label, state.find_card(label)->paid, !state.cards.contains(label)});
}

MaybeRefusal create(Draft& draft, const Create& command, std::string_view secret) {
  const auto ladder = changed_ladder(default_ladder(command.settings.style), command.prizes, 0);
  if (!ladder) return ladder.refusal();
  draft.emit(GameCreated{command.identity, command.settings, commitment_to(secret), command.terms});
  draft.emit(PrizesSet{*ladder});
  if (auto refusal = set_currency(draft, command.currency)) return refusal;
  if (auto refusal = set_jackpot(draft, command.jackpot)) return refusal;

  std::vector<std::pair<PlayerNumber, int>> hands;
  for (const NewPlayer& player : command.players_to_add) {
    if (is_cartellone(draft.state(), player.name)) return cartellone_is_reserved(Code::bad_value);
    hands.emplace_back(add_player(draft, player.name, false), player.cards);
  }
  if (auto refusal = add_stock(draft, command.stock)) return refusal;
  if (auto refusal = carry_over(draft, command.carried)) return refusal;
  if (auto refusal = deal(draft, hands, secret)) return refusal;
  if (command.identity.rematch_of) {
    if (auto refusal = carry_sales_over(draft, command.carried_sales)) return refusal;
  }
  if (auto refusal = update_board_and_pot(draft)) return refusal;
  return check_pot_can_be_funded(draft.state());
}

MaybeRefusal follow(Draft& draft, const CarryOver& command) {
  if (!draft.state().identity.ahead || draft.state().opening) return unexpected_first_event();
  draft.emit(CarriedOver{});
  for (const Rename& renamed : command.renames) {
    if (auto refusal = rename(draft, renamed)) return refusal;
  }
  if (!command.prices.empty()) draft.emit(PricesSet{command.prices});
  for (const std::string& label : command.returned) return_card(draft, label);
  if (auto refusal = carry_over(draft, command.carried)) return refusal;
  if (auto refusal = carry_sales_over(draft, command.sales)) return refusal;
  if (auto refusal = set_currency(draft, command.currency)) return refusal;
  return update_board_and_pot(draft);
}

MaybeRefusal decide_join(Draft& draft, const Join& command, std::string_view secret) {
  const State& state = draft.state();
  const int cards = command.cards.value_or(state.stock.empty() ? 1 : 0);
  if (auto refusal = check_entry_in_time(state, command.late || cards == 0)) return refusal;
  if (state.player_called(command.name)) return name_is_taken(command.name);
  const auto player = holder_named(draft, command.name);
  if (!player) return player.refusal();
  if (auto refusal = deal(draft, {{state.players.size(), cards}}, secret)) return refusal;
  return update_board_and_pot(draft);
}

MaybeRefusal sell(Draft& draft, const Sell& command) {
  const State& state = draft.state();
  // Where no such sale is ever possible, the advice to make it late would lead nowhere.
  const bool can_sell = command.count > 0 ? state.settings.claims != Claims::none : !state.stock.empty();
  if (auto refusal = can_sell ? check_entry_in_time(state, command.late) : std::nullopt) return refusal;
  const auto buyer = holder_named(draft, command.to);
  if (!buyer) return buyer.refusal();
  Sale sale{.seller = command.seller, .agreed = command.paid};
  for (const std::string& label : command.cards) {
    const auto printed = state.stock.find(label);
    if (printed == state.stock.end()) return not_in_stock(state, label);
    if (state.cards.contains(label)) return already_sold(state, label);
    assign_card(draft, {printed->first, printed->second}, *buyer, Origin::stock);
    sale.cards.push_back(printed->first);
  }
  if (auto refusal = command.count > 0 ? add_unknown_cards(state, command, sale) : std::nullopt)
    return refusal;
  if (auto refusal = check_sale_has_price(state, command)) return refusal;
  if (auto refusal = record_sale(draft, sale)) return refusal;
  if (auto refusal = set_currency(draft, command.currency)) return refusal;
  return update_board_and_pot(draft);
}

MaybeRefusal unsell(Draft& draft, const Unsell& command) {
  const State& state = draft.state();
  if (state.opening) {
    return refuse(Code::draw_open,
                  "the draw is open, so the cards in play stay, and no sale can be cancelled");
  }
  const auto cards = cards_to_unsell(state, command);
  if (!cards) return cards.refusal();
  if (auto refusal = command.seller ? check_latest_sale(state, *cards, *command.seller) : std::nullopt)
    return refusal;
  for (const std::string& label : *cards) {
    if (state.unknown_cards.contains(label)) {
      return_card(draft, label);
      continue;
    }
    if (!state.stock.contains(label) && state.cards.contains(label))
      return refuse(Code::no_such_card, "card {} is not in the stock, so it cannot be taken back", label);
    if (!state.stock.contains(label)) return not_in_stock(state, label);
    const auto card = state.cards.find(label);
    if (card == state.cards.end()) return Refusal{Code::no_such_card, not_sold(label)};
    return_card(draft, card->first);
  }
  return update_board_and_pot(draft);
}

MaybeRefusal rename(Draft& draft, const Rename& command) {
  const State& state = draft.state();
  const auto event = decide_rename(state, command);
  if (!event) return event.refusal();
  const bool is_the_board = state.players.is_listed_last(event->player);
  if (state.settings.board && fold_case(command.name) == fold_case(cartellone) && !is_the_board) {
    return cartellone_is_reserved(Code::name_taken);
  }
  if (state.player_called(command.name).value_or(event->player) != event->player)
    return name_is_taken(command.name);
  const bool had_holder = board_has_holder(state);
  draft.emit(*event);
  if (!state.has_rules(3) || !has_stakes(state) || had_holder == board_has_holder(state)) return {};
  if (had_holder) return cartellone_is_reserved(Code::name_taken);
  return state.opening || state.is_over() ? MaybeRefusal() : update_board_and_pot(draft);
}

Result<std::optional<PlayerNumber>> holder_named(Draft& draft, const std::optional<std::string>& name) {
  if (name && is_cartellone(draft.state(), *name)) return cartellone_is_reserved(Code::name_taken);
  return find_or_add_player(draft, name);
}

Result<const std::pair<const std::string, CardInPlay>*> card_in_play(const State& state,
                                                                     std::string_view label) {
  if (const auto card = state.cards.find(label); card != state.cards.end()) return &*card;
  if (state.stock.contains(label)) {
    return Refusal{
        Code::no_such_card,
        not_sold(label) + (state.opening ? message("{} with {} records a sale", commands::sell, options::late)
                                         : message("{} records a sale", commands::sell))};
  }
  return Refusal{Code::no_such_card,
                 message("there is no card {} in this game; check the number", quote(label)) +
                     tip("{} lists the cards", CommandName{"show"})};
}

}  // namespace gamelog::tombola
