#include "games/tombola/accounts.hpp"

#include <map>
#include <set>

#include "core/text.hpp"
#include "games/tombola/board.hpp"

namespace gamelog::tombola {
namespace {

using Labels = std::set<std::string_view>;

/// `games` are those not yet passed on the way here, so that a forged circle of rematches ends.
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

/// Finds an account by its name, and opens it if that is new.
template <class Account>
class AccountBook {
 public:
  Account& operator[](const std::optional<std::string>& name) {
    const auto [entry, is_new] = places_.try_emplace(loosely(name.value_or("")), accounts_.size());
    if (is_new) accounts_.push_back({name});
    return accounts_[entry->second];
  }

  std::vector<Account> accounts() && { return std::move(accounts_); }

 private:
  std::vector<Account> accounts_;
  std::map<std::string, std::size_t> places_;
};

class Bookkeeper {
 public:
  void enter_players(const State& game) {
    for (const PlayerNumber player : game.players.in_order()) {
      if (!is_board_without_holder(game, player)) players_[game.players.name(player)];
    }
  }

  void enter_sale(const State& game, const CardInPlay& card, GameAccount& account) {
    const Cents paid = card.paid.value();
    SellerAccount& seller = sellers_[game.sales[card.sale.value()].seller];
    ++seller.cards;
    seller.takings += paid;
    account_of(game, card.holder).paid += paid;
    account.takings += paid;
  }

  void enter_win(const State& game, const PrizeWon& win, GameAccount& account) {
    const Cents amount = win.amount.value_or(0);
    if (is_board_without_holder(game, win.player)) {
      account.unclaimed += amount;
      return;
    }
    account_of(game, win.player).won += amount;
    account.prizes += amount;
  }

  Accounts close(std::vector<GameAccount> games) && {
    GameAccount total;
    for (const GameAccount& game : games) {
      total.takings += game.takings;
      total.prizes += game.prizes;
      total.unclaimed += game.unclaimed;
    }
    return {std::move(games), total, std::move(sellers_).accounts(), std::move(players_).accounts(),
            unnamed_};
  }

 private:
  PlayerAccount& account_of(const State& game, std::optional<PlayerNumber> player) {
    return player ? players_[game.players.name(*player)] : unnamed_;
  }

  AccountBook<SellerAccount> sellers_;
  AccountBook<PlayerAccount> players_;
  PlayerAccount unnamed_;
};

}  // namespace

Accounts accounts_of(const std::vector<const State*>& evening, const std::vector<const State*>& sequels) {
  std::vector<const State*> all = evening;
  all.insert(all.end(), sequels.begin(), sequels.end());
  Bookkeeper books;
  std::vector<GameAccount> accounts;
  for (const State* game : evening) {
    GameAccount& account = accounts.emplace_back();
    if (!game->voided) {
      books.enter_players(*game);
      for (const PrizeWon& win : game->wins) books.enter_win(*game, win, account);
    }
    const Labels played_on = game->voided ? cards_played_on(*game, all) : Labels();
    for (const auto& [label, card] : game->cards) {
      if (card.paid && (!game->voided || played_on.contains(label))) books.enter_sale(*game, card, account);
    }
  }
  Accounts closed = std::move(books).close(std::move(accounts));
  for (const State* game : evening) {
    if (!closed.currency) closed.currency = game->currency;
  }
  return closed;
}

}  // namespace gamelog::tombola
