#include "service/other_games.hpp"

#include <map>
#include <memory>

#include "core/text.hpp"
#include "service/clock.hpp"
#include "service/service.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

std::optional<Game> latest_with(Store& store, std::string_view type, const OtherGames<Game>::Test& fits) {
  for (const GameEntry& entry : store.games_with_event(std::string(type))) {
    if (const History game = History::rebuilt(store.record_of(entry)); fits(game.game())) return game.game();
  }
  return std::nullopt;
}

/// An import asks about a course for each of its matches, so what was read for that is kept.
class GamesByDay {
 public:
  explicit GamesByDay(GameId replaced = 0) : replaced_(replaced) {}

  void visit(Store& store, std::string_view rules, const std::optional<std::string>& course,
             const OtherGames<Game>::Visitor& wants_more) {
    if (by_course_.empty()) list(store);
    for (const GameSummary& listed : by_course_[course ? loosely(*course) : ""]) {
      if (listed.rules != rules || (listed.id == replaced_ && !course)) continue;
      const auto [entry, is_new] = games_.try_emplace(listed.id);
      if (is_new) entry->second = sound_game(store, listed.id);
      if (entry->second && !wants_more(*entry->second, listed.date)) return;
      if (!course) games_.erase(entry);
    }
  }

 private:
  void list(Store& store) {
    std::vector<GameSummary> games = store.summaries(1, -1);
    std::erase_if(games, [](const GameSummary& game) { return game.voided; });
    std::ranges::sort(games, std::greater(),
                      [](const GameSummary& game) { return std::tie(game.date, game.id); });
    for (const GameSummary& game : games) {
      if (game.course) by_course_[loosely(*game.course)].push_back(game);
    }
    by_course_[""] = std::move(games);
  }

  /// A damaged game counts nowhere, and must not stand in the way of the next.
  static std::optional<Game> sound_game(Store& store, GameId game) {
    try {
      return History::rebuilt(store.record_of(store.game_by_id(game).value())).game();
    } catch (const Error& error) {
      if (error.code() != Code::damaged_log) throw;
      return std::nullopt;
    }
  }

  GameId replaced_;
  /// All are under the empty name.
  std::map<std::string, std::vector<GameSummary>> by_course_;
  std::map<GameId, std::optional<Game>> games_;
};

std::string today() { return local_time(utc_now()).substr(0, 10); }

}  // namespace

OtherGames<Game> games_beside(Store& store, GameId game) {
  return {[&store, game] {
            std::vector<Game> games;
            for (const GameEntry& entry : store.games_of_evening(game))
              games.push_back(History::rebuilt(store.record_of(entry)).game());
            return games;
          },
          [&store](std::string_view type, const auto& fits) { return latest_with(store, type, fits); },
          [&store](const auto&... asked) { GamesByDay().visit(store, asked...); }, today};
}

OtherGames<Game> games_before_new_one(Service& service, GameId replaced) {
  return {.latest_with =
              [&service](std::string_view type, const auto& fits) {
                Store* store = service.store_if_any();
                return store == nullptr ? std::nullopt : store->ask(latest_with, type, fits);
              },
          .latest_first =
              [&service, games = std::make_shared<GamesByDay>(replaced)](const auto&... asked) {
                if (Store* store = service.store_if_any())
                  store->read([&] { games->visit(*store, asked...); });
              },
          .today = today};
}

}  // namespace gamelog
