#include "games/tombola/accounts.hpp"

#include <map>
#include <set>

#include "core/text.hpp"
#include "games/tombola/board.hpp"

namespace gamelog::tombola {
namespace {

using Labels = std::set<std::string_view>;

/// The cards of a voided game that its rematches kept, free of charge, into a game that counts. Each game is
/// taken out of `games` as it is visited, so that a forged circle of rematches ends.
Labels cards_played_on(const State& voided, std::vector<const State*> games) {
  std::erase(games, &voided);
  Labels labels;
  for (const State* rematch : games) {
    if (rematch->identity.rematch_of != voided.identity.uuid) continue;
    const Labels further = rematch->voided ? cards_played_on(*rematch, games) : Labels();
    for (const SaleRecorded& sale : rematch->sales) {
      for (const SoldCard& sold : sale.cards) {
        if (!sold.paid && (!rematch->voided || further.contains(sold.card))) labels.insert(sold.card);
      }
    }
  }
  return labels;
}

/// Finds an account in the list by its name, and adds it if that is new.
template <class Account>
class AccountsByName {
 public:
  explicit AccountsByName(std::vector<Account>& accounts) : accounts_(accounts) {}

  Account& operator[](const std::optional<std::string>& name) {
    const auto [entry, is_new] = places_.try_emplace(loosely(name.value_or("")), accounts_.size());
    if (is_new) accounts_.push_back({name});
    return accounts_[entry->second];
  }

 private:
  std::vector<Account>& accounts_;
  std::map<std::string, std::size_t> places_;
};

void add_players_and_wins(const State& game, GameAccount& account, const auto& account_of) {
  for (const PlayerNumber player : game.players.in_order()) {
    if (!is_board_without_holder(game, player)) account_of(player);
  }
  for (const PrizeWon& win : game.wins) {
    const bool is_unclaimed = is_board_without_holder(game, win.player);
    (is_unclaimed ? account.unclaimed : account.prizes) += win.amount.value_or(0);
    if (!is_unclaimed) account_of(win.player).won += win.amount.value_or(0);
  }
}

}  // namespace

Accounts accounts_of(const std::vector<const State*>& evening,
                     const std::vector<const State*>& later_rematches) {
  std::vector<const State*> all = evening;
  all.insert(all.end(), later_rematches.begin(), later_rematches.end());
  Accounts accounts;
  AccountsByName sellers(accounts.sellers);
  AccountsByName players(accounts.players);
  for (const State* game : evening) {
    GameAccount& account = accounts.games.emplace_back();
    const auto account_of = [&](std::optional<PlayerNumber> player) -> PlayerAccount& {
      return player ? players[game->players.name(*player)] : accounts.unnamed;
    };
    if (!game->voided) add_players_and_wins(*game, account, account_of);
    const Labels played_on = game->voided ? cards_played_on(*game, all) : Labels();
    for (const auto& [label, card] : game->all_cards()) {
      if (!card.paid || (game->voided && !played_on.contains(label))) continue;
      SellerAccount& seller = sellers[game->sales[card.sale.value()].seller];
      ++seller.cards;
      seller.takings += *card.paid;
      account_of(card.holder).paid += *card.paid;
      account.takings += *card.paid;
    }
    accounts.total.takings += account.takings;
    accounts.total.prizes += account.prizes;
    accounts.total.unclaimed += account.unclaimed;
    if (!accounts.currency) accounts.currency = game->currency;
  }
  return accounts;
}

}  // namespace gamelog::tombola
