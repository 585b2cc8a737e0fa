#include "games/common/describe.hpp"

#include <functional>

#include "core/util.hpp"
#include "games/tombola/contest.hpp"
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
    JsonObject json{{"prize", name_of(win.prize)},
                    {"player", state.players.name_if_any(win.player)},
                    {"card", win.card},
                    {"call", win.call},
                    {"number", win.number},
                    {"amount_cents", win.amount},
                    {"goods", win.goods}};
    if (const int sharing = cards_sharing(state, win); win.goods && sharing > 1)
      json.add("shared_among", sharing);
    if (win.cards_in_lot() > 0) json.add("tied", tied_in(state, win));
    return json;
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

JsonText payouts_json(const State& state) {
  return JsonText::list(payouts_of(state), [&](const Payout& payout) {
    return JsonObject{{"player", state.players.name_if_any(payout.player)},
                      {"card", payout.card},
                      {"amount_cents", payout.amount},
                      {"goods", JsonText::list(payout.goods, std::mem_fn(&GoodsOwed::goods))}};
  });
}

JsonText fairness_json(const State& state, std::string_view public_secret) {
  return JsonObject{{"commitment", state.commitment},
                    {"cards_digest", published_digest(state)},
                    {"salt", state.opening ? JsonText(state.opening->salt) : JsonText()},
                    {"secret", public_secret.empty() ? JsonText() : JsonText(public_secret)},
                    {"seeded", state.settings.seeded}};
}

JsonText progress_json(const State& state, const std::string& label, const Grid& grid) {
  int step = 0;
  return JsonText::list(state.ladder.prizes, [&](const Prize& prize) {
    const Contest contest(state, ++step);
    const Progress progress = contest.progress_of(label, grid);
    JsonObject json{{"prize", name_of(prize.name)},
                    {"call", progress.met_at},
                    {"rows", progress.rows},
                    {"lacking", progress.rows.empty() ? JsonText() : JsonText(progress.lacking)},
                    {"missing", progress.missing}};
    if (state.settings.row_rule != RowRule::none) json.add("rows_out", numbers_of(contest.rows_out(label)));
    return json;
  });
}

/// Null while the rule is off.
template <class Enum, std::size_t Size>
JsonText optional_rule_json(const std::array<std::string_view, Size>& names, Enum rule) {
  return rule == Enum::none ? JsonText() : JsonText(name_in(names, rule));
}

}  // namespace

void Rules::describe(const State& state, const Describing& how, JsonObject& into) {
  describe_outcome(state, table_of(state), standings_of(state), into);

  into.add("drawn", state.drawn.numbers());
  into.add("open_prize", open_prize_json(state));
  into.add("one_away", cards_one_away(state).size());
  into.add("bag", state.settings.bag);
  into.add("claims", optional_rule_json(claims_names, state.settings.claims));
  into.add("ties", name_in(ties_names, state.settings.ties));
  into.add("row_rule", optional_rule_json(row_rule_names, state.settings.row_rule));
  into.add("stock", state.stock.size());
  into.add("currency", state.currency);
  into.add("prices", prices_json(state.settings.prices));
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
  into.add("can_claim", !state.voided && state.open_prize() != nullptr &&
                            !Contest(state, state.open_step()).obstacle_for(own_label, card));
  into.add("prizes", progress_json(state, own_label, card.grid));
}

}  // namespace gamelog::tombola
