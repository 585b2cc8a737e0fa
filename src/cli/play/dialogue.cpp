#include "cli/play/dialogue.hpp"

#include "app/looking.hpp"
#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog::cli {

PlaySession::PlaySession(Context& context, Keyboard& keyboard, GameId game)
    : context_(context),
      keyboard_(keyboard),
      history_(app::open_game(context.service(), std::to_string(game))) {
  app::resume(context.service(), game);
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
  std::optional<History> newer = app::game_if_changed(context_.service(), history_);
  if (!newer) return false;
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

app::Moved PlaySession::make_move(const Request& request, bool has_if_move) {
  context_.service().close_if_file_changed();
  app::Moved moved = app::make_move(context_.service(), request,
                                    {.game = std::to_string(history_.id()),
                                     .if_move = has_if_move ? std::optional(history_.move()) : std::nullopt,
                                     .uuid = history_.record().entry.uuid},
                                    app::files_on_disk);
  context_.note_saved(moved.reply.saved());
  return moved;
}

void PlaySession::tell_and_go_on(app::Moved moved, const present::Lines& lines) {
  tell_of_moves(moved.reply.history, moved.reply.events.front().move - 1);
  print(present::follower_lines(moved.reply, display()));
  print(lines);
  warn(moved.warnings);
  history_ = std::move(moved.reply.history);
}

void PlaySession::move_without_if_move(const Request& request) {
  tell_and_go_on(make_move(request, false), {});
}

void PlaySession::move_and_tell(const Request& request) {
  app::Moved moved = make_move(request, true);
  const present::Lines lines = present::reply_lines(moved.reply.history, moved.reply.events, display());
  tell_and_go_on(std::move(moved), lines);
}

std::string PlaySession::rehearsal(const Request& request) const {
  return app::rehearse(context_.service(), std::to_string(history_.id()), request.field(), display()).text;
}

GameId PlaySession::next_game(const Request& rematch) {
  context_.service().close_if_file_changed();
  if (const auto prepared = app::prepared_rematch(context_.service(), history_.id(), rematch))
    return *prepared;
  const app::Moved started = make_move(rematch, true);
  print(present::reply_lines(started.reply.history, started.reply.events, display()));
  warn(started.warnings);
  return started.reply.history.id();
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
