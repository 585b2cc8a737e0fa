#include "cli/play/play.hpp"

#include <unistd.h>

#include <algorithm>

#include "cli/play/dialogue.hpp"
#include "cli/play/keyboard.hpp"
#include "core/text.hpp"
#include "present/common_text.hpp"

namespace gamelog::cli {
namespace {

namespace words {
constexpr Keyword quit{phrase_in("typed", "quit"), {"q", "exit"}};
constexpr Keyword help{phrase_in("typed", "help"), {"?", "h"}};
constexpr Keyword table{phrase_in("typed", "table"), {"t"}};
constexpr Keyword undo{phrase_in("typed", "undo"), {"u"}};
}  // namespace words

class Loop {
 public:
  Loop(Context& context, GameId game)
      : out_(context.out()),
        display_(context.display()),
        session_(context, game),
        dialogue_(session_.history().game().visit(
            [&](auto, const auto& state) { return dialogue_for(state, session_); })) {}

  void run() {
    show_game();
    if (!is_over()) {
      show_keys();
      show_situation();
      while (!is_over() && take_turn()) continue;
      if (is_over()) show_results();
    }
    session_.print(
        {"", is_over() ? display_.say(
                             "Results: gamelog export · next game: gamelog rematch · a mistake: gamelog undo")
                       : display_.say("Everything is saved. Go on with: gamelog resume --game {}",
                                      session_.history().id())});
  }

 private:
  bool is_over() const { return !session_.history().common().is_running(); }

  void show_game() { session_.write(present::game_text(session_.history(), false, display_)); }

  void show_results() {
    constexpr int lines_in_sight = 18;
    const std::string text = present::game_text(session_.history(), false, display_);
    session_.write('\n' + text);
    if (std::ranges::count(text, '\n') > lines_in_sight) show_situation();
  }

  /// Said last, since a small terminal has by then lost the top of the game.
  void show_situation() {
    session_.print({"", present::title_of(session_.history(), display_)});
    session_.print(is_over() ? present::winners_lines(session_.history().common(), display_)
                             : present::situation_lines(session_.history(), display_));
  }

  void show_keys() {
    session_.write("\n");
    session_.print(dialogue_->keys());
    session_.print({display_.say("u undoes · q leaves · ? help. Every move is saved at once.")});
  }

  void prompt() {
    session_.write(dialogue_->prompt() + ' ');
    out_.flush();
  }

  bool catch_up() {
    if (!session_.catch_up()) return false;
    dialogue_->game_changed();
    return true;
  }

  /// False when the person leaves.
  bool take_turn() {
    prompt();
    const auto line = keyboard_.read_line([&] {
      if (!surviving_refusals([&] { return catch_up(); })) return true;
      if (!is_over()) prompt();
      return !is_over();
    });
    // Only a terminal echoes the end of the line.
    if (!line || isatty(STDIN_FILENO) == 0) session_.write("\n");
    if (!line) return false;
    const TypedLine typed(*line);
    if (typed.is(words::quit)) return false;
    surviving_refusals([&] { return handle(typed); });
    return true;
  }

  bool handle(const TypedLine& typed) {
    if (typed.is(words::help)) {
      show_keys();
    } else if (typed.is(words::table)) {
      show_game();
    } else if (typed.is(words::undo)) {
      session_.move_and_tell(Request().set_text("command", "undo"));
      session_.print(present::situation_lines(session_.history(), display_));
      dialogue_->game_changed();
    } else if (!dialogue_->handle(typed)) {
      session_.print({display_.say("{} is not understood; ? lists what you can type.", quote(typed.line))});
    }
    return true;
  }

  /// A refusal is a line in the dialogue, and so is a lock, which passes. Other storage failures end the
  /// loop.
  bool surviving_refusals(const std::function<bool()>& work) {
    try {
      return work();
    } catch (const Error& error) {
      const Code code = error.code();
      if (info(code).exit_status == info(Code::write_failed).exit_status && code != Code::locked) {
        out_.flush();
        throw;
      }
      if (code != Code::locked) catch_up();
      session_.print({display_.sentence(error.message())});
      return true;
    }
  }

  Output& out_;
  Display display_;
  Keyboard keyboard_;
  PlaySession session_;
  std::unique_ptr<Dialogue> dialogue_;
};

}  // namespace

int play(Context& context, GameId game) {
  Loop(context, game).run();
  return 0;
}

}  // namespace gamelog::cli
