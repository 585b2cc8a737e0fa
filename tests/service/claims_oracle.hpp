#pragma once

#include <bit>
#include <sstream>

#include <numeric>
#include "service/prize_oracle.hpp"

// A second opinion on a claim, from the game's JSON before it. It shares no code with the rules.
namespace gamelog::testing {

/// A code of refusal; or the wins that are due, as prize, card, amount and lot, and the prize that opens
/// next.
struct Verdict {
  std::string code{};
  Rows wins{};
  Json next_prize{};
  /// "alone", "tie", "lot" or "by hand", after "shop " if a shop-bought card took part.
  std::string how{};
};

/// The holders and the numbers of the shop-bought cards in a claim.
inline std::vector<std::pair<std::string, std::set<int>>> shop_cards_in(const Json& claim) {
  if (claim.contains("numbers")) return {{claim["to"], claim["numbers"]}};
  std::vector<std::pair<std::string, std::set<int>>> cards;
  for (const Json& item : claim.value("shop", Json::array())) {
    std::istringstream text(item.get<std::string>());
    auto& [holder, numbers] = cards.emplace_back();
    std::getline(text, holder, '=');
    for (std::string number; std::getline(text, number, ',');) numbers.insert(std::stoi(number));
  }
  return cards;
}

class ClaimsOracle {
 public:
  /// `earlier_claims` are the requests of the claims that stand, in their order.
  ClaimsOracle(const Json& game, const std::string& secret, std::map<std::string, std::size_t> first_call,
               const std::vector<Json>& earlier_claims)
      : game_(game),
        prizes_(game, secret),
        first_call_(std::move(first_call)),
        out_(game["drawn"].begin(), game["drawn"].end()),
        earlier_claims_(earlier_claims) {
    auto win = game["wins"].begin();
    for (std::size_t step = 0; step < prizes_.steps(); ++step) {
      if (game["prizes"][step]["open"] == true) step_ = step;
      for (int count = game["prizes"][step]["winning_cards"]; count > 0; --count, ++win) {
        const std::set<int> out_then(game["drawn"].begin(),
                                     game["drawn"].begin() + (*win)["call"].get<int>());
        if ((*win)["card"].is_null()) {
          shop_wins_.emplace_back(lower_case((*win)["player"]), std::set<int>());
        } else {
          prizes_.add_win(step, *card_labelled((*win)["card"]), out_then);
        }
      }
    }
    auto shop_win = shop_wins_.begin();
    for (const Json& claim : earlier_claims) {
      for (const auto& [holder, numbers] : shop_cards_in(claim)) {
        if (claim.value("winner", holder) == holder) (shop_win++)->second = numbers;
      }
    }
  }

  Verdict judge(const Json& claim) && {
    if (game_["status"] != "playing" || game_["voided"] == true) return {"game_over"};
    if (game_["claims"].is_null()) return {"wrong_kind"};
    std::set<std::string> codes;
    std::vector<Json> tied;
    for (const Json& label : claim.value("cards", Json::array())) {
      if (card_labelled(label) == nullptr) return {"no_such_card"};
    }
    for (const Json& card : game_["cards"]) {
      if (!claim.contains("cards") || std::ranges::count(claim["cards"], card["card"]) == 0) continue;
      codes.insert(judge_card(card));
      tied.push_back(card["card"]);
    }
    const std::size_t known = tied.size();
    for (const auto& [holder, numbers] : shop_cards_in(claim)) {
      codes.insert(judge_numbers(holder, numbers));
      tied.emplace_back(spelling_of(holder));
    }
    for (const char* code : {"false_claim", "too_late"}) {
      if (codes.contains(code)) return {code};
    }
    if (tied_for_its_like(claim)) return {"false_claim"};
    const Verdict verdict = award(claim, tied, known);
    const bool lacks_pot =
        !game_["prizes"][step_]["share_basis_points"].is_null() && game_["pot_cents"].is_null();
    return verdict.code.empty() && lacks_pot ? Verdict{"bad_usage"} : verdict;
  }

 private:
  /// Whether a prize of the same shape went to others on this ball, and those who were not among its callers
  /// all had it too.
  bool tied_for_its_like(const Json& claim) const {
    auto earlier = earlier_claims_.begin();
    auto win = game_["wins"].begin();
    for (std::size_t step = 0; step < step_; ++step) {
      std::set<Json> first;
      for (int count = game_["prizes"][step]["winning_cards"]; count > 0; --count, ++win) {
        if ((*win)["call"] != out_.size() || shape_of((*win)["prize"]) != shape_of(prizes_.name_at(step_)))
          continue;
        for (const Json& caller : win->value("tied", Json::array({(*win)["card"]}))) first.insert(caller);
      }
      if (game_["prizes"][step]["winning_cards"] == 0) continue;
      const auto first_shop = shop_cards_in(*earlier++);
      bool has_second = std::ranges::any_of(shop_cards_in(claim), [&](const auto& card) {
        return std::ranges::none_of(first_shop, [&](const auto& other) {
          return lower_case(other.first) == lower_case(card.first) && other.second == card.second;
        });
      });
      bool all_had_it = !first.empty();
      for (const Json& label : claim.value("cards", Json::array())) {
        if (first.contains(label)) continue;
        const Json rows = prizes_.rows_for(step, *card_labelled(label));
        has_second = true;
        all_had_it =
            all_had_it && meets(prizes_.name_at(step), rows, out_) && (!is_strict() || meets_with_last(rows));
      }
      if (has_second && all_had_it) return true;
    }
    return false;
  }

