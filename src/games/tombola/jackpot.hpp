#pragma once

#include <optional>

#include "core/money.hpp"

// Money on top of the first prize for a whole card, if that falls early enough.
namespace gamelog::tombola {

struct JackpotFigures {
  Cents amount = 0;
  /// The last call at which it is paid.
  int within = 0;
  /// What it grows by after a game in which it is not won.
  Cents rollover = 0;

  bool operator==(const JackpotFigures&) const = default;
};

/// For a jackpot that goes on from an earlier game: the figures that the host has put in place of that one's.
struct JackpotGoesOn {
  std::optional<int> within{};
  std::optional<Cents> rollover{};

  bool operator==(const JackpotGoesOn&) const = default;
};

struct Jackpot {
  JackpotFigures now{};
  /// What it starts again from once it is won.
  JackpotFigures first{};
  std::optional<JackpotGoesOn> goes_on{};

  bool is_played_for() const { return now.amount > 0; }
  bool operator==(const Jackpot&) const = default;
};

Jackpot jackpot_after(const Jackpot& earlier, bool was_won, const JackpotGoesOn& stated);

}  // namespace gamelog::tombola
