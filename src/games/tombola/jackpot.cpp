#include "games/tombola/jackpot.hpp"

#include <algorithm>

#include "cards/card.hpp"

namespace gamelog::tombola {

Jackpot jackpot_after(const Jackpot& earlier, bool was_won, const JackpotGoesOn& stated) {
  JackpotFigures now = was_won ? earlier.first : earlier.now;
  now.rollover = stated.rollover.value_or(now.rollover);
  if (!was_won) {
    now.amount = std::min(now.amount + now.rollover, most_cents);
    now.within = std::min(now.within + 1, highest_number);
  }
  now.within = stated.within.value_or(now.within);
  return {now, earlier.first, stated};
}

}  // namespace gamelog::tombola
