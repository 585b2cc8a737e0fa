#include "cli/play/dialogue.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "service/evening.hpp"

namespace gamelog::cli {

PlaySession::PlaySession(Context& context, Keyboard& keyboard, GameId game)
    : context_(context), keyboard_(keyboard), history_(context.service().open(std::to_string(game))) {
  context.service().resume(game);
}

bool confirmed(Context& context, Keyboard& keyboard, const std::string& question) {
  if (!Keyboard::is_a_terminal()) return true;
  context.out().write(context.display().say("{} y/n :", question) + ' ');
  context.out().flush();
  return TypedLine(keyboard.read_line([] { return true; }).value_or("")).is(yes);
}

bool PlaySession::key_within(Seconds time) {
  context_.out().flush();
  return keyboard_.key_within(time);
}

bool PlaySession::catch_up() {
  Service& service = context_.service();
  const StoredEvent& last_seen = history_.record().events.back();
  bool is_unchanged = false;
  service.refresh();
  service.store().read([&] { is_unchanged = service.store().last_event(history_.id()) == last_seen; });
  std::optional<History> newer;
  if (!is_unchanged) newer = service.open(std::to_string(history_.id()));
  service.refresh();
  if (!newer) return false;
  require_same_game(newer->record().entry, history_.record().entry.uuid);
  write("\n");
  tell_of_moves(*newer, newer->move());
  history_ = std::move(*newer);
  print(present::situation_lines(history_, display()));
  return true;
}

void PlaySession::tell_of_moves(const History& newer, int last_move) {
  if (!contains(newer.record().events, history_.record().events.back())) {
    print({display().say("The database was restored, so the game is now as the backup has it.")});
    return;
  }
  if (history_.move() >= last_move) return;
  print({display().say("Meanwhile, somebody else played:")});
  for (History past = History::rebuilt(newer.record(), history_.move()); past.move() < last_move;) {
    const auto events = past.advance();
    print(present::moves_lines(past, events, display()));
  }
}

MoveOptions PlaySession::options_for(bool guarded) const {
  return {.game = std::to_string(history_.id()),
          .if_move = guarded ? std::optional(history_.move()) : std::nullopt,
          .uuid = history_.record().entry.uuid};
}

std::vector<StoredEvent> PlaySession::move(const Request& request, bool guarded) {
  Service& service = context_.service();
  service.refresh();
  Reply reply = service.move(request.json(), options_for(guarded));
  context_.note_saved(reply.saved());
  tell_of_moves(reply.history, reply.events.front().move - 1);
  print(present::follower_lines(reply, display()));
  history_ = std::move(reply.history);
  return std::move(reply.events);
}

void PlaySession::move_and_tell(const Request& request) {
  const std::vector<StoredEvent> events = move(request, true);
  print(present::reply_lines(history_, events, display()));
  warn(present::warnings_about(history_));
}

GameId PlaySession::next_game(const Request& rematch) {
  Service& service = context_.service();
  service.refresh();
  std::optional<GameId> prepared;
  service.store().read([&] { prepared = game_prepared_after(service.store(), history_.id()); });
  if (prepared && rematch.field().member_names().size() == 1) return *prepared;

  const Reply reply = service.move(rematch.json(), options_for(true));
  context_.note_saved(reply.saved());
  print(present::reply_lines(reply.history, reply.events, display()));
  warn(present::warnings_about(reply.history));
  return reply.history.id();
}

void PlaySession::warn(const std::vector<Message>& warnings) {
  for (const Message& warning : warnings) print({display().sentence(warning)});
}

TypedLine::TypedLine(std::string_view text) : line(trim(text)) {
  const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
  word = fold_case(line.substr(0, space));
  rest = trim(std::string_view(line).substr(space));
}

bool TypedLine::starts_with(const Keyword& keyword) const {
  const auto has_it = [&](const Language& language) {
    return contains(words_of(language.translate(keyword.word), ", "), word);
  };
  return !word.empty() && (contains(keyword.synonyms, word) || std::ranges::any_of(languages(), has_it));
}

}  // namespace gamelog::cli
