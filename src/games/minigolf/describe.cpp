#include "games/common/describe.hpp"

#include "games/minigolf/results.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

JsonText tally_json(const State& state, const Tally& tally) {
  const auto total_json = [](const RoundSoFar& round) {
    return round.holes_played > 0 ? JsonText(round.total) : JsonText();
  };
  return JsonObject{{"player", state.players.name(tally.player)},
                    {"place", tally.place},
                    {"total", tally.total},
                    {"holes_played", tally.holes_played},
                    {"round_totals", JsonText::list(tally.rounds, total_json)},
                    {"holes_in_one", tally.holes_in_one},
                    {"complete", tally.complete},
                    {"withdrawn", tally.withdrawn}};
}

}  // namespace

void Rules::describe(const State& state, const Describing& /*how*/, JsonObject& into) {
  describe_outcome(state, table_of(state), standings_of(state), into);
  const auto turn = state.next_turn();
  into.add("next",
           turn ? JsonObject{{"player", state.players.name(turn->player + 1)}, {"hole", turn->hole + 1}}
                : JsonText());
  into.add("holes", state.settings.holes);
  if (!state.is_club()) {
    into.add("next_stroke", turn ? JsonText(turn->stroke) : JsonText());
    return;
  }
  into.add("rounds", state.settings.rounds);
  into.add("cap", state.settings.cap);
  into.add("season", state.settings.season);
  into.add("leaderboard", JsonText::list(leaderboard_of(state),
                                         [&](const Tally& tally) { return tally_json(state, tally); }));
}

}  // namespace gamelog::minigolf
