#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "service/service.hpp"

namespace gamelog {

/// What a token opens. The host's is not tied to a game.
struct Access {
  Role role;
  GameId game = 0;
  /// It opens every game of that game's evening.
  bool is_for_evening = false;

  /// A token that watches an evening is the room's.
  std::string_view name() const;
};

struct GameTokens {
  GameId game = 0;
  std::string watch;
  std::string scorer;
  /// These two are the same for all games of an evening.
  std::string room;
  std::string seller;
};

/// The game's tokens, which are made when they are first asked for. `rotate` replaces them.
GameTokens tokens_of(Service& service, const GameChoice& choice, bool rotate);

/// The host's token for a server that is given none. It is kept, so that the host's link survives a restart,
/// until `rotate` replaces it.
std::string stored_host_token(Service& service, bool rotate = false);

/// Compares the token with every game's, each in constant time.
std::optional<Access> access_by(std::string_view token, const std::vector<TokenRecord>& tokens);

}  // namespace gamelog
