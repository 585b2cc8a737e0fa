#include "service/evening.hpp"

#include <algorithm>
#include <set>

#include "games/common/options.hpp"

namespace gamelog {
namespace {

std::optional<RematchLink> link_of(Store& store, GameId game) {
  const std::vector<RematchLink> links = store.rematch_links(game, game);
  return links.empty() ? std::nullopt : std::optional(links.front());
}

GameSummary summary_of(Store& store, GameId game) { return store.summaries(game, 1).front(); }

void add_sequels(Store& store, std::vector<GameEntry>& games) {
  const std::vector<RematchLink> links = store.rematch_links();
  for (std::size_t at = 0; at < games.size(); ++at) {
    if (!summary_of(store, games[at].id).voided) continue;
    for (const RematchLink& link : links) {
      if (link.before == games[at].id && std::ranges::count(games, link.game, &GameEntry::id) == 0)
        games.push_back(store.game_by_id(link.game).value());
    }
  }
}

}  // namespace

bool is_waiting(Store& store, GameId game) {
  std::set<GameId> seen;
  for (auto link = link_of(store, game); link && link->ahead && seen.insert(link->game).second;
       link = link_of(store, link->before)) {
    if (summary_of(store, link->before).is_running()) return true;
  }
  return false;
}

std::optional<GameId> game_prepared_after(Store& store, GameId game) {
  for (const RematchLink& link : store.rematch_links()) {
    if (link.before == game && link.ahead && summary_of(store, link.game).is_running()) return link.game;
  }
  return std::nullopt;
}

std::optional<GameEntry> game_being_called(Store& store, GameId game) {
  std::vector<GameEntry> games = store.games_of_evening(game);
  std::ranges::reverse(games);
  const auto called = std::ranges::find_if(games, [&](const GameEntry& each) {
    return !summary_of(store, each.id).voided && !is_waiting(store, each.id);
  });
  if (games.empty()) return std::nullopt;
  return called != games.end() ? *called : games.front();
}

std::optional<GameId> later_game_on_sale(Store& store, GameId game) {
  std::vector<GameEntry> games = store.games_of_evening(game);
  for (; !games.empty() && games.back().id > game; games.pop_back()) {
    if (History::rebuilt(store.record_of(games.back())).game().is_on_sale()) return games.back().id;
  }
  return std::nullopt;
}

std::optional<GameSummary> game_after(Store& store, GameId game) {
  for (const RematchLink& link : store.rematch_links(game)) {
    if (link.before != game) continue;
    if (GameSummary next = summary_of(store, link.game); !next.voided) return next;
  }
  return std::nullopt;
}

std::vector<GameEntry> games_before(Store& store, GameId game) {
  std::vector<GameEntry> games;
  std::set<GameId> seen{game};
  for (auto link = link_of(store, game); link && seen.insert(link->before).second;
       link = link_of(store, link->before))
    games.push_back(store.game_by_id(link->before).value());
  return games;
}

std::vector<Message> warnings_about_rematch(Store& store, const History& rematch) {
  std::vector<Message> warnings;
  store.read([&] {
    const auto link = link_of(store, rematch.id());
    if (!link) return;
    if (!link->ahead && summary_of(store, link->before).is_running()) {
      warnings.push_back(
          message("game {0} is still running, but commands now go to game {1}; to prepare a game without "
                  "taking over, "
                  "use {2}",
                  link->before, link->game, options::ahead));
    }
    if (const auto other = game_prepared_after(store, link->before); other && other != link->game) {
      warnings.push_back(
          message("game {} was already prepared to follow game {}; {} strikes out one too many", *other,
                  link->before, CommandName{"void"}));
    }
  });
  return warnings;
}

const History* Evening::game_on_sale() const {
  const auto newest = std::find_if(games.rbegin(), games.rend(),
                                   [](const History& each) { return each.game().is_on_sale(); });
  return newest == games.rend() ? nullptr : &*newest;
}

Evening evening_of(Store& store, GameId game) {
  std::vector<GameRecord> records;
  std::size_t own = 0;
  store.read([&] {
    std::vector<GameEntry> games = store.games_of_evening(game);
    own = games.size();
    add_sequels(store, games);
    for (const GameEntry& entry : games) records.push_back(store.record_of(entry));
  });
  if (own == 0) fail(Code::no_such_game, "there is no game {}", game);
  Evening evening;
  for (GameRecord& record : records)
    (evening.games.size() < own ? evening.games : evening.sequels)
        .push_back(History::rebuilt(std::move(record)));
  return evening;
}

}  // namespace gamelog
