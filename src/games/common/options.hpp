#pragma once

#include "core/message.hpp"

// The options that mean the same in every kind of game.
namespace gamelog::options {

inline constexpr Option players{
    "-g,--players,--giocatori",    "players", Takes::number, "N", "Or their number: Player 1 to Player N",
    phrase("Or just their number")};
inline constexpr Option roster{"--roster",
                               "roster",
                               Takes::text,
                               "FILE",
                               "More players, from a file of names",
                               phrase("Or a file of names")};
inline constexpr Option game_name{"--name",
                                  "name",
                                  Takes::text,
                                  "NAME",
                                  "A name for the game, to use with --game",
                                  phrase("Name of the game (optional)")};
inline constexpr Option seed{"--seed",
                             "seed",
                             Takes::text,
                             "TEXT",
                             "Make the cards and the order repeatable, and so foreseeable",
                             phrase("Seed, for a repeatable game")};
inline constexpr Option ahead{"--ahead",
                              "ahead",
                              Takes::nothing,
                              "",
                              "Prepare it: only --game reaches it, until resume starts it",
                              phrase("Prepare it ahead")};
inline constexpr Option new_evening{"--new-evening",
                                    "new_evening",
                                    Takes::nothing,
                                    "",
                                    "Make it the first game of another evening",
                                    phrase("It starts another evening")};
inline constexpr Option player{"PLAYER", "player", Takes::text, "", "The player's name", phrase("Player")};
inline constexpr Option new_player{"NAME", "name", Takes::text, "", "The new player's name", phrase("Name")};
inline constexpr Option new_name{"NAME", "name", Takes::text, "", "The new name", phrase("New name")};
inline constexpr Option reason{
    "--reason", "reason", Takes::text, "TEXT", "Why, for the record", phrase("Why (optional)")};

}  // namespace gamelog::options

namespace gamelog::commands {

inline constexpr CommandName undo{"undo", phrase("Undo")};
inline constexpr CommandName end{"end", phrase("End game")};
inline constexpr CommandName rematch{"rematch", phrase("Rematch")};
inline constexpr CommandName resume{"resume", phrase("Start this game")};
inline constexpr CommandName strike_out{"void", phrase("Void game")};
inline constexpr CommandName join{"join", phrase("Add player")};

}  // namespace gamelog::commands
