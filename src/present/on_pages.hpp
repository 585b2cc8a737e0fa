#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cards/card.hpp"
#include "core/json.hpp"
#include "service/history.hpp"

// What the pages are told of a game. It is no interface, and changes with them.
namespace gamelog::present {

/// A card in play, for the phones that have picked it or its holder.
struct PageCard {
  std::string label;
  std::optional<std::string> holder;
  Grid grid;
  /// The one that brought it in.
  int move;
  /// It came over from the game before.
  bool is_carried;
};

/// Turns the game's JSON, without its cards, into what a guest's or a scorer's page shows, and fills
/// `for_host` with what the console shows besides.
void fit_for_pages(const History& game, Json& shown, Json& for_host);

std::vector<PageCard> page_cards(const History& game);

}  // namespace gamelog::present
