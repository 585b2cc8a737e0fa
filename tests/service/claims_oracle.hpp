#pragma once

#include <bit>

#include "service/oracles.hpp"

// A second opinion on a claim, from the game's JSON before it. It shares no code with the rules.
namespace gamelog::testing {

/// A code of refusal; or the wins that are due, as prize, card, call and amount, and the prize that opens
/// next.
struct Verdict {
  std::string code{};
  Rows wins{};
  Json next_prize{};
};

class ClaimsOracle {
 public:
  /// `shop_claims` are the requests of the wins without a card, in their order.
  ClaimsOracle(Json game, std::map<std::string, std::size_t> first_call, std::vector<Json> shop_claims)
      : game_(std::move(game)),
        first_call_(std::move(first_call)),
        shop_claims_(std::move(shop_claims)),
        out_(game_["drawn"].begin(), game_["drawn"].end()) {}

  Verdict judge(const Json& claim) const {
    if (game_["status"] != "playing" || game_["voided"] == true) return {"game_over"};
    if (game_["claims"].is_null()) return {"wrong_kind"};
    const auto step =
        std::ranges::find_if(game_["prizes"], [](const Json& prize) { return prize["open"] == true; });
    std::vector<Json> winners;
    const std::string code = claim.contains("numbers") ? judge_numbers(claim, (*step)["prize"], winners)
                                                       : judge_cards(claim, (*step)["prize"], winners);
    if (!code.empty()) return {code};

    // The money is dealt round a cent at a time.
    const Json& money = (*step)["amount_cents"];
    std::vector<int> cents(winners.size());
    for (int cent = 0; !money.is_null() && cent < money; ++cent) ++cents[cent % cents.size()];
    Verdict verdict;
    Json wins = game_["wins"];
    for (std::size_t at = 0; at < winners.size(); ++at) {
      verdict.wins.insert(Json::array({(*step)["prize"], winners[at], out_.size(),
                                       money.is_null() ? Json() : Json(cents[at])})
                              .dump());
      wins.push_back({{"prize", (*step)["prize"]}, {"card", winners[at]}});
    }
    const auto next = std::find_if(std::next(step), game_["prizes"].end(), [&](const Json& prize) {
      return game_["cards"].empty() || !std::ranges::all_of(game_["cards"], [&](const Json& card) {
               return has_won(wins, prize["prize"], card["card"]);
             });
    });
    if (next != game_["prizes"].end()) verdict.next_prize = (*next)["prize"];
    return verdict;
  }

 private:
  static bool has_won(const Json& wins, const std::string& prize, const Json& card) {
    return std::ranges::any_of(wins, [&](const Json& win) {
      return win["card"] == card && same_prize_as(win["prize"]) == same_prize_as(prize);
    });
  }

  bool is_strict() const { return game_["claims"] == "strict"; }

  /// Tries every choice of rows.
  bool meets_with_last(const std::string& prize, const Json& grid) const {
    const auto [rows, marks] = shape_of(prize);
    for (unsigned chosen = 1; chosen < 8; ++chosen) {
      bool all_marked = std::popcount(chosen) == rows;
      bool has_last = false;
      for (unsigned row = 0; row < 3; ++row) {
        if ((chosen >> row & 1U) == 0) continue;
        all_marked = all_marked && marks_in(grid[row], out_) >= marks;
        has_last = has_last || std::ranges::count(grid[row], game_["drawn"].back()) > 0;
      }
      if (all_marked && has_last) return true;
    }
    return false;
  }

  std::string judge_cards(const Json& claim, const std::string& prize, std::vector<Json>& winners) const {
    bool is_false = false;
    bool is_late = false;
    for (const Json& card : game_["cards"]) {
      if (std::ranges::count(claim["cards"], card["card"]) == 0) continue;
      winners.push_back(card["card"]);
      const auto first = first_call_.find(card["card"]);
      is_false = is_false || !meets(prize, card["grid"], out_) ||
                 has_won(game_["wins"], prize, card["card"]) ||
                 (first != first_call_.end() && first->second > out_.size());
      is_late = is_late || (!is_false && is_strict() && !meets_with_last(prize, card["grid"]));
    }
    if (winners.size() < claim["cards"].size()) return "no_such_card";
    if (is_false) return "false_claim";
    return is_late ? "too_late" : "";
  }

  std::string judge_numbers(const Json& claim, const std::string& prize, std::vector<Json>& winners) const {
    const std::set<int> numbers = claim["numbers"];
    const auto [rows, marks] = shape_of(prize);
    if (std::cmp_not_equal(numbers.size(), rows * marks) || !std::ranges::includes(out_, numbers))
      return "false_claim";
    if (is_strict() && !numbers.contains(game_["drawn"].back())) return "too_late";
    auto earlier = shop_claims_.begin();
    for (const Json& win : game_["wins"]) {
      if (!win["card"].is_null()) continue;
      const std::set<int> read_then = (*earlier++)["numbers"];
      // The made-up names differ in case only by their first letter.
      if (read_then == numbers &&
          win["player"].get<std::string>().substr(1) == claim["to"].get<std::string>().substr(1))
        return "false_claim";
    }
    winners.emplace_back();
    return "";
  }

  const Json game_;
  std::map<std::string, std::size_t> first_call_;
  std::vector<Json> shop_claims_;
  std::set<int> out_;
};

}  // namespace gamelog::testing
