#include <algorithm>
#include <thread>

#include "app/looking.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/seconds.hpp"
#include "present/game_text.hpp"
#include "service/clock.hpp"
#include "service/replies.hpp"

namespace gamelog::cli {
namespace {

constexpr Option since_option{
    "--since", "since", Takes::number, "SEQ",
    "Only what follows the event with this seq, which --json shows; it is no move's number"};

std::string move_entry(const History& game, std::span<const StoredEvent> events, bool undone,
                       const Display& display) {
  std::string margin = fmt::format("{:>4}  {}  ", game.move(), local_time(events.front().recorded_at));
  std::string text;
  for (const std::string& line : present::moves_lines(game, events, display)) {
    text += display.dim(margin) + line + (undone && text.empty() ? " " + display.say("(undone)") : "") + '\n';
    margin.assign(margin.size(), ' ');
  }
  return text;
}

std::span<const StoredEvent> later_than(int seq, std::span<const StoredEvent> events) {
  return {std::ranges::upper_bound(events, seq, {}, &StoredEvent::seq), events.end()};
}

/// Words tell of a whole move, even if only its last events are later than `since`.
void write_move(Context& context, const History& after, std::span<const StoredEvent> events, bool undone,
                int since) {
  const auto wanted = later_than(since, events);
  if (context.json()) {
    for (const StoredEvent& event : wanted) context.out().write(event_text(event) + '\n');
  } else if (!wanted.empty()) {
    context.out().write(move_entry(after, events, undone, context.display()));
  }
}

int run_log(Context& context, Request& request) {
  const int since = request[since_option] ? request[since_option].integer(0) : 0;
  const bool follows = request["follow"].flag();
  History game = app::open_game(context.service(), context.game());
  if (context.json() && !follows) {
    context.out().write(log_text(later_than(since, game.record().events)) + '\n');
    return 0;
  }
  if (!context.json()) context.out().write(present::title_of(game, context.display()) + '\n');
  const auto write = [&](const History& after, std::span<const StoredEvent> events, bool undone) {
    write_move(context, after, events, undone, since);
  };
  app::for_each_move(game, write);
  if (!follows) return 0;
  constexpr std::chrono::milliseconds between_looks{50};
  for (;;) {
    context.out().flush_and_wait(between_looks);
    app::for_each_new_move(context.service(), game, write);
  }
}

int run_replay(Context& context, Request& request) {
  const Seconds delay = request["delay"] ? parse_seconds(request["delay"].raw_text(), "--delay") : Seconds();
  const History game = app::open_game(context.service(), context.game());
  const Display& display = context.display();
  Output& out = context.out();
  out.write(context.json() ? "[" : present::title_of(game, display) + '\n');
  app::for_each_move(game, [&](const History& after, std::span<const StoredEvent> events, bool undone) {
    if (context.json()) {
      if (after.move() > 1) out.write(",");
      out.write(
          fmt::format(R"({{"move":{},"undone":{},"events":{}}})", after.move(), undone, log_text(events)));
      return;
    }
    out.write(fmt::format("\n{}\n{}{}", display.dim(display.say("move {}", after.move())),
                          present::text_of(present::moves_lines(after, events, display)),
                          present::text_of(present::situation_lines(after, display))));
    if (delay.count() == 0 || after.at_end()) return;
    out.flush();
    std::this_thread::sleep_for(delay);
  });
  out.write(context.json() ? "]\n" : '\n' + present::game_text(game, false, display));
  return 0;
}

}  // namespace

Command log_command() {
  return {"log",
          "List a game's moves with their times, undone ones too",
          {since_option,
           {"--follow", "follow", Takes::nothing, "",
            "Go on with each new move until stopped; with --json, one event a line"}},
          run_log,
          {"gamelog log", "gamelog log --json --since 3"}};
}

Command replay_command() {
  return {"replay",
          "Play a game back, move by move",
          {{"--delay", "delay", Takes::text, "SECONDS", "Wait between the moves"}},
          run_replay,
          {"gamelog replay --delay 0.5"}};
}

}  // namespace gamelog::cli
