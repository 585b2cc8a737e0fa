#include "app/exports.hpp"
#include "app/looking.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/documents.hpp"
#include "cli/progress_bar.hpp"
#include "games/tombola/options.hpp"
#include "present/game_text.hpp"

namespace gamelog::cli {
namespace {

std::string abandoned_text(Context& context, const History& game) {
  std::string text;
  for (const Message& note : app::abandoned_before(context.service(), game))
    text += context.display().sentence(note) + '\n';
  return text.empty() ? text : '\n' + text;
}

int run_show(Context& context, Request& request) {
  const History game = app::open_game(context.service(), context.game(), move_asked(request.field()));
  context.answer([&] { return game.json(); },
                 [&] {
                   return present::game_text(game, request["grids"].flag(), context.display()) +
                          abandoned_text(context, game);
                 });
  return 0;
}

int run_check(Context& context, Request& request) {
  const app::CheckedCard card =
      app::check_card(context.service(), context.game(), request["card"].raw_text(), context.display());
  context.answer([&] { return card.json; }, [&] { return card.text; });
  return 0;
}

int run_rehearse(Context& context, Request& request) {
  const app::Rehearsed rehearsed =
      app::rehearse(context.service(), context.game(), request.field(), context.display());
  context.answer([&] { return rehearsed.json; }, [&] { return rehearsed.text; });
  return 0;
}

constexpr Option season_option{"--season", "season", Takes::text, "NAME",
                               "With --all: only the matches of this season"};

int export_all(Context& context, const Field& request) {
  const ExportFormat format = export_format(context, request, ExportFormat::json);
  std::optional<Refusal> lacking;
  context.deliver(request, [&](Output& out, const Display& display) {
    ProgressBar bar(context.display().say("Exporting"), !out.is_terminal());
    lacking = app::export_all(
        context.service(), request, format, display, [&](std::string_view text) { out.write(text); },
        bar.report());
  });
  return context.unless_lacking(lacking);
}

int run_export(Context& context, Request& request) {
  if (request["all"].flag()) return export_all(context, request.field());
  if (request[season_option]) fail(Code::bad_usage, "{} goes with {}; give both", season_option, all_option);
  return deliver_report(context, request.field(), ExportFormat::json, [&](auto format, const auto& display) {
    return app::export_game(context.service(), context.game(), format, display);
  });
}

int run_evening(Context& context, Request& request) {
  return deliver_report(context, request.field(), ExportFormat::text, [&](auto format, const auto& display) {
    return app::export_evening(context.service(), context.game(), format, display);
  });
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
       {required(tombola::options::card)},
       run_check,
       {"gamelog check 17"}},
      {"rehearse",
       "Play the cards on random orders, to see when each prize will fall; nothing is stored",
       {app::games_option, app::rehearsal_seed},
       run_rehearse,
       {"gamelog rehearse", "gamelog rehearse --games 10000 --seed 1 --json"}},
      log_command(),
      replay_command(),
      {"export",
       "Write a game's results",
       {{"--format", "format", Takes::text, "json|csv|xlsx|markdown|html|text",
         "By the file's extension, else json"},
        all_option,
        season_option,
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
