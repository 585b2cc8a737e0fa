#include "server/links.hpp"

#include "server/http.hpp"

namespace gamelog::server {

std::string host_path(std::string_view token) { return "/#token=" + percent_encoded(token); }

std::string game_path(GameId game, std::string_view token) {
  return fmt::format("/game#game={}&token={}", game, percent_encoded(token));
}

std::string room_path(std::string_view token) { return "/game#token=" + percent_encoded(token); }

std::string door_path(std::string_view token) { return "/door#token=" + percent_encoded(token); }

JsonText links_json(const GameTokens& tokens) {
  const auto link = [&](const std::string& token) {
    return JsonObject{{"token", token}, {"path", game_path(tokens.game, token)}};
  };
  return JsonObject{{"watch", link(tokens.watch)},
                    {"scorer", link(tokens.scorer)},
                    {"room", JsonObject{{"token", tokens.room}, {"path", room_path(tokens.room)}}},
                    {"seller", JsonObject{{"token", tokens.seller}, {"path", door_path(tokens.seller)}}}};
}

}  // namespace gamelog::server
