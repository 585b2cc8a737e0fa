#include "service/service.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/catalog.hpp"
#include "games/common/options.hpp"
#include "games/common/request_codec.hpp"
#include "service/clock.hpp"
#include "service/command_hash.hpp"
#include "service/evening.hpp"
#include "service/next_game.hpp"
#include "service/other_games.hpp"
#include "service/permissions.hpp"
#include "service/prepared_rematches.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

/// A key is stored as it was given, but must be fit to be a name.
void check_key(const std::optional<std::string>& key) {
  if (key) clean_name(*key, phrase("the key"), limits::key);
  if (key && !is_printable(*key))
    fail(Code::bad_value, "the key {} holds a control character; remove it", quote(*key));
}

void refuse_to_reopen_by_accident(Store& store, const History& game, std::string_view command) {
  const CommandSpec* move = game.game().variant().move(command);
  if (move == nullptr || !move->may_reopen || game.common().status != Status::finished) return;
  if (const GameId last = choose_game(store, {}, {}).value().id; last != game.id()) {
    fail(Code::game_over,
         "game {}, which was played last, has no {}, and game {} is finished; if you mean that one, name it "
         "with {}",
         last, quote(command), game.id(), game_option);
  }
}

void refuse_to_undo_elsewhere(Store& store, GameId game) {
  if (const GameId typed = store.game_typed_in(); typed != 0 && typed != game) {
    fail(Code::wrong_game,
         "the last move from the command line was in game {}, but the default is game {}; name the one "
         "to undo with {}",
         typed, game, game_option);
  }
}

/// Whoever named no game may have meant another.
Refusal in_default_game(Store& store, GameId game, std::string_view command, Refusal refusal) {
  const bool comes_too_late =
      contains(std::array{Code::game_over, Code::draw_open, Code::already_drawn}, refusal.code);
  if (const auto next = comes_too_late ? game_prepared_after(store, game) : std::nullopt) {
    // The rules would advise a rematch. To a late claim they have more to say.
    if (refusal.code == Code::game_over && command != "claim") refusal.message = message("the game is over");
    refusal.message =
        refusal.message + tip("game {0} is prepared to follow it: {1} {0} reaches it, and {2} starts it",
                              *next, game_option, commands::resume);
  }
  return {refusal.code, located(message("game {}", game), refusal.message)};
}

[[noreturn]] void fail_no_games(const std::string& path) {
  fail(Code::no_such_game,
       message("there is no game in {} yet", quote(path)) + tip("start one with {}", CommandName{"new"}));
}

}  // namespace

void require_same_game(const GameEntry& game, const std::string& uuid) {
  if (game.uuid != uuid)
    fail(Code::no_such_game, "the database was replaced, and game {} is another one now", game.id);
}

MoveOptions take_move_options(Request& request, const GameChoice& game) {
  MoveOptions options{.game = game};
  if (const Field key = request["key"]) options.key = key.raw_text();
  if (const Field last = request["if_move"]) options.if_move = last.integer(0);
  request.erase("key").erase("if_move");
  return options;
}

NewGame decide_new_game(const Json& request, const OtherGames<Game>& others) {
  const Field fields(request, "request");
  const Variant& variant = variant_of_kind(fields["kind"]);
  const UuidAndSecret fresh = fresh_uuid_and_secret(fields, variant.needs_secret);
  return {Game(variant).create(fields, fresh, others).or_throw(), fresh};
}

Game game_of(const NewGame& game) {
  const Json created = parse_json(game.creation.front().front().data, Code::internal);
  Game started(variant_with_rules(created.at("rules").get<std::string>()));
  for (int move = 1; const EncodedMove& events : game.creation) {
    for (const EncodedEvent& event : events) started.add(move, event);
    ++move;
  }
  started.fold();
  return started;
}

Reply append(Store& store, History game, const std::vector<EncodedMove>& moves, const std::string& time) {
  // Folded first, so that nothing is written that cannot be read back.
  const auto events = game.extend(moves, time);
  store.append(game.id(), events);
  return {.history = std::move(game), .events = {events.begin(), events.end()}};
}

Service::Service(std::string path) : Service(std::move(path), StoreOptions()) {}

Service::Service(std::string path, StoreOptions options)
    : path_(std::move(path)), options_(std::make_unique<StoreOptions>(std::move(options))) {}

