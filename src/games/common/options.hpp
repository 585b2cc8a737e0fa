#pragma once

#include "core/option.hpp"

// The options that mean the same in every kind of game.
namespace gamelog::options {

inline constexpr Option players{"-g,--players,--giocatori", "players", Takes::number, "N",
                                "Or their number: Player 1 to Player N"};
inline constexpr Option roster{"--roster", "roster", Takes::text, "FILE",
                               "More players, from a file of names"};
inline constexpr Option game_name{"--name", "name", Takes::text, "NAME",
                                  "A name for the game, to use with --game"};
inline constexpr Option seed{"--seed", "seed", Takes::text, "TEXT",
                             "Make the cards and the order repeatable, and so foreseeable"};
inline constexpr Option player{"PLAYER", "player", Takes::text, "", "The player's name"};
inline constexpr Option new_player{"NAME", "name", Takes::text, "", "The new player's name"};
inline constexpr Option new_name{"NAME", "name", Takes::text, "", "The new name"};

}  // namespace gamelog::options
