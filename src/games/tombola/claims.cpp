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
  if (refusal.code != Code::false_claim && refusal.code != Code::too_late) return refusal;
  // A shop-bought card's numbers never fit the next prize, so that need not be said.
  if (const auto tie = missed_tie(state, callers))
    return {refusal.code, callers.shop.empty() ? refusal.message + *tie : *tie};
  return {
      refusal.code,
      refusal.message + (size_of(callers) == 1
                             ? message("nothing was awarded, so play on")
                             : message("nothing was awarded, so claim any good cards alone, or play on"))};
}

Message names_of(const State& state, const std::vector<int>& steps) {
  std::vector<Argument> names;
  for (const int step : steps) {
    const std::string& name = state.ladder.at(step).name;
    names.emplace_back(but_on_pages(joined({ValueToEnter{name}}, ""), joined({label_of(name)}, "")));
  }
  return some_of(names);
}

/// The open listing of that prize, under any of its names.
Result<int> step_named(const State& state, const std::string& typed) {
  const auto name = state.ladder.name_of(typed);
  const auto is_meant = [&](int step) {
    return name && state.ladder.pattern_at(step) == *state.ladder.pattern_named(*name);
  };
  const std::vector<int> open = state.open_steps();
  if (const auto step = std::ranges::find_if(open, is_meant); step != open.end()) return *step;
  for (const PrizeWon& win : state.wins | std::views::reverse) {
    if (is_meant(win.step))
      return refuse(Code::false_claim, "{} is gone, since call {}", label_of(win.prize), win.call);
  }
  return refuse(Code::bad_value, "{} is no open prize; choose from {}", quote(typed), names_of(state, open));
}

/// How many numbers the callers lack in all; a shop-bought card that cannot have the prize lacks a card's.
int distance_to(const State& state, int step, const Claim& callers) {
  const Contest contest(state, step);
  int distance = 0;
  for (const std::string& label : callers.cards) {
    if (const auto card = state.cards.find(label); card != state.cards.end())
      distance += contest.progress_of(card->first, card->second.grid).lacking;
  }
  for (const ShopCard& card : callers.shop) {
    if (std::ranges::count(contest.pattern().shapes(), count_of(card.numbers), &Shape::needed) == 0)
      distance += numbers_a_card;
  }
  return distance;
}

