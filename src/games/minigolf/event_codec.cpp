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
  io.text("season", event.settings.season);
}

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
}

void fields(auto& io, PlayerWithdrew& event) { io.number("player", event.player, 1); }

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
