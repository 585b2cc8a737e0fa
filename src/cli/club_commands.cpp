#include "cli/command.hpp"
#include "cli/documents.hpp"
#include "cli/moves.hpp"
#include "cli/progress_bar.hpp"
#include "core/text.hpp"
#include "games/minigolf/options.hpp"
#include "present/game_text.hpp"
#include "present/minigolf/club_options.hpp"
#include "present/minigolf/import.hpp"
#include "present/minigolf/scorecards.hpp"
#include "present/minigolf/season_rename.hpp"
#include "present/minigolf/standings.hpp"
#include "present/minigolf/stats.hpp"
#include "service/replies.hpp"

namespace gamelog::cli {
namespace {

using present::ExportFormat;
namespace options = minigolf::options;

int run_standings(Context& context, Request& request) {
  const ExportFormat format = export_format(context, request.field(), ExportFormat::text);
  const present::SeasonTable season = present::season_table(context.service(), request.field());
  const bool is_bare_table = format == ExportFormat::json || format == ExportFormat::csv;
  if (const auto caveat = season.caveat(); caveat && is_bare_table)
    context.warn(*caveat + message("{} counts only one", options::only_course));
  context.deliver(request.field(), [&](Output& out, const Display& display) {
    out.write(present::export_season(season, format, display));
  });
  return 0;
}

int run_stats(Context& context, Request& request) {
  const ExportFormat format = export_format(context, request.field(), ExportFormat::text);
  context.deliver(request.field(), [&](Output& out, const Display& display) {
    out.write(present::export_stats(context.service(), request.field(), format, display));
  });
  return 0;
}

int run_scorecards(Context& context, Request& request) {
  const History game = context.service().open(context.game(), "scorecards");
  deliver_pdf(
      context, request, fmt::format("game-{}-scorecards.pdf", game.id()),
      [&](const Display& display) { return present::scorecards_job(game, request.field(), display); });
  return 0;
}

int run_import(Context& context, Request& request) {
  const std::vector<NamedFile> files = read_files(request["files"]);
  const present::Import import = present::import_matches(
      context.service(), files, request.field(), ProgressBar(context.display().say("Importing")).report());
  const bool has_changes = !import.added().empty() || import.count(present::Outcome::season_given) > 0;
  if (has_changes && !import.is_dry_run) context.note_saved(message("the matches are saved"));
  context.warn(import.notes);
  for (const Message& fault : import.faults) context.warn(fault);
  context.answer([&] { return import.json(); }, [&] { return import.text(context.display()); });
  return 0;
}

void refuse_options_for_one_game(const Context& context, const Request& request) {
  for (const Option& option : {key_option, if_move_option, game_option}) {
    if (request[option] || (option.member == game_option.member && context.named_game()))
      fail(Code::bad_usage, "{} is for one game, and {} renames in several; leave one out", option,
           options::season_renamed);
  }
}

int run_rename(Context& context, Request& request) {
  if (!request[options::season_renamed]) return run_move(context, request);
  refuse_options_for_one_game(context, request);
  Service& service = context.service();
  const present::SeasonRename plan = present::plan_season_rename(service, request.field());
  const std::vector<Reply> replies = service.move_all(plan.moves);
  context.note_saved(message("the renames are saved"));
  for (const Message& warning : plan.warnings()) context.warn(warning);
  present::Lines lines;
  for (const Reply& reply : replies) {
    lines.push_back(
        fmt::format("{}: {}", present::title_of(reply.history, context.display()),
                    join(present::moves_lines(reply.history, reply.events, context.display()), " ")));
  }
  context.answer([&] { return json_list(replies, reply_json); }, [&] { return present::text_of(lines); });
  return 0;
}

}  // namespace

Command for_whole_seasons_too(Command rename) {
  rename.options.push_back(options::season_renamed);
  rename.examples.emplace_back("gamelog rename \"Anna R.\" \"Anna Rossi\" --season 2027");
  rename.run = run_rename;
  return rename;
}

std::vector<Command> club_commands() {
  const Option files{"FILE", "files", Takes::texts, "",
                     "CSV, .xlsx or JSON, with any number of games; - is stdin"};
  return {
      {"import",
       "Make a club match of each game in these files that has none yet",
       Options{required(files)} + present::import_options(),
       run_import,
       {"gamelog import history.csv --dry-run", "gamelog import corrected.csv --existing replace",
        "gamelog import march.xlsx april.xlsx --season 2027 --cap 10"}},
      {"scorecards",
       "Print a club match's start list and a scorecard for each group, by default to game-N-scorecards.pdf",
       present::scorecards_options() + Options{paper_option, output_option},
       run_scorecards,
       {"gamelog scorecards -o cards.pdf",
        "gamelog scorecards --order standings --group-size 2 -o final.pdf"}},
      {"standings",
       "Write a club season's table, by the average round or against par",
       present::standings_options() + Options{report_format, output_option},
       run_standings,
       {"gamelog standings --season 2027 --min-rounds 4",
        "gamelog standings --season 2027 --best 6 -o season.html"}},
      {"stats",
       "Write how each hole of each course has been played in club matches",
       present::stats_options() + Options{report_format, output_option},
       run_stats,
       {"gamelog stats --season 2027 -o holes.html", "gamelog stats --course Park --player Anna"}},
  };
}

}  // namespace gamelog::cli
