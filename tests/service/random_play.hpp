#pragma once

#include <nlohmann/json.hpp>
#include <random>
#include <string>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "service/prize_oracle.hpp"

namespace gamelog::testing {

/// A close claim or a tie is rare among all the other moves, so some games have little else. Only those with
/// their focus on sales have rematches.
enum class Focus : std::uint8_t { every_move, claims, ties, sales, corrections };

/// Makes up requests for a game of any kind. Most are plausible; some are meant to be refused.
class RandomPlayer {
 public:
  RandomPlayer(const Variant& variant, std::uint32_t seed, Focus focus)
      : variant_(variant), random_(seed + variant.rules.size()), focus_(focus) {}

  Json creation() {
    Json request{{"kind", variant_.kind}, {"players", 1 + below(3)}};
    return variant_.has_command("draw") ? game_of_cards(request) : match(request);
  }

  /// From 1, and mostly the last.
  std::size_t one_of(std::size_t count) { return below(3) > 0 ? count : 1 + (random_() % count); }

  Json next_move(const Json& game) {
    if (focus_ == Focus::claims) return move_towards_claims(game);
    if (focus_ == Focus::corrections) return move_towards_corrections(game);
    if (focus_ == Focus::ties && variant_.has_command("score")) return move_towards_playoffs(game);
    if (focus_ == Focus::ties)
      return game["move"] == 1 ? sale_of_equal_cards(game) : Json{{"command", "draw"}, {"all", true}};
    if (focus_ == Focus::sales && below(10) < 7) return move_at_the_till(game);
    const int roll = below(100);
    if (roll < 12) return {{"command", "undo"}};
    if (roll < 16)
      return {{"command", "rename"}, {"player", name()}, {"name", roll == 12 ? "Cartellone" : name()}};
    if (roll < 17) return {{"command", "end"}};
    if (game["voided"] == true && roll < 60) return {{"command", "undo"}};
    if (roll == 99) return {{"command", "void"}};
    if (variant_.has_command("hit")) return {{"command", "hit"}, {"in", below(4) == 0}};
    if (variant_.has_command("score")) return club_move(game);
    return game["move"] < 5 || roll < 24 ? selling_move() : drawing_move(game);
  }

 private:
  int below(int bound) { return static_cast<int>(random_() % bound); }

  Json match(Json request) {
    request.update({{"rules", variant_.rules}, {"holes", 1 + below(3)}});
    if (!variant_.has_command("score")) return request;
    request["rounds"] = 1 + below(2);
    if (focus_ == Focus::ties) request.update({{"players", 4}, {"holes", 1}});
    if (below(2) == 0) request.update(details(request["holes"]));
    return request;
  }

  void make_playable(Json& request) {
    // The draw stops at a share that has no pot, and so would never reach its ties.
    const bool plays_on = focus_ == Focus::ties || focus_ == Focus::corrections;
    if (plays_on && request.contains("prize") && !request.contains("pattern") && request["pot"] == "0")
      request["pot"] = "7.77";
    // Few claims name both equal cards, so a lot among them needs more than its even chance.
    if (focus_ == Focus::claims && !request.contains("ties")) request["ties"] = "lot";
    // A share of the takings needs a price.
    if (request.value("pot", "").ends_with('%') && !request.contains("price")) request["price"] = prices();
  }

  Json game_of_cards(Json request) {
    request.update({{"cards", below(3)}, {"seed", std::to_string(random_())}});
    if (variant_.kind == "bingo") request["style"] = variant_.rules;
    if (const int roll = below(3); variant_.kind == "tombola" && roll < 2)
      request.update(roll == 0 ? Json{{"no_board", true}} : Json{{"board", "Player 4"}});
    if (below(2) == 0) request["claims"] = below(2) == 0 ? "late" : "strict";
    if (focus_ == Focus::claims)
      request.update({{"claims", below(2) == 0 ? "late" : "strict"}, {"cards", 3}});
    if (focus_ == Focus::sales && below(2) == 0) request.erase("claims");
    if (focus_ == Focus::ties || focus_ == Focus::corrections)
      request.update({{"claims", nullptr}, {"cards", 1 + below(6)}});
    request.update(house_rules());
    if (below(4) > 0) request["price"] = prices();
    if (below(2) == 0 || focus_ == Focus::sales) request.update(prizes());
    if (focus_ != Focus::sales && below(2) == 0) request.update(patterns());
    if (below(2) == 0) request.update({{"jackpot", "1.01"}, {"within", 70 + below(21)}});
    make_playable(request);
    if (request.contains("price") && focus_ != Focus::claims && below(6) == 0) return request;
    // Two equal cards, which tie whenever both are sold.
    const Json grid =
        Json::parse("[[1,0,20,0,40,50,0,0,80],[2,10,0,30,0,51,0,70,0],[0,11,21,0,41,0,60,71,0]]");
    for (int label = 2; label <= 5; ++label) request["stock"].push_back({{"card", label}, {"grid", grid}});
    return request;
  }

