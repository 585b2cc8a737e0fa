#pragma once

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for the cartellone: who holds it, when it plays, and who pays for it.
namespace gamelog::tombola {

bool is_board_name(const State& state, std::string_view name);

/// Unlike a person who holds the board, the cartellone itself can have no other cards and no namesake.
bool is_cartellone(const State& state, std::string_view name);
Refusal cartellone_is_reserved(Code code);

/// Unless it may play alone, the board is in play exactly while any other card is. True if it has just come
/// in.
bool update_board(Draft& draft);

/// What follows from any change of the cards in play.
MaybeRefusal update_board_and_pot(Draft& draft);

int lowest_rules_version_for(const Create& command);

/// False for the cartellone that plays by itself, which neither pays nor is paid.
bool is_a_person(const std::optional<std::string>& board_holder);

std::vector<std::string> board_labels();

}  // namespace gamelog::tombola