  const Json* card_labelled(const Json& label) const {
    for (const Json& card : game_["cards"]) {
      if (card["card"] == label) return &card;
    }
    return nullptr;
  }

  std::string spelling_of(const std::string& name) const {
    for (const Json& player : game_["players"]) {
      if (lower_case(player) == lower_case(name)) return player;
    }
    return name;
  }

  bool is_strict() const { return game_["claims"] == "strict"; }

  /// Tries every choice of rows.
  bool meets_with_last(const Json& rows) const {
    const auto [wanted, marks] = shape_of(prizes_.name_at(step_));
    for (unsigned chosen = 1; chosen < 1U << rows.size(); ++chosen) {
      bool all_marked = std::popcount(chosen) == wanted;
      bool has_last = false;
      for (unsigned row = 0; row < rows.size(); ++row) {
        if ((chosen >> row & 1U) == 0) continue;
        all_marked = all_marked && marks_in(rows[row], out_) >= marks;
        has_last = has_last || std::ranges::count(rows[row], game_["drawn"].back()) > 0;
      }
      if (all_marked && has_last) return true;
    }
    return false;
  }

  std::string judge_card(const Json& card) {
    const Json rows = prizes_.rows_for(step_, card);
    if (!meets(prizes_.name_at(step_), rows, out_) || first_call_[card["card"]] > out_.size())
      return "false_claim";
    return is_strict() && !meets_with_last(rows) ? "too_late" : "";
  }

  std::string judge_numbers(const std::string& holder, const std::set<int>& numbers) const {
    const auto [rows, marks] = shape_of(prizes_.name_at(step_));
    if (std::cmp_not_equal(numbers.size(), rows * marks) || !std::ranges::includes(out_, numbers))
      return "false_claim";
    if (is_strict() && !numbers.contains(game_["drawn"].back())) return "too_late";
    return std::ranges::count(shop_wins_, std::pair(lower_case(holder), numbers)) > 0 ? "false_claim" : "";
  }

  /// The first `known` of those that tied are labels, and the others names.
  Verdict award(const Json& claim, const std::vector<Json>& tied, std::size_t known) {
    std::vector<std::size_t> winners(tied.size());
    std::iota(winners.begin(), winners.end(), 0);
    std::string how = tied.size() == 1 ? "alone" : "tie";
    if (claim.contains("winner")) {
      std::erase_if(winners,
                    [&](std::size_t at) { return lower_case(tied[at]) != lower_case(claim["winner"]); });
      if (winners.empty()) return {"bad_value"};
      if (tied.size() > 1) how = "by hand";
    } else if (tied.size() > 1 && prizes_.goes_by_lot(step_)) {
      if (known < tied.size()) return {"bad_usage"};
      winners = {prizes_.draw_lot(step_, tied)};
      how = "lot";
    }

    Verdict verdict{.how = (known < tied.size() ? "shop " : "") + how};
    const Json& money = game_["prizes"][step_]["amount_cents"];
    const std::vector<int> cents = dealt_round(money.is_null() ? 0 : money.get<int>(), winners.size());
    for (std::size_t at = 0; at < winners.size(); ++at) {
      const Json card = winners[at] < known ? tied[winners[at]] : Json();
      verdict.wins.insert(
          Json::array({prizes_.name_at(step_), card, money.is_null() ? Json() : Json(cents[at]),
                       winners.size() < tied.size() ? Json(tied) : Json()})
              .dump());
      if (!card.is_null()) prizes_.add_win(step_, *card_labelled(card), out_);
    }
    verdict.next_prize = next_prize();
    return verdict;
  }

  Json next_prize() const {
    for (std::size_t step = step_ + 1; step < prizes_.steps(); ++step) {
      const auto has_a_row = [&](const Json& card) { return !prizes_.rows_for(step, card).empty(); };
      if (game_["cards"].empty() || std::ranges::any_of(game_["cards"], has_a_row))
        return prizes_.name_at(step);
    }
    return nullptr;
  }

  const Json game_;
  PrizeOracle prizes_;
  std::map<std::string, std::size_t> first_call_;
  std::set<int> out_;
  std::vector<Json> earlier_claims_;
  std::size_t step_ = 0;
  std::vector<std::pair<std::string, std::set<int>>> shop_wins_;
};

}  // namespace gamelog::testing