/// The prize that the callers mean, if they all may take it.
Result<int> step_claimed(const State& state, const Claim& callers) {
  std::vector<int> steps = state.open_steps();
  if (callers.prize) {
    const auto step = step_named(state, *callers.prize);
    if (!step) return step;
    steps = {*step};
  }
  std::vector<int> good = steps;
  std::erase_if(good,
                [&](int step) { return check_claim(state, Contest(state, step), callers).has_value(); });
  if (good.size() == 1) return good.front();
  if (good.size() > 1) {
    return refuse(Code::bad_usage, "this claim is good for several prizes: {}; say which is claimed with {}",
                  names_of(state, good), options::claimed_prize);
  }
  const int nearest =
      std::ranges::min(steps, {}, [&](int step) { return distance_to(state, step, callers); });
  Refusal refusal = check_claim(state, Contest(state, nearest), callers).value();
  if (steps.size() > 1 && refusal.code != Code::no_such_card)
    refusal.message = message("this claim is good for none of the open prizes") + refusal.message;
  return refusal;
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

MaybeRefusal settle_tie(Draft& draft, int step, const std::vector<TiedCard>& tied, const Claim& command,
                        std::string_view secret) {
  const State& state = draft.state();
  const TiedCard* winner = command.winner ? tied_card_called(state, tied, *command.winner) : nullptr;
  if (command.winner && winner == nullptr) {
    return refuse(Code::bad_value, "the winner {} is not among those who claim; name one of them",
                  quote(*command.winner));
  }
  if (tied.size() > 1 && winner != nullptr) {
    award_by_hand(draft, step, tied, *winner);
    return {};
  }
  if (tied.size() > 1 && !command.shop.empty() && goes_by_lot(state, state.ladder.at(step))) {
    return refuse(
        Code::bad_usage,
        "this tie goes by lot, and gamelog can draw none for a shop-bought card; draw lots by hand, "
        "and name the winner with {}",
        options::winner);
  }
  award(draft, step, tied, secret);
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
  if (first.prize) shop.insert(shop.end(), {options::claimed_prize, ValueToEnter{*first.prize}});
  return joined({joined(cards, " "), joined(shop, " ")}, " ");
}

Message who(const Claim& callers) {
  std::vector<Argument> names;
  for (const std::string& label : callers.cards) names.emplace_back(message("card {}", label));
  for (const ShopCard& card : callers.shop)
    names.push_back(card.holder ? Argument(*card.holder) : message("a shop-bought card"));
  return some_of(names);
}

std::optional<Message> missed_tie_for(const State& state, const Claim& callers, int step) {
  const auto wins = state.wins_of(step);
  if (state.settings.claims == Claims::none || state.status == Status::ended || wins.empty() ||
      wins.front().call != state.drawn.calls())
    return std::nullopt;
  const Contest contest(state, step);
  Claim first = reconstruct_claim(wins, state.players);
  if (state.ladder.order == PrizeOrder::ladder) first.prize.reset();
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

/// The latest first, and only among the prizes with that pattern, if one is given.
std::optional<Message> missed_tie_for(const State& state, const Claim& callers, const Pattern* pattern) {
  for (const Settled& earlier : state.settled | std::views::reverse) {
    if (pattern != nullptr && state.ladder.pattern_at(earlier.step) != *pattern) continue;
    if (auto tie = missed_tie_for(state, callers, earlier.step)) return tie;
  }
  return std::nullopt;
}

}  // namespace

MaybeRefusal claim(Draft& draft, const Claim& command, std::string_view secret) {
  const State& state = draft.state();
  if (state.open_steps().empty()) {
    const auto tie = missed_tie(state, command);
    return tie ? Refusal{Code::game_over, *tie} : game_is_over(state);
  }
  if (state.settings.claims == Claims::none) {
    return Refusal{Code::wrong_kind,
                   message("this game awards prizes by itself, so there is nothing to claim") +
                       tip("{} shows how a card stands, and {} starts a game with claims",
                           CommandName{"check"}, options::claims)};
  }
  const auto step = step_claimed(state, command);
  if (!step) return with_next_step(step.refusal(), state, command);
  // A second full card on one ball would take the tombolino, though it has as good a right to the tombola.
  const auto tie =
      state.has_rules(3) ? missed_tie_for(state, command, &state.ladder.pattern_at(*step)) : std::nullopt;
  if (tie) return Refusal{Code::false_claim, *tie};
  const auto tied = enter_callers(draft, command);
  if (!tied) return tied.refusal();
  if (auto refusal = settle_tie(draft, *step, *tied, command, secret)) return refusal;
  settle_prizes(draft, secret);
  return {};
}

Claim reconstruct_claim(std::span<const PrizeWon> wins, const Roster& players) {
  Claim claim;
  const auto add_card = [&](const std::string& label) {
    if (!contains(claim.cards, label)) claim.cards.push_back(label);
  };
  for (const PrizeWon& win : wins) {
    claim.prize = win.prize;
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

void claim_again(Draft& draft, std::span<const PrizeWon> wins, std::string_view secret) {
  const State& state = draft.state();
  if (wins.empty() || !state.is_open(wins.front().step)) return;
  const Contest contest(state, wins.front().step);
  Claim callers = reconstruct_claim(wins, state.players);
  std::erase_if(callers.cards, [&](const std::string& label) {
    const auto card = state.cards.find(label);
    return card == state.cards.end() || contest.check_claim(label, card->second);
  });
  std::erase_if(callers.shop, [&](const ShopCard& card) { return contest.check_claim(card).has_value(); });
  if (size_of(callers) == 1) callers.winner.reset();
  const auto tied = enter_callers(draft, callers);
  if (tied && !tied->empty() && !settle_tie(draft, wins.front().step, *tied, callers, secret))
    settle_prizes(draft, secret);
}

std::optional<Message> missed_tie(const State& state, const Claim& callers) {
  const auto name = state.ladder.name_of(callers.prize.value_or(""));
  return missed_tie_for(state, callers, name ? state.ladder.pattern_named(*name) : nullptr);
}

}  // namespace gamelog::tombola
