#pragma once

#include <string>
#include <string_view>

#include "service/tokens.hpp"

// A link carries its token in the fragment, which a browser never sends to the server.
namespace gamelog::server {

std::string host_path(std::string_view token);
std::string game_path(GameId game, std::string_view token);
std::string room_path(std::string_view token);
std::string door_path(std::string_view token);
Json links_json(const GameTokens& tokens);

}  // namespace gamelog::server
