#include "server/links.hpp"

#include "server/http.hpp"

namespace gamelog::server {

std::string host_path(std::string_view token) { return "/#token=" + percent_encoded(token); }

std::string game_path(GameId game, std::string_view token) {
  return fmt::format("/game#game={}&token={}", game, percent_encoded(token));
}

std::string room_path(std::string_view token) { return "/game#token=" + percent_encoded(token); }

std::string door_path(std::string_view token) { return "/door#token=" + percent_encoded(token); }

Json links_json(const GameTokens& tokens) {
  const auto link = [&](const std::string& token) {
    return Json{{"token", token}, {"path", game_path(tokens.game, token)}};
  };
  return Json{{"watch", link(tokens.watch)},
              {"scorer", link(tokens.scorer)},
              {"room", Json{{"token", tokens.room}, {"path", room_path(tokens.room)}}},
              {"seller", Json{{"token", tokens.seller}, {"path", door_path(tokens.seller)}}}};
}

}  // namespace gamelog::server
