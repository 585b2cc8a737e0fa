#include "games/common/describe.hpp"

#include "core/util.hpp"
#include "games/minigolf/points.hpp"
#include "games/minigolf/rules.hpp"
#include "games/minigolf/shortening.hpp"

namespace gamelog::minigolf {
namespace {

Json form_round_json(const FormRound& round) {
  return Json{{"date", round.date}, {"course", round.course}, {"to_par", round.to_par}};
}

Json totals_json(const State& state) {
  const auto end = state.totals.lower_bound({state.settings.rounds + 1, 0});
  return json_list(std::ranges::subrange(state.totals.begin(), end), [&](const auto& entry) {
    const auto& [round, player] = entry.first;
    return Json{{"round", round}, {"player", state.players.name(player)}, {"total", entry.second}};
  });
}

Json tally_json(const State& state, const Tally& tally) {
  const auto total_json = [](const RoundSoFar& round) {
    return round.holes_played > 0 ? Json(round.total) : Json();
  };
  const Profile& profile = state.profile_of(tally.player);
  return Json{{"player", state.players.name(tally.player)},
              {"place", tally.place > 0 ? Json(tally.place) : Json()},
              {"total", tally.total},
              {"holes_played", tally.holes_played},
              {"round_totals", json_list(tally.rounds, total_json)},
              {"holes_in_one", tally.holes_in_one},
              {"complete", tally.complete},
              {"withdrawn", tally.exit.has_value()},
              {"disqualified", tally.exit == Exit::disqualified},
              {"cut", tally.exit == Exit::cut},
              {"absent", tally.exit == Exit::absent},
              {"to_par", tally.to_par},
              {"class", profile.player_class},
              {"class_place", tally.class_place},
              {"team", profile.team},
              {"handicap", profile.handicap},
              {"net", tally.net},
              {"net_place", tally.net_place},
              {"points", tally.award ? points_json(tally.award->value()) : Json()},
              {"form", profile.form ? json_list(*profile.form, form_round_json) : Json()}};
}

Json team_json(const TeamPlace& team) {
  return Json{
      {"team", team.team}, {"total", team.total}, {"place", team.place}, {"cards", team.counted.size()}};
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
  const auto& points = details.points;
  into["points"] = !points ? Json() : points->by_place.empty() ? Json(field_points) : Json(points->by_place);
  into["points_on"] = name_in(points_on_names, points ? points->on : PointsOn::gross);
  into["handicaps"] = handicaps_names.at(details.has_auto_handicaps ? 1 : 0);
  into["closed_holes"] = closed_holes(state.planned, state.settings.all_hole_numbers());
  into["planned_rounds"] = state.planned.rounds;
  into["totals"] = totals_json(state);
  into["leaderboard"] =
      json_list(leaderboard_of(state), [&](const Tally& tally) { return tally_json(state, tally); });
  into["teams"] = json_list(teams_of(state), team_json);
  into["playoffs"] = playoffs_json(state);
}

}  // namespace gamelog::minigolf
