#include "service/other_games.hpp"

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

}  // namespace

OtherGames<Game> games_beside(Store& store, GameId game) {
  return {[&store, game] {
            std::vector<Game> games;
            for (const GameEntry& entry : store.games_of_evening(game))
              games.push_back(History::rebuilt(store.record_of(entry)).game());
            return games;
          },
          [&store](std::string_view type, const auto& fits) { return latest_with(store, type, fits); }};
}

OtherGames<Game> games_before_new_one(Service& service) {
  return {.latest_with = [&service](std::string_view type, const auto& fits) {
    Store* store = service.store_if_any();
    return store == nullptr ? std::nullopt : store->ask(latest_with, type, fits);
  }};
}

}  // namespace gamelog
