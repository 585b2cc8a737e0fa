#include <algorithm>

#include "app/exports.hpp"
#include "app/list.hpp"
#include "app/moves.hpp"
#include "app/record.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "present/audit.hpp"
#include "present/common_text.hpp"
#include "server/route_parts.hpp"

namespace gamelog::server {
namespace {

Response list_games(Worker& worker, const ApiCall& /*call*/) {
  return json_response(list_json(app::list_games(worker.service, Request().field()).games));
}

std::string member_left_out(const Field& asked) {
  std::vector<std::string_view> members;
  for (const Variant& variant : catalog()) {
    std::ranges::copy_if(variant.bulky_members, std::back_inserter(members),
                         [&](std::string_view member) { return !contains(members, member); });
  }
  return asked ? std::string(members.at(asked.choice(members))) : "";
}

Response show_game(Worker& worker, const ApiCall& call) {
  const std::string without = member_left_out(call.request.query["without"]);
  if (call.request.query["at"]) {
    const int move = query_of(call, {{"", "at", Takes::number, "", ""}})["at"].integer(1);
    return json_response(app::open_game(worker.service, call.choice(), move).json(without));
  }
  const auto shown = worker.shown.now(worker.service, call.game, without, call.sight());
  return {.body = shown.json, .headers = {{"Last-Event-ID", std::to_string(shown.last_event.seq)}}};
}

MoveOptions options_of(Request& request, const ApiCall& call) {
  MoveOptions options = take_move_options(request, call.choice());
  options.role = call.access.role;
  if (call.request.idempotency_key) options.key = call.request.idempotency_key;
  return options;
}

/// What a person should hear of a move, which its events do not say.
present::Lines notice_of(const app::Moved& moved, const Display& display) {
  if (moved.skipped) return {display.sentence(*moved.skipped)};
  const Reply& reply = moved.reply;
  present::Lines notice;
  if (present::needs_telling(reply.events))
    notice = present::reply_lines(reply.history, reply.events, display);
  present::append(notice, present::follower_lines(reply, display));
  for (const Message& warning : moved.warnings) notice.push_back(display.sentence(warning));
  if (display.front_end == FrontEnd::page) return notice;
  for (const Message& note : in_order_of_lines(moved.notes)) notice.push_back(display.sentence(note));
  return notice;
}

/// A header has room for a few notes on files, so the body has them all.
Response response_to(const app::Moved& moved, const Display& display) {
  return app::after_saving(moved.reply.saved(), [&] {
    Json body = moved.json();
    if (!moved.notes.empty()) body["warnings"] = notes_json(moved.notes, display);
    return with_notice(json_response(body), notice_of(moved, display));
  });
}

Response try_out(const app::TriedGame& tried, const Display& display) {
  if (tried.preview.refusal)
    return error_response(Error(*tried.preview.refusal), display, tried.preview.files);
  Json body = with(tried.json(), "warnings", notes_json(tried.notes, display));
  if (tried.remark) body["remark"] = display.sentence(*tried.remark);
  return json_response(body);
}

std::vector<NamedFile> files_in(std::string_view member, const Field& file) {
  return {file_in(file, member)};
}

Response create_game(Worker& worker, const ApiCall& call) {
  Request request = Request::parse(call.request.body);
  const MoveOptions options = options_of(request, call);
  if (options.if_move) fail(Code::bad_usage, "a new game has no last move; leave if_move out");
  const bool is_dry_run = request["dry_run"].flag();
  request.erase("dry_run");
  if (is_dry_run)
    return try_out(app::try_new_game(worker.service, std::move(request), files_in), call.display);
  return response_to(app::new_game(worker.service, std::move(request), options.key, files_in), call.display);
}

Response make_move(Worker& worker, const ApiCall& call) {
  Request request = Request::parse(call.request.body);
  const MoveOptions options = options_of(request, call);
  const Display& display = checked_display(call);
  app::Moved moved = app::make_move(worker.service, request, options, files_in);
  Response response = response_to(moved, display);
  worker.service.keep(std::move(moved.reply.history));
  return response;
}

Response resume_game(Worker& worker, const ApiCall& call) {
  app::resume(worker.service, call.game);
  return json_response({{"game", call.game}});
}

Response export_results(Worker& worker, const ApiCall& call) {
  const auto format = format_asked(call);
  return report_response(
      app::export_game(worker.service, call.choice(), format, checked_display(call), call.sight()), format);
}

Response export_evening(Worker& worker, const ApiCall& call) {
  const auto format = format_asked(call);
  return report_response(app::export_evening(worker.service, call.choice(), format, checked_display(call)),
                         format);
}

Response verify_record(Worker& worker, const ApiCall& call) {
  const Field seal = call.request.query["seal"];
  // The minutes list the seals of all the evening's games, and a host may pick any.
  const Audit audit = app::verify_record(
      worker.service, seal && call.request.is_from_page ? GameChoice() : call.choice(), false, seal);
  return json_response(
      with(present::audit_json(audit), "verdict", present::audit_text(audit, checked_display(call))));
}

}  // namespace

std::span<const Route> game_routes() {
  static const std::array routes{
      Route{"GET", "games", {Role::host}, Queue::reading, list_games},
      Route{"POST", "games", {Role::host}, Queue::writing, create_game, !of_own_sales, with_files},
      Route{"GET", "games/ID", {Role::watch}, Queue::reading, show_game},
      Route{"POST",
            "games/ID/moves",
            {Role::scorer, Role::seller},
            Queue::writing,
            make_move,
            of_own_sales,
            with_files},
      Route{"POST", "games/ID/resume", {Role::host}, Queue::writing, resume_game},
      Route{"GET", "games/ID/events", {Role::watch}, Queue::events, nullptr},
      Route{"GET", "games/ID/export", {Role::watch}, Queue::slow, export_results},
      Route{"GET", "games/ID/evening", {Role::host}, Queue::slow, export_evening},
      Route{"GET", "games/ID/verify", {Role::host}, Queue::slow, verify_record},
  };
  return routes;
}

}  // namespace gamelog::server
