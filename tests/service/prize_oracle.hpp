#pragma once

#include "core/chance.hpp"
#include "service/oracles.hpp"

// A second opinion on who may win what, from a game's JSON. It shares no code with the rules.
namespace gamelog::testing {

/// Places among a card's numbers, from 0, and how many of them it takes.
using Way = std::pair<std::set<int>, int>;
using Ways = std::set<Way>;

inline std::set<int> places_in_rows(const std::vector<int>& rows) {
  std::set<int> places;
  for (int place = 0; place < 15; ++place) {
    if (std::ranges::count(rows, place / 5) > 0) places.insert(place);
  }
  return places;
}

inline Ways in_any_row(int marks) {
  return {{places_in_rows({0}), marks}, {places_in_rows({1}), marks}, {places_in_rows({2}), marks}};
}

inline Way way_written(std::string shape) {
  std::erase(shape, '/');
  Way way;
  for (int place = 0; place < 15; ++place) {
    if (shape[place] == '1') way.first.insert(place);
  }
  way.second = shape.size() > 15 ? std::stoi(shape.substr(16)) : static_cast<int>(way.first.size());
  return way;
}

inline Ways ways_of(const Json& game, const std::string& prize) {
  const Ways two_rows{
      {places_in_rows({0, 1}), 10}, {places_in_rows({0, 2}), 10}, {places_in_rows({1, 2}), 10}};
  const Ways all{{places_in_rows({0, 1, 2}), 15}};
  const std::map<std::string, Ways> built_in{{"ambo", in_any_row(2)},
                                             {"terna", in_any_row(3)},
                                             {"quaterna", in_any_row(4)},
                                             {"cinquina", in_any_row(5)},
                                             {"line", in_any_row(5)},
                                             {"quine", in_any_row(5)},
                                             {"linea", in_any_row(5)},
                                             {"decina", two_rows},
                                             {"two_lines", two_rows},
                                             {"double_quine", two_rows},
                                             {"tombola", all},
                                             {"tombolino", all},
                                             {"bingo", all},
                                             {"full_house", all},
                                             {"carton_plein", all},
                                             {"early_five", {{places_in_rows({0, 1, 2}), 5}}},
                                             {"top_line", {{places_in_rows({0}), 5}}},
                                             {"middle_line", {{places_in_rows({1}), 5}}},
                                             {"bottom_line", {{places_in_rows({2}), 5}}},
                                             {"corners", {{{0, 4, 10, 14}, 4}}},
                                             {"star", {{{0, 4, 7, 10, 14}, 5}}}};
  if (built_in.contains(prize)) return built_in.at(prize);
  Ways ways;
  for (const Json& own : game["patterns"]) {
    for (const Json& shape : own["name"] == prize ? own["shapes"] : Json::array())
      ways.insert(way_written(shape));
  }
  return ways;
}

inline int marks_in(const Json& row, const std::set<int>& out) {
  return static_cast<int>(std::ranges::count_if(row, [&](int number) { return out.contains(number); }));
}

inline int marks_in(const Way& way, const Json& card, const std::set<int>& out) {
  int marks = 0;
  int place = 0;
  for (const Json& row : card["grid"]) {
    for (const int number : row)
      marks += number != 0 && way.first.contains(place++) && out.contains(number) ? 1 : 0;
  }
  return marks;
}

inline bool meets(const Ways& ways, const Json& card, const std::set<int>& out) {
  return std::ranges::any_of(ways, [&](const Way& way) { return marks_in(way, card, out) >= way.second; });
}

/// Remembers the wins so far. Steps count from 0 here.
class PrizeOracle {
 public:
  PrizeOracle(Json game, std::string secret) : game_(std::move(game)), secret_(std::move(secret)) {
    for (const Json& prize : game_["prizes"]) ways_.push_back(ways_of(game_, prize["prize"]));
  }

  std::set<std::size_t> settled;

  std::size_t steps() const { return ways_.size(); }
  std::string name_at(std::size_t step) const { return game_["prizes"][step]["prize"]; }
  const Ways& ways_at(std::size_t step) const { return ways_[step]; }

  bool is_open(std::size_t step) const {
    for (std::size_t earlier = 0; earlier < step; ++earlier) {
      if (!settled.contains(earlier) && (game_["prize_order"] == "ladder" || ways_[earlier] == ways_[step]))
        return false;
    }
    return !settled.contains(step);
  }

  /// The ways that are left to the card: none if it has won the prize's like.
  Ways ways_for(std::size_t step, const Json& card) const {
    Ways ways = ways_[step];
    for (const Win& win : wins_) {
      if (win.step == step) break;
      if (card["card"] != win.card) continue;
      if (ways_[win.step] == ways_[step]) return {};
      for (const Way& row : keeps_row_out(win.step, step) ? win.ways : Ways())
        std::erase_if(ways, [&](const Way& way) { return way.first == row.first; });
    }
    return ways;
  }

