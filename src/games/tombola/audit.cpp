// Works out which command a recorded move answers. Only what a person chose is taken from the events;
// `verify` lets the rules decide every outcome again.
#include "games/common/audit.hpp"

#include <set>

#include "core/util.hpp"
#include "games/tombola/claims.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

using Events = std::span<const Event>;

Sale reconstruct_sale(const SaleRecorded& event, const Roster& players) {
  Sale sale{.seller = event.seller, .agreed = event.agreed, .is_unknown = event.is_unknown};
  if (event.is_unknown) sale.buyer = players.name_if_any(event.player);
  for (const SoldCard& sold : event.cards) {
    sale.cards.push_back(sold.card);
    sale.is_charged = sold.paid.has_value();
    if (!sold.paid && sold.paid_earlier > 0) sale.paid_earlier[sold.card] = sold.paid_earlier;
  }
  return sale;
}

Currency currency_set_in(Events move) {
  const std::vector<CurrencySet> set = events_of<CurrencySet>(move);
  return set.empty() ? Currency() : set.front().currency;
}

Prices prices_set_in(Events move) {
  const std::vector<PricesSet> set = events_of<PricesSet>(move);
  return set.empty() ? Prices() : set.front().prices;
}

std::optional<Jackpot> jackpot_set_in(Events move) {
  const std::vector<JackpotSet> set = events_of<JackpotSet>(move);
  return set.empty() ? std::nullopt : std::optional(set.front().jackpot);
}

Command reconstruct_carry_over(const State& state, Events move) {
  CarryOver command{.prices = prices_set_in(move), .currency = currency_set_in(move)};
  const Roster players = roster_after(state.players, move);
  for (const PlayerRenamed& renamed : events_of<PlayerRenamed>(move))
    command.renames.push_back({state.players.name(renamed.player), renamed.name});
  std::set<std::string, CardOrder> seen;
  for (const CardReturned& returned : events_of<CardReturned>(move)) {
    const CardInPlay* card = state.find_card(returned.card);
    if (card != nullptr && card->origin != Origin::board && seen.insert(returned.card).second)
      command.returned.push_back(returned.card);
  }
  for (const CardAssigned& card : events_of<CardAssigned>(move)) {
    if (card.origin != Origin::board)
      command.carried.push_back({{card.card, card.grid}, players.name_if_any(card.player)});
  }
  const std::vector<SaleRecorded> sales = events_of<SaleRecorded>(move);
  if (command.carried.empty() && std::ranges::none_of(sales, &SaleRecorded::is_unknown)) return command;
  for (const SaleRecorded& sale : sales) command.sales.push_back(reconstruct_sale(sale, players));
  return command;
}

Command reconstruct_creation(const GameCreated& created, Events move) {
  Create command{.identity = created.identity,
                 .settings = created.settings,
                 .terms = created.terms,
                 .currency = currency_set_in(move),
                 .jackpot = jackpot_set_in(move)};
  const Roster players = roster_after({}, move);
  std::vector<int> dealt(players.size() + 1);
  for (const CardAssigned& card : events_of<CardAssigned>(move)) {
    const auto holder = players.name_if_any(card.player);
    if (card.origin == Origin::dealt) {
      ++dealt[card.player.value_or(0)];
    } else if (card.origin != Origin::board && created.identity.rematch_of) {
      command.carried.push_back({{card.card, card.grid}, holder});
    }
  }
  for (const PlayerNumber player : players.in_order()) {
    if (!players.is_listed_last(player))
      command.players_to_add.push_back({players.name(player), dealt[player]});
  }
  for (const CardStocked& card : events_of<CardStocked>(move))
    command.stock.push_back({card.card, card.grid});
  for (const PrizesSet& set : events_of<PrizesSet>(move)) command.prizes = change_to(set.ladder);
  for (const SaleRecorded& sale : events_of<SaleRecorded>(move))
    command.carried_sales.push_back(reconstruct_sale(sale, players));
  return command;
}

Result<Command> reconstruct_award(const State& state, Events move) {
  if (state.settings.claims == Claims::none)
    return refuse(Code::damaged_log, "a prize is won without a draw");
  return Command(reconstruct_claim(events_of<PrizeWon>(move), roster_after(state.players, move)));
}

