#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

// What the text of a scorecard's cell means.
namespace gamelog::scores {

inline constexpr std::string_view hole_headings = "hole holeno holenumber h buca pista hoyo bahn trou лунка";
inline constexpr std::string_view round_headings =
    "round roundno roundnumber r giro turno manche ronda vuelta runde раунд круг";

/// The number in "3", "R3" or "Round 3 (final)", where `keys` are the words that may stand before it.
std::optional<int> numbered(std::string_view cell, std::string_view keys);

/// A hole as the course calls it: "3", "2L" or "A".
struct HoleLabel {
  std::optional<int> number{};
  std::string letters{};

  auto operator<=>(const HoleLabel&) const = default;
  std::string text() const;
};

/// From "3", "H3", "Hole 3 (windmill)", "hole_2L" or "hole_A", but not from "Hole 3 putts".
std::optional<HoleLabel> hole_label(std::string_view cell);

bool is_pick_up(std::string_view cell);
/// Strokes that some cap allows, or a pick-up.
bool is_score(std::string_view cell);
bool is_score_or_blank(std::string_view cell);
/// "WD", "DNF", "DQ" and their like.
bool is_withdrawal(std::string_view cell);
bool is_disqualification(std::string_view cell);
/// A heading over the total after the handicap.
bool heads_net(std::string_view heading);
bool is_par(std::string_view label);

/// A heading over what follows from the scores, such as a place or a total.
bool heads_a_result(std::string_view heading);

}  // namespace gamelog::scores