  void add_win(std::size_t step, const Json& card, const std::set<int>& out) {
    Win win{step, card["card"], ways_for(step, card)};
    std::erase_if(win.ways, [&](const Way& way) { return !meets({way}, card, out); });
    wins_.push_back(win);
    settled.insert(step);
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

  bool pays_jackpot(std::size_t step, std::size_t call) const {
    const auto first_full = std::ranges::find(ways_, ways_of(game_, "tombola"));
    return !game_["jackpot"].is_null() && game_["jackpot"]["within"] >= call &&
           std::cmp_equal(first_full - ways_.begin(), step);
  }

  /// What each of so many winners gets at that call.
  std::vector<Json> amounts(std::size_t step, std::size_t call, std::size_t winners) const {
    const Json& money = game_["prizes"][step]["amount_cents"];
    if (money.is_null() && !pays_jackpot(step, call)) return std::vector<Json>(winners);
    const int jackpot = pays_jackpot(step, call) ? game_["jackpot"]["amount_cents"].get<int>() : 0;
    const std::vector<int> cents = dealt_round((money.is_null() ? 0 : money.get<int>()) + jackpot, winners);
    return {cents.begin(), cents.end()};
  }

 private:
  struct Win {
    std::size_t step;
    std::string card;
    Ways ways;
  };

  bool is_for_any_row(std::size_t step) const {
    return ways_[step] == in_any_row(ways_[step].begin()->second);
  }

  bool keeps_row_out(std::size_t won, std::size_t step) const {
    if (game_["row_rule"].is_null() || !is_for_any_row(won) || !is_for_any_row(step)) return false;
    if (game_["row_rule"] == "once") return true;
    for (std::size_t between = won + 1; between < step; ++between) {
      if (is_for_any_row(between) && ways_[between] != ways_[won]) return false;
    }
    return step > won;
  }

  const Json game_;
  std::string secret_;
  std::vector<Ways> ways_;
  std::vector<Win> wins_;
};

/// A lot is listed without the cards that are disqualified, which may have lost it before they were.
inline std::string win_row(const Json& prize, const Json& card, const Json& call, const Json& amount,
                           std::vector<Json> lot, const Json& disqualified) {
  std::erase_if(lot, [&](const Json& label) { return std::ranges::count(disqualified, label) > 0; });
  return Json::array({prize, card, call, amount, lot.size() > 1 ? Json(lot) : Json()}).dump();
}

inline Rows wins_in(const Json& wins, const Json& disqualified) {
  Rows rows;
  for (const Json& win : wins) {
    rows.insert(win_row(win["prize"], win["card"], win["call"], win["amount_cents"],
                        win.value("tied", std::vector<Json>()), disqualified));
  }
  return rows;
}

/// By label, the calls from which each card has played and has been out. "prizes" is for the list of prizes.
struct Calls {
  std::map<std::string, std::size_t> first{};
  std::map<std::string, std::size_t> disqualified{};
};

/// Counts every card after every call.
class BruteForce {
 public:
  BruteForce(const Json& game, const std::string& secret, Calls calls)
      : game_(game), oracle_(game, secret), calls_(std::move(calls)) {
    for (const int number : game["drawn"]) {
      out_.insert(number);
      for (std::size_t step = 0; step < oracle_.steps() && out_.size() >= calls_.first["prizes"];)
        step = oracle_.is_open(step) && settle(step) ? 0 : step + 1;
    }
  }

  Rows wins;
  bool has_paid_jackpot = false;

 private:
  bool settle(std::size_t step) {
    std::vector<Json> cards;
    std::ranges::copy_if(game_["cards"], std::back_inserter(cards), [&](const Json& card) {
      const auto out = calls_.disqualified.find(card["card"]);
      return calls_.first[card["card"]] <= out_.size() &&
             (out == calls_.disqualified.end() || out->second > out_.size());
    });
    if (cards.empty()) return false;
    std::erase_if(cards, [&](const Json& card) { return oracle_.ways_for(step, card).empty(); });
    if (cards.empty()) return oracle_.settled.insert(step).second;
    std::erase_if(cards, [&](const Json& card) { return !meets(oracle_.ways_for(step, card), card, out_); });
    if (cards.empty()) return false;

    std::vector<Json> lot;
    for (const Json& card : oracle_.goes_by_lot(step) ? cards : std::vector<Json>())
      lot.push_back(card["card"]);
    if (!lot.empty()) cards = std::vector<Json>(1, cards[oracle_.draw_lot(step, lot)]);
    const std::vector<Json> amounts = oracle_.amounts(step, out_.size(), cards.size());
    for (std::size_t at = 0; at < cards.size(); ++at) {
      oracle_.add_win(step, cards[at], out_);
      wins.insert(win_row(oracle_.name_at(step), cards[at]["card"], out_.size(), amounts[at], lot,
                          game_["disqualified"]));
    }
    has_paid_jackpot = has_paid_jackpot || oracle_.pays_jackpot(step, out_.size());
    return true;
  }

  const Json& game_;
  PrizeOracle oracle_;
  Calls calls_;
  std::set<int> out_;
};

}  // namespace gamelog::testing
