// Each piece of work beside its baseline. report.js turns the times into ratios.
#include <SQLiteCpp/Database.h>
#include <benchmark/benchmark.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>

#include "cards/dealer.hpp"
#include "service/service.hpp"
#include "store/store.hpp"
#include "support/scratch.hpp"

namespace gamelog {
namespace {

/// 100 players miss nine times on each of 56 holes, until there are 50,000 strokes.
const std::string& long_match() {
  static const testing::Scratch scratch;
  static const std::string path = [] {
    Service service(scratch.file("match.db"));
    History match = service.create({{"kind", "minigolf"}, {"players", 100}, {"holes", 56}}).history;
    const Json miss{{"command", "hit"}};
    service.store().write([&] {
      for (int stroke = 0; stroke < 50'000; ++stroke) {
        const auto moves = match.game().decide(Field(miss, "request"), "").or_throw();
        service.store().append(match.id(), match.extend(moves, "2027-01-01T00:00:00.000Z"));
      }
    });
    return service.path();
  }();
  return path;
}

void fold(benchmark::State& state) {
  Service service(long_match());
  while (state.KeepRunning()) benchmark::DoNotOptimize(service.open({}).move());
}

void read_and_parse(benchmark::State& state) {
  const SQLite::Database database(long_match());
  while (state.KeepRunning()) {
    SQLite::Statement rows(database, "SELECT type, data FROM events WHERE game_id = 1 ORDER BY seq");
    while (rows.executeStep())
      benchmark::DoNotOptimize(nlohmann::json::parse(rows.getColumn(1).getText()).size());
  }
}

void service_move(benchmark::State& state) {
  const testing::Scratch scratch;
  Service service(scratch.file("games.db"));
  const Json draw{{"command", "draw"}};
  for (bool over = true; state.KeepRunning(); over = service.move(draw).history.common().is_over()) {
    if (!over) continue;
    state.PauseTiming();
    service.create({{"kind", "tombola"}, {"players", 3}, {"cards", {3, 2, 4}}});
    state.ResumeTiming();
  }
}

void bare_insert(benchmark::State& state) {
  const testing::Scratch scratch;
  SQLite::Database database(scratch.file("bare.db"), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  database.exec("PRAGMA synchronous = EXTRA; CREATE TABLE rows (id INTEGER PRIMARY KEY, data TEXT)");
  SQLite::Statement insert(database,
                           R"(INSERT INTO rows (data) VALUES ('{"number":23,"call":7,"by_hand":false}'))");
  while (state.KeepRunning()) {
    insert.exec();
    insert.reset();
  }
}

void strip(benchmark::State& state) {
  const Dealer dealer(static_cast<Style>(state.range(0)), "bench");
  for (std::uint64_t number = 1; state.KeepRunning(); ++number)
    benchmark::DoNotOptimize(dealer.strip(number));
}

void shuffle(benchmark::State& state) {
  std::mt19937_64 random(1);
  std::array<std::uint8_t, highest_number> numbers{};
  std::iota(numbers.begin(), numbers.end(), 1);
  while (state.KeepRunning()) {
    std::shuffle(numbers.begin(), numbers.end(), random);
    benchmark::DoNotOptimize(numbers);
  }
}

BENCHMARK(fold)->UseRealTime();
BENCHMARK(read_and_parse)->UseRealTime();
BENCHMARK(service_move)->UseRealTime();
BENCHMARK(bare_insert)->UseRealTime();
BENCHMARK(strip)->DenseRange(0, 2)->UseRealTime();
BENCHMARK(shuffle)->UseRealTime();

}  // namespace
}  // namespace gamelog
