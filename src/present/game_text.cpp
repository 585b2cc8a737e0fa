#include "present/game_text.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/common/options.hpp"
#include "present/common_text.hpp"
#include "present/presenters.hpp"
#include "service/seal.hpp"

namespace gamelog::present {
namespace {

template <Rules R>
Move<typename R::Event> decoded(std::span<const StoredEvent> move) {
  Move<typename R::Event> events;
  events.reserve(move.size());
  for (const StoredEvent& event : move) events.push_back(R::decode(event));
  return events;
}

Lines move_lines(const Game& game, std::span<const StoredEvent> move, const Display& display) {
  if (is_undo(move.front())) return {display.say("Move {} is undone.", move_undone_by(move.front()))};
  return game.visit([&]<class R>(R, const auto& state) {
    const auto events = decoded<R>(move);
    if (const auto* voided = std::get_if<GameVoided>(&events.front())) return voided_lines(*voided, display);
    return narrate(state, events, display);
  });
}

}  // namespace

std::string text_of(const Lines& lines) { return lines.empty() ? "" : join(lines, "\n") + '\n'; }

std::string title_of(const History& game, const Display& display) {
  const Identity& identity = game.common().identity;
  return fmt::format("{}{} ({}{})", display.say("Game {}", game.id()),
                     identity.name ? fmt::format(" \"{}\"", *identity.name) : "", identity.kind,
                     identity.kind == identity.rules ? "" : ", " + identity.rules);
}

std::string status_of(const History& game, const Display& display) {
  constexpr std::array phrases{phrase("playing"), phrase("finished"), phrase("ended early")};
  if (game.common().voided) return display.say("voided");
  return display.say(phrases.at(static_cast<std::size_t>(game.common().status)));
}

std::string game_text(const History& game, bool with_grids, const Display& display) {
  const std::string heading = fmt::format("{} · {} · {}\n", display.bold(title_of(game, display)),
                                          status_of(game, display), display.say("move {}", game.move()));
  return heading + text_of(voided_lines(game.common().voided, display)) +
         game.game().visit([&](auto, const auto& state) {
           return overview(state, {game.public_secret(), with_grids, game.date()}, display);
         });
}

Report results_report(const History& game, const Display& display, Sight sight) {
  Report report = game.game().visit([&](auto, const auto& state) {
    return report_of(state, {.public_secret = game.public_secret(), .sight = sight}, display);
  });
  report.title = game.common().identity.name.value_or(title_of(game, display));

  Lines summary{fmt::format("{} · {} · {}", game.common().identity.kind,
                            game.date().value_or(display.say("no date")), status_of(game, display))};
  append(summary, voided_lines(game.common().voided, display));
  report.summary.insert(report.summary.begin(), summary.begin(), summary.end());
  report.small_print.push_back(display.say("Seal: {}", seal_of(game).code()));
  report.small_print.push_back(
      fmt::format("gamelog · {} · {}", title_of(game, display), display.say("move {}", game.move())));
  return report;
}

Table results_table(const History& game) {
  return game.game().visit([](auto, const auto& state) { return spreadsheet_of(state); });
}

Lines moves_lines(const History& game, std::span<const StoredEvent> events, const Display& display) {
  Lines lines;
  while (!events.empty()) {
    const auto size =
        std::ranges::upper_bound(events, events.front().move, {}, &StoredEvent::move) - events.begin();
    append(lines, move_lines(game.game(), events.first(size), display));
    events = events.subspan(size);
  }
  return lines;
}

Lines situation_lines(const History& game, const Display& display) {
  return game.game().visit([&](auto, const auto& state) { return situation(state, display); });
}

Lines reply_lines(const History& game, std::span<const StoredEvent> events, const Display& display) {
  Lines lines = moves_lines(game, events, display);
  if (!is_undo(events.front())) return lines;
  const int undone = move_undone_by(events.front());
  for (const std::string& line :
       move_lines(game.game_after(undone), game.events_of(undone), {display.language, display.front_end})) {
    lines.push_back(display.dim(display.say("Taken back: {}", trim(line))));
  }
  return lines;
}

Lines titled_lines(std::span<const Reply> replies, const Display& display) {
  Lines lines;
  for (const Reply& reply : replies) {
    lines.push_back(fmt::format("{}: {}", title_of(reply.history, display),
                                join(moves_lines(reply.history, reply.events, display), " ")));
  }
  return lines;
}

Lines follower_lines(const Reply& reply, const Display& display) {
  Lines lines = titled_lines(reply.followers, display);
  if (lines.empty()) return lines;
  reply.history.game().visit([&]<class R>(R, const auto& state) {
    if constexpr (CarriesOver<R>) {
      std::vector<Move<typename R::Event>> moves;
      if (!is_undo(reply.events.front())) moves.push_back(decoded<R>(reply.events));
      for (const Reply& follower : reply.followers) moves.push_back(decoded<R>(follower.events));
      append(lines, total_lines(state, moves, display));
    }
  });
  return lines;
}

std::string reply_text(const Reply& reply, const Display& display) {
  const History& game = reply.history;
  Lines lines{
      display.dim(fmt::format("{} · {}", title_of(game, display), display.say("move {}", game.move())))};
  if (reply.repeated)
    lines.push_back(display.say("That key was used before, so nothing was added. The reply was:"));
  append(lines, reply_lines(game, reply.events, display));
  append(lines, situation_lines(game, display));
  append(lines, follower_lines(reply, display));
  const Identity& identity = game.common().identity;
  if (game.move() == 1 && identity.new_evening && !game.common().stated_date)
    lines.push_back(display.say("It is the first game of a new evening."));
  if (game.move() == 1 && identity.ahead) {
    lines.push_back(display.say("It waits: only {} {} reaches it, until {} starts it.", game_option,
                                game.id(), commands::resume));
  }
  return text_of(lines);
}

bool needs_telling(std::span<const StoredEvent> move) {
  return is_undo(move.front()) ||
         std::ranges::count(move, minigolf::PlayoffDropped::type, &StoredEvent::type) > 0;
}

std::vector<Message> warnings_about(const History& game) {
  const std::span<const StoredEvent> move = game.events_of(game.move());
  if (is_undo(move.front())) return {};
  return game.game().visit(
      [&]<class R>(R, const auto& state) { return warnings_of(state, decoded<R>(move)); });
}

}  // namespace gamelog::present
