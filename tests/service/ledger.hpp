#pragma once

#include <cmath>
#include <limits>
#include <optional>

#include "service/oracles.hpp"

// A treasurer's own books. They are kept from what was asked for and from which cards then were in play, and
// share no code with the rules.
namespace gamelog::testing {

/// One game's sales. It is copied before each move, for an undo to go back to.
class Till {
 public:
  struct Card {
    std::string sale{};
    Json seller{};
    bool is_gift = false;
    /// Its sale had a price, an amount or a seller, here or in an earlier game.
    bool is_on_record = false;
    bool is_late = false;
    std::optional<int> paid{};
  };

  std::map<std::string, Card> cards;
  /// The cards that a rematch began with, without charging for them.
  std::set<std::string> kept;

  void enter_move(const Json& request, const Json& game) {
    read_terms(request);
    forget_returned(game);
    std::map<std::string, std::vector<std::string>> sales;
    for (const Json& card : game["cards"]) {
      if (cards.contains(card["card"])) continue;
      const bool is_sold = request.value("command", "") == "sell" && !is_board(card);
      Card& entry = cards[card["card"]] = {.sale = game["move"].dump() + key_of(card),
                                           .is_late = !game["fairness"]["salt"].is_null()};
      if (is_sold) entry.seller = request.value("by", Json());
      entry.is_on_record = is_board(card) && kept.contains(card["card"]) && !is_free_board(card);
      if (!is_free_board(card) && !entry.is_on_record) sales[entry.sale].push_back(card["card"]);
    }
    for (const auto& [sale, labels] : sales)
      charge(labels, labels[0][0] == 'C' ? Json() : request.value("paid", Json()));
  }

  Till rematch(const Json& request, const Json& before, const Json& game) const {
    Till next = *this;
    next.cards.clear();
    next.kept.clear();
    next.read_terms(request);
    next.charges_again_ = request.contains("price");
    next.take_over(*this, before, game);
    return next;
  }

  /// Enters the cards that have come from the game before, and forgets those that have gone.
  void take_over(const Till& source, const Json& before, const Json& game) {
    forget_returned(game);
    std::map<std::string, std::vector<std::string>> sales;
    for (const Json& card : game["cards"]) {
      const std::string label = card["card"];
      if (cards.contains(label)) continue;
      const bool is_the_same =
          lower_case(holder_in(before, label)) == lower_case(card["player"]) && source.cards.contains(label);
      Card entry = is_the_same ? source.cards.at(label) : Card{.sale = "new board"};
      entry.is_late = false;
      entry.paid.reset();
      if (is_free_board(card)) {
        entry = {};
      } else if (charges_again_ || !is_the_same) {
        sales[entry.sale].push_back(label);
      } else if (entry.is_on_record || is_printed(game, label)) {
        entry.is_on_record = true;
        kept.insert(label);
      } else {
        entry.sale = key_of(card);
      }
      entry.sale = "earlier " + entry.sale;
      cards[label] = entry;
    }
    for (const auto& [sale, labels] : sales) charge(labels, cards[labels[0]].is_gift ? Json("0") : Json());
  }

  int takings(bool with_late_sales) const {
    int cents = 0;
    for (const auto& [label, card] : cards)
      cents += card.is_late && !with_late_sales ? 0 : card.paid.value_or(0);
    return cents;
  }

  /// Nothing unless it is a share of the takings.
  std::optional<int> pot() const {
    return pot_percent_ == 0 ? std::nullopt : std::optional(takings(false) * pot_percent_ / 100);
  }

  bool leaves_pot_unfunded(const Json& rematch, const Json& before) const {
    Till next = *this;
    next.read_terms(rematch);
    const bool keeps_printed_cards =
        !rematch.value("unsold", false) &&
        std::ranges::any_of(cards, [&](const auto& entry) { return is_printed(before, entry.first); });
    const Json claims = rematch.value("claims", before["claims"]);
    const bool has_any_to_sell =
        before["stock"] > 0 || (before["cards"].empty() && !claims.is_null() && claims != "none");
    return next.pot() && !rematch.contains("price") && (!has_any_to_sell || keeps_printed_cards);
  }

  static Json holder_in(const Json& game, const std::string& label) {
    for (const Json& card : game["cards"]) {
      if (card["card"] == label) return card["player"];
    }
    return nullptr;
  }

  static bool is_free_board(const Json& card) {
    return is_board(card) && lower_case(card["player"]) == "cartellone";
  }

 private:
  static bool is_board(const Json& card) { return card["card"].get<std::string>().starts_with('C'); }
  static bool is_printed(const Json& game, const std::string& label) {
    return game["stock"] > 0 && label.size() == 1 && label >= "2" && label <= "5";
  }
  static std::string key_of(const Json& card) {
    return card["player"].dump() + (is_board(card) ? " board" : "");
  }
  static int cents_in(const std::string& amount) {
    return static_cast<int>(std::lround(std::stod(amount) * 100));
  }

  void forget_returned(const Json& game) {
    const Rows in_play = rows_in_json(game["cards"], {"card"});
    std::erase_if(cards,
                  [&](const auto& entry) { return !in_play.contains(Json::array({entry.first}).dump()); });
  }

