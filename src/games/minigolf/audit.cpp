// Works out which command a recorded move answers, so that `verify` can decide it again.
#include "games/common/audit.hpp"

#include "core/util.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

using Events = std::span<const Event>;

std::vector<Entry> entries_in(Events move, const Roster& players) {
  std::vector<Entry> entries;
  for (const HoleScored& scored : events_of<HoleScored>(move)) {
    const auto strokes = scored.points ? std::optional(std::max(*scored.points, 1)) : std::nullopt;
    entries.push_back({players.name(scored.player), scored.round, scored.hole, strokes, scored.picked_up});
  }
  return entries;
}

Command creation_behind(const GameCreated& created, Events move) {
  const Roster players = roster_after({}, move);
  Create command{.identity = created.identity, .settings = created.settings, .players = players.names()};
  if (created.settings.scoring == Scoring::club) {
    command.entries = entries_in(move, players);
    for (const PlayerWithdrew& left : events_of<PlayerWithdrew>(move))
      command.withdrawn.push_back(players.name(left.player));
  }
  return command;
}

}  // namespace

Result<Command> Rules::command_behind(const State& state, Events move) {
  using Answer = Result<Command>;
  const auto in_club = [&](const Command& command) {
    return state.is_club() ? Answer(command) : unexpected_first_event();
  };
  const auto name = [&](const auto& event) { return state.players.name(event.player); };
  return std::visit(
      Overloaded{
          [&](const GameCreated& event) -> Answer { return creation_behind(event, move); },
          [&](const StrokePlayed& event) -> Answer { return Command(Hit{event.holed}); },
          [&](const HoleScored&) -> Answer { return in_club(Score{entries_in(move, state.players)}); },
          [&](const PlayerJoined& event) -> Answer { return in_club(Join{event.name}); },
          [&](const PlayerWithdrew& event) -> Answer { return in_club(Withdraw{name(event), false}); },
          [&](const PlayerReturned& event) -> Answer { return in_club(Withdraw{name(event), true}); },
          [&](const PlayerRenamed& event) -> Answer { return Command(Rename{name(event), event.name}); },
          [&](const GameEnded&) -> Answer { return Command(End{}); },
          [&](const GameVoided& event) -> Answer { return Command(Void{event.reason}); },
          [&](const GameFinished&) -> Answer { return unexpected_first_event(); },
          [&](const GameReopened&) -> Answer { return unexpected_first_event(); },
      },
      move.front());
}

std::vector<AuditNote> Rules::audit_notes_on(const State& /*state*/, const Event& event, Circumstances how) {
  const auto* renamed = std::get_if<PlayerRenamed>(&event);
  if (renamed == nullptr || how.is_undone || !how.was_over) return {};
  return {late_rename_note(*renamed, after_the_end)};
}

}  // namespace gamelog::minigolf
