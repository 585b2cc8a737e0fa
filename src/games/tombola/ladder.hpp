#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.hpp"
#include "core/error.hpp"
#include "core/money.hpp"
#include "games/tombola/pattern.hpp"

namespace gamelog::tombola {

enum class PrizeName : std::uint8_t {
  ambo,
  terna,
  quaterna,
  cinquina,
  line,
  decina,
  two_lines,
  tombola,
  bingo,
  full_house,
  tombolino,
};

inline constexpr std::array<std::string_view, 11> prize_names{"ambo",  "terna",      "quaterna",  "cinquina",
                                                              "line",  "decina",     "two_lines", "tombola",
                                                              "bingo", "full_house", "tombolino"};

std::string_view name_of(PrizeName prize);
/// What people call it.
Phrase label_of(PrizeName prize);
Pattern pattern_of(PrizeName prize);

struct Prize {
  PrizeName name = PrizeName::ambo;
  /// A fixed amount, or what the share comes to once there is a pot.
  std::optional<Cents> amount{};
  std::optional<BasisPoints> share{};
  std::optional<std::string> goods{};

  bool has_value() const { return amount || share || goods; }
  bool operator==(const Prize&) const = default;
};

/// The prizes in the order in which they open. A prize's place in it, from 1, is its step.
struct Ladder {
  std::vector<Prize> prizes{};
  /// A fixed amount, or what the share of the takings comes to.
  std::optional<Cents> pot{};
  std::optional<BasisPoints> pot_share{};

  bool operator==(const Ladder&) const = default;
};

/// What is not named stays as it was.
struct LadderChange {
  std::optional<std::vector<Prize>> prizes{};
  /// 0 takes the pot away, and with it the shares of the prizes that are kept.
  std::optional<Cents> pot{};
  std::optional<BasisPoints> pot_share{};

  bool names_pot() const { return pot || pot_share; }
};

Ladder default_ladder(Style style);

/// The change that turns any ladder into this one.
LadderChange change_to(const Ladder& ladder);

/// The changed ladder, with each share worked out to the cent.
Result<Ladder> changed_ladder(const Ladder& ladder, const LadderChange& change, Cents takings);

/// The step whose winners win the game: the first prize for a whole card, or else the last.
int deciding_step(const Ladder& ladder);

}  // namespace gamelog::tombola
