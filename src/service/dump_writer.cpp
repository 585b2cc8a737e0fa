#include <algorithm>

#include "core/chance.hpp"
#include "core/util.hpp"
#include "service/dump.hpp"
#include "service/replies.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

void write_game(const DumpedGame& game, bool more, const LineSink& write) {
  Sha256 hash;
  const auto write_sealed = [&](const std::string& line) {
    hash.add(line);
    hash.add("\n");
    write(line);
  };
  const GameRecord& record = game.record;
  write_sealed(json_text({{"format", dump_format},
                          {"version", dump_version},
                          {"game", record.entry.id},
                          {"uuid", record.entry.uuid},
                          {"secret", record.secret.empty() ? Json() : Json(record.secret)}}));
  for (const StoredEvent& event : record.events) write_sealed(event_text(event));
  for (const KeyRecord& key : game.keys) {
    write_sealed(json_text({{"key", key.key},
                            {"command_hash", key.command_hash},
                            {"first_move", key.first_move},
                            {"last_move", key.last_move}}));
  }
  write(json_text({{"events", record.events.size()}, {"sha256", hash.finish()}, {"more", more}}));
}

DumpedGame read_game(Store& store, const GameEntry& entry) {
  DumpedGame game;
  store.read([&] { game = {store.record_of(entry), store.keys_of(entry.id)}; });
  // What would not load is not written.
  game.record = History::rebuilt(std::move(game.record)).record();
  return game;
}

void remove_if_covered(const GameRecord& game, LastEvents& not_yet_covered) {
  const auto earlier = not_yet_covered.find(game.entry.uuid);
  if (earlier != not_yet_covered.end() && contains(game.events, earlier->second))
    not_yet_covered.erase(earlier);
}

}  // namespace

std::vector<Refusal> dump(Service& service, const GameChoice& choice, bool all, const LineSink& write,
                          const ProgressReport& progress, LastEvents* not_yet_covered) {
  Store& store = service.store();
  std::vector<GameEntry> games;
  store.read([&] {
    if (all) games = store.games_by_recency();
    if (games.empty()) games = {service.entry(choice)};
  });
  std::ranges::reverse(games);

  std::vector<Refusal> left_out;
  // A trailer says whether another game follows, so each game waits until the next has been read.
  std::optional<DumpedGame> waiting;
  std::int64_t done = 0;
  for (const GameEntry& entry : games) {
    std::optional<DumpedGame> game;
    try {
      game = read_game(store, entry);
    } catch (const Error& error) {
      if (!all || error.code() != Code::damaged_log) throw;
      left_out.push_back({error.code(), error.message()});
    }
    if (game && not_yet_covered != nullptr) remove_if_covered(game->record, *not_yet_covered);
    if (game && waiting) write_game(*waiting, true, write);
    if (game) waiting = std::move(game);
    if (progress) progress(++done, std::ssize(games));
  }
  if (!waiting) throw Error(left_out.front());
  write_game(*waiting, false, write);
  return left_out;
}

}  // namespace gamelog
