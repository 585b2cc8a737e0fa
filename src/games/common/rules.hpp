#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/encoded_event.hpp"
#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/json.hpp"
#include "games/common/audit.hpp"
#include "games/common/describe.hpp"
#include "games/common/game_table.hpp"

namespace gamelog {

/// What one action appends: a draw and its prizes, a stroke and its scores.
template <class Event>
using Move = std::vector<Event>;

/// The moves that answer a command, and the state after them.
template <class State, class Event>
struct Decided {
  std::vector<Move<Event>> moves;
  State state;
};

template <class State, class Event>
using Decision = Result<Decided<State, Event>>;

/// What a step of a decision answers: nothing if it went through.
using MaybeRefusal = std::optional<Refusal>;

/// Turns the state after a move into the one before it, once.
template <class State>
using WayBack = std::function<void(State&)>;

/// What is random about a new game. It is handed in, so that the rules stay pure.
struct UuidAndSecret {
  std::string uuid;
  std::string secret;
};

/// What a family of games supplies. `decide` holds every rule; `evolve` only records outcomes.
template <class R>
concept Rules =
    requires(typename R::State& changing, const typename R::State& state, const typename R::Command& command,
             const typename R::Event& event, std::span<const typename R::Event> move, std::string_view text,
             const Field& field, const UuidAndSecret& fresh, const EncodedEvent& encoded,
             const DescribeOptions& how, Json& json) {
      // `text` is the game's secret.
      { R::decide(state, command, text) } -> std::same_as<Decision<typename R::State, typename R::Event>>;
      { R::evolve(changing, event) };
      // For a move that is not folded yet. It is empty unless there is a quicker way than a copy of the
      // state.
      { R::way_back(changing, move) } -> std::same_as<WayBack<typename R::State>>;
      // Why a move with this event cannot be undone; nothing if it can.
      { R::check_undo(event) } -> std::same_as<MaybeRefusal>;

      // For audits: the command that must have led to a recorded move, and what is worth a note in it.
      { R::reconstruct_command(state, move) } -> std::same_as<Result<typename R::Command>>;
      { R::audit_notes_on(state, event, NoteContext()) } -> std::same_as<std::vector<AuditNote>>;
      // Why a rematch of this game would be a second try at chance; nothing if it would not.
      { R::why_abandoned(state) } -> std::same_as<std::optional<Message>>;
      // How the second game, just created, is not what a rematch of the first would be.
      { R::audit_note_on_rematch(state, state) } -> std::same_as<std::optional<AuditNote>>;

      // Whether sellers may still bring cards in.
      { R::is_on_sale(state) } -> std::same_as<bool>;

      { R::table() } -> std::same_as<const GameTable<typename R::Command>&>;
      { R::read_creation(field, fresh) } -> std::same_as<typename R::Command>;
      { R::read_rematch(state, field, fresh) } -> std::same_as<typename R::Command>;
      { R::decode(encoded) } -> std::same_as<typename R::Event>;
      { R::encode(event) } -> std::same_as<EncodedEvent>;
      { R::describe(state, how, json) };
    };

/// A kind whose prepared rematch follows what is sold and corrected in the game before it.
template <class R>
concept CarriesOver = requires(const typename R::State& state) {
  // From that game before and after a move, and the rematch. Nothing if the rematch needs no change.
  { R::carry_over_command(state, state, state) } -> std::same_as<std::optional<typename R::Command>>;
};

/// A kind in which knowing the secret would let somebody choose the winner.
template <class R>
concept GuardsItsSecret = requires(const typename R::State& state, const typename R::Command& command) {
  { R::check_fair_with_known_secret(state, command) } -> std::same_as<MaybeRefusal>;
};

/// The database's other games, each read only when it is asked for. By default there are none.
template <class Game>
struct OtherGames {
  using Test = std::function<bool(const Game&)>;

  /// By id, with the game that the move is made in.
  std::function<std::vector<Game>()> of_evening = [] { return std::vector<Game>(); };
  /// Of those that have an event of that type and pass the test, the one whose draw opened last.
  std::function<std::optional<Game>(std::string_view, const Test&)> latest_with = [](auto, const auto&) {
    return std::optional<Game>();
  };

  /// Gets a game and its day of play, and says whether it wants another.
  using Visitor = std::function<bool(const Game&, const std::optional<std::string>&)>;
  /// The unvoided games under those rules, and on that course if one is given. The latest day of play comes
  /// first, and those without one come last.
  std::function<void(std::string_view, const std::optional<std::string>&, const Visitor&)> latest_first =
      [](auto, const auto&, const auto&) {};
  std::function<std::string()> today = [] { return std::string(); };
};

/// A kind in which other games may fill in or refuse a command. Its events record the outcome, so a game
/// still verifies by itself.
template <class R>
concept LooksAtOtherGames =
    requires(const typename R::State& state, typename R::Command& command, const typename R::Event& undone,
             const OtherGames<typename R::State>& others) {
      { R::check_undo_among(state, undone, others) } -> std::same_as<MaybeRefusal>;
      { R::look_at_other_games(state, command, others) } -> std::same_as<MaybeRefusal>;
    };

/// A decision in the making: each event is applied at once, so that the next rule sees its effect.
template <class State, class Event, void (*Evolve)(State&, const Event&)>
class Draft {
 public:
  explicit Draft(State state) : state_(std::move(state)) {}

  const State& state() const { return state_; }

  void emit(Event event) {
    Evolve(state_, event);
    if (std::exchange(between_moves_, false)) moves_.emplace_back();
    moves_.back().push_back(std::move(event));
  }

  /// For a move that has begun, and may grow so large that a list which doubles would take twice the memory.
  void make_room_for(std::size_t events) { moves_.back().reserve(moves_.back().size() + events); }

  void end_move() { between_moves_ = true; }

  /// The one part of a state that no event sets: what a decision has worked out, and the next may use again.
  auto& cache() { return state_.cache; }

  Decided<State, Event> decided() && { return {std::move(moves_), std::move(state_)}; }

 private:
  State state_;
  std::vector<Move<Event>> moves_;
  bool between_moves_ = true;
};

/// Any game can be voided, running or over.
MaybeRefusal void_game(auto& draft, const Void& command) {
  draft.emit(GameVoided{command.reason});
  return {};
}

}  // namespace gamelog