/// A move that starts with a player or a card is a sale, a claim for a new name, or a joining.
Result<Command> reconstruct_sale_or_join(const State& state, Events move) {
  if (!events_of<PrizeWon>(move).empty()) return reconstruct_award(state, move);
  const std::vector<PlayerJoined> joined = events_of<PlayerJoined>(move);
  const auto name_of = [&](std::optional<PlayerNumber> holder) {
    const bool is_new = !joined.empty() && holder == joined.front().player;
    return is_new ? joined.front().name : state.players.name_if_any(holder);
  };
  Sell sale{.cards = {}, .late = true, .currency = currency_set_in(move)};
  int dealt = 0;
  for (const CardAssigned& card : events_of<CardAssigned>(move)) {
    if (card.origin == Origin::dealt) ++dealt;
    if (card.origin != Origin::stock) continue;
    sale.cards.push_back(card.card);
    sale.to = name_of(card.player);
  }
  // The board's sale, if there is one, comes second.
  if (const auto recorded = events_of<SaleRecorded>(move); !recorded.empty()) {
    sale.seller = recorded.front().seller;
    sale.paid = recorded.front().agreed;
    if (recorded.front().is_unknown) {
      sale.count = count_of(recorded.front().cards);
      sale.to = name_of(recorded.front().player);
    }
  }
  if (!sale.cards.empty() || sale.count > 0) return Command(sale);
  if (joined.empty()) return refuse(Code::damaged_log, "a card is dealt to nobody new");
  return Command(Join{joined.front().name, dealt, true});
}

Command reconstruct_unsell(const State& state, Events move) {
  Unsell command;
  for (const CardReturned& returned : events_of<CardReturned>(move)) {
    if (returned.is_unknown || state.stock.contains(returned.card)) command.cards.push_back(returned.card);
  }
  return command;
}

}  // namespace

Result<Command> Rules::reconstruct_command(const State& state, Events move) {
  using Answer = Result<Command>;
  return std::visit(
      Overloaded{
          [&](const GameCreated& event) -> Answer { return reconstruct_creation(event, move); },
          [&](const PlayerJoined&) -> Answer { return reconstruct_sale_or_join(state, move); },
          [&](const CardAssigned&) -> Answer { return reconstruct_sale_or_join(state, move); },
          [&](const SaleRecorded&) -> Answer { return reconstruct_sale_or_join(state, move); },
          [&](const CardReturned&) -> Answer { return reconstruct_unsell(state, move); },
          [&](const PrizesSet& event) -> Answer {
            return Command(SetPrizes{change_to(event.ladder), prices_set_in(move), currency_set_in(move),
                                     jackpot_set_in(move)});
          },
          [&](const CarriedOver&) -> Answer { return reconstruct_carry_over(state, move); },
          [&](const DrawOpened& event) -> Answer {
            return Command(OpenDraw{event.salt, jackpot_set_in(move)});
          },
          [&](const NumberDrawn& event) -> Answer {
            return Command(Draw{.number = event.by_hand ? std::optional(event.number) : std::nullopt});
          },
          [&](const NumberCorrected& event) -> Answer {
            return Command(CorrectNumber{event.number, event.instead_of});
          },
          [&](const CardDisqualified& event) -> Answer { return Command(Disqualify{event.card}); },
          [&](const PrizeWon&) -> Answer { return reconstruct_award(state, move); },
          [&](const PlayerRenamed& event) -> Answer {
            return Command(Rename{state.players.name(event.player), event.name});
          },
          [&](const GameEnded&) -> Answer { return Command(End{}); },
          [&](const GameVoided& event) -> Answer { return Command(Void{event.reason}); },
          [&](const PricesSet&) -> Answer { return unexpected_first_event(); },
          [&](const CurrencySet&) -> Answer { return unexpected_first_event(); },
          [&](const CardStocked&) -> Answer { return unexpected_first_event(); },
          [&](const JackpotSet&) -> Answer { return unexpected_first_event(); },
          [&](const PrizeReopened&) -> Answer { return unexpected_first_event(); },
          [&](const GameReopened&) -> Answer { return unexpected_first_event(); },
          [&](const PrizePassed&) -> Answer { return unexpected_first_event(); },
          [&](const GameFinished&) -> Answer { return unexpected_first_event(); },
      },
      move.front());
}

}  // namespace gamelog::tombola