  /// Tries every mix.
  int cheapest(std::size_t count) const {
    int least = count == 0 || prices_.empty() ? 0 : std::numeric_limits<int>::max() / 2;
    for (const auto& [size, price] : prices_) {
      if (size <= count) least = std::min(least, price + cheapest(count - size));
    }
    return least;
  }

  void read_terms(const Json& request) {
    if (const std::string pot = request.value("pot", ""); !pot.empty())
      pot_percent_ = pot.ends_with('%') ? std::stoi(pot) : 0;
    if (!request.contains("price")) return;
    prices_.clear();
    for (const std::string price : request["price"]) {
      const auto equals = price.find('=');
      prices_[equals == std::string::npos ? 1 : std::stoul(price)] = cents_in(price.substr(equals + 1));
    }
  }

  void charge(const std::vector<std::string>& labels, const Json& paid) {
    if (prices_.empty() && paid.is_null() && cards[labels[0]].seller.is_null()) return;
    const int cents = cheapest(labels.size());
    const std::vector<int> shares = dealt_round(paid.is_null() ? cents : cents_in(paid), labels.size());
    for (std::size_t at = 0; at < labels.size(); ++at) {
      Card& card = cards[labels[at]];
      card.paid = shares[at];
      card.is_gift = paid == "0";
      card.is_on_record = true;
    }
  }

  /// By the number of cards.
  std::map<std::size_t, int> prices_;
  int pot_percent_ = 0;
  bool charges_again_ = false;
};

/// The games of a database, which all descend from the first.
struct Ledger {
  struct Game {
    std::vector<Till> tills;
    Json shown{};
    /// Ids, from 1; 0 for none.
    std::size_t before = 0;
    std::size_t evening = 1;
  };

  std::vector<Game> games;

  bool counts(std::size_t id, const std::string& label) const {
    if (games[id - 1].shown["voided"] == false) return true;
    for (std::size_t later = id + 1; later <= games.size(); ++later) {
      const Game& rematch = games[later - 1];
      if (rematch.before == id && rematch.tills.back().kept.contains(label) && counts(later, label))
        return true;
    }
    return false;
  }

  /// As in the view, with names in lower case.
  std::vector<Json> sales() const {
    std::vector<Json> rows;
    for (std::size_t id = 1; id <= games.size(); ++id) {
      for (const auto& [label, card] : games[id - 1].tills.back().cards) {
        if (!card.paid || !counts(id, label)) continue;
        rows.push_back({{"game", id},
                        {"card", label},
                        {"player", lower_case(Till::holder_in(games[id - 1].shown, label))},
                        {"seller", lower_case(card.seller)},
                        {"paid", *card.paid}});
      }
    }
    return rows;
  }

  /// Every sum of money in the evening that is not 0, under a name such as "paid by anna".
  std::map<std::string, int> sums_of(std::size_t evening) const {
    std::map<std::string, int> sums;
    for (const Json& sale : sales()) {
      if (games[sale["game"].get<std::size_t>() - 1].evening != evening) continue;
      const std::string seller = sale["seller"];
      for (const std::string& name :
           {std::string("takings"), std::string("balance"), "takings of " + sale["game"].dump(),
            "taken by " + seller, "paid by " + sale["player"].get<std::string>()})
        sums[name] += sale["paid"].get<int>();
      ++sums["cards of " + seller];
    }
    for (const Game& game : games) {
      if (game.evening == evening && game.shown["voided"] == false) add_wins(game.shown, sums);
    }
    std::erase_if(sums, [](const auto& sum) { return sum.second == 0; });
    return sums;
  }

 private:
  static void add_wins(const Json& game, std::map<std::string, int>& sums) {
    const bool has_free_board = std::ranges::any_of(game["cards"], Till::is_free_board);
    for (const Json& win : game["wins"]) {
      const int cents = win["amount_cents"].is_null() ? 0 : win["amount_cents"].get<int>();
      if (has_free_board && lower_case(win["player"]) == "cartellone") {
        sums["unclaimed"] += cents;
        continue;
      }
      for (const std::string& name :
           {std::string("prizes"), "prizes of " + game["id"].dump(), "won by " + lower_case(win["player"])})
        sums[name] += cents;
      sums["balance"] -= cents;
    }
  }
};

/// The same sums, from what `evening` reports.
inline std::map<std::string, int> sums_in(const Json& evening) {
  std::map<std::string, int> sums;
  for (const std::string name : {"takings", "prizes", "balance", "unclaimed"})
    sums[name] = evening[name + "_cents"];
  for (const Json& game : evening["games"]) {
    sums["takings of " + game["id"].dump()] = game["takings_cents"];
    sums["prizes of " + game["id"].dump()] = game["prizes_cents"];
  }
  for (const Json& seller : evening["sellers"]) {
    sums["taken by " + lower_case(seller["seller"])] = seller["takings_cents"];
    sums["cards of " + lower_case(seller["seller"])] = seller["cards"];
  }
  Json players = evening["players"];
  players.push_back(evening["unnamed"]);
  for (const Json& player : players) {
    sums["paid by " + lower_case(player["player"])] = player["paid_cents"];
    sums["won by " + lower_case(player["player"])] = player["won_cents"];
  }
  std::erase_if(sums, [](const auto& sum) { return sum.second == 0; });
  return sums;
}

}  // namespace gamelog::testing
