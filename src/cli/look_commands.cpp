
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/documents.hpp"
#include "cli/progress_bar.hpp"
#include "present/export_all.hpp"
#include "present/tombola/check.hpp"
#include "present/tombola/evening.hpp"
#include "service/rematch_notes.hpp"

namespace gamelog::cli {
namespace {

using present::ExportFormat;

std::string abandoned_text(Context& context, const History& game) {
  std::string text;
  for (const Finding& note : RematchNotes(context.service().store()).on_games_before(game)) {
    if (note.kind == "abandoned") text += context.display().sentence(note.message) + '\n';
  }
  return text.empty() ? text : '\n' + text;
}

int run_show(Context& context, Request& request) {
  const History game = context.open_at(request[at_option]);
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

void export_all(Context& context, const Field& request, ExportFormat format) {
  std::vector<Refusal> left_out;
  context.deliver(request, [&](Output& out, const Display& display) {
    ProgressBar bar(context.display().say("Exporting"), !out.is_terminal());
    left_out = present::export_all(
        context.service(), format, display, [&](std::string_view text) { out.write(text); }, bar.report());
  });
  if (left_out.empty()) return;
  context.out().flush();
  fail(Code::damaged_log, "the results are written, but lack {}: {}",
       plural("{} game", "{} games", left_out.size()), left_out.front().message);
}

int run_export(Context& context, Request& request) {
  const ExportFormat format = export_format(context, request.field(), ExportFormat::json);
  if (request["all"].flag()) {
    export_all(context, request.field(), format);
    return 0;
  }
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
  context.answer([&] { return Json{{"path", path}}; }, [&] { return path + '\n'; });
  return 0;
}

}  // namespace

std::vector<Command> look_commands() {
  return {
      list_command(),
      {"show",
       "Show where a game stands, or stood",
       {at_option, {"--grids", "grids", Takes::nothing, "", "With every card, its drawn numbers marked"}},
       run_show,
       {"gamelog show --grids", "gamelog show --game 3 --at 12"}},
      {"check",
       "Settle a dispute: what a card has, since when, and what it lacks",
       {required({"CARD", "card", Takes::text, "", "The card's label"})},
       run_check,
       {"gamelog check 17"}},
      log_command(),
      replay_command(),
      {"export",
       "Write a game's results",
       {{"--format", "format", Takes::text, "json|csv|xlsx|markdown|html|text",
         "By the file's extension, else json"},
        all_option,
        output_option},
       run_export,
       {"gamelog export", "gamelog export -o results.html", "gamelog export --all --format csv"}},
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
