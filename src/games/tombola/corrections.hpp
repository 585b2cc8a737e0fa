#pragma once

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for setting something right without an undo of all that came after it.
namespace gamelog::tombola {

/// What the card has won since the last number is decided again without it.
MaybeRefusal disqualify(Draft& draft, const Disqualify& command, std::string_view secret);

/// Refused where an award would have gone otherwise.
MaybeRefusal correct_number(Draft& draft, const CorrectNumber& command, std::string_view secret);

}  // namespace gamelog::tombola
