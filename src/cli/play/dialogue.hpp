#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/moves.hpp"
#include "cli/context.hpp"
#include "cli/play/keyboard.hpp"
#include "present/game_text.hpp"

namespace gamelog::cli {

/// Asks a person at a terminal, for whom a stray Enter is a no. A pipe is not asked.
bool confirmed(Context& context, Keyboard& keyboard, const std::string& question);

/// The game that is being played, as the person at the keyboard has last seen it.
class PlaySession {
 public:
  PlaySession(Context& context, Keyboard& keyboard, GameId game);

  const History& history() const { return history_; }
  const Display& display() const { return context_.display(); }

  void write(std::string_view text) { context_.out().write(text); }
  void print(const present::Lines& lines) { write(present::text_of(lines)); }

  /// Shows what has been written, and waits for so long. True if a key cut that short.
  bool key_within(Seconds time);

  bool confirms(const std::string& question) { return confirmed(context_, keyboard_, question); }

  /// Tells of the moves that another process has made; false if there are none.
  bool catch_up();

  /// Makes a move, and tells what happened. It is meant for the game as it was seen, and is refused if that
  /// has moved on.
  void move_and_tell(const Request& request);

  /// For a move that means the same whatever was played meanwhile. The caller tells what happened.
  void move_without_if_move(const Request& request);

  /// As text.
  std::string rehearsal(const Request& request) const;

  /// The game to go on with: one that was prepared ahead, unless the request has options, or else the
  /// rematch.
  GameId next_game(const Request& rematch);

 private:
  app::Moved make_move(const Request& request, bool has_if_move);
  void tell_and_go_on(app::Moved moved, const present::Lines& lines);
  void warn(const std::vector<Message>& warnings);
  void tell_of_moves(const History& newer, int last_move);

  Context& context_;
  Keyboard& keyboard_;
  History history_;
};

/// A word that the loop understands, whatever language it speaks.
struct Keyword {
  /// A catalogue may give it several translations, between commas.
  Phrase word;
  std::array<std::string_view, 4> synonyms{};
};

inline constexpr Keyword yes{phrase_in("typed", "yes"), {"y"}};
inline constexpr Keyword no{phrase_in("typed", "no"), {"n"}};

/// A typed line: its first word in lower case, and the rest as it stands.
struct TypedLine {
  std::string line;
  std::string word;
  std::string rest;

  explicit TypedLine(std::string_view text);
  bool starts_with(const Keyword& keyword) const;
  bool is(const Keyword& keyword) const { return rest.empty() && starts_with(keyword); }
};

/// What the loop needs to know about one way of playing.
class Dialogue {
 public:
  virtual ~Dialogue() = default;

  virtual present::Lines keys() const = 0;
  virtual std::string prompt() = 0;
  /// False if the line means nothing here.
  virtual bool handle(const TypedLine& typed) = 0;
  /// The same once the game is over, when there may still be a dispute to settle.
  virtual bool handle_after_the_end(const TypedLine& /*typed*/) { return false; }
  /// After an undo, or somebody else's move.
  virtual void game_changed() {}
};

// One for each kind, or the loop does not compile.
std::unique_ptr<Dialogue> dialogue_for(const tombola::State& state, PlaySession& session);
std::unique_ptr<Dialogue> dialogue_for(const minigolf::State& state, PlaySession& session);

}  // namespace gamelog::cli
