#include "service/next_game.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "games/common/options.hpp"
#include "service/clock.hpp"
#include "service/evening.hpp"

namespace gamelog {
namespace {

constexpr std::chrono::hours longest_pause_in_an_evening{12};

bool was_played_long_ago(const History& game) {
  const auto is_play = [&](const StoredEvent& event) {
    return std::ranges::count(game.game().variant().moves, event.type, &CommandSpec::first_event) > 0;
  };
  const std::vector<StoredEvent>& events = game.record().events;
  const auto last = std::find_if(events.rbegin(), events.rend(), is_play);
  return last != events.rend() && is_longer_ago_than(longest_pause_in_an_evening, last->recorded_at);
}

[[noreturn]] void fail_still_playing(GameId game) {
  fail(Code::still_playing,
       "game {} is still being played; prepare the next one with {}, or stop this one with {}", game,
       options::ahead, commands::end);
}

/// A repeated command must not make a second next game. One with a name of its own is no repetition.
void refuse_second_next_game(Store& store, GameId game, const Request& request) {
  if (request[options::ahead].flag() && request[options::game_name]) return;
  if (const auto prepared = game_prepared_after(store, game)) {
    fail(Code::still_playing,
         "game {} is prepared to follow already; start it with {}, strike it out with {}, or prepare one "
         "more with {} "
         "and {}",
         *prepared, commands::resume, commands::strike_out, options::ahead, options::game_name);
  }
  for (const GameId rematch : rematches_of(store, game)) {
    if (summary_of(store, rematch).is_running())
      fail(Code::still_playing,
           "game {} follows game {} already, and is still being played; stop it with {}, or strike it out "
           "with {}",
           rematch, game, commands::end, commands::strike_out);
  }
}

}  // namespace

Request rematch_request(Store& store, const History& game, const Json& asked) {
  Request request;
  for (const auto& [name, value] : asked.items()) request.set_json(name, Json(value));
  if (!request[options::ahead].flag() && game.common().is_running()) fail_still_playing(game.id());
  refuse_second_next_game(store, game.id(), request);
  if (was_played_long_ago(game)) request.set_flag(options::new_evening.member);
  return request;
}

}  // namespace gamelog
