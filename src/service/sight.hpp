#pragma once

#include <cstdint>
#include <string>

#include "core/json.hpp"
#include "games/common/game_table.hpp"

// What each role may see. The server passes all JSON through here, and an export asks here what to leave out.
namespace gamelog {

enum class Sight : std::uint8_t {
  /// The cards, numbers, prices, pot, prizes and winners.
  guest,
  /// Also what was paid, and to whom. Only for a reply that holds nothing but the reader's own sales.
  own_sales,
  /// Also the takings.
  host,
};

Sight sight_of(Role role, bool is_of_own_sales = false);

/// A game, an event or any other reply, without the members that the reader may not see.
Json seen_with(Sight sight, Json json);
std::string text_seen_with(Sight sight, std::string json);

}  // namespace gamelog
