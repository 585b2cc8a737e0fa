#include "present/tombola/evening.hpp"

#include "core/util.hpp"

namespace gamelog::present {
namespace {

using namespace tombola;

std::vector<const State*> states_of(const std::vector<History>& games) {
  std::vector<const State*> states;
  for (const History& game : games) states.push_back(&game.game().state<tombola::Rules>());
  return states;
}

Json game_json(const History& game, const GameAccount& account) {
  return {{"id", game.id()},
          {"name", game.common().identity.name},
          {"status", name_in(status_names, game.common().status)},
          {"voided", game.common().voided.has_value()},
          {"takings_cents", account.takings},
          {"prizes_cents", account.prizes},
          {"unclaimed_cents", account.unclaimed}};
}

Json player_json(const PlayerAccount& player) {
  return {{"player", player.name}, {"paid_cents", player.paid}, {"won_cents", player.won}};
}

}  // namespace

Accounts accounts_of(const Evening& evening) {
  return tombola::accounts_of(states_of(evening.games), states_of(evening.later_rematches));
}

Json evening_json(const Evening& evening, const Accounts& accounts) {
  auto account = accounts.games.begin();
  return {
      {"games", json_list(evening.games, [&](const History& game) { return game_json(game, *account++); })},
      {"currency", accounts.currency},
      {"takings_cents", accounts.total.takings},
      {"prizes_cents", accounts.total.prizes},
      {"balance_cents", accounts.total.balance()},
      {"unclaimed_cents", accounts.total.unclaimed},
      {"sellers", json_list(accounts.sellers, seller_json)},
      {"players", json_list(accounts.players, player_json)},
      {"unnamed", player_json(accounts.unnamed)}};
}

Table evening_table(const Evening& evening, const Accounts& accounts) {
  Table table{{"id", "name", "status", "voided", "takings_cents", "prizes_cents", "unclaimed_cents",
               "balance_cents"}};
  auto account = accounts.games.begin();
  for (const History& game : evening.games) {
    const CommonState& common = game.common();
    table.rows.push_back({game.id(), cell_of(common.identity.name),
                          std::string(name_in(status_names, common.status)), common.voided ? 1 : 0,
                          account->takings, account->prizes, account->unclaimed, account->balance()});
    ++account;
  }
  return table;
}

Json seller_json(const SellerAccount& seller) {
  return {{"seller", seller.name}, {"cards", seller.cards}, {"takings_cents", seller.takings}};
}

}  // namespace gamelog::present
