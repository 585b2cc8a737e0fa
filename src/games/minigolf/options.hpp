#pragma once

#include "games/common/options.hpp"

// Each option is named here, so that a reader or a refusal can point to it. table.cpp says which commands
// take it.
namespace gamelog::minigolf::options {

using namespace gamelog::options;

inline constexpr Option holes{"--holes",      "holes", Takes::number, "N", "The holes of a round (18)",
                              phrase("Holes")};
inline constexpr Option rules{
    "--rules",
    "rules",
    Takes::text,
    "hits|holes|club",
    "Fewest strokes by turns, most holes by turns, or fewest strokes by scorecard (hits)",
    phrase("Rules")};
inline constexpr Option rounds{"--rounds",      "rounds", Takes::number, "N", "Club: the rounds (1)",
                               phrase("Rounds")};
inline constexpr Option cap{"--cap",
                            "cap",
                            Takes::number,
                            "N",
                            "Club: the most that a hole scores (7)",
                            phrase("Most strokes on a hole")};
inline constexpr Option season{
    "--season",      "season", Takes::text, "NAME", "Club: the season that the match counts for",
    phrase("Season")};
inline constexpr Option scores{"--scores",
                               "scores",
                               Takes::text,
                               "FILE",
                               "A scorecard, which gives a club match its players, holes and scores",
                               phrase("Scorecard file")};

inline constexpr Option in{"--in", "in", Takes::nothing, "", "The ball is in the hole"};
inline constexpr Option hole{"HOLE",        "hole", Takes::number, "", "The hole of the first score",
                             phrase("Hole")};
inline constexpr Option strokes{"STROKES", "strokes", Takes::texts, "",
                                "A number, x for a pick-up, or - to clear; more fill the next holes"};
inline constexpr Option round{"--round", "round", Takes::number, "N", "The round (1)"};
inline constexpr Option group{"", "players", Takes::texts, "",
                              "In place of one player: a whole group, with a score each on the hole"};
inline constexpr Option cancel{"--cancel",          "cancel", Takes::nothing, "", "Bring the player back",
                               phrase("Bring back")};

inline constexpr Option standings_season{"--season", "season", Takes::text, "NAME", "The season"};
inline constexpr Option best{"--best", "best", Takes::number, "N", "Count only each player's best N rounds"};
inline constexpr Option round_length{"--holes", "holes", Takes::number, "N", "Count only rounds of N holes"};

}  // namespace gamelog::minigolf::options
