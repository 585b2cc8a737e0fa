#include "games/tombola/claims.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/awards.hpp"
#include "games/tombola/contest.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/players_and_cards.hpp"

namespace gamelog::tombola {
namespace {

std::size_t size_of(const Claim& claim) { return claim.cards.size() + claim.shop.size(); }

/// Refuses the claim, with a verdict on each caller, if any of them may not take the prize.
MaybeRefusal check_claim(const State& state, const Contest& contest, const Claim& callers) {
  std::vector<Argument> verdicts;
  std::optional<Code> code;
  // Where the list is cut short, the good cards must not crowd out the cause.
  const bool only_obstacles = size_of(callers) > most_listed;
  const auto judge = [&](const MaybeRefusal& obstacle, const Message& if_good) {
    if (obstacle && code != Code::false_claim) code = obstacle->code;
    return obstacle ? obstacle->message : if_good;
  };
  for (const std::string& claimed : callers.cards) {
    const auto found = card_in_play(state, claimed);
    if (!found) return found.refusal();
    const auto& [label, card] = **found;
    const MaybeRefusal obstacle = contest.check_claim(label, card);
    if (obstacle || !only_obstacles)
      verdicts.emplace_back(judge(obstacle, message("card {} is good", label)));
  }
  for (const ShopCard& card : callers.shop) {
    const MaybeRefusal obstacle = contest.check_claim(card);
    if (!obstacle && only_obstacles) continue;
    const Message verdict = judge(obstacle, message("the numbers are good"));
    verdicts.emplace_back(size_of(callers) > 1 ? located(card.holder.value_or(""), verdict) : verdict);
  }
  if (!code) return {};
  return Refusal{*code, some_of(verdicts, "; ")};
}

Refusal with_next_step(const Refusal& refusal, const State& state, const Claim& callers) {
  if (refusal.code == Code::no_such_card) return refusal;
  // A shop-bought card's numbers never fit the next prize, so that need not be said.
  if (const auto tie = missed_tie(state, callers))
    return {refusal.code, callers.shop.empty() ? refusal.message + *tie : *tie};
  return {
      refusal.code,
      refusal.message + (size_of(callers) == 1
                             ? message("nothing was awarded, so play on")
                             : message("nothing was awarded, so claim any good cards alone, or play on"))};
}

/// A second full card on one ball would take the tombolino, though it has as good a right to the tombola.
MaybeRefusal check_no_missed_tie(const State& state, const Claim& callers) {
  for (int step = state.has_rules(3) ? state.steps_done : 0; step > 0; --step) {
    if (pattern_of(state.ladder.prizes.at(step - 1).name) != pattern_of(state.open_prize()->name)) continue;
    if (const auto tie = missed_tie(state, callers, step)) return Refusal{Code::false_claim, *tie};
  }
  return {};
}

/// The known cards in card order, and then the others as they were named. New holders join.
Result<std::vector<TiedCard>> enter_callers(Draft& draft, const Claim& callers) {
  std::vector<std::string> labels;
  for (const std::string& claimed : callers.cards) labels.push_back(draft.state().cards.find(claimed)->first);
  std::ranges::sort(labels, CardOrder());
  std::vector<TiedCard> tied = tied_cards_of(draft.state(), labels);
  for (const ShopCard& card : callers.shop) {
    const auto holder = holder_named(draft, card.holder);
    if (!holder) return holder.refusal();
    tied.push_back({std::nullopt, *holder, card.numbers});
  }
  return tied;
}

/// Takes the name for a card's label first, then for the holder of a shop-bought card, then of a known one.
const TiedCard* tied_card_called(const State& state, const std::vector<TiedCard>& tied,
                                 const std::string& name) {
  const auto card = state.cards.find(name);
  const auto player = state.player_called(name);
  const auto match = [&](const TiedCard& each) {
    if (card != state.cards.end() && each.card == card->first) return 3;
    if (!player || each.player != player) return 0;
    return each.card ? 1 : 2;
  };
  const TiedCard& best = *std::ranges::max_element(tied, {}, match);
  return match(best) > 0 ? &best : nullptr;
}

MaybeRefusal settle_tie(Draft& draft, const std::vector<TiedCard>& tied, const Claim& command,
                        std::string_view secret) {
  const State& state = draft.state();
  const TiedCard* winner = command.winner ? tied_card_called(state, tied, *command.winner) : nullptr;
  if (command.winner && winner == nullptr) {
    return refuse(Code::bad_value, "the winner {} is not among those who claim; name one of them",
                  quote(*command.winner));
  }
  if (tied.size() > 1 && winner != nullptr) {
    award_by_hand(draft, tied, *winner);
    return {};
  }
  if (tied.size() > 1 && !command.shop.empty() && goes_by_lot(state, *state.open_prize())) {
    return refuse(
        Code::bad_usage,
        "this tie goes by lot, and gamelog can draw none for a shop-bought card; draw lots by hand, "
        "and name the winner with {}",
        options::winner);
  }
  award(draft, tied, secret);
  return {};
}

Claim without(Claim callers, const Claim& others) {
  std::erase_if(callers.cards, [&](const std::string& label) { return contains(others.cards, label); });
  std::erase_if(callers.shop, [&](const ShopCard& card) {
    return std::ranges::any_of(others.shop, [&](const ShopCard& other) { return is_same_card(card, other); });
  });
  return callers;
}

/// The values and options of one claim for both.
Message joint_claim(const Claim& first, const Claim& second, bool is_lot) {
  std::vector<Argument> cards;
  std::vector<Argument> shop;
  for (const Claim* callers : {&first, &second}) {
    for (const std::string& label : callers->cards) cards.emplace_back(ValueToEnter{label});
    for (const auto& [numbers, holder] : callers->shop)
      shop.insert(shop.end(),
                  {options::shop, ValueToEnter{holder.value_or("NAME") + '=' + gamelog::join(numbers, ",")}});
  }
  if (first.winner || (is_lot && !shop.empty())) shop.insert(shop.end(), {options::winner, "WINNER"});
  return joined({joined(cards, " "), joined(shop, " ")}, " ");
}

Message who(const Claim& callers) {
  std::vector<Argument> names;
  for (const std::string& label : callers.cards) names.emplace_back(message("card {}", label));
  for (const ShopCard& card : callers.shop)
    names.push_back(card.holder ? Argument(*card.holder) : message("a shop-bought card"));
  return some_of(names);
}

}  // namespace

MaybeRefusal claim(Draft& draft, const Claim& command, std::string_view secret) {
  const State& state = draft.state();
  if (state.open_prize() == nullptr) {
    const auto tie = missed_tie(state, command);
    return tie ? Refusal{Code::game_over, *tie} : game_is_over(state);
  }
  if (state.settings.claims == Claims::none) {
    return Refusal{Code::wrong_kind,
                   message("this game awards prizes by itself, so there is nothing to claim") +
                       tip("{} shows how a card stands, and {} starts a game with claims",
                           CommandName{"check"}, options::claims)};
  }
  if (const auto refusal = check_claim(state, Contest(state, state.open_step()), command))
    return with_next_step(*refusal, state, command);
  if (auto refusal = check_no_missed_tie(state, command)) return refusal;
  const auto tied = enter_callers(draft, command);
  if (!tied) return tied.refusal();
  if (auto refusal = settle_tie(draft, *tied, command, secret)) return refusal;
  settle_prizes(draft, secret);
  return {};
}

Claim reconstruct_claim(std::span<const PrizeWon> wins, const Roster& players) {
  Claim claim;
  const auto add_card = [&](const std::string& label) {
    if (!contains(claim.cards, label)) claim.cards.push_back(label);
  };
  for (const PrizeWon& win : wins) {
    const auto holder = players.name_if_any(win.player);
    if (win.cards_in_lot() == 0) {
      win.card ? add_card(*win.card) : claim.shop.push_back({win.numbers, holder});
      continue;
    }
    std::ranges::for_each(win.tied, add_card);
    for (const TiedShopCard& card : win.tied_shop)
      claim.shop.push_back({card.numbers, players.name(card.player)});
    if (win.lot_by_hand) claim.winner = win.card ? win.card : holder;
  }
  return claim;
}

std::optional<Message> missed_tie(const State& state, const Claim& callers, int step) {
  const auto wins = std::ranges::equal_range(state.wins, step, {}, &PrizeWon::step);
  if (state.settings.claims == Claims::none || state.status == Status::ended || wins.empty() ||
      wins.front().call != state.drawn.calls() || step > count_of(state.ladder.prizes))
    return std::nullopt;
  const Contest contest(state, step);
  const Claim first = reconstruct_claim(wins, state.players);
  const Claim second = without(callers, first);
  if (size_of(second) == 0 || check_claim(state, contest, second)) return std::nullopt;
  return message("{} tied for {} on this ball, with {}", who(second), label_of(contest.prize().name),
                 who(first)) +
         message(
             goes_by_lot(state, contest.prize())
                 ? phrase("to draw lots for the prize, go back to before its award with {}, and claim for "
                          "all at once")
                 : phrase(
                       "to share the prize, go back to before its award with {}, and claim for all at once"),
             commands::undo) +
         tip("that is: claim {}", joint_claim(first, second, goes_by_lot(state, contest.prize())));
}

std::optional<Message> missed_tie(const State& state, const Claim& callers) {
  for (int step = state.steps_done; step > 0; --step) {
    if (auto tie = missed_tie(state, callers, step)) return tie;
  }
  return std::nullopt;
}

}  // namespace gamelog::tombola
