#pragma once

#include <any>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "games/common/common_state.hpp"
#include "games/common/rules.hpp"

namespace gamelog {

/// A move that cannot be read. The message is the bare cause.
class DamagedMove : public Error {
 public:
  DamagedMove(int move, const std::string& cause) : Error({Code::damaged_log, cause}), move_(move) {}
  int move() const { return move_; }

 private:
  int move_;
};

/// A game of any kind, as the service sees it: events in, decisions out.
class Game {
 public:
  virtual ~Game() = default;

  /// Decodes an event and puts it after those that stand.
  virtual void add(int move, const EncodedEvent& event, EventParser& parser) = 0;
  /// The last move that stands, if the rules let it be undone.
  virtual std::optional<int> undoable_move() const = 0;
  virtual int last_live_move() const = 0;
  virtual void take_back_last_move() = 0;

  virtual const CommonState& common() const = 0;
  virtual void describe(const Describing& how, JsonObject& into) const = 0;

  virtual Result<std::vector<EncodedMove>> create(const Field& request, const UuidAndSecret& fresh) const = 0;
  /// The creation of the next game.
  virtual Result<std::vector<EncodedMove>> rematch(const Field& request,
                                                   const UuidAndSecret& fresh) const = 0;
  virtual Result<std::vector<EncodedMove>> decide(const Field& request, std::string_view secret) const = 0;

  /// The last move as it was recorded, and as the rules decide it now.
  struct RecordedAndDecided {
    EncodedMove recorded;
    Result<std::vector<EncodedMove>> decided;
  };
  virtual RecordedAndDecided decide_last_move_again(std::string_view secret) const = 0;
  virtual std::vector<AuditNote> audit_notes_on_last_move(bool undone) const = 0;

  /// The typed state, for a front end that knows the kind; null if the game is of another.
  template <class State>
  const State* state_if() const {
    const std::any state = any_state();
    const auto* pointer = std::any_cast<const State*>(&state);
    return pointer == nullptr ? nullptr : *pointer;
  }

 private:
  virtual std::any any_state() const = 0;
};

}  // namespace gamelog
