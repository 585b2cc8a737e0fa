#pragma once

#include <numeric>
#include <sstream>

#include "service/prize_oracle.hpp"

// A second opinion on a claim, from the game's JSON before it. It shares no code with the rules.
namespace gamelog::testing {

/// A code of refusal; or the wins that are due, and the prizes that are open afterwards.
struct Verdict {
  std::string code{};
  Rows wins{};
  Json open_prizes{};
  /// "alone", "tie", "lot" or "by hand", after "shop " if a shop-bought card took part.
  std::string how{};
  /// Where several prizes are open and are refused for different reasons, either will do.
  std::string other_code{};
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
        out_(game["drawn"].begin(), game["drawn"].end()) {
    auto win = game["wins"].begin();
    std::size_t step = 0;
    for (const Json& claim : earlier_claims) {
      while (!win->contains("step") && game["prizes"][step]["winning_cards"] == 0) ++step;
      step = win->value("step", step + 1) - 1;
      const auto end = win + game["prizes"][step]["winning_cards"].get<int>();
      remember({step++, {win, end}, claim});
      win = end;
    }
    // What would be open, but is not, was passed over.
    for (step = 0; step < prizes_.steps(); ++step) {
      if (prizes_.is_open(step) && game["prizes"][step]["open"] == false) prizes_.settled.insert(step);
    }
  }

  Verdict judge(const Json& claim) && {
    if (game_["status"] != "playing" || game_["voided"] == true) return {"game_over"};
    if (game_["claims"].is_null()) return {"wrong_kind"};
    const std::vector<std::size_t> meant = steps_meant(claim);
    const auto is_gone = [&](const Award& award) { return is_meant(award.step, claim); };
    if (meant.empty()) return {std::ranges::any_of(awards_, is_gone) ? "false_claim" : "bad_value"};
    for (const Json& label : claim.value("cards", Json::array())) {
      if (card_labelled(label) == nullptr) return {"no_such_card"};
    }
    std::multimap<std::string, std::size_t> by_fault;
    for (const std::size_t step : meant) by_fault.emplace(fault_in(claim, step), step);
    if (by_fault.count("") > 1) return {"bad_usage"};
    if (!by_fault.contains(""))
      return {.code = by_fault.rbegin()->first, .other_code = by_fault.begin()->first};
    step_ = by_fault.begin()->second;
    if (std::ranges::any_of(awards_, [&](const Award& award) { return has_tied(claim, award); }))
      return {"false_claim"};
    const Verdict verdict = award(claim);
    const bool lacks_pot =
        !game_["prizes"][step_]["share_basis_points"].is_null() && game_["pot_cents"].is_null();
    return verdict.code.empty() && lacks_pot ? Verdict{"bad_usage"} : verdict;
  }

 private:
  struct Award {
    std::size_t step;
    std::vector<Json> wins;
    Json claim;
  };

  void remember(const Award& award) {
    const auto drawn = game_["drawn"].begin();
    for (const Json& win : award.wins) {
      if (!win["card"].is_null())
        prizes_.add_win(award.step, *card_labelled(win["card"]), {drawn, drawn + win["call"].get<int>()});
    }
    for (const auto& [holder, numbers] : shop_cards_in(award.claim)) {
      if (award.claim.value("winner", holder) == holder)
        shop_wins_.emplace(prizes_.ways_at(award.step), lower_case(holder), numbers);
    }
    prizes_.settled.insert(award.step);
    awards_.push_back(award);
  }

  bool is_meant(std::size_t step, const Json& claim) const {
    return !claim.contains("prize") || ways_of(game_, claim["prize"]) == prizes_.ways_at(step);
  }

  std::vector<std::size_t> steps_meant(const Json& claim) const {
    std::vector<std::size_t> steps;
    for (std::size_t step = 0; step < prizes_.steps(); ++step) {
      if (prizes_.is_open(step) && is_meant(step, claim)) steps.push_back(step);
    }
    return steps;
  }

