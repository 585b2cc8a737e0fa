#pragma once

#include "games/tombola/state.hpp"

// The rules for the cartellone: who holds it, when it plays, and who pays for it.
namespace gamelog::tombola {

bool is_board_name(const State& state, std::string_view name);

/// Unlike a person who holds the board, the cartellone itself can have no other cards and no namesake.
bool is_cartellone(const State& state, std::string_view name);
Refusal cartellone_is_reserved(Code code);

/// A stock, a price, a pot or a prize of value.
bool has_stakes(const State& state);
bool board_is_in_play(const State& state);
bool board_has_holder(const State& state);
/// Whether the player is the cartellone itself, to which nobody can pay anything.
bool is_board_without_holder(const State& state, std::optional<PlayerNumber> player);

/// For the state after a change. Once the draw is open, the board can no longer be taken out.
MaybeRefusal unless_stakes_stay_with_guests(const State& state);

/// The board is in play while any other card is, or while it may play alone; without a holder, only while
/// nothing is at stake. True if it has just come in.
bool update_board(Draft& draft);

/// What follows from any change of the cards in play.
MaybeRefusal update_board_and_pot(Draft& draft);

/// False for the cartellone that plays by itself, which neither pays nor is paid.
bool is_a_person(const std::optional<std::string>& board_holder);

std::vector<std::string> board_labels();

}  // namespace gamelog::tombola
