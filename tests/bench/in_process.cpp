// Each piece of work beside its baseline. report.js turns the times into ratios.
#include <SQLiteCpp/Database.h>
#include <benchmark/benchmark.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>

#include "cards/dealer.hpp"
#include "games/tombola/rehearsal.hpp"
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

tombola::State hall(Style style) {
  Dealer dealer(style, "bench");
  tombola::State game;
  game.ladder = tombola::default_ladder(style);
  for (int card = 0; card < 1800; ++card) game.stock.emplace(std::to_string(card + 1), dealer.card(card));
  return game;
}

void rehearsed_game(benchmark::State& state) {
  const tombola::State game = hall(static_cast<Style>(state.range(0)));
  tombola::Rehearsal rehearsal(game, tombola::cards_to_rehearse(game));
  std::mt19937_64 random(1);
  std::array<int, highest_number> order{};
  std::iota(order.begin(), order.end(), 1);
  while (state.KeepRunning()) {
    std::ranges::shuffle(order, random);
    benchmark::DoNotOptimize(rehearsal.play(order, random).back().call);
  }
}

/// It shuffles too, and then finds the call at which each card is full.
void last_calls(benchmark::State& state) {
  std::vector<std::array<std::uint8_t, numbers_a_card>> cards;
  for (const Grid& grid : tombola::cards_to_rehearse(hall(Style::tombola))) {
    auto* number = cards.emplace_back().begin();
    for (const auto& row : grid.cells) number = std::ranges::remove_copy(row, number, 0).out;
  }
  std::mt19937_64 random(1);
  std::array<int, highest_number> call_of{};
  std::iota(call_of.begin(), call_of.end(), 1);
  while (state.KeepRunning()) {
    std::ranges::shuffle(call_of, random);
    for (const auto& numbers : cards) {
      int last = 0;
      for (const std::uint8_t number : numbers) last = std::max(last, call_of[number - 1]);
      benchmark::DoNotOptimize(last);
    }
  }
}

BENCHMARK(fold)->UseRealTime();
BENCHMARK(read_and_parse)->UseRealTime();
BENCHMARK(service_move)->UseRealTime();
BENCHMARK(bare_insert)->UseRealTime();
BENCHMARK(strip)->DenseRange(0, 2)->UseRealTime();
BENCHMARK(shuffle)->UseRealTime();
BENCHMARK(rehearsed_game)->Arg(0)->Arg(3)->UseRealTime();
BENCHMARK(last_calls)->UseRealTime();

}  // namespace
}  // namespace gamelog