  std::string fault_in(const Json& claim, std::size_t step) {
    std::set<std::string> codes;
    for (const Json& label : claim.value("cards", Json::array()))
      codes.insert(judge_card(*card_labelled(label), step));
    for (const auto& [holder, numbers] : shop_cards_in(claim))
      codes.insert(judge_numbers(holder, numbers, step));
    return codes.contains("false_claim") ? "false_claim" : *codes.rbegin();
  }

  /// Whether that prize has the same shape and went to others on this ball, and those who were not among its
  /// callers all had it too.
  bool has_tied(const Json& claim, const Award& award) {
    if (award.wins.front()["call"] != out_.size() || prizes_.ways_at(award.step) != prizes_.ways_at(step_))
      return false;
    const auto first_shop = shop_cards_in(award.claim);
    bool has_second = std::ranges::any_of(shop_cards_in(claim), [&](const auto& card) {
      return std::ranges::none_of(first_shop, [&](const auto& other) {
        return lower_case(other.first) == lower_case(card.first) && other.second == card.second;
      });
    });
    for (const Json& label : claim.value("cards", Json::array())) {
      if (std::ranges::count(award.claim.value("cards", Json::array()), label) > 0) continue;
      if (!judge_card(*card_labelled(label), award.step).empty()) return false;
      has_second = true;
    }
    return has_second;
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

  std::string judge_card(const Json& card, std::size_t step) {
    Ways ways = prizes_.ways_for(step, card);
    if (!meets(ways, card, out_) || first_call_[card["card"]] > out_.size()) return "false_claim";
    std::erase_if(
        ways, [&](const Way& way) { return marks_in(way, card, {game_["drawn"].back().get<int>()}) == 0; });
    return is_strict() && !meets(ways, card, out_) ? "too_late" : "";
  }

  std::string judge_numbers(const std::string& holder, const std::set<int>& numbers, std::size_t step) const {
    const Ways& ways = prizes_.ways_at(step);
    if (std::ranges::count(ways, std::ssize(numbers), &Way::second) == 0 ||
        !std::ranges::includes(out_, numbers))
      return "false_claim";
    if (is_strict() && !numbers.contains(game_["drawn"].back())) return "too_late";
    return shop_wins_.contains({ways, lower_case(holder), numbers}) ? "false_claim" : "";
  }

  Verdict award(const Json& claim) {
    // The known cards' labels, and then the others' holders.
    std::vector<Json> tied;
    for (const Json& card : game_["cards"]) {
      if (std::ranges::count(claim.value("cards", Json::array()), card["card"]) > 0)
        tied.push_back(card["card"]);
    }
    const std::size_t known = tied.size();
    for (const auto& [holder, numbers] : shop_cards_in(claim)) tied.emplace_back(spelling_of(holder));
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
    const std::vector<Json> amounts = prizes_.amounts(step_, out_.size(), winners.size());
    for (std::size_t at = 0; at < winners.size(); ++at) {
      const Json card = winners[at] < known ? tied[winners[at]] : Json();
      verdict.wins.insert(win_row(prizes_.name_at(step_), card, out_.size(), amounts[at],
                                  winners.size() < tied.size() ? tied : std::vector<Json>(), Json::array()));
      if (!card.is_null()) prizes_.add_win(step_, *card_labelled(card), out_);
    }
    prizes_.settled.insert(step_);
    verdict.open_prizes = open_prizes();
    return verdict;
  }

  Json open_prizes() {
    Json names = Json::array();
    for (std::size_t step = 0; step < prizes_.steps(); ++step) {
      if (!prizes_.is_open(step)) continue;
      const auto has_a_way = [&](const Json& card) { return !prizes_.ways_for(step, card).empty(); };
      if (game_["cards"].empty() || std::ranges::any_of(game_["cards"], has_a_way)) {
        names.push_back(prizes_.name_at(step));
      } else {
        prizes_.settled.insert(step);
      }
    }
    return names;
  }

  const Json game_;
  PrizeOracle prizes_;
  std::map<std::string, std::size_t> first_call_;
  std::set<int> out_;
  std::vector<Award> awards_;
  std::size_t step_ = 0;
  std::set<std::tuple<Ways, std::string, std::set<int>>> shop_wins_;
};

}  // namespace gamelog::testing
