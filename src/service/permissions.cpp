#include "service/permissions.hpp"

#include <algorithm>

#include "core/util.hpp"
#include "service/clock.hpp"
#include "service/evening.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

[[noreturn]] void forbid_move() { fail(Code::forbidden, "this link does not allow that move; ask the host"); }

void check_options(const CommandSpec& move, const Field& request) {
  for (const Option& option : move.needed_from_helpers) {
    if (!request[option]) fail(Code::forbidden, "with this link, the move must have {}", option);
  }
  for (const Option& option : move.host_only) {
    if (request[option]) fail(Code::forbidden, "only the host may give {}", option);
  }
}

void check_on_sale(const History& game, Store& store) {
  if (const GameId on_sale = game_on_sale(store, game).value_or(game.id()); on_sale != game.id())
    fail(Code::forbidden, "the sales are now for game {}, so this was not entered", on_sale);
  if (game.common().is_running() && !game.game().is_on_sale())
    fail(Code::draw_open, "the draw is open, so this was not entered; ask the host");
}

}  // namespace

bool is_closed_to_scorers(Store& store, const History& game) {
  constexpr std::chrono::hours time_for_corrections{1};
  const CommonState& match = game.common();
  if (match.is_over() &&
      is_longer_ago_than(time_for_corrections, game.events_of(match.over_since).front().recorded_at))
    return true;
  return std::ranges::any_of(rematches_of(store, game.id()),
                             [&](GameId rematch) { return !is_waiting(store, rematch); });
}

void check_role(Role role, std::string_view command, bool has_if_move) {
  if (role == Role::host) return;
  if (command == "undo") {
    if (!has_if_move) fail(Code::forbidden, "with this link, an undo must name the last move in if_move");
    return;
  }
  const auto allows = [&](const CommandSpec* move) { return may_act_as(role, move->least_role); };
  if (std::ranges::none_of(moves_called(command), allows)) forbid_move();
}

void check_role(Role role, const Field& request, const History& history, Store& store) {
  if (role == Role::host) return;
  const std::string& command = request["command"].text();
  const Game& game = history.game();
  // The rules then say that there is nothing to undo.
  if (command == "undo" && game.last_live_move() == 1) return;
  const std::string& last_began_with = history.events_of(game.last_live_move()).front().type;
  const auto allows = [&](const CommandSpec* move) {
    return may_act_as(role, move->least_role) &&
           (command == "undo" ? contains(move->first_events, last_began_with) : move->name == command);
  };
  if (std::ranges::none_of(game.variant().moves, allows)) forbid_move();
  check_options(*game.variant().move(command), request);
  if (role == Role::seller) check_on_sale(history, store);
  if (role == Role::scorer && is_closed_to_scorers(store, history))
    fail(Code::forbidden, "this match is closed, so the link only shows it; ask the host to enter the score");
}

}  // namespace gamelog
