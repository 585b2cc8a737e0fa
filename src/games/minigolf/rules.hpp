#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "games/common/rules.hpp"
#include "games/minigolf/commands.hpp"
#include "games/minigolf/state.hpp"

namespace gamelog::minigolf {

/// Minigolf by turns (`hits`, `holes`) and by scorecard (`club`).
struct Rules {
  using State = minigolf::State;
  using Command = minigolf::Command;
  using Event = minigolf::Event;

  static Decision<State, Event> decide(State state, const Command& command, std::string_view secret);
  static void evolve(State& state, const Event& event) { minigolf::evolve(state, event); }
  static WayBack<State> way_back(const State& state, std::span<const Event> move);
  static MaybeRefusal check_undo(const Event& /*event*/) { return {}; }
  static MaybeRefusal look_at_other_games(const State& state, Command& command,
                                          const OtherGames<State>& others);
  static MaybeRefusal check_undo_among(const State& /*state*/, const Event& /*event*/,
                                       const OtherGames<State>& /*others*/) {
    return {};
  }

  static Result<Command> reconstruct_command(const State& state, std::span<const Event> move);
  static std::vector<AuditNote> audit_notes_on(const State& state, const Event& event, NoteContext how);
  static std::optional<Message> why_abandoned(const State& /*state*/) { return {}; }
  static std::optional<AuditNote> audit_note_on_rematch(const State& /*before*/, const State& /*rematch*/) {
    return {};
  }

  static bool is_on_sale(const State& /*state*/) { return false; }

  static const GameTable<Command>& table();
  static Command read_creation(const Field& request, const UuidAndSecret& fresh);
  static Command read_rematch(const State& state, const Field& request, const UuidAndSecret& fresh);
  static Event decode(const EncodedEvent& event);
  static EncodedEvent encode(const Event& event);
  static void describe(const State& state, const DescribeOptions& how, Json& into);
};

}  // namespace gamelog::minigolf
