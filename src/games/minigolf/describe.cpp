#include "games/common/describe.hpp"

#include "games/minigolf/results.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

Json leaderboard_json(const State& state) {
  Json leaderboard = Json::array();
  for (const Tally& tally : leaderboard_of(state)) {
    Json rounds = Json::array();
    for (const RoundSoFar& round : tally.rounds)
      rounds.push_back(round.holes_played > 0 ? Json(round.total) : Json());
    leaderboard.push_back({{"player", state.players.name(tally.player)},
                           {"place", tally.place},
                           {"total", tally.total},
                           {"holes_played", tally.holes_played},
                           {"round_totals", rounds},
                           {"holes_in_one", tally.holes_in_one},
                           {"complete", tally.complete},
                           {"withdrawn", tally.withdrawn}});
  }
  return leaderboard;
}

}  // namespace

void Rules::describe(const State& state, std::string_view /*public_secret*/, Json& into) {
  describe_outcome(state, table_of(state), standings_of(state), into);
  const auto turn = state.next_turn();
  into["next"] =
      turn ? Json{{"player", state.players.name(turn->player + 1)}, {"hole", turn->hole + 1}} : Json();
  into["holes"] = state.settings.holes;
  if (!state.is_club()) {
    into["next_stroke"] = turn ? Json(turn->stroke) : Json();
    return;
  }
  into["rounds"] = state.settings.rounds;
  into["cap"] = or_null(state.settings.cap);
  into["season"] = or_null(state.settings.season);
  into["leaderboard"] = leaderboard_json(state);
}

}  // namespace gamelog::minigolf
