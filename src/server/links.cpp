#include "server/links.hpp"

#include "server/http.hpp"

namespace gamelog::server {

std::string host_path(std::string_view token) { return "/#token=" + percent_encoded(token); }

std::string game_path(GameId game, std::string_view token) {
  return fmt::format("/game#game={}&token={}", game, percent_encoded(token));
}

std::string links_json(const GameTokens& tokens) {
  const auto link = [&](const std::string& token) {
    return JsonObject().set_text("token", token).set_text("path", game_path(tokens.game, token)).text();
  };
  return fmt::format(R"({{"watch":{},"scorer":{}}})", link(tokens.watch), link(tokens.scorer));
}

}  // namespace gamelog::server
