#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/tombola/state.hpp"

// The formulas that let anyone audit a draw with `sha256sum` and `sort`.
namespace gamelog::tombola {

std::string commitment_to(std::string_view secret);

/// The numbers 1 to 90, sorted by the SHA-256 of "SECRET:SALT:N".
std::vector<int> draw_order(std::string_view secret, std::string_view salt);

/// The SHA-256 of "SECRET:SALT:lot:STEP:LABEL". Of the cards that tie, the one with the lowest wins.
std::string lot_of(std::string_view secret, std::string_view salt, int step, std::string_view label);

/// The SHA-256 of one line "LABEL<tab>HOLDER<tab>GRID" for each card in play, in byte order.
std::string digest_of_cards(const State& state);

/// The digest that the opening fixed, or before that, the one it would fix now.
std::string published_digest(const State& state);

}  // namespace gamelog::tombola
