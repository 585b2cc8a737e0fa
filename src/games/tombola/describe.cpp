#include "games/common/describe.hpp"

#include "core/util.hpp"
#include "games/tombola/contest.hpp"
#include "games/tombola/fairness.hpp"
#include "games/tombola/players_and_cards.hpp"
#include "games/tombola/results.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

Json names_json(const State& state, const std::vector<int>& steps) {
  return json_list(steps, [&](int step) { return state.ladder.at(step).name; });
}

void describe_open_prizes(const State& state, Json& into) {
  const Json open = names_json(state, state.open_steps());
  into["open_prize"] = open.empty() ? Json() : open.front();
  into["open_prizes"] = open;
}

Json jackpot_json(const State& state) {
  if (!state.jackpot.is_played_for()) return nullptr;
  const auto& stated = state.jackpot.goes_on;
  return Json{
      {"amount_cents", state.jackpot.now.amount},
      {"within", state.jackpot.now.within},
      {"won", state.has_won_jackpot()},
      {"rollover_cents", state.jackpot.now.rollover},
      {"goes_on", stated ? Json{{"within", stated->within}, {"rollover_cents", stated->rollover}} : Json()},
      {"provisional", state.has_provisional_jackpot()}};
}

Json cards_json(const State& state) {
  return json_list(state.cards, [&](const auto& entry) {
    const auto& [label, card] = entry;
    return Json{
        {"card", label}, {"player", state.players.name_if_any(card.holder)}, {"grid", grid_json(card.grid)}};
  });
}

Json wins_json(const State& state) {
  return json_list(state.wins, [&](const PrizeWon& win) {
    Json json{{"prize", win.prize},   {"player", state.players.name_if_any(win.player)},
              {"card", win.card},     {"call", win.call},
              {"number", win.number}, {"amount_cents", win.amount},
              {"goods", win.goods}};
    if (const int sharing = cards_sharing(state, win); win.goods && sharing > 1)
      json["shared_among"] = sharing;
    if (state.ladder.order == PrizeOrder::any) json["step"] = win.step;
    if (win.cards_in_lot() > 0) json["tied"] = tied_in(state, win);
    return json;
  });
}

Json prizes_json(const State& state) {
  int step = 0;
  return json_list(state.ladder.prizes, [&](const Prize& prize) {
    return Json{{"prize", prize.name},
                {"amount_cents", prize.amount},
                {"share_basis_points", prize.share},
                {"goods", prize.goods},
                {"open", state.is_open(++step)},
                {"winning_cards", state.wins_of(step).size()}};
  });
}

Json payouts_json(const State& state) {
  return json_list(payouts_of(state), [&](const Payout& payout) {
    return Json{{"player", state.players.name_if_any(payout.player)},
                {"card", payout.card},
                {"amount_cents", payout.amount},
                {"goods", json_list(payout.goods, &GoodsOwed::goods)}};
  });
}

Json fairness_json(const State& state, std::string_view public_secret) {
  return Json{{"commitment", state.commitment},
              {"cards_digest", published_digest(state)},
              {"salt", state.opening ? Json(state.opening->salt) : Json()},
              {"secret", public_secret.empty() ? Json() : Json(public_secret)},
              {"seeded", state.settings.seeded}};
}

Json progress_json(const State& state, const std::string& label, const Grid& grid) {
  int step = 0;
  return json_list(state.ladder.prizes, [&](const Prize& prize) {
    const Contest contest(state, ++step);
    const Progress progress = contest.progress_of(label, grid);
    Json json{{"prize", prize.name},
              {"call", progress.met_at},
              {"rows", progress.rows},
              {"lacking", progress.rows.empty() ? Json() : Json(progress.lacking)},
              {"missing", progress.missing}};
    if (state.settings.row_rule != RowRule::none) json["rows_out"] = numbers_of(contest.rows_out(label));
    return json;
  });
}

/// Null while the rule is off.
template <class Enum, std::size_t Size>
Json optional_rule_json(const std::array<std::string_view, Size>& names, Enum rule) {
  return rule == Enum::none ? Json() : Json(name_in(names, rule));
}

}  // namespace

void Rules::describe(const State& state, const DescribeOptions& how, Json& into) {
  describe_outcome(state, table_of(state), standings_of(state), into);

  into["drawn"] = state.drawn.numbers();
  describe_open_prizes(state, into);
  into["one_away"] = cards_one_away(state).size();
  into["bag"] = state.settings.bag;
  into["claims"] = optional_rule_json(claims_names, state.settings.claims);
  into["ties"] = name_in(ties_names, state.settings.ties);
  into["row_rule"] = optional_rule_json(row_rule_names, state.settings.row_rule);
  into["stock"] = state.stock.size();
  into["sold_by_count"] = state.unknown_cards.size();
  into["currency"] = state.currency;
  into["prices"] = prices_json(state.settings.prices);
  into["takings_cents"] = state.takings;
  into["pot_share_basis_points"] = state.ladder.pot_share;
  into["pot_cents"] = state.ladder.pot;
  into["jackpot"] = jackpot_json(state);
  into["prize_order"] = name_in(prize_order_names, state.ladder.order);
  into["patterns"] = json_list(state.ladder.patterns, [](const NamedPattern& own) {
    return Json{{"name", own.name}, {"shapes", texts_of(own.pattern)}};
  });
  into["prizes"] = prizes_json(state);
  into["disqualified"] = json_list(state.disqualified, &CardDisqualified::card);
  into["wins"] = wins_json(state);
  into["payouts"] = payouts_json(state);
  into["fairness"] = fairness_json(state, how.public_secret);
  if (how.without != "cards") into["cards"] = cards_json(state);
}

void describe_card(const State& state, std::string_view label, Json& into) {
  const auto& [own_label, card] = *card_in_play(state, label).or_throw();
  std::vector<int> marked;
  std::vector<int> missing;
  for (int row = 0; row < card_rows; ++row) {
    for (const int number : card.grid.numbers_in_row(row))
      (state.drawn.has(number) ? marked : missing).push_back(number);
  }
  into["card"] = own_label;
  into["player"] = state.players.name_if_any(card.holder);
  into["grid"] = grid_json(card.grid);
  into["call"] = state.drawn.calls();
  into["marked"] = marked;
  into["missing"] = missing;
  describe_open_prizes(state, into);
  std::vector<int> good = state.voided ? std::vector<int>() : state.open_steps();
  std::erase_if(good, [&, &name = own_label, &held = card](int step) {
    return Contest(state, step).check_claim(name, held).has_value();
  });
  into["can_claim"] = !good.empty();
  into["claimable"] = names_json(state, good);
  into["disqualified"] = card.is_disqualified;
  into["prizes"] = progress_json(state, own_label, card.grid);
}

}  // namespace gamelog::tombola
