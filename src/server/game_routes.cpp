#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/attachments.hpp"
#include "present/audit.hpp"
#include "present/export.hpp"
#include "present/game_text.hpp"
#include "present/minigolf/stored_matches.hpp"
#include "server/route_parts.hpp"
#include "service/replies.hpp"

namespace gamelog::server {
namespace {

Response list_games(Worker& worker, const ApiCall& /*call*/) {
  return json_response(list_json(worker.service.list()));
}

Worker::Shown shown_now(Worker& worker, const ApiCall& call, const std::string& without) {
  constexpr std::size_t most_kept = 8;
  Store& store = worker.service.store();
  std::optional<StoredEvent> last;
  store.read([&] { last = store.last_event(call.game); });
  const auto kept = worker.shown.find({call.game, without, call.sight()});
  if (kept != worker.shown.end() && kept->second.last_event == last) return kept->second;

  const History game = worker.service.open(call.choice());
  if (worker.shown.size() >= most_kept) worker.shown.clear();
  return worker.shown[{call.game, without, call.sight()}] = {
             game.record().events.back(),
             std::make_shared<const std::string>(json_text(seen_with(call.sight(), game.json(without))))};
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
  if (const Field at = call.request.query["at"]) {
    const auto move = std::min<std::int64_t>(parse_decimal(at.raw_text()).value_or(0), Field::any_int);
    if (move < 1) fail(Code::bad_value, "'at' must be the number of a move, from 1 up");
    return json_response(
        History::rebuilt(worker.service.record(call.choice()), static_cast<int>(move)).json(without));
  }
  const Worker::Shown shown = shown_now(worker, call, without);
  return {.body = shown.json, .headers = {{"Last-Event-ID", std::to_string(shown.last_event.seq)}}};
}

MoveOptions options_of(Request& request, const ApiCall& call) {
  MoveOptions options = take_move_options(request, call.choice());
  options.role = call.access.role;
  if (call.request.idempotency_key) options.key = call.request.idempotency_key;
  return options;
}

/// A header has room for a few notes on files, so the body has them all.
Response reply_to_saved(const Reply& reply, const Display& display, const std::vector<FileNote>& notes = {}) {
  try {
    Json body = reply_json(reply);
    if (!notes.empty()) body["warnings"] = notes_json(notes, display);
    Response response = json_response(body);
    present::Lines notice = present::follower_lines(reply, display);
    if (is_undo(reply.events.front())) {
      present::Lines taken_back = present::reply_lines(reply.history, reply.events, display);
      notice.insert(notice.begin(), taken_back.begin(), taken_back.end());
    }
    std::vector<Message> warnings = present::warnings_about(reply.history);
    if (display.front_end != FrontEnd::page)
      std::ranges::move(in_order_of_lines(notes), std::back_inserter(warnings));
    for (const Message& warning : warnings) notice.push_back(display.sentence(warning));
    return with_notice(std::move(response), notice);
  } catch (const std::exception& failure) {
    throw Error(refusal_after_saving(reply.saved(), failure));
  }
}

Response create_game(Worker& worker, const ApiCall& call) {
  Request request = Request::parse(call.request.body);
  const MoveOptions options = options_of(request, call);
  if (options.if_move) fail(Code::bad_usage, "a new game has no last move; leave if_move out");
  std::vector<FileNote> notes = attach_files(
      request, [](std::string_view member, const Field& file) { return std::vector{file_in(file, member)}; });
  const auto [reply, is_skipped, remark] =
      present::create_unless_stored(worker.service, request, options.key);
  if (is_skipped)
    return with_warnings(json_response(with(reply_json(reply), "skipped", true)), {remark.value()},
                         call.display);
  if (remark) notes.push_back({*remark, {}, 0, "scores"});
  return reply_to_saved(reply, call.display, notes);
}

Response make_move(Worker& worker, const ApiCall& call) {
  Request request = Request::parse(call.request.body);
  const MoveOptions options = options_of(request, call);
  const Display& display = display_for(call);
  Reply reply = worker.service.move(request.json(), options);
  Response response = reply_to_saved(reply, display);
  worker.service.kept_games().keep(std::move(reply.history));
  return response;
}

Response resume_game(Worker& worker, const ApiCall& call) {
  worker.service.resume(call.game);
  return json_response(Json{{"game", call.game}});
}

Response export_results(Worker& worker, const ApiCall& call) {
  const auto format = format_asked(call);
  return report_response(present::export_game(worker.service, worker.service.open(call.choice()), format,
                                              display_for(call), call.sight()),
                         format);
}

Response verify_record(Worker& worker, const ApiCall& call) {
  VerifyOptions options{call.choice()};
  if (const Field seal = call.request.query["seal"]) options.seal = parse_seal(seal.raw_text());
  const Audit audit = verify(worker.service, options, {});
  return json_response(
      with(present::audit_json(audit), "verdict", present::audit_text(audit, display_for(call))));
}

}  // namespace

std::span<const Route> game_routes() {
  static const std::array routes{
      Route{"GET", "games", {Role::host}, Queue::reading, list_games},
      Route{"POST", "games", {Role::host}, Queue::writing, create_game},
      Route{"GET", "games/ID", {Role::watch}, Queue::reading, show_game},
      Route{"POST", "games/ID/moves", {Role::scorer, Role::seller}, Queue::writing, make_move, true},
      Route{"POST", "games/ID/resume", {Role::host}, Queue::writing, resume_game},
      Route{"GET", "games/ID/events", {Role::watch}, Queue::events, nullptr},
      Route{"GET", "games/ID/export", {Role::watch}, Queue::slow, export_results},
      Route{"GET", "games/ID/verify", {Role::host}, Queue::slow, verify_record},
  };
  return routes;
}

}  // namespace gamelog::server
