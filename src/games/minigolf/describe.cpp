#include "games/common/describe.hpp"

#include "games/minigolf/results.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

Json tally_json(const State& state, const Tally& tally) {
  const auto total_json = [](const RoundSoFar& round) {
    return round.holes_played > 0 ? Json(round.total) : Json();
  };
  const Profile& profile = state.profile_of(tally.player);
  return Json{{"player", state.players.name(tally.player)},
              {"place", tally.place},
              {"total", tally.total},
              {"holes_played", tally.holes_played},
              {"round_totals", json_list(tally.rounds, total_json)},
              {"holes_in_one", tally.holes_in_one},
              {"complete", tally.complete},
              {"withdrawn", tally.withdrawn},
              {"disqualified", tally.disqualified},
              {"to_par", tally.to_par},
              {"class", profile.player_class},
              {"class_place", tally.class_place},
              {"team", profile.team},
              {"handicap", profile.handicap},
              {"net", tally.net},
              {"net_place", tally.net_place}};
}

Json team_json(const TeamPlace& team) {
  return Json{{"team", team.team}, {"total", team.total}, {"place", team.place}};
}

Json playoffs_json(const State& state) {
  const auto name = [&](PlayerNumber player) { return state.players.name(player); };
  return json_list(state.playoffs, [&](const Playoff& playoff) {
    return Json{{"class", playoff.player_class},
                {"tied", json_list(playoff.tied, name)},
                {"order", json_list(playoff.order, name)}};
  });
}

}  // namespace

void Rules::describe(const State& state, const DescribeOptions& /*how*/, Json& into) {
  describe_outcome(state, table_of(state), standings_of(state), into);
  const auto turn = state.next_turn();
  into["next"] =
      turn ? Json{{"player", state.players.name(turn->player + 1)}, {"hole", turn->hole + 1}} : Json();
  into["holes"] = state.settings.holes;
  if (!state.is_club()) {
    into["next_stroke"] = turn ? Json(turn->stroke) : Json();
    return;
  }
  if (!state.settings.hole_numbers.empty()) into["hole_numbers"] = state.settings.hole_numbers;
  into["rounds"] = state.settings.rounds;
  into["cap"] = state.settings.cap;
  const Details& details = state.settings.details;
  into["season"] = details.season;
  into["course"] = details.course;
  into["par"] = details.par.empty() ? Json() : Json(details.par);
  into["team_best"] = details.team_best;
  into["leaderboard"] =
      json_list(leaderboard_of(state), [&](const Tally& tally) { return tally_json(state, tally); });
  into["teams"] = json_list(teams_of(state), team_json);
  into["playoffs"] = playoffs_json(state);
}

}  // namespace gamelog::minigolf
