#include "games/common/describe.hpp"

#include "games/minigolf/results.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

JsonText tally_json(const State& state, const Tally& tally) {
  const auto total_json = [](const RoundSoFar& round) {
    return round.holes_played > 0 ? JsonText(round.total) : JsonText();
  };
  const Profile& profile = state.profile_of(tally.player);
  return JsonObject{{"player", state.players.name(tally.player)},
                    {"place", tally.place},
                    {"total", tally.total},
                    {"holes_played", tally.holes_played},
                    {"round_totals", JsonText::list(tally.rounds, total_json)},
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

JsonText team_json(const TeamPlace& team) {
  return JsonObject{{"team", team.team}, {"total", team.total}, {"place", team.place}};
}

JsonText playoffs_json(const State& state) {
  const auto name = [&](PlayerNumber player) { return state.players.name(player); };
  return JsonText::list(state.playoffs, [&](const Playoff& playoff) {
    return JsonObject{{"class", playoff.player_class},
                      {"tied", JsonText::list(playoff.tied, name)},
                      {"order", JsonText::list(playoff.order, name)}};
  });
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
  if (!state.settings.hole_numbers.empty()) into.add("hole_numbers", state.settings.hole_numbers);
  into.add("rounds", state.settings.rounds);
  into.add("cap", state.settings.cap);
  const Details& details = state.settings.details;
  into.add("season", details.season);
  into.add("course", details.course);
  into.add("par", details.par.empty() ? JsonText() : JsonText(details.par));
  into.add("team_best", details.team_best);
  into.add("leaderboard", JsonText::list(leaderboard_of(state),
                                         [&](const Tally& tally) { return tally_json(state, tally); }));
  into.add("teams", JsonText::list(teams_of(state), team_json));
  into.add("playoffs", playoffs_json(state));
}

}  // namespace gamelog::minigolf
