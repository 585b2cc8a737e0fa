#include "core/text.hpp"
#include "core/util.hpp"
#include "present/minigolf/club_matches.hpp"
#include "present/minigolf/club_options.hpp"
#include "present/minigolf/import.hpp"
#include "present/minigolf/scorecards.hpp"
#include "present/minigolf/season_rename.hpp"
#include "present/minigolf/standings.hpp"
#include "present/minigolf/stats.hpp"
#include "server/route_parts.hpp"
#include "service/replies.hpp"

namespace gamelog::server {
namespace {

Response scorecards(Worker& worker, const ApiCall& call) {
  const History game = worker.service.open(call.choice(), "scorecards");
  return pdf_response(
      present::scorecards_job(game, query_of(call, present::scorecards_options()).field(), display_for(call)),
      call.display);
}

Response standings(Worker& worker, const ApiCall& call) {
  const Request query = query_of(call, present::standings_options());
  const auto format = format_asked(call);
  const present::SeasonTable table = present::season_table(worker.service, query.field());
  Response response = report_response(present::export_season(table, format, display_for(call)), format);
  const auto caveat = table.caveat();
  return caveat ? with_warnings(std::move(response), {*caveat}, call.display) : response;
}

Response stats(Worker& worker, const ApiCall& call) {
  const auto format = format_asked(call);
  return report_response(
      present::export_stats(worker.service, call.request.query.field(), format, display_for(call)), format);
}

Response players(Worker& worker, const ApiCall& call) {
  const Field season = call.request.query["season"];
  return json_response(present::players_of(present::club_matches(worker.service, season)));
}

Response rename_in_season(Worker& worker, const ApiCall& call) {
  const Request request = body_of(call, present::season_rename_options());
  const present::SeasonRename plan = present::plan_season_rename(worker.service, request.field());
  return with_warnings(json_response(json_list(worker.service.move_all(plan.moves), reply_json)),
                       plan.warnings(), call.display);
}

Json match_json(const present::ImportedMatch& match) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  return {{"game", match.verdict.game},
          {"is_new", match.verdict.is_new()},
          {"outcome", name_in(present::outcome_names, match.verdict.outcome)},
          {"date", or_null(match.date)},
          {"course", or_null(match.course)},
          {"holes", match.holes},
          {"players", match.players},
          {"winners", match.winners}};
}

Response import_files(Worker& worker, const ApiCall& call) {
  const Request request =
      body_of(call, present::import_options() + Options{{"", "files", Takes::texts, "", ""}});
  std::vector<NamedFile> files;
  for (const Field& file : request["files"].items())
    files.push_back(file_in(file, fmt::format("files[{}]", files.size())));
  if (files.empty()) fail(Code::bad_usage, "{} is missing", quote("files"));
  const Display& display = display_for(call);
  const present::Import import = present::import_matches(worker.service, files, request.field());
  return json_response(
      with(with(with(import.json(), "matches", json_list(import.matches, match_json)), "faults",
                json_list(import.faults, [&](const Message& fault) { return display.say(fault); })),
           "warnings", notes_json(import.notes, display)));
}

}  // namespace

std::span<const Route> club_routes() {
  static const std::array routes{
      Route{"GET", "games/ID/scorecards", {Role::host}, Queue::slow, scorecards},
      Route{"GET", "standings", {Role::host}, Queue::slow, standings},
      Route{"GET", "stats", {Role::host}, Queue::slow, stats},
      Route{"GET", "players", {Role::host}, Queue::slow, players},
      Route{"POST", "rename", {Role::host}, Queue::writing, rename_in_season},
      Route{"POST", "import", {Role::host}, Queue::slow, import_files},
  };
  return routes;
}

}  // namespace gamelog::server
