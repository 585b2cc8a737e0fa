#include "games/common/event_codec.hpp"

#include "games/minigolf/limits.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

constexpr int most(const Limit& limit) { return static_cast<int>(limit.most); }

}  // namespace

// These stand outside the unnamed namespace, where the shared codec's look-up by argument would miss them.

void fields(auto& io, GameCreated& event) {
  fields(io, event.identity);
  io.number("holes", event.settings.holes, 1, most(limits::holes));
  io.number("rounds", event.settings.rounds, 1, most(limits::rounds));
  io.number("cap", event.settings.cap, 1, most(limits::cap));
  Details& details = event.settings.details;
  io.text("season", details.season);
  if (io.since(2, details.date)) io.text("date", details.date);
  if (io.since(2, details.course)) io.text("course", details.course);
  if (io.since(2, details.par)) io.numbers("par", details.par, 1, most(limits::cap));
  if (io.since(2, details.team_best)) io.number("team_best", details.team_best, 1);
  if (io.since(2, event.origin.digest)) io.text("digest", event.origin.digest);
  if (io.since(3, event.origin.id)) io.text("id_in_file", event.origin.id);
  if (io.since(3, event.origin.time)) io.text("time", event.origin.time);
  if (io.since(3, event.settings.hole_numbers))
    io.numbers("hole_numbers", event.settings.hole_numbers, 1, most(limits::holes));
}

void fields(auto& io, MatchEdited& event) {
  io.text("season", event.details.season);
  io.text("date", event.details.date);
  io.text("course", event.details.course);
  io.numbers("par", event.details.par, 1, most(limits::cap));
  io.number("team_best", event.details.team_best, 1);
}

void fields(auto& io, Profile& profile) {
  io.text("class", profile.player_class);
  io.text("team", profile.team);
  io.number("handicap", profile.handicap, -most(limits::handicap), most(limits::handicap));
}

void fields(auto& io, ProfileSet& event) {
  io.number("player", event.player, 1);
  fields(io, event.profile);
}

void fields(auto& io, Playoff& playoff) {
  io.text("class", playoff.player_class);
  io.numbers("tied", playoff.tied, 1, most(limits::golfers));
  io.numbers("order", playoff.order, 1, most(limits::golfers));
}

void fields(auto& io, PlayoffRecorded& event) { fields(io, event.playoff); }

void fields(auto& io, PlayoffDropped& event) { fields(io, event.playoff); }

void fields(auto& io, DetailedResult& result) {
  io.number("player", result.player, 1);
  fields(io, result.profile);
  io.number("to_par", result.placing.to_par, -Field::any_int);
  io.number("class_place", result.placing.class_place, 1);
  io.number("net", result.placing.net, -Field::any_int);
  io.number("net_place", result.placing.net_place, 1);
}

void fields(auto& io, ResultsDetailed& event) { io.list("results", event.results); }

void fields(auto& io, StrokePlayed& event) {
  io.number("hole", event.hole, 1);
  io.number("player", event.player, 1);
  io.number("stroke", event.stroke, 1, most(limits::cap));
  io.flag("holed", event.holed);
}

void fields(auto& io, HoleScored& event) {
  io.number("round", event.round, 1);
  io.number("hole", event.hole, 1);
  io.number("player", event.player, 1);
  io.number("points", event.points, 0, most(limits::cap));
  io.flag("picked_up", event.picked_up);
  if (io.since(2, event.former_points)) io.number("former_points", event.former_points, 0, most(limits::cap));
  if (io.since(2, event.former_picked_up)) io.flag("former_picked_up", event.former_picked_up);
}

void fields(auto& io, PlayerWithdrew& event) {
  io.number("player", event.player, 1);
  if (io.since(2, event.disqualified)) io.flag("disqualified", event.disqualified);
}

void fields(auto& io, PlayerReturned& event) { io.number("player", event.player, 1); }

void fields(auto& /*io*/, GameReopened& /*event*/) {}

Event Rules::decode(std::string_view type, int version, const EventData& data) {
  auto event = decode_any<Event>(type, version, data);
  if (auto* created = std::get_if<GameCreated>(&event)) {
    created->settings.scoring = static_cast<Scoring>(data["rules"].choice(scoring_names));
  }
  return event;
}

EncodedEvent Rules::encode(const Event& event) { return encode_any(event); }

}  // namespace gamelog::minigolf
