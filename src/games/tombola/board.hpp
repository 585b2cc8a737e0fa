#pragma once

#include "games/tombola/state.hpp"

// The rules for the cartellone: who holds it, when it plays, and who pays for it.
namespace gamelog::tombola {

bool is_board_name(const State& state, std::string_view name);

/// Whether the name is that of a cartellone without a holder. No player may have it, nor get cards under it.
bool is_cartellone(const State& state, std::string_view name);
Refusal cartellone_is_reserved(Code code);

/// Whether the game has a stock, a price, a pot, a jackpot or a prize of value.
bool has_stakes(const State& state);
bool board_is_in_play(const State& state);
bool board_has_holder(const State& state);
/// Whether the player is the cartellone itself, to which nobody can pay anything.
bool is_board_without_holder(const State& state, std::optional<PlayerNumber> player);

/// Refuses stakes that were added after the draw opened with a cartellone that nobody holds: by then it
/// cannot be taken out. It gets the state after the change.
MaybeRefusal check_board_cannot_win_stakes(const State& state);

/// Brings the board into play or takes it out; true if it has just come in. It plays while any other card
/// does, or alone against shop-bought cards. Without a holder, it plays only while nothing is at stake.
bool update_board(Draft& draft);

/// Call it after any change of the cards in play.
MaybeRefusal update_board_and_pot(Draft& draft);

/// False for the cartellone that plays by itself, which neither pays nor is paid.
bool is_named_holder(const std::optional<std::string>& board_holder);

std::vector<std::string> board_labels();

}  // namespace gamelog::tombola
