#pragma once

#include <string>
#include <string_view>

#include "service/tokens.hpp"

// A link carries its token in the fragment, which a browser never sends to the server.
namespace gamelog::server {

std::string host_path(std::string_view token);
std::string game_path(GameId game, std::string_view token);
std::string links_json(const GameTokens& tokens);

/// `{"url","size","path"}`: the code's side in modules, and its dark ones as an SVG path.
std::string qr_json(const std::string& url);

/// The code in half blocks, black on white whatever the terminal's colours if `colour` is set.
std::string qr_text(const std::string& url, bool colour);

/// This machine's IPv4 address on the room's network; empty without one.
std::string local_network_address();

}  // namespace gamelog::server
