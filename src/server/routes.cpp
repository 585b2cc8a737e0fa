#include "server/routes.hpp"

#include <algorithm>

#include "cards/dealer.hpp"
#include "cards/limits.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "import/attachments.hpp"
#include "present/cards/card_text.hpp"
#include "present/cards/pdf_job.hpp"
#include "present/export.hpp"
#include "present/game_text.hpp"
#include "server/links.hpp"
#include "server/qr_code.hpp"
#include "service/replies.hpp"
#include "system/descriptor.hpp"

namespace gamelog::server {
namespace {

Display display_for(const Worker& worker, const ApiCall& call) {
  const Field lang = call.request.query["lang"];
  return {.language = lang ? static_cast<Language>(lang.choice(language_names)) : worker.language};
}

/// Adds words for a person to a reply whose body has no room for them.
Response with_notice(Response response, const present::Lines& lines) {
  constexpr std::size_t longest = 1'000;
  std::string notice;
  for (const std::string& line : lines) {
    if (notice.size() + line.size() < longest) notice += (notice.empty() ? "" : " ") + line;
  }
  if (!notice.empty()) response.headers["Gamelog-Notice"] = percent_encoded(notice);
  return response;
}

Response session(Worker& worker, const ApiCall& call) {
  std::vector<std::string> meanings;
  for (int number = 1; number <= highest_number; ++number) meanings.emplace_back(smorfia(number));
  return json_response(JsonObject{{"role", name_in(role_names, call.access.role)},
                                  {"lang", name_in(language_names, worker.language)},
                                  {"public", !worker.public_origin.empty()},
                                  {"smorfia", meanings}});
}

Response list_games(Worker& worker, const ApiCall& /*call*/) {
  return json_response(list_json(worker.service.list()));
}

Worker::Shown shown_now(Worker& worker, const ApiCall& call, const std::string& without) {
  constexpr std::size_t most_kept = 8;
  Store& store = worker.service.store();
  int last_seq = 0;
  store.read([&] { last_seq = store.last_seq(call.game); });
  const auto kept = worker.shown.find({call.game, without});
  if (kept != worker.shown.end() && kept->second.last_seq == last_seq) return kept->second;

  const History game = worker.service.open(call.choice());
  if (worker.shown.size() >= most_kept) worker.shown.clear();
  return worker.shown[{call.game, without}] = {count_of(game.record().events),
                                               json_response(game.json(without)).body};
}

Response show_game(Worker& worker, const ApiCall& call) {
  constexpr std::array<std::string_view, 1> optional_members{"cards"};
  const Field left_out = call.request.query["without"];
  const std::string without(left_out ? optional_members.at(left_out.choice(optional_members)) : "");
  if (const Field at = call.request.query["at"]) {
    const auto move = std::min<std::int64_t>(parse_decimal(at.raw_text()).value_or(0), Field::any_int);
    if (move < 1) fail(Code::bad_value, "'at' must be the number of a move, from 1 up");
    return json_response(
        History::rebuilt(worker.service.record(call.choice()), static_cast<int>(move)).json(without));
  }
  const Worker::Shown shown = shown_now(worker, call, without);
  return {.body = shown.json, .headers = {{"Last-Event-ID", std::to_string(shown.last_seq)}}};
}

/// A file comes as text, as JSON of its own, or as `{"base64": …}` where its encoding is unknown. Never as a
/// path.
std::string content_of(const Field& file) {
  if (file.is_text()) return file.raw_text();
  if (!file.is_object() || !file["base64"]) return json_text(file.json());
  const auto bytes = decode_base64(file["base64"].raw_text());
  if (!bytes) fail(Code::bad_value, "'base64' is not valid Base64; encode the file again");
  return *bytes;
}

MoveOptions options_of(Request& request, const ApiCall& call) {
  MoveOptions options = take_move_options(request, call.choice());
  if (call.request.idempotency_key) options.key = call.request.idempotency_key;
  return options;
}

Response create_game(Worker& worker, const ApiCall& call) {
  Request request = Request::parse(call.request.body);
  const MoveOptions options = options_of(request, call);
  if (options.if_move) fail(Code::bad_usage, "a new game has no last move; leave if_move out");
  for (const std::string_view member : file_members) {
    if (request[member]) attach(request, member, {{std::string(member), content_of(request[member])}});
  }
  const Reply reply = worker.service.create(request.json(), options.key);
  return with_notice(json_response(reply_json(reply)), present::warnings_about(reply.history));
}

void permit_scorer_to_undo(const History& game) {
  const auto& events = game.record().events;
  const std::string& type = std::ranges::find(events, game.game().last_live_move(), &StoredEvent::move)->type;
  if (type != "stroke_played" && type != "hole_scored")
    fail(Code::forbidden, "a scorer may undo only a stroke or a score; ask the host");
}

Response make_move(Worker& worker, const ApiCall& call) {
  Request request = Request::parse(call.request.body);
  MoveOptions options = options_of(request, call);
  if (call.access.role == Role::scorer) {
    const std::string& command = request["command"].text();
    if (command == "undo" && options.if_move) {
      options.permit = permit_scorer_to_undo;
    } else if (command != "hit" && command != "score") {
      fail(Code::forbidden, "a scorer may only hit, score, and undo such a move with if_move; ask the host");
    }
  }
  const Display display = display_for(worker, call);
  const Reply reply = worker.service.move(request.json(), options);
  return with_notice(json_response(reply_json(reply)),
                     is_undo(reply.events.front()) ? present::reply_lines(reply, display) : present::Lines());
}

Response links(Worker& worker, const ApiCall& call) {
  return json_response(links_json(tokens_of(worker.service, call.choice(), call.request.method == "POST")));
}

/// The code of the caller's own link, so it reveals nothing that the caller does not hold.
Response qr_code(Worker& worker, const ApiCall& call) {
  if (call.access.role == Role::host)
    fail(Code::forbidden, "the host's token is never put in a game's code; ask with a game's token");
  const std::string& host = call.request.host;
  const bool is_local = host.starts_with("127.") || host.starts_with("localhost") ||
                        host.starts_with("[::1]") || host.starts_with("0.0.0.0");
  const std::string origin =
      is_local && !worker.public_origin.empty() ? worker.public_origin : "http://" + host.substr(0, 300);
  return json_response(qr_json(origin + game_path(call.game, call.request.token)));
}

Response check_card(Worker& worker, const ApiCall& call) {
  const History game = worker.service.open(call.choice(), "check");
  const std::string& label = call.request.query["card"].raw_text();
  return json_response(
      card_json(game, label)
          .add("verdict", join(present::card_verdict(game, label, display_for(worker, call)), " ")));
}

Response export_results(Worker& worker, const ApiCall& call) {
  constexpr std::array<std::string_view, 5> content_types{
      "application/json", "text/csv; charset=utf-8", "text/markdown; charset=utf-8",
      "text/html; charset=utf-8", "text/plain; charset=utf-8"};
  const Field asked = call.request.query["format"];
  const auto format =
      static_cast<present::ExportFormat>(asked ? asked.choice(present::export_format_names) : 0);
  return response_of(
      present::export_game(worker.service.open(call.choice()), format, display_for(worker, call)),
      name_in(content_types, format));
}

Response print_cards(Worker& worker, const ApiCall& call) {
  const History game = worker.service.open(call.choice(), "print");
  const Descriptor pdf = Descriptor::in_memory();
  const auto warnings = present::render_pdf(
      present::game_pdf_job(game, call.request.query.field(), display_for(worker, call)), pdf.get(), {});
  return with_notice(response_of(pdf.read_from_start(), "application/pdf"), warnings);
}

Response deal_cards(Worker& /*worker*/, const ApiCall& call) {
  const Field style = call.request.query["style"];
  const std::int64_t count = parse_decimal(call.request.query["count"].raw_text()).value_or(0);
  if (count < 1) fail(Code::bad_value, "'count' must be a whole number from 1 up");
  limits::cards.enforce(count);
  Dealer dealer(static_cast<Style>(style ? style.choice(style_names) : 0), fresh_secret());
  std::string cards = card_list_opening(CardFormat::json);
  for (std::int64_t index = 0; index < count; ++index) {
    cards += card_list_entry(CardFormat::json, {index + 1, (index / cards_a_strip) + 1, dealer.card(index)},
                             index == 0, {});
  }
  return response_of(cards + card_list_closing(CardFormat::json), "application/json");
}

constexpr std::array routes{
    Route{"GET", "session", Role::watch, Queue::reading, session},
    Route{"GET", "cards", Role::host, Queue::slow, deal_cards},
    Route{"GET", "games", Role::host, Queue::reading, list_games},
    Route{"POST", "games", Role::host, Queue::writing, create_game},
    Route{"GET", "games/ID", Role::watch, Queue::reading, show_game},
    Route{"POST", "games/ID/moves", Role::scorer, Queue::writing, make_move},
    Route{"GET", "games/ID/events", Role::watch, Queue::stream, nullptr},
    Route{"GET", "games/ID/links", Role::host, Queue::writing, links},
    Route{"POST", "games/ID/links", Role::host, Queue::writing, links},
    Route{"GET", "games/ID/qr", Role::watch, Queue::reading, qr_code},
    Route{"GET", "games/ID/check", Role::watch, Queue::reading, check_card},
    Route{"GET", "games/ID/export", Role::watch, Queue::slow, export_results},
    Route{"GET", "games/ID/print", Role::host, Queue::slow, print_cards},
};

}  // namespace

RouteMatch permitted_route(const HttpRequest& request, const Access& access) {
  std::vector<std::string> parts(request.path.begin() + 1, request.path.end());
  const bool names_game = parts.size() > 1 && parts[0] == "games";
  const GameId game = names_game ? parse_decimal(std::exchange(parts[1], "ID")).value_or(0) : 0;
  const auto* route = std::ranges::find_if(routes, [&](const Route& candidate) {
    return candidate.method == request.method && std::ranges::equal(split(candidate.path, '/'), parts);
  });
  if (route == routes.end())
    fail(Code::no_such_route, "the API has no such route for {}; see docs/server.md", quote(request.method));
  if (access.role < route->least_role || (access.role != Role::host && names_game && game != access.game)) {
    fail(Code::forbidden, "this {} token does not allow that; ask the host",
         name_in(role_names, access.role));
  }
  if (names_game && game == 0) fail(Code::no_such_game, "there is no such game; give its id from /api/games");
  return {route, game};
}

}  // namespace gamelog::server
