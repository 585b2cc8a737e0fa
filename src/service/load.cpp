#include "service/load.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

Message nothing_loaded() {
  return message("nothing was loaded") + tip("load it into another database with {}", database_option);
}

std::string name_in_log(const GameRecord& record) {
  const Json created = parse_json(record.events.front().data, Code::bad_file);
  const Field name = Field(created, "data")["name"];
  return name ? name.text() : "";
}

LoadedGame add(Store& store, const GameRecord& record) {
  const std::string name = name_in_log(record);
  if (const auto namesake = store.game_by_name(fold_case(name))) {
    fail(Code::name_taken, message("the dump has a game called {}, but so is game {}, which is another one",
                                   quote(name), namesake->id) +
                               nothing_loaded());
  }
  GameEntry entry = record.entry;
  if (store.game_by_id(entry.id)) entry.id = store.next_game_id();
  store.add_game(entry, fold_case(name), record.secret);
  store.append(entry.id, record.events);
  return {entry.id, record.entry.id, entry.uuid, LoadOutcome::added, std::ssize(record.events)};
}

LoadedGame extend(Store& store, const GameRecord& held, const GameRecord& dumped) {
  const auto [in_held, in_dump] = std::ranges::mismatch(held.events, dumped.events);
  const bool one_is_a_prefix = in_held == held.events.end() || in_dump == dumped.events.end();
  const bool splits_a_move =
      !held.events.empty() && in_dump != dumped.events.end() && in_dump->move == held.events.back().move;
  if (!one_is_a_prefix || splits_a_move || held.secret != dumped.secret) {
    fail(Code::diverged,
         message("game {} has diverged: it was played differently here and in the dump, from move {}",
                 held.entry.id, in_dump == dumped.events.end() ? 1 : in_dump->move) +
             nothing_loaded());
  }
  const std::span<const StoredEvent> added(in_dump, dumped.events.end());
  store.append(held.entry.id, added);
  return {held.entry.id, dumped.entry.id, held.entry.uuid,
          added.empty() ? LoadOutcome::skipped : LoadOutcome::extended, std::ssize(added)};
}

LoadedGame merge(Store& store, const DumpedGame& game) {
  const auto held = store.game_by_uuid(game.record.entry.uuid);
  LoadedGame loaded = held ? extend(store, store.record_of(*held), game.record) : add(store, game.record);
  for (KeyRecord key : game.keys) {
    key.game = loaded.id;
    const auto used = store.key(key.key);
    if (!used) {
      store.add_key(key);
    } else if (*used != key) {
      fail(Code::key_reused,
           message("the dump uses the key {}, which game {} here has used for something else", quote(key.key),
                   used->game) +
               nothing_loaded());
    }
  }
  return loaded;
}

}  // namespace

std::vector<LoadedGame> load(Service& service, const LineSource& next_line, const ProgressReport& progress) {
  service.store_if_any();  // a file that is no log is refused before the dump is read

  // The dump is first read into a scratch log, so that the real one is never locked while waiting for a pipe.
  const std::unique_ptr<Store> scratch = Store::temporary();
  std::vector<LoadedGame> games;
  scratch->write([&] {
    read_dump(next_line, [&](const DumpedGame& game) {
      const LoadedGame staged = merge(*scratch, game);
      if (staged.outcome == LoadOutcome::added) games.push_back(staged);
    });
  });

  Store& store = service.created_store();
  store.write([&] {
    std::int64_t done = 0;
    for (LoadedGame& loaded : games) {
      DumpedGame game;
      scratch->read([&] {
        game = {scratch->record_of(scratch->game_by_id(loaded.id).value()), scratch->keys_of(loaded.id)};
      });
      game.record.entry.id = loaded.dumped_id;
      loaded = merge(store, game);
      if (loaded.outcome != LoadOutcome::skipped) service.remember_for_undo(loaded.id);
      if (progress) progress(++done, std::ssize(games));
    }
  });
  return games;
}

Json load_json(const std::vector<LoadedGame>& games) {
  return json_list(games, [](const LoadedGame& game) {
    return Json{{"game", game.id},
                {"uuid", game.uuid},
                {"outcome", name_in(load_outcome_names, game.outcome)},
                {"new_events", game.new_events}};
  });
}

}  // namespace gamelog
