#include "present/tombola/voiding.hpp"

#include <algorithm>
#include <vector>

#include "games/tombola/accounts.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::present {
namespace {

/// The game itself, and then every game that it is linked to through voided ones, in whichever evening.
std::vector<GameRecord> records_around(Store& store, GameId game) {
  const std::vector<RematchLink> links = store.rematch_links();
  std::vector<GameId> games{game};
  std::vector<GameRecord> records;
  for (std::size_t at = 0; at < games.size(); ++at) {
    const GameId each = games[at];
    records.push_back(store.record_of(store.game_by_id(each).value()));
    if (each != game && !summary_of(store, each).voided) continue;
    for (const RematchLink& link : links) {
      if (link.game != each && link.before != each) continue;
      const GameId other = link.game == each ? link.before : link.game;
      if (std::ranges::count(games, other) == 0) games.push_back(other);
    }
  }
  return records;
}

Cents takings_of(const std::vector<tombola::State>& games) {
  std::vector<const tombola::State*> states;
  states.reserve(games.size());
  for (const tombola::State& game : games) states.push_back(&game);
  return tombola::accounts_of(states, {}).total.takings;
}

}  // namespace

Cents takings_lost_by_voiding(Store& store, GameId game) {
  std::vector<GameRecord> records;
  store.read([&] { records = records_around(store, game); });
  std::vector<tombola::State> games;
  games.reserve(records.size());
  for (GameRecord& record : records)
    games.push_back(History::rebuilt(std::move(record)).game().state<tombola::Rules>());
  const Cents before = takings_of(games);
  games.front().voided.emplace();
  return before - takings_of(games);
}

}  // namespace gamelog::present
