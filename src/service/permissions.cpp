#include "service/permissions.hpp"

#include <algorithm>

namespace gamelog {
namespace {

[[noreturn]] void forbid_move() { fail(Code::forbidden, "this link does not allow that move; ask the host"); }

}  // namespace

void check_role(Role role, std::string_view command, bool guarded) {
  if (role == Role::host) return;
  if (command == "undo") {
    if (!guarded) fail(Code::forbidden, "with this link, an undo must name the last move in if_move");
    return;
  }
  const auto allows = [&](const CommandSpec* move) { return role >= move->least_role; };
  if (std::ranges::none_of(moves_called(command), allows)) forbid_move();
}

void check_role(Role role, std::string_view command, const History& history) {
  if (role == Role::host) return;
  const Game& game = history.game();
  const std::string& last_began_with = history.events_of(game.last_live_move()).front().type;
  const auto allows = [&](const CommandSpec* move) {
    return role >= move->least_role &&
           (command == "undo" ? move->first_event == last_began_with : move->name == command);
  };
  if (std::ranges::none_of(game.variant().moves, allows)) forbid_move();
}

}  // namespace gamelog