Service::Service(Service&& other) noexcept = default;
Service::~Service() = default;

void Service::reading(const std::function<void()>& work) {
  store_if_any() == nullptr ? work() : store_->read(work);
}

void Service::writing(const std::function<void()>& work) { created_store().write(work); }

void Service::close_if_file_changed() {
  options_->create = false;
  if (!stamp_at_opening_ || stamp_at_opening_ != reliable_stamp_of(path_)) store_.reset();
}

Store* Service::store_if_any() {
  if (store_) return store_.get();
  stamp_at_opening_ = reliable_stamp_of(path_);
  store_ = Store::open(path_, *options_);
  return store_.get();
}

Store& Service::store() {
  if (store_if_any() == nullptr) fail_no_games(path_);
  return *store_;
}

Store& Service::created_store() {
  options_->create = true;
  return store();
}

GameEntry Service::choose(const GameChoice& choice, std::string_view command) {
  if (auto game = choose_game(*store_, choice, command)) return *game;
  fail_no_games(path_);
}

GameEntry Service::entry(const GameChoice& choice, std::string_view command) {
  return store().ask([&](Store&) { return choose(choice, command); });
}

GameRecord Service::record(const GameChoice& choice, std::string_view command) {
  return store().ask([&](Store& log) { return log.record_of(choose(choice, command)); });
}

History Service::open(const GameChoice& choice, std::string_view command) {
  return History::rebuilt(record(choice, command));
}

GameToResume Service::game_to_resume() {
  if (const auto found = store().ask(gamelog::game_to_resume)) return *found;
  fail(Code::no_such_game, "no game is unfinished; start one with {} or {}", CommandName{"new"},
       commands::rematch);
}

void Service::resume(GameId game) {
  store().write([&] {
    store_->mark_started(choose(std::to_string(game), {}).id);
    remember_for_undo(game);
  });
}

void Service::remember_for_undo(GameId game) {
  if (is_command_line_) store_->mark_typed_in(game);
}

std::vector<GameSummary> Service::list(const ProgressReport& progress) {
  std::vector<GameSummary> games;
  if (store_if_any() == nullptr) return games;
  // A page at a time, so that a move never waits for the whole list.
  constexpr int page_size = 1'000;
  for (bool more = true; more;) {
    std::vector<GameSummary> page;
    GameId end = 0;
    store_->read([&] {
      page = store_->summaries(games.empty() ? 0 : games.back().id + 1, page_size);
      end = store_->next_game_id();
    });
    more = page.size() == page_size;
    std::ranges::move(page, std::back_inserter(games));
    if (progress && more) progress(games.back().id, end);
  }
  return games;
}

Reply Service::write_once(const std::optional<std::string>& key, const Json& request,
                          const std::function<Reply()>& act) {
  std::optional<Reply> reply;
  // A key answers also where the file cannot be written. It is looked up again under the lock, against a
  // race.
  if (key) store().read([&] { reply = earlier_reply(key, request); });
  if (reply) return std::move(*reply);
  store().write([&] {
    reply = earlier_reply(key, request);
    if (reply) return;
    reply = act();
    if (key) {
      store_->add_key({*key, command_hash(request), reply->history.id(), reply->events.front().move,
                       reply->history.move()});
    }
  });
  return std::move(reply).value();
}

std::optional<Reply> Service::earlier_reply(const std::optional<std::string>& key, const Json& request) {
  const auto used = key ? store_->key(*key) : std::nullopt;
  if (!used) return std::nullopt;
  if (used->command_hash != command_hash(request)) {
    fail(Code::key_reused,
         "the key {} was used for another command, in move {} of game {}; give each command a new key",
         quote(used->key), used->last_move, used->game);
  }
  Reply reply{History::rebuilt(store_->record_of(choose(std::to_string(used->game), {})), used->last_move),
              store_->events_of_moves(used->game, used->first_move, used->last_move), true};
  find_earlier_followers(*store_, reply, reply.followers);
  return reply;
}

