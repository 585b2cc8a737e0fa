#include "games/minigolf/exits.hpp"

#include <algorithm>

#include "games/minigolf/options.hpp"

namespace gamelog::minigolf {
namespace {

MaybeRefusal strike_the_absent(Draft& draft) {
  const State& state = draft.state();
  if (state.status == Status::ended) return game_is_over(state);
  if (std::ranges::count(state.sums, 0, &Sums::holes_played) == state.players.size())
    return refuse(Code::bad_usage,
                  "nobody has a score yet, so that would strike everyone; enter the scores first");
  std::vector<PlayerNumber> absent = state.players.in_order();
  std::erase_if(absent, [&](PlayerNumber player) {
    const auto exit = state.exit_of(player);
    return state.sums_of(player).holes_played > 0 || exit == Exit::absent || exit == Exit::disqualified;
  });
  if (absent.empty()) return refuse(Code::no_change, "everyone who is still in the match has a score");
  for (const PlayerNumber player : absent) draft.emit(PlayerWithdrew{player, Exit::absent});
  return {};
}

MaybeRefusal check_exit(const State& state, PlayerNumber player, Exit asked) {
  const std::string& name = state.players.name(player);
  const auto exit = state.exit_of(player);
  if (exit == Exit::disqualified)
    return refuse(Code::no_change, "{} is already disqualified; {} takes that back", name, options::cancel);
  if (exit == asked)
    return refuse(Code::no_change, "{} has already withdrawn; {} takes that back", name, options::cancel);
  const bool has_a_score = state.sums_of(player).holes_played > 0;
  if (asked == Exit::absent && has_a_score)
    return refuse(Code::bad_value, "{} has a score, and so was not absent; leave out {}", name,
                  options::absent);
  if (asked == Exit::cut && !has_a_score)
    return refuse(Code::bad_value, "{} has no score to be placed by; enter it, or give {}", name,
                  options::absent);
  return {};
}

}  // namespace

MaybeRefusal withdraw(Draft& draft, const Withdraw& command) {
  if (!command.player) return strike_the_absent(draft);
  const State& state = draft.state();
  const auto player = state.players.look_up(*command.player);
  if (!player) return player.refusal();
  const auto exit = state.exit_of(*player);
  // The rounds of a match that was stopped still count for the season, so it takes a disqualification.
  if (state.status == Status::ended && (command.cancel ? exit : command.exit) != Exit::disqualified)
    return game_is_over(state);
  if (command.cancel && !exit) {
    return refuse(Code::no_change, "{} has not withdrawn, so there is nothing to cancel",
                  state.players.name(*player));
  }
  if (auto refusal = command.cancel ? std::nullopt : check_exit(state, *player, command.exit)) return refusal;
  draft.emit(command.cancel ? Event(PlayerReturned{*player}) : Event(PlayerWithdrew{*player, command.exit}));
  return {};
}

}  // namespace gamelog::minigolf
