#include "service/evening.hpp"

#include <algorithm>
#include <set>

#include "service/service.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

std::optional<RematchLink> link_of(Store& store, GameId game) {
  const std::vector<RematchLink> links = store.rematch_links(game, game);
  return links.empty() ? std::nullopt : std::optional(links.front());
}

void add_later_rematches(Store& store, std::vector<GameEntry>& games) {
  const std::vector<RematchLink> links = store.rematch_links();
  for (std::size_t at = 0; at < games.size(); ++at) {
    if (!summary_of(store, games[at].id).voided) continue;
    for (const RematchLink& link : links) {
      if (link.before == games[at].id && std::ranges::count(games, link.game, &GameEntry::id) == 0)
        games.push_back(store.game_by_id(link.game).value());
    }
  }
}

std::vector<GameRecord> records_linked_through_voided(Store& store, GameId game) {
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

}  // namespace

GameSummary summary_of(Store& store, GameId game) { return store.summaries(game, 1).front(); }

bool has_been_played(Store& store, const GameEntry& game, Role least_role) {
  const Variant* variant = variant_if_known(game.rules);
  return variant != nullptr && std::ranges::any_of(variant->moves, [&](const CommandSpec* move) {
           return move->least_role == least_role &&
                  std::ranges::any_of(move->first_events, [&](std::string_view type) {
                    return store.has_event_of_type(game.id, std::string(type));
                  });
         });
}

bool is_waiting(Store& store, GameId game) {
  if (const auto link = link_of(store, game); !link || !link->ahead || store.was_started(game)) return false;
  // A dump does not say which games were started, but a draw does.
  return summary_of(store, game).is_running() &&
         !has_been_played(store, store.game_by_id(game).value(), Role::host);
}

std::vector<GameId> rematches_of(Store& store, GameId game) {
  std::vector<GameId> rematches;
  for (const RematchLink& link : store.rematch_links(game)) {
    if (link.before == game && !summary_of(store, link.game).voided) rematches.push_back(link.game);
  }
  return rematches;
}

std::optional<GameId> game_prepared_after(Store& store, GameId game) {
  if (store.next_game_id() == game + 1) return std::nullopt;
  for (const GameId rematch : rematches_of(store, game)) {
    if (is_waiting(store, rematch)) return rematch;
  }
  for (const GameEntry& later : store.games_of_evening(game)) {
    if (later.id > game && is_waiting(store, later.id)) return later.id;
  }
  return std::nullopt;
}

std::optional<GameId> game_on_sale(Store& store, const History& game) {
  for (const GameEntry& each : store.games_of_evening(game.id())) {
    if (each.id == game.id() ? game.game().is_on_sale()
                             : summary_of(store, each.id).is_running() &&
                                   History::rebuilt(store.record_of(each)).game().is_on_sale())
      return each.id;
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

const History* Evening::game_on_sale() const {
  const auto earliest =
      std::ranges::find_if(games, [](const History& each) { return each.game().is_on_sale(); });
  return earliest == games.end() ? nullptr : &*earliest;
}

Evening evening_of(Service& service, GameId game) {
  Store& store = service.store();
  std::vector<GameRecord> records;
  std::size_t own = 0;
  Evening evening;
  store.read([&] {
    std::vector<GameEntry> games = store.games_of_evening(game);
    own = games.size();
    for (const GameEntry& entry : games) {
      if (is_waiting(store, entry.id)) evening.waiting.push_back(entry.id);
    }
    add_later_rematches(store, games);
    for (const GameEntry& entry : games) records.push_back(store.record_of(entry));
  });
  if (own == 0) fail(Code::no_such_game, "there is no game {}", game);
  for (GameRecord& record : records)
    (evening.games.size() < own ? evening.games : evening.later_rematches)
        .push_back(History::rebuilt(std::move(record)));
  return evening;
}

bool is_in_evening_of(Service& service, GameId game, GameId other) {
  return std::ranges::count(service.store().ask(&Store::games_of_evening, other), game, &GameEntry::id) > 0;
}

std::optional<GameId> game_prepared_after(Service& service, GameId game) {
  return service.store().ask([&](Store& store) { return game_prepared_after(store, game); });
}

std::vector<GameRecord> games_linked_through_voided(Service& service, GameId game) {
  return service.store().ask(records_linked_through_voided, game);
}

}  // namespace gamelog
