#include "games/common/describe.hpp"

#include "core/util.hpp"
#include "games/tombola/awards.hpp"
#include "games/tombola/fairness.hpp"
#include "games/tombola/players_and_cards.hpp"
#include "games/tombola/results.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

JsonText open_prize_json(const State& state) {
  return state.open_prize() == nullptr ? JsonText() : JsonText(name_of(state.open_prize()->name));
}

JsonText cards_json(const State& state) {
  return JsonText::list(state.cards, [&](const auto& entry) {
    const auto& [label, card] = entry;
    return JsonObject{
        {"card", label}, {"player", state.players.name_if_any(card.holder)}, {"grid", grid_json(card.grid)}};
  });
}

JsonText wins_json(const State& state) {
  return JsonText::list(state.wins, [&](const PrizeWon& win) {
    return JsonObject{{"prize", name_of(win.prize)},
                      {"player", state.players.name_if_any(win.player)},
                      {"card", win.card},
                      {"call", win.call},
                      {"number", win.number},
                      {"amount_cents", win.amount},
                      {"goods", win.goods}};
  });
}

JsonText prizes_json(const State& state) {
  int step = 0;
  return JsonText::list(state.ladder.prizes, [&](const Prize& prize) {
    return JsonObject{{"prize", name_of(prize.name)},
                      {"amount_cents", prize.amount},
                      {"share_basis_points", prize.share},
                      {"goods", prize.goods},
                      {"open", &prize == state.open_prize()},
                      {"winning_cards", std::ranges::count(state.wins, ++step, &PrizeWon::step)}};
  });
}

JsonText prices_json(const State& state) {
  return JsonText::list(state.settings.prices, [](const Bundle& bundle) {
    return JsonObject{{"cards", bundle.cards}, {"price_cents", bundle.price}};
  });
}

JsonText payouts_json(const State& state) {
  return JsonText::list(payouts_of(state), [&](const Payout& payout) {
    return JsonObject{{"player", state.players.name_if_any(payout.player)},
                      {"card", payout.card},
                      {"amount_cents", payout.amount},
                      {"goods", payout.goods}};
  });
}

JsonText fairness_json(const State& state, std::string_view public_secret) {
  return JsonObject{{"commitment", state.commitment},
                    {"cards_digest", published_digest(state)},
                    {"salt", state.opening ? JsonText(state.opening->salt) : JsonText()},
                    {"secret", public_secret.empty() ? JsonText() : JsonText(public_secret)},
                    {"seeded", state.settings.seeded}};
}

JsonText progress_json(const State& state, const Grid& grid, const Prize& prize) {
  const Progress progress = progress_of(grid, state.drawn, pattern_of(prize.name));
  return JsonObject{{"prize", name_of(prize.name)},
                    {"call", progress.met_at},
                    {"rows", progress.rows},
                    {"lacking", progress.lacking},
                    {"missing", progress.missing}};
}

}  // namespace

void Rules::describe(const State& state, const Describing& how, JsonObject& into) {
  describe_outcome(state, table_of(state), standings_of(state), into);
  const Claims claims = state.settings.claims;
  into.add("drawn", state.drawn.numbers());
  into.add("open_prize", open_prize_json(state));
  into.add("one_away", cards_lacking(state, 1).size());
  into.add("bag", state.settings.bag);
  into.add("claims", claims == Claims::none ? JsonText() : JsonText(name_in(claims_names, claims)));
  into.add("stock", state.stock.size());
  into.add("prices", prices_json(state));
  into.add("takings_cents", state.takings);
  into.add("pot_share_basis_points", state.ladder.pot_share);
  into.add("pot_cents", state.ladder.pot);
  into.add("prizes", prizes_json(state));
  into.add("wins", wins_json(state));
  into.add("payouts", payouts_json(state));
  into.add("fairness", fairness_json(state, how.public_secret));
  if (how.without != "cards") into.add("cards", cards_json(state));
}

void describe_card(const State& state, std::string_view label, JsonObject& into) {
  const auto& [own_label, card] = *card_in_play(state, label).or_throw();
  std::vector<int> marked;
  std::vector<int> missing;
  for (int row = 0; row < card_rows; ++row) {
    for (const int number : card.grid.numbers_in_row(row))
      (state.drawn.has(number) ? marked : missing).push_back(number);
  }
  into.add("card", own_label);
  into.add("player", state.players.name_if_any(card.holder));
  into.add("grid", grid_json(card.grid));
  into.add("call", state.drawn.calls());
  into.add("marked", marked);
  into.add("missing", missing);
  into.add("open_prize", open_prize_json(state));
  into.add("can_claim", !state.voided && !obstacle_for(state, own_label, card));
  into.add("prizes", JsonText::list(state.ladder.prizes, [&, &grid = card.grid](const Prize& prize) {
             return progress_json(state, grid, prize);
           }));
}

}  // namespace gamelog::tombola
