#include <set>
#include <thread>

#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/documents.hpp"
#include "cli/progress_bar.hpp"
#include "cli/seconds.hpp"
#include "core/text.hpp"
#include "present/tombola/check.hpp"
#include "present/tombola/evening.hpp"
#include "service/rematch_notes.hpp"
#include "service/replies.hpp"

namespace gamelog::cli {
namespace {

using present::ExportFormat;

/// "2026-12-24 20:15:03" from a stored time.
std::string clock_time(const std::string& stored) {
  return escape_unprintable(replace_all(stored.substr(0, 19), "T", " "));
}

std::string list_text(const std::vector<GameSummary>& games, const Display& display) {
  if (games.empty())
    return display.say("No games yet. Start one with: {}", "gamelog new tombola -g 3 --play") + '\n';
  Table table{{display.say("Id"), display.say("Name"), display.say("Kind"), display.say("Rules"),
               display.say("Status"), display.say("Last move (UTC)")}};
  for (const GameSummary& game : games) {
    table.rows.push_back({game.id, escape_unprintable(game.name.value_or("")),
                          escape_unprintable(game.kind.value_or(display.say("(damaged)"))),
                          escape_unprintable(game.rules), game.voided ? "voided" : game.status,
                          clock_time(game.played_at)});
  }
  return text_table(table, display);
}

int run_list(Context& context, Request& /*request*/) {
  const std::vector<GameSummary> games =
      context.service().list(ProgressBar(context.display().say("Listing")).report());
  context.answer([&] { return list_json(games); }, [&] { return list_text(games, context.display()); });
  return 0;
}

std::string abandoned_text(Context& context, const History& game) {
  std::string text;
  for (const Finding& note : RematchNotes(context.service().store()).on_games_before(game)) {
    if (note.kind == "abandoned") text += context.display().sentence(note.message) + '\n';
  }
  return text.empty() ? text : '\n' + text;
}

int run_show(Context& context, Request& request) {
  const History game = context.open_at(request["at"]);
  context.answer([&] { return game.json(); },
                 [&] {
                   return present::game_text(game, request["grids"].flag(), context.display()) +
                          abandoned_text(context, game);
                 });
  return 0;
}

int run_check(Context& context, Request& request) {
  const History game = context.service().open(context.game(), "check");
  const std::string& label = request["card"].raw_text();
  context.answer([&] { return present::check_json(game, label); },
                 [&] {
                   return present::title_of(game, context.display()) + '\n' +
                          present::check_text(game, label, context.display());
                 });
  return 0;
}

using MoveVisitor =
    std::function<void(const History& after, std::span<const StoredEvent> events, bool undone)>;

void for_each_move(const History& whole, const MoveVisitor& visit) {
  std::set<int> undone;
  for (const StoredEvent& event : whole.record().events) {
    if (is_undo(event)) undone.insert(move_undone_by(event));
  }
  reporting_damage(whole.id(), [&] {
    for (History game(whole.record()); !game.at_end();) {
      const auto events = game.advance();
      visit(game, events, undone.contains(game.move()));
    }
  });
}

std::string move_entry(const History& game, std::span<const StoredEvent> events, bool undone,
                       const Display& display) {
  std::string margin = fmt::format("{:>4}  {}  ", game.move(), clock_time(events.front().recorded_at));
  std::string text;
  for (const std::string& line : present::moves_lines(game, events, display)) {
    text += display.dim(margin) + line + (undone && text.empty() ? " " + display.say("(undone)") : "") + '\n';
    margin.assign(margin.size(), ' ');
  }
  return text;
}

int run_log(Context& context, Request& /*request*/) {
  const History game = context.service().open(context.game());
  if (context.json()) {
    context.out().write(log_json(game.record().events).text() + '\n');
    return 0;
  }
  context.out().write(present::title_of(game, context.display()) + " · UTC\n");
  for_each_move(game, [&](const History& after, std::span<const StoredEvent> events, bool undone) {
    context.out().write(move_entry(after, events, undone, context.display()));
  });
  return 0;
}

int run_replay(Context& context, Request& request) {
  const Seconds delay = request["delay"] ? parse_seconds(request["delay"].raw_text(), "--delay") : Seconds();
  const History game = context.service().open(context.game());
  const Display& display = context.display();
  Output& out = context.out();
  out.write(context.json() ? "[" : present::title_of(game, display) + '\n');
  for_each_move(game, [&](const History& after, std::span<const StoredEvent> events, bool undone) {
    if (context.json()) {
      if (after.move() > 1) out.write(",");
      out.write(JsonObject{{"move", after.move()}, {"undone", undone}, {"events", log_json(events)}}.text());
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

int run_export(Context& context, Request& request) {
  const ExportFormat format = export_format(context, request.field(), ExportFormat::json);
  const History game = context.service().open(context.game());
  context.deliver(request.field(), [&](Output& out, const Display& display) {
    out.write(present::export_game(context.service(), game, format, display));
  });
  return 0;
}

int run_evening(Context& context, Request& request) {
  const ExportFormat format = export_format(context, request.field(), ExportFormat::text);
  context.deliver(request.field(), [&](Output& out, const Display& display) {
    out.write(present::export_evening(context.service(), context.game(), format, display));
  });
  return 0;
}

int run_path(Context& context, Request& /*request*/) {
  const std::string& path = context.service().path();
  context.answer([&] { return JsonObject{{"path", path}}; }, [&] { return path + '\n'; });
  return 0;
}

}  // namespace

std::vector<Command> look_commands() {
  return {
      {"list", "List the games", {}, run_list, {"gamelog list"}},
      {"show",
       "Show where a game stands, or stood",
       {{"--at", "at", Takes::number, "MOVE", "As it was right after this move"},
        {"--grids", "grids", Takes::nothing, "", "With every card, its drawn numbers marked"}},
       run_show,
       {"gamelog show --grids", "gamelog show --game 3 --at 12"}},
      {"check",
       "Settle a dispute: what a card has, since when, and what it lacks",
       {required({"CARD", "card", Takes::text, "", "The card's label"})},
       run_check,
       {"gamelog check 17"}},
      {"log",
       "List a game's moves with their times, undone ones too",
       {},
       run_log,
       {"gamelog log", "gamelog log --json"}},
      {"replay",
       "Play a game back, move by move",
       {{"--delay", "delay", Takes::text, "SECONDS", "Wait between the moves"}},
       run_replay,
       {"gamelog replay --delay 0.5"}},
      {"export",
       "Write a game's results",
       {{"--format", "format", Takes::text, "FORMAT",
         "json, csv, xlsx, markdown, html or text (by the file's extension, else json)"},
        output_option},
       run_export,
       {"gamelog export", "gamelog export -o results.html", "gamelog export --format csv"}},
      {"evening",
       "Write the accounts and the minutes of a tombola or bingo and its rematches",
       {report_format, output_option},
       run_evening,
       {"gamelog evening", "gamelog evening -o minutes.html"}},
      {"path",
       "Print where the database is",
       {},
       run_path,
       {"sqlite3 \"$(gamelog path)\" \"SELECT * FROM wins\""}},
  };
}

}  // namespace gamelog::cli
