#include "games/common/describe.hpp"

#include "core/util.hpp"
#include "games/tombola/awards.hpp"
#include "games/tombola/fairness.hpp"
#include "games/tombola/players_and_cards.hpp"
#include "games/tombola/results.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

Json rows_json(const Grid& grid) {
  Json rows = Json::array();
  for (int row = 0; row < card_rows; ++row)
    rows.emplace_back(Json::array_t(grid.row(row).begin(), grid.row(row).end()));
  return rows;
}

Json name_json(const State& state, std::optional<PlayerNumber> player) {
  return or_null(state.players.name_if_any(player));
}

Json open_prize_json(const State& state) {
  return state.open_prize() == nullptr ? Json() : Json(name_of(state.open_prize()->name));
}

Json cards_json(const State& state) {
  Json cards = Json::array();
  for (const auto& [label, card] : state.cards) {
    cards.push_back(
        {{"card", label}, {"player", name_json(state, card.holder)}, {"grid", rows_json(card.grid)}});
  }
  return cards;
}

Json wins_json(const State& state) {
  Json wins = Json::array();
  for (const PrizeWon& win : state.wins) {
    wins.push_back({{"prize", name_of(win.prize)},
                    {"player", name_json(state, win.player)},
                    {"card", or_null(win.card)},
                    {"call", win.call},
                    {"number", win.number},
                    {"amount_cents", or_null(win.amount)},
                    {"goods", or_null(win.goods)}});
  }
  return wins;
}

Json prizes_json(const State& state) {
  Json prizes = Json::array();
  for (const Prize& prize : state.ladder.prizes) {
    const int step = count_of(prizes) + 1;
    prizes.push_back({{"prize", name_of(prize.name)},
                      {"amount_cents", or_null(prize.amount)},
                      {"share_basis_points", or_null(prize.share)},
                      {"goods", or_null(prize.goods)},
                      {"open", &prize == state.open_prize()},
                      {"winning_cards", std::ranges::count(state.wins, step, &PrizeWon::step)}});
  }
  return prizes;
}

Json payouts_json(const State& state) {
  Json payouts = Json::array();
  for (const Payout& payout : payouts_of(state)) {
    payouts.push_back({{"player", name_json(state, payout.player)},
                       {"card", or_null(payout.card)},
                       {"amount_cents", payout.amount},
                       {"goods", payout.goods}});
  }
  return payouts;
}

}  // namespace

void Rules::describe(const State& state, std::string_view public_secret, Json& into) {
  describe_outcome(state, table_of(state), standings_of(state), into);
  into["drawn"] = state.drawn.numbers();
  into["open_prize"] = open_prize_json(state);
  into["one_away"] = cards_lacking(state, 1).size();
  into["bag"] = state.settings.bag;
  into["claims"] =
      state.settings.claims == Claims::none ? Json() : Json(name_in(claims_names, state.settings.claims));
  into["stock"] = state.stock.size();
  into["pot_cents"] = or_null(state.ladder.pot);
  into["prizes"] = prizes_json(state);
  into["wins"] = wins_json(state);
  into["payouts"] = payouts_json(state);
  into["fairness"] = {{"commitment", state.commitment},
                      {"cards_digest", published_digest(state)},
                      {"salt", state.opening ? Json(state.opening->salt) : Json()},
                      {"secret", public_secret.empty() ? Json() : Json(public_secret)},
                      {"seeded", state.settings.seeded}};
  // Last, because an ordered object copies its members whenever it grows.
  into["cards"] = cards_json(state);
}

void describe_card(const State& state, std::string_view label, Json& into) {
  const auto& [own_label, card] = *card_in_play(state, label).or_throw();
  Json marked = Json::array();
  Json missing = Json::array();
  for (int row = 0; row < card_rows; ++row) {
    for (const int number : card.grid.numbers_in_row(row))
      (state.drawn.has(number) ? marked : missing).push_back(number);
  }
  Json prizes = Json::array();
  for (const Prize& prize : state.ladder.prizes) {
    const Progress progress = progress_of(card.grid, state.drawn, pattern_of(prize.name));
    prizes.push_back({{"prize", name_of(prize.name)},
                      {"call", or_null(progress.met_at)},
                      {"rows", progress.rows},
                      {"lacking", progress.lacking},
                      {"missing", progress.missing}});
  }
  into.update({{"card", own_label},
               {"player", name_json(state, card.holder)},
               {"grid", rows_json(card.grid)},
               {"call", state.drawn.calls()},
               {"marked", marked},
               {"missing", missing},
               {"open_prize", open_prize_json(state)},
               {"can_claim", !obstacle_for(state, own_label, card)},
               {"prizes", prizes}});
}

}  // namespace gamelog::tombola
