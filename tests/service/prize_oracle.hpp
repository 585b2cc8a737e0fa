#pragma once

#include "core/chance.hpp"
#include "service/oracles.hpp"

// A second opinion on who may win what, from a game's JSON. It shares no code with the rules.
namespace gamelog::testing {

/// How many rows a prize takes, and how many marks in each.
inline std::pair<int, int> shape_of(const std::string& prize) {
  static const std::map<std::string, int> in_a_row{
      {"ambo", 2}, {"terna", 3}, {"quaterna", 4}, {"cinquina", 5}, {"line", 5}};
  if (in_a_row.contains(prize)) return {1, in_a_row.at(prize)};
  return {prize == "decina" || prize == "two_lines" ? 2 : 3, 5};
}

inline int marks_in(const Json& row, const std::set<int>& out) {
  return static_cast<int>(std::ranges::count_if(row, [&](int number) { return out.contains(number); }));
}

inline bool meets(const std::string& prize, const Json& rows, const std::set<int>& out) {
  const std::pair<int, int> shape = shape_of(prize);
  return std::ranges::count_if(rows, [&](const Json& row) { return marks_in(row, out) >= shape.second; }) >=
         shape.first;
}

/// Remembers the wins so far. Steps count from 0 here.
class PrizeOracle {
 public:
  PrizeOracle(Json game, std::string secret) : game_(std::move(game)), secret_(std::move(secret)) {}

  std::size_t steps() const { return game_["prizes"].size(); }
  std::string name_at(std::size_t step) const { return game_["prizes"][step]["prize"]; }

  /// The card's rows that count for the prize: none if the card has won its like.
  Json rows_for(std::size_t step, const Json& card) const {
    Json rows = Json::array();
    for (const Json& row : card["grid"]) {
      const auto bars_it = [&](const Win& win) {
        return win.step < step && card["card"] == win.card &&
               (shape_at(win.step) == shape_at(step) ||
                (std::ranges::count(win.rows, row) > 0 && keeps_row_out(win.step, step)));
      };
      if (std::ranges::none_of(wins_, bars_it)) rows.push_back(row);
    }
    return rows;
  }

  void add_win(std::size_t step, const Json& card, const std::set<int>& out) {
    Win win{step, card["card"], {}};
    for (const Json& row : rows_for(step, card)) {
      if (marks_in(row, out) >= shape_at(step).second) win.rows.push_back(row);
    }
    wins_.push_back(win);
  }

  bool goes_by_lot(std::size_t step) const {
    return game_["ties"] == "lot" ||
           (game_["ties"] == "lot-for-goods" && !game_["prizes"][step]["goods"].is_null());
  }

  /// The place among them of the label that the lot falls to.
  std::size_t draw_lot(std::size_t step, const std::vector<Json>& labels) const {
    std::map<std::string, std::size_t> by_hash;
    const std::string prefix = secret_ + ":" + game_["fairness"]["salt"].get<std::string>() +
                               ":lot:" + std::to_string(step + 1) + ":";
    for (std::size_t at = 0; at < labels.size(); ++at)
      by_hash[sha256_hex(prefix + labels[at].get<std::string>())] = at;
    return by_hash.begin()->second;
  }

 private:
  struct Win {
    std::size_t step;
    std::string card;
    std::vector<Json> rows;
  };

  std::pair<int, int> shape_at(std::size_t step) const { return shape_of(name_at(step)); }

  bool keeps_row_out(std::size_t won, std::size_t step) const {
    if (game_["row_rule"].is_null() || shape_at(won).first > 1 || shape_at(step).first > 1) return false;
    for (std::size_t between = won + 1; between < step && game_["row_rule"] == "next"; ++between) {
      if (shape_at(between).first == 1 && shape_at(between) != shape_at(won)) return false;
    }
    return true;
  }

  const Json game_;
  std::string secret_;
  std::vector<Win> wins_;
};

/// As rows of prize, card, one more member, and the cards in its lot.
inline Rows wins_in(const Json& wins, const std::string& member) {
  Rows rows;
  for (const Json& win : wins)
    rows.insert(Json::array({win["prize"], win["card"], win[member], win.value("tied", Json())}).dump());
  return rows;
}

/// Counts every card after every call. `first_call` says from when each card, and "prizes" the ladder, is in
/// force.
inline Rows wins_by_brute_force(const Json& game, const std::string& secret,
                                std::map<std::string, std::size_t> first_call) {
  PrizeOracle oracle(game, secret);
  Rows wins;
  std::set<int> out;
  std::size_t step = 0;
  for (const int number : game["drawn"]) {
    out.insert(number);
    for (; step < oracle.steps() && out.size() >= first_call["prizes"]; ++step) {
      std::vector<Json> cards;
      std::ranges::copy_if(game["cards"], std::back_inserter(cards),
                           [&](const Json& card) { return first_call[card["card"]] <= out.size(); });
      const bool none_is_in_play = cards.empty();
      std::erase_if(cards, [&](const Json& card) { return oracle.rows_for(step, card).empty(); });
      if (cards.empty() && !none_is_in_play) continue;
      std::erase_if(cards, [&](const Json& card) {
        return !meets(oracle.name_at(step), oracle.rows_for(step, card), out);
      });
      if (cards.empty()) break;

      std::vector<Json> labels;
      for (const Json& card : cards) labels.push_back(card["card"]);
      const bool is_lot = cards.size() > 1 && oracle.goes_by_lot(step);
      if (is_lot) cards = std::vector<Json>(1, cards[oracle.draw_lot(step, labels)]);
      for (const Json& card : cards) {
        oracle.add_win(step, card, out);
        wins.insert(
            Json::array({oracle.name_at(step), card["card"], out.size(), is_lot ? Json(labels) : Json()})
                .dump());
      }
    }
  }
  return wins;
}

}  // namespace gamelog::testing
