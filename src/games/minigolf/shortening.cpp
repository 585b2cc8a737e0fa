#include "games/minigolf/shortening.hpp"

#include <set>

#include "core/util.hpp"
#include "games/minigolf/scoring.hpp"

namespace gamelog::minigolf {
namespace {

/// A later last hole opens those after the last open one again, and leaves the gaps before it.
Result<std::vector<int>> open_holes_after(const State& state, const Shortening& asked) {
  const Settings& planned = state.planned;
  const std::vector<int> before =
      (contains(asked.closed_holes, 0) ? planned : state.settings).all_hole_numbers();
  std::set<int> open(before.begin(), before.end());
  for (int index = 0; asked.holes && index < planned.holes; ++index) {
    const int hole = planned.hole_number(index);
    if (hole > before.back()) open.insert(hole);
    if (asked.holes > 0 && index >= asked.holes) open.erase(hole);
  }
  for (const int hole : asked.closed_holes) {
    if (hole != 0 && !planned.index_of(hole)) return no_such_hole(planned, hole);
    open.erase(hole);
  }
  if (open.empty()) return refuse(Code::bad_value, "that would close every hole; leave one open");
  return std::vector(open.begin(), open.end());
}

}  // namespace

MaybeRefusal shorten(Draft& draft, const Shortening& asked) {
  const State& state = draft.state();
  const Settings& planned = state.planned;
  if (asked.holes > planned.holes || asked.rounds > planned.rounds) {
    return refuse(Code::bad_value, "the match was set up with {} of {}, and can only be made shorter",
                  plural("{} round", "{} rounds", planned.rounds),
                  plural("{} hole", "{} holes", planned.holes));
  }
  const auto open = open_holes_after(state, asked);
  if (!open) return open.refusal();
  const int rounds = asked.rounds == 0 ? planned.rounds : asked.rounds.value_or(state.settings.rounds);
  const bool changes_holes = *open != state.settings.all_hole_numbers();
  if (!changes_holes && rounds == state.settings.rounds) return {};
  if (state.status == Status::ended) return game_is_over(state);
  if (changes_holes && !state.totals.empty()) {
    const auto [round, player] = state.totals.begin()->first;
    return refuse(
        Code::bad_value,
        "{} has a total for round {}, which cannot be split into holes; first clear the totals, and "
        "enter them again afterwards",
        state.players.name(player), round);
  }
  draft.emit(MatchShortened{*open, rounds});
  return {};
}

std::vector<int> closed_holes(const Settings& planned, const std::vector<int>& open_holes) {
  std::vector<int> closed = planned.all_hole_numbers();
  std::erase_if(closed, [&](int hole) { return contains(open_holes, hole); });
  return closed;
}

}  // namespace gamelog::minigolf