  std::string name() { return (below(2) == 0 ? "Player " : "player ") + std::to_string(1 + below(4)); }

  Json pick(const Json& choices) { return choices[random_() % choices.size()]; }

  Json prices() {
    return pick(Json::parse(R"([["0.50"], ["3=1.01", "0.40"], ["2=0.75", "1=0.45", "6=2"]])"));
  }

  Json house_rules() {
    Json rules = Json::object();
    if (below(4) > 0) rules["ties"] = pick({"share", "lot", "lot-for-goods"});
    if (below(3) > 0) rules["row_rule"] = pick({"next", "once"});
    return rules;
  }

  Json prizes() {
    const Json pot = pick({"0", "10.01", "7.77", "60%", "33%"});
    if (below(3) == 0) return {{"pot", pot}};
    return {{"prize", pick(Json::parse(R"([
               ["ambo=1", "ambo=a ham", "cinquina=30%", "decina", "tombola=70%", "tombolino=0.05"],
               ["ambo=10%", "terna=3 euro + a ham", "terna=2", "decina=wine", "quaterna=90%", "ambo", "line", "cinquina", "bingo"]])"))},
            {"pot", pot}};
  }

  /// Three shapes of its own, of which the last make a line.
  Json patterns() {
    Json texts{"row=11111/00000/00000", "row=00000/11111/00000", "row=00000/00000/11111"};
    for (const char* name : {"either=", "either=", "some="}) {
      std::string rows = "10000/00100/00001";
      for (char& digit : rows) digit = digit == '0' && below(4) == 0 ? '1' : digit;
      texts.push_back(name + rows + (name[0] == 's' ? ":" + std::to_string(1 + below(3)) : ""));
    }
    const Json names{"either", "some",       "row",      "ambo",    "terna",
                     "quine",  "early_five", "top_line", "corners", "star"};
    Json listed{"carton_plein=5.01"};
    for (int count = 3 + below(4); count > 0; --count)
      listed.insert(listed.begin() + below(2),
                    pick(names).get<std::string>() + pick({"", "=1", "=a ham"}).get<std::string>());
    return {{"pattern", texts},
            {"prize", listed},
            {"pot", "0"},
            {"prize_order", below(3) == 0 ? "ladder" : "any"}};
  }

  Json rematch() {
    Json request = with_command(below(3) == 0 ? house_rules() : Json::object(), "rematch");
    for (const char* flag : {"unsold", "ahead", "new_evening"}) request[flag] = below(4) == 0;
    if (below(3) == 0) request["price"] = prices();
    if (below(3) == 0) request.update(prizes());
    if (below(4) == 0) request["claims"] = pick({"none", "late"});
    if (below(8) == 0) request["row_rule"] = "none";
    if (below(6) == 0 && variant_.kind == "tombola")
      request.update(below(3) == 0 ? Json{{"no_board", true}} : Json{{"board", name()}});
    return request;
  }

  Json move_at_the_till(const Json& game) {
    const int roll = below(10);
    if (roll < 2 || (game["voided"] == true && roll < 8)) return rematch();
    if (roll == 2) return {{"command", "void"}};
    // A rematch mostly has its cards already, and few moves in which to reach a prize.
    const bool is_ready = !game["drawn"].empty() || (game["id"] > 1 && !game["cards"].empty());
    if (!game["drawn"].empty() && !game["claims"].is_null() && roll > 6) return claim_of_cards(game);
    return roll == 3 || (is_ready && roll < 6) ? Json{{"command", "draw"}, {"count", 30}} : selling_move();
  }

  Json sale_of_equal_cards(const Json& game) {
    if (game["stock"] == 0) return {{"command", "draw"}};
    return {{"command", "sell"}, {"cards", "2-5"}, {"to", name()}};
  }

  /// Two of these facts, which may be the same.
  Json some_of(const Json& choices) {
    Json facts = Json::object();
    for (int count = 0; count < 2; ++count) {
      const auto chosen = std::next(choices.begin(), below(static_cast<int>(choices.size())));
      facts[chosen.key()] = pick(*chosen);
    }
    return facts;
  }

  Json details(std::size_t holes) {
    std::vector<int> each_par{2, 4, 3};
    each_par.resize(holes);
    return some_of({{"par", {0, 2, each_par}},
                    {"team_best", {0, 1, 2}},
                    {"course", Json::array({"", "Park"})},
                    {"season", Json::array({"2027", "2028"})}});
  }

  Json profile() {
    return some_of(Json::parse(
        R"({"class": ["", "J", "J", "S"], "team": ["", "Reds", "Reds", "Blues"], "handicap": ["", -1, 0, 2]})"));
  }

  /// Mostly among players with equal totals.
  Json playoff(const Json& game) {
    const Json& first = game["leaderboard"][random_() % game["leaderboard"].size()];
    Json request{{"command", "playoff"}, {"players", Json::array({first["player"]})}};
    if (below(2) == 0) request["class"] = first["class"];
    for (const Json& entry : game["leaderboard"]) {
      if (entry != first && below(entry["total"] == first["total"] ? 3 : 20) == 0)
        request["players"].push_back(entry["player"]);
    }
    return request;
  }

  Json move_towards_playoffs(const Json& game) {
    const auto score = [&](const Json& players, const Json& strokes, int round) {
      return Json{{"command", "score"}, {"players", players}, {"hole", 1},
                  {"round", round},     {"strokes", strokes}, {"correct", true}};
    };
    const int move = game["move"];
    if (move <= 4)
      return {{"command", "player"},
              {"player", game["players"][move - 1]},
              {"class", below(4) > 0 ? "J" : "S"},
              {"team", pick({"Reds", "Blues"})}};
    if (move <= 4 + game["rounds"].get<int>()) return score(game["players"], {2, 2, 2, 2}, move - 4);
    const int roll = below(10);
    if (roll < 5) return playoff(game);
    if (roll == 5 || (game["status"] == "playing" && roll < 8)) return {{"command", "undo"}};
    return roll < 8 ? score(Json::array({name()}), Json::array({pick({2, 2, 3, "-"})}), 1) : club_move(game);
  }

  /// For the whole group, so that some matches get to their end.
  Json next_open_hole(const Json& game) {
    const int holes = game["holes"];
    int line = 0;
    while (line + 2 < std::ssize(game["table"]) && std::ranges::count(game["table"][line + 1], Json()) == 0)
      ++line;
    Json strokes = Json::array();
    while (strokes.size() < game["players"].size()) strokes.push_back(1 + below(3));
    return {{"command", "score"},          {"players", game["players"]}, {"hole", (line % holes) + 1},
            {"round", (line / holes) + 1}, {"strokes", strokes},         {"correct", true}};
  }

  Json club_move(const Json& game) {
    const int roll = below(focus_ == Focus::ties ? 8 : 24);
    if (roll == 0) return with_command(with(profile(), "name", name()), "join");
    if (roll == 3) return with_command(details(game["holes"]), "edit");
    if (roll == 4) return playoff(game);
    if (roll >= 5 && roll < 8) return with_command(with(profile(), "player", name()), "player");
    if (roll < 3)
      return {{"command", "withdraw"},
              {"player", name()},
              {"cancel", roll == 1},
              {"disqualified", below(3) == 0}};
    if (roll >= 20) return next_open_hole(game);
    const Json values{1, 2, 3, 2, 4, 7, "x", "-", 8};
    Json strokes = Json::array();
    for (int count = 1 + below(3); count > 0; --count) strokes.push_back(values[below(9)]);
    return {{"command", "score"},          {"player", name()},   {"hole", 1 + below(2)},
            {"round", 1 + (below(3) / 2)}, {"strokes", strokes}, {"correct", below(4) > 0}};
  }

  Json selling_move() {
    const int roll = below(8);
    if (roll == 0)
      return {{"command", "join"}, {"name", name()}, {"cards", below(3)}, {"late", below(2) == 0}};
    if (roll == 1) return {{"command", "unsell"}, {"cards", 1 + below(5)}};
    if (roll == 2) return with_command(prizes(), "prizes");
    return {{"command", "sell"},
            {"cards", pick({1, 2, 3, 4, 5, "2-4", "4-5"})},
            {"by", pick({nullptr, "Maria", "maria", "Piero"})},
            {"paid", pick({nullptr, nullptr, nullptr, "0", "1.00"})},
            {"to", roll < 5 ? Json(name()) : Json()},
            {"late", below(2) == 0}};
  }

  Json drawing_move(const Json& game) {
    const int roll = below(10);
    const int claims = game["claims"].is_null() ? 1 : 5;
    if (roll < claims) return below(4) == 0 ? claim_of_numbers(game) : claim_of_cards(game);
    if (roll == 9) return {{"command", "draw"}, {"number", below(92)}};
    return {{"command", "draw"}, {"count", 1 + below(9)}};
  }

  /// Balls are typed, and the latest winner is often sent home.
  Json move_towards_corrections(const Json& game) {
    if (game["move"] == 1) return sale_of_equal_cards(game);
    const int roll = below(10);
    const bool has_winner = !game["wins"].empty() && game["wins"].back()["call"] == game["drawn"].size();
    if (has_winner && roll < 5) return {{"command", "disqualify"}, {"card", game["wins"].back()["card"]}};
    if (roll == 9) return {{"command", "disqualify"}, {"card", 1 + below(30)}};
    if (roll > 5 && !game["drawn"].empty())
      return {{"command", "draw"}, {"number", 1 + below(90)}, {"instead_of", pick(game["drawn"])}};
    return roll == 5 ? Json{{"command", "draw"}, {"count", 9}}
                     : Json{{"command", "draw"}, {"number", 1 + below(90)}};
  }

  Json move_towards_claims(const Json& game) {
    if (game["move"] == 1) return sale_of_equal_cards(game);
    if (game["status"] != "playing") return {{"command", "undo"}};
    if (game["drawn"].empty()) return {{"command", "draw"}, {"count", 20 + below(60)}};
    const int roll = below(10);
    // An award is often taken back, so that the same prize is fought over again.
    if (game["wins"].size() > std::exchange(wins_seen_, game["wins"].size()) && roll < 6)
      return {{"command", "undo"}};
    if (roll < 2) return {{"command", "draw"}};
    if (roll < 8) return roll == 2 ? claim_of_numbers(game) : claim_of_cards(game);
    // A card that has the last number, in the right row or in another.
    std::vector<Json> cards;
    std::ranges::copy_if(game["cards"], std::back_inserter(cards), [&](const Json& card) {
      return std::ranges::any_of(card["grid"], [&](const Json& row) {
        return marks_in(row, {game["drawn"].back().get<int>()}) > 0;
      });
    });
    if (cards.empty()) return claim_of_cards(game);
    return {{"command", "claim"}, {"cards", Json::array({cards[random_() % cards.size()]["card"]})}};
  }

  std::string open_prize(const Json& game) {
    return game["open_prizes"].empty() ? "ambo" : pick(game["open_prizes"]);
  }

  /// Some of the cards that have an open prize's numbers, and now and then one that may not.
  Json claim_of_cards(const Json& game) {
    const std::string prize = open_prize(game);
    std::set<std::string> labels;
    for (const Json& card : game["cards"]) {
      if (labels.size() < 3 && meets(ways_of(game, prize), card, game["drawn"]) && below(3) > 0)
        labels.insert(card["card"]);
    }
    if (labels.empty() || below(10) == 0) labels.insert(std::to_string(1 + below(5)));
    Json claim{{"command", "claim"}, {"cards", labels}};
    if (game["prize_order"] == "any" && below(4) > 0) claim["prize"] = below(8) == 0 ? "top_line" : prize;
    Json callers = labels;
    for (int count = below(3) == 0 ? 1 + below(2) : 0; count > 0; --count) {
      callers.push_back("Zia " + std::to_string(count));
      claim["shop"].push_back(callers.back().get<std::string>() + "=" +
                              join(numbers_read_out(game, prize), ","));
    }
    if (below(claim.contains("shop") ? 2 : 4) == 0)
      claim["winner"] = below(5) == 0 ? Json("99") : pick(callers);
    return claim;
  }

  Json claim_of_numbers(const Json& game) {
    return {{"command", "claim"}, {"numbers", numbers_read_out(game, open_prize(game))}, {"to", name()}};
  }

  /// Mostly the latest numbers, or the first, and as many as the prize takes.
  std::set<int> numbers_read_out(const Json& game, const std::string& prize) {
    const int needed = ways_of(game, prize).begin()->second;
    std::vector<int> drawn = game["drawn"];
    if (below(2) == 0) std::ranges::reverse(drawn);
    drawn.resize(std::min<std::size_t>(drawn.size(), needed - (below(10) == 0 ? 1 : 0)));
    std::set<int> numbers(drawn.begin(), drawn.end());
    if (numbers.empty() || below(10) == 0) numbers.insert(1 + below(90));
    return numbers;
  }

  static Json with(Json request, const char* member, const Json& value) {
    request[member] = value;
    return request;
  }

  static Json with_command(const Json& request, const char* command) {
    return with(request, "command", command);
  }

  const Variant& variant_;
  std::mt19937 random_;
  Focus focus_;
  std::size_t wins_seen_ = 0;
};

}  // namespace gamelog::testing