Reply Service::start_game(const NewGame& game) {
  const auto& [creation, fresh] = game;
  const Json created = parse_json(creation.front().front().data, Code::internal);
  History history({{store_->next_game_id(), fresh.uuid, created.at("rules")}, fresh.secret, {}});
  const auto events = history.extend(creation, utc_now());
  const std::string name = history.common().identity.name.value_or("");
  if (const auto namesake = store_->game_by_name(fold_case(name))) {
    fail(Code::name_taken, "game {} is already called {}; choose another name", namesake->id, quote(name));
  }
  store_->add_game(history.record().entry, fold_case(name), fresh.secret);
  store_->append(history.id(), events);
  remember_for_undo(history.id());
  return {.history = std::move(history), .events = {events.begin(), events.end()}};
}

Reply Service::create(const Json& request, const std::optional<std::string>& key, GameId replaced) {
  const NewGame game = decide_new_game(request, games_before_new_one(*this, replaced));
  check_key(key);
  created_store();
  return write_once(key, request, [&] {
    Reply reply = start_game(game);
    store_->mark_started(reply.history.id());
    return reply;
  });
}

Reply Service::move(const Json& request, const MoveOptions& options) {
  const std::string& command = Field(request, "request")["command"].text();
  check_role(options.role, command, options.if_move.has_value());
  if (std::ranges::none_of(catalog(), [&](const Variant& variant) { return variant.has_command(command); })) {
    fail(Code::bad_usage, "there is no command {}", quote(command));
  }
  check_key(options.key);
  Reply reply = write_once(options.key, request, [&] { return decide_and_append(request, options); });
  if (reply.repeated && options.game) {
    const Identity& answered = reply.history.common().identity;
    if (entry(options.game).uuid != (command == "rematch" ? answered.rematch_of : answered.uuid)) {
      fail(Code::key_reused, "that key was used in another game; give each command a new key");
    }
  }
  return reply;
}

std::vector<Reply> Service::move_all(const std::vector<PlannedMove>& moves) {
  std::vector<Reply> replies;
  store().write([&] {
    for (const auto& [request, options] : moves) {
      try {
        replies.push_back(decide_and_append(request.json(), options));
      } catch (const Error& error) {
        fail(error.code(), located(message("game {}", options.game.value_or("")), error.message()) +
                               message("no game was changed"));
      }
    }
  });
  return replies;
}

Reply Service::decide_and_append(const Json& request, const MoveOptions& options) {
  const Field fields(request, "request");
  const std::string& command = fields["command"].text();
  History history = History::folded_to_end(kept_games_.take_or_load(*store_, choose(options.game, command)));
  if (options.uuid) require_same_game(history.record().entry, *options.uuid);
  if (options.if_move && *options.if_move != history.move()) {
    fail(Code::stale_move,
         "somebody else moved first, so this was not entered: the last move of game {} is {}, not {}; look "
         "at the game again",
         history.id(), history.move(), *options.if_move);
  }
  check_role(options.role, fields, history, *store_);
  if (!options.game) refuse_to_reopen_by_accident(*store_, history, command);

  if (!options.game && command == "undo") refuse_to_undo_elsewhere(*store_, history.id());
  if (command == "void") check_can_be_voided(*store_, history.id());
  if (command == "rematch") return start_rematch(history, request);

  const EncodedDecision decision = history.game().decide(
      fields, history.record().secret, history.was_ever_over(), games_beside(*store_, history.id()));
  if (!decision)
    throw Error(options.game ? decision.refusal()
                             : in_default_game(*store_, history.id(), command, decision.refusal()));
  const CommandSpec& move = *history.game().variant().move(command);
  if (options.role == Role::host && becomes_default(*store_, history, move))
    store_->mark_started(history.id());
  remember_for_undo(history.id());
  const bool was_voided = history.common().voided.has_value();
  Reply reply = append(*store_, std::move(history), *decision, utc_now());
  if (was_voided) catch_up_after_unvoiding(*store_, reply);
  if (!move.advances_game()) update_prepared_rematches(*store_, reply, reply.followers);
  return reply;
}

Reply Service::start_rematch(const History& before, const Json& request) {
  const Request asked = rematch_request(*store_, before, request);
  const UuidAndSecret fresh = fresh_uuid_and_secret(asked.field(), before.game().variant().needs_secret);
  Reply reply = start_game(
      {before.game().rematch(asked.field(), fresh, games_beside(*store_, before.id())).or_throw(), fresh});
  if (!reply.history.common().identity.ahead) store_->mark_started(reply.history.id());
  return reply;
}

}  // namespace gamelog
