#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "games/common/rules.hpp"
#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

namespace gamelog::tombola {

/// Tombola and bingo: one engine, with a card style and a prize ladder.
struct Rules {
  using State = tombola::State;
  using Command = tombola::Command;
  using Event = tombola::Event;

  static Decision<State, Event> decide(State state, const Command& command, std::string_view secret);
  static void evolve(State& state, const Event& event) { tombola::evolve(state, event); }
  static WayBack<State> way_back(State& state, std::span<const Event> move);
  static MaybeRefusal check_undo(const Event& event);

  static Result<Command> reconstruct_command(const State& state, std::span<const Event> move);
  static std::vector<AuditNote> audit_notes_on(const State& state, const Event& event, NoteContext how);
  static std::optional<Message> why_abandoned(const State& state);
  static std::optional<AuditNote> audit_note_on_rematch(const State& before, const State& rematch);

  static bool is_on_sale(const State& state) { return state.is_running() && !state.opening; }

  static std::optional<Command> carry_over_command(const State& before, const State& after,
                                                   const State& rematch);
  static MaybeRefusal check_undo_among(const State& state, const Event& event,
                                       const OtherGames<State>& others);
  static MaybeRefusal look_at_other_games(const State& state, Command& command,
                                          const OtherGames<State>& others);
  static MaybeRefusal check_fair_with_known_secret(const State& state, const Command& command);

  static const GameTable<Command>& table();
  static Command read_creation(const Field& request, const UuidAndSecret& fresh);
  static Command read_rematch(const State& state, const Field& request, const UuidAndSecret& fresh);
  static Event decode(const EncodedEvent& event);
  static EncodedEvent encode(const Event& event);
  static void describe(const State& state, const DescribeOptions& how, Json& into);
};

/// Adds what `gamelog check` says about one card.
void describe_card(const State& state, std::string_view label, Json& into);

}  // namespace gamelog::tombola
