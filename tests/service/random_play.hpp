#pragma once

#include <nlohmann/json.hpp>
#include <random>
#include <string>

#include "core/json.hpp"
#include "games/catalog.hpp"

namespace gamelog::testing {

/// Makes up requests for a game of any kind. Most are plausible; some are meant to be refused.
class RandomPlayer {
 public:
  RandomPlayer(const Variant& variant, std::uint32_t seed) : variant_(variant), random_(seed) {}

  Json creation() {
    Json request{{"kind", variant_.kind}, {"players", 1 + below(3)}};
    if (!variant_.has_command("draw")) {
      request.update({{"rules", variant_.rules}, {"holes", 1 + below(3)}});
      if (variant_.has_command("score")) request["rounds"] = 1 + below(2);
      return request;
    }
    request.update({{"cards", below(3)}, {"seed", std::to_string(random_())}});
    if (variant_.kind == "bingo") request["style"] = variant_.rules;
    if (variant_.kind == "tombola" && below(3) == 0) request["no_board"] = true;
    if (below(3) == 0) request["claims"] = below(2) == 0 ? "late" : "strict";
    if (below(2) == 0) request.update(prizes());
    // Twins, which tie whenever both are sold.
    const Json grid =
        Json::parse("[[1,0,20,0,40,50,0,0,80],[2,10,0,30,0,51,0,70,0],[0,11,21,0,41,0,60,71,0]]");
    for (int label = 2; label <= 5; ++label) request["stock"].push_back({{"card", label}, {"grid", grid}});
    return request;
  }

  Json next_move(int moves_so_far) {
    const int roll = below(100);
    if (roll < 12) return {{"command", "undo"}};
    if (roll < 16) return {{"command", "rename"}, {"player", name()}, {"name", name()}};
    if (roll < 17) return {{"command", "end"}};
    if (variant_.has_command("hit")) return {{"command", "hit"}, {"in", below(4) == 0}};
    if (variant_.has_command("score")) return club_move();
    return moves_so_far < 5 || roll < 24 ? seating_move() : drawing_move();
  }

 private:
  int below(int bound) { return static_cast<int>(random_() % bound); }

  std::string name() { return (below(2) == 0 ? "Player " : "player ") + std::to_string(1 + below(4)); }

  Json prizes() {
    if (below(2) == 0) return {{"pot", "10.01"}};
    return {{"prize", {"ambo=1", "ambo=a ham", "cinquina=30%", "decina", "tombola=70%", "tombolino=0.05"}},
            {"pot", "7.77"}};
  }

  Json club_move() {
    const int roll = below(20);
    if (roll == 0) return {{"command", "join"}, {"name", name()}};
    if (roll < 3) return {{"command", "withdraw"}, {"player", name()}, {"cancel", roll == 1}};
    const Json values{1, 2, 3, 2, 4, 7, "x", "-", 8};
    Json strokes = Json::array();
    for (int count = 1 + below(3); count > 0; --count) strokes.push_back(values[below(9)]);
    return {{"command", "score"},
            {"player", name()},
            {"hole", 1 + below(2)},
            {"round", 1 + (below(3) / 2)},
            {"strokes", strokes}};
  }

  Json seating_move() {
    const int roll = below(8);
    if (roll == 0)
      return {{"command", "join"}, {"name", name()}, {"cards", below(3)}, {"late", below(2) == 0}};
    if (roll == 1) return {{"command", "unsell"}, {"cards", 1 + below(5)}};
    if (roll == 2) return with_command(prizes(), "prizes");
    return {{"command", "sell"},
            {"cards", 1 + below(5)},
            {"to", roll < 5 ? Json(name()) : Json()},
            {"late", below(2) == 0}};
  }

  Json drawing_move() {
    const int roll = below(10);
    if (roll < 2) return {{"command", "draw"}, {"number", below(92)}};
    if (roll < 4) return {{"command", "claim"}, {"cards", 1 + below(5)}};
    if (roll < 5) return {{"command", "claim"}, {"numbers", {1 + below(45), 46 + below(45)}}, {"to", name()}};
    return {{"command", "draw"}, {"count", 1 + below(9)}};
  }

  static Json with_command(Json request, const char* command) {
    request["command"] = command;
    return request;
  }

  const Variant& variant_;
  std::mt19937 random_;
};

}  // namespace gamelog::testing
