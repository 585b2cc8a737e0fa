#include "store/store.hpp"

#include <SQLiteCpp/Database.h>

#include "store/connection.hpp"
#include "store/layout.hpp"
#include "support/catch.hpp"

namespace gamelog {
namespace {

using testing::bytes_of;
using testing::code_of;

struct OneGame {
  OneGame() {
    const auto store = Store::open(path, {.create = true});
    store->write([&] {
      store->add_game({1, "uuid", "hits"}, "", "");
      store->append(1, std::vector<StoredEvent>{{{"game_created", 1, "{}"}, 1, 1, "now"}});
    });
  }

  std::string value_of(const char* query) const {
    return SQLite::Database(path).execAndGet(query).getString();
  }
  void execute(const char* sql) const { SQLite::Database(path, SQLite::OPEN_READWRITE).exec(sql); }

  void open_with_migration(std::string_view sql) const {
    std::vector<EmbeddedFile> migrations(embedded::migrations().begin(), embedded::migrations().end());
    migrations.push_back({"test.sql", sql});
    Store::open(path, {.layout = {migrations, embedded::views()}});
  }

  testing::Scratch scratch;
  std::string path = scratch.file("games.db");
};

}  // namespace

TEST_CASE_METHOD(OneGame, "a copy that a lock keeps from finishing is a failure", "[store]") {
  const std::string copy = scratch.file("copy.db");
  Connection target(copy, {.create = true});
  target.execute("CREATE TABLE earlier (value)");
  SQLite::Database holder(copy, SQLite::OPEN_READWRITE);
  holder.exec("BEGIN IMMEDIATE");
  CHECK(code_of([&] { Connection(path, {}).copy_over(target); }) == "locked");
}

TEST_CASE_METHOD(OneGame, "a later migration is applied once, and keeps the events", "[store]") {
  const std::string_view second =
      "CREATE TABLE later (count); INSERT INTO later SELECT count(*) FROM events;";
  open_with_migration(second);
  open_with_migration(second);
  CHECK(value_of("PRAGMA user_version") == std::to_string(format_version() + 1));
  CHECK(value_of("SELECT group_concat(count) FROM later") == "1");

  const std::string before = bytes_of(path);
  CHECK(code_of([&] { Store::open(path, {.create = true}); }) == "newer_format");
  CHECK(bytes_of(path) == before);
}

TEST_CASE_METHOD(OneGame, "a migration that fails halfway leaves the file as it was", "[store]") {
  const std::string before = bytes_of(path);
  CHECK(code_of([&] {
          open_with_migration("CREATE TABLE half (x); DROP VIEW wins; INSERT INTO absent VALUES (1);");
        }) == "damaged_log");
  CHECK(bytes_of(path) == before);
  CHECK(Store::open(path, {}) != nullptr);
}

TEST_CASE_METHOD(OneGame, "a changed view is made again, and a user's own objects are left alone",
                 "[store]") {
  execute(
      "DROP VIEW draws; CREATE VIEW draws AS SELECT 1 AS old; DROP VIEW wins;"
      "CREATE TABLE notes AS SELECT 'mine' AS note; CREATE VIEW my_notes AS SELECT * FROM notes;");
  Store::open(path, {});
  CHECK(value_of("SELECT count(call) FROM draws") == "0");
  CHECK(value_of("SELECT count(*) FROM wins") == "0");
  CHECK(value_of("SELECT note FROM my_notes") == "mine");

  const std::string before = bytes_of(path);
  Store::open(path, {});
  CHECK(bytes_of(path) == before);
}

TEST_CASE_METHOD(OneGame, "a view that we add gives way to a user's own of that name", "[store]") {
  const auto open_with_views = [&](const std::string& value) {
    std::vector<EmbeddedFile> views(embedded::views().begin(), embedded::views().end());
    const std::array<std::string, 3> added{"CREATE VIEW bonuses AS\nSELECT " + value,
                                           "CREATE VIEW medals AS SELECT " + value,
                                           "CREATE VIEW squads AS SELECT " + value};
    views.insert(views.end(),
                 {{"bonuses.sql", added[0]}, {"medals.sql", added[1]}, {"squads.sql", added[2]}});
    Store::open(path, {.layout = {embedded::migrations(), views}});
  };
  execute("CREATE VIEW Medals AS SELECT 'my view'; CREATE TABLE squads AS SELECT 'my table';");
  for (const std::string value : {"1", "2"}) {
    open_with_views(value);
    CHECK(value_of("SELECT * FROM bonuses") == value);
    CHECK(value_of("SELECT * FROM medals") == "my view");
    CHECK(value_of("SELECT * FROM squads") == "my table");
  }
  const std::string before = bytes_of(path);
  open_with_views("2");
  CHECK(bytes_of(path) == before);
}

TEST_CASE_METHOD(OneGame, "events cannot be updated, deleted or replaced", "[store]") {
  for (const char* sql : {"UPDATE events SET type = 'x'", "DELETE FROM events",
                          "REPLACE INTO events VALUES (1, 9, 9, 1, 'x', 1, '{}', '')",
                          "REPLACE INTO events VALUES (NULL, 1, 1, 1, 'x', 1, '{}', '')"}) {
    CHECK_THROWS_AS(execute(sql), SQLite::Exception);
  }
  CHECK(value_of("SELECT group_concat(type) FROM events") == "game_created");
}

TEST_CASE_METHOD(OneGame, "a write that throws leaves nothing behind", "[store]") {
  const auto store = Store::open(path, {});
  const auto half_a_move = [&] {
    store->append(1, std::vector<StoredEvent>{{{"x", 1, "{}"}, 2, 2, "now"}});
    fail(Code::game_over, "no");
  };
  CHECK(code_of([&] { store->write(half_a_move); }) == "game_over");
  store->read([&] { CHECK(store->last_event(1).value().seq == 1); });
}

}  // namespace gamelog
