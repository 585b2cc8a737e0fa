#include "games/common/event_codec.hpp"

#include "games/minigolf/limits.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {

void fields(auto& io, PointsScheme& scheme) {
  io("by_place", scheme.by_place, 0, limits::points.most);
  io("on", scheme.on, points_on_names);
}

void fields(auto& io, GameCreated& event) {
  fields(io, event.identity);
  io("rules", event.settings.scoring, scoring_names);
  io("holes", event.settings.holes, 1, limits::holes.most);
  io("rounds", event.settings.rounds, 1, limits::rounds.most);
  io("cap", event.settings.cap, 1, limits::cap.most);
  Details& details = event.settings.details;
  io("season", details.season);
  if (!io.since(2)) return;
  io("date", details.date);
  io("course", details.course);
  io("par", details.par, 1, limits::cap.most);
  io("team_best", details.team_best, 1);
  io("digest", event.origin.digest);
  if (!io.since(3)) return;
  io("id_in_file", event.origin.id);
  io("time", event.origin.time);
  io("hole_numbers", event.settings.hole_numbers, 1, limits::holes.most);
  io("points", details.points);
  if (io.has("auto_handicaps", details.has_auto_handicaps)) io("auto_handicaps", details.has_auto_handicaps);
  io("course_from", event.course_from);
}

void fields(auto& io, MatchEdited& event) {
  io("season", event.details.season);
  io("date", event.details.date);
  io("course", event.details.course);
  io("par", event.details.par, 1, limits::cap.most);
  io("team_best", event.details.team_best, 1);
  if (io.has("points", event.details.points)) io("points", event.details.points);
  if (io.has("auto_handicaps", event.details.has_auto_handicaps))
    io("auto_handicaps", event.details.has_auto_handicaps);
}

void fields(auto& io, MatchShortened& event) {
  io("open_holes", event.open_holes, 1, limits::holes.most);
  io("rounds", event.rounds, 1, limits::rounds.most);
}

void fields(auto& io, FormRound& round) {
  io("date", round.date);
  io("course", round.course);
  io("to_par", round.to_par, -Field::any_int);
}

void fields(auto& io, Award& award) {
  io("points", award.points, 0);
  io("shared_by", award.shared_by, 1);
}

void fields(auto& io, Profile& profile) {
  io("class", profile.player_class);
  io("team", profile.team);
  io("handicap", profile.handicap, -limits::handicap.most, limits::handicap.most);
}

void fields(auto& io, ProfileSet& event) {
  io("player", event.player, 1);
  fields(io, event.profile);
  if (io.has("form", event.profile.form)) io("form", event.profile.form);
}

void fields(auto& io, Playoff& playoff) {
  io("class", playoff.player_class);
  io("tied", playoff.tied, 1, limits::golfers.most);
  io("order", playoff.order, 1, limits::golfers.most);
}

void fields(auto& io, PlayoffRecorded& event) { fields(io, event.playoff); }

void fields(auto& io, PlayoffDropped& event) { fields(io, event.playoff); }

void fields(auto& io, DetailedResult& result) {
  io("player", result.player, 1);
  fields(io, result.profile);
  io("to_par", result.placing.to_par, -Field::any_int);
  io("class_place", result.placing.class_place, 1);
  io("net", result.placing.net, -Field::any_int);
  io("net_place", result.placing.net_place, 1);
  if (io.has("award", result.placing.award)) io("award", result.placing.award);
}

void fields(auto& io, ResultsDetailed& event) { io("results", event.results); }

void fields(auto& io, StrokePlayed& event) {
  io("hole", event.hole, 1);
  io("player", event.player, 1);
  io("stroke", event.stroke, 1, limits::cap.most);
  io("holed", event.holed);
}

void fields(auto& io, HoleScored& event) {
  io("round", event.round, 1);
  io("hole", event.hole, 1);
  io("player", event.player, 1);
  io("points", event.points, 0, limits::cap.most);
  io("picked_up", event.picked_up);
  if (!io.since(2)) return;
  // Only a correction has these. They would make each of a match's thousands of scores half as long again.
  if (!io.has("former_points", event.former_points) && !io.has("former_picked_up", event.former_picked_up))
    return;
  io("former_points", event.former_points, 0, limits::cap.most);
  io("former_picked_up", event.former_picked_up);
}

void fields(auto& io, RoundScored& event) {
  constexpr std::int64_t most = limits::holes.most * limits::cap.most;
  io("round", event.round, 1);
  io("player", event.player, 1);
  io("total", event.total, 1, most);
  io("former_total", event.former_total, 1, most);
}

void fields(auto& io, PlayerWithdrew& event) {
  io("player", event.player, 1);
  if (!io.since(2)) return;
  for (const auto& [name, exit] :
       {std::pair("disqualified", Exit::disqualified), {"cut", Exit::cut}, {"absent", Exit::absent}}) {
    bool is_so = event.exit == exit;
    if (exit == Exit::disqualified || io.has(name, is_so)) io(name, is_so);
    if (is_so) event.exit = exit;
  }
}

void fields(auto& io, PlayerReturned& event) { io("player", event.player, 1); }

Event Rules::decode(const EncodedEvent& event) { return decode_any<Event>(event); }

EncodedEvent Rules::encode(const Event& event) { return encode_any(event); }

}  // namespace gamelog::minigolf
