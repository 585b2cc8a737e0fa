#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "service/service.hpp"

namespace gamelog::app {

/// A voided game has no other status here, so that `playing` gives the games that take moves.
inline constexpr std::array<std::string_view, 4> statuses{"playing", "finished", "ended", "voided"};

inline std::string status_of(const GameSummary& game) { return game.voided ? "voided" : game.status; }

struct GameList {
  std::vector<GameSummary> games;
  /// How many the request's options have kept out.
  std::size_t left_out;
};

Options list_options();
GameList list_games(Service& service, const Field& request, const ProgressReport& progress = {});

}  // namespace gamelog::app
