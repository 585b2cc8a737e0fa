#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/results.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

using Draft = gamelog::Draft<State, Event, evolve>;

/// Each change to a club match records its result afresh; the latest one counts.
void recompute_result(Draft& draft) {
  const State& state = draft.state();
  if (state.status == Status::ended) {
    draft.emit(GameEnded{without_winners(places_now(state))});
  } else if (is_complete(state)) {
    draft.emit(GameFinished{places_now(state)});
  } else if (state.status == Status::finished) {
    draft.emit(GameReopened{});
  }
}

MaybeRefusal out_of_bounds(const Settings& settings, const Entry& entry) {
  if (entry.round > settings.rounds) {
    return refuse(Code::bad_value, "there is no round {}: the match has {}", entry.round,
                  plural("{} round", "{} rounds", settings.rounds));
  }
  if (entry.hole > settings.holes) {
    return refuse(Code::bad_value,
                  "there is no hole {}: a round has {}; check the hole and the number of scores", entry.hole,
                  plural("{} hole", "{} holes", settings.holes));
  }
  if (const int cap = settings.cap.value_or(usual_cap); entry.strokes > cap) {
    return refuse(Code::bad_value, "{} for {} on hole {} is over the cap of {}; write x for a pick-up",
                  plural("{} stroke", "{} strokes", entry.strokes.value_or(0)), entry.player, entry.hole,
                  cap);
  }
  return {};
}

MaybeRefusal enter(Draft& draft, const std::vector<Entry>& entries) {
  const State& state = draft.state();
  for (const Entry& entry : entries) {
    const auto player = state.players.look_up(entry.player);
    if (!player) return player.refusal();
    if (auto refusal = out_of_bounds(state.settings, entry)) return refusal;
    // A match that was stopped takes corrections, but no more play.
    const bool corrects =
        state.points(entry.round, entry.hole, *player) && (entry.strokes || entry.picked_up);
    if (state.status == Status::ended && !corrects) return game_is_over(state);
    draft.emit(HoleScored{entry.round, entry.hole, *player,
                          entry.picked_up ? state.settings.cap : entry.strokes, entry.picked_up});
  }
  return {};
}

MaybeRefusal create(Draft& draft, const Create& command) {
  const State& state = draft.state();
  if (command.players.empty() && command.settings.scoring != Scoring::club) {
    return refuse(Code::bad_value, "a match needs players; name them, or give their number with {}",
                  options::players);
  }
  draft.emit(GameCreated{command.identity, command.settings});
  for (const std::string& name : command.players) draft.emit(PlayerJoined{state.players.size() + 1, name});
  if (auto refusal = enter(draft, command.entries)) return refusal;
  for (const std::string& name : command.withdrawn) {
    const auto player = state.players.look_up(name);
    if (!player) return player.refusal();
    draft.emit(PlayerWithdrew{*player});
  }
  recompute_result(draft);
  return {};
}

MaybeRefusal hit(Draft& draft, const Hit& command) {
  const State& state = draft.state();
  const auto turn = state.next_turn();
  if (!turn) return game_is_over(state);
  draft.emit(StrokePlayed{turn->hole + 1, turn->player + 1, turn->stroke, command.holed});
  for (const auto& [player, points] :
       points_after(state.card, state.settings.scoring, *turn, command.holed)) {
    draft.emit(HoleScored{.hole = turn->hole + 1, .player = player + 1, .points = points});
  }
  if (!state.next_turn()) draft.emit(GameFinished{places_now(state)});
  return {};
}

MaybeRefusal score(Draft& draft, const Score& command) {
  if (auto refusal = enter(draft, command.entries)) return refusal;
  recompute_result(draft);
  return {};
}

MaybeRefusal join(Draft& draft, const Join& command) {
  const State& state = draft.state();
  if (state.status == Status::ended) return game_is_over(state);
  if (state.players.find(command.name)) return name_is_taken(command.name);
  if (limits::golfers.passed_by(state.players.size() + 1)) return limits::golfers.refusal();
  draft.emit(PlayerJoined{state.players.size() + 1, command.name});
  recompute_result(draft);
  return {};
}

MaybeRefusal withdraw(Draft& draft, const Withdraw& command) {
  const State& state = draft.state();
  if (state.status == Status::ended) return game_is_over(state);
  const auto player = state.players.look_up(command.player);
  if (!player) return player.refusal();
  if (state.withdrawn.contains(*player) != command.cancel) {
    return command.cancel ? refuse(Code::no_change, "{} has not withdrawn, so there is nothing to cancel",
                                   state.players.name(*player))
                          : refuse(Code::no_change, "{} has already withdrawn; {} takes that back",
                                   state.players.name(*player), options::cancel);
  }
  draft.emit(command.cancel ? Event(PlayerReturned{*player}) : Event(PlayerWithdrew{*player}));
  recompute_result(draft);
  return {};
}

MaybeRefusal rename(Draft& draft, const Rename& command) {
  const auto event = renaming(draft.state(), command);
  if (!event) return event.refusal();
  draft.emit(*event);
  return {};
}

MaybeRefusal end(Draft& draft) {
  if (draft.state().is_over()) return game_is_over(draft.state());
  draft.emit(GameEnded{without_winners(places_now(draft.state()))});
  return {};
}

}  // namespace

Decision<Event> Rules::decide(const State& state, const Command& command, std::string_view /*secret*/) {
  Draft draft(state);
  const MaybeRefusal refusal = std::visit(Overloaded{
                                              [&](const Create& asked) { return create(draft, asked); },
                                              [&](const Hit& asked) { return hit(draft, asked); },
                                              [&](const Score& asked) { return score(draft, asked); },
                                              [&](const Join& asked) { return join(draft, asked); },
                                              [&](const Withdraw& asked) { return withdraw(draft, asked); },
                                              [&](const Rename& asked) { return rename(draft, asked); },
                                              [&](const End&) { return end(draft); },
                                              [&](const Void& asked) { return strike_out(draft, asked); },
                                          },
                                          command);
  if (refusal) return *refusal;
  return std::move(draft).moves();
}

}  // namespace gamelog::minigolf
