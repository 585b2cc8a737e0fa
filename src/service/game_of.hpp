#pragma once

#include <algorithm>
#include <deque>

#include "service/game.hpp"

namespace gamelog {

/// The one place where a family's types are erased.
///
/// The state is folded only when it is asked for, so a log with many undos is still folded once.
template <Rules R>
class GameOf final : public Game {
 public:
  void add(int move, const EncodedEvent& event, EventParser& parser) override {
    live_.push_back({move, R::decode(event.type, event.version, parser.parse(event.data))});
  }

  std::optional<int> undoable_move() const override {
    if (last_live_move() <= 1 || !std::ranges::all_of(last_move(), R::can_undo)) return std::nullopt;
    return last_live_move();
  }

  int last_live_move() const override { return live_.empty() ? 0 : live_.back().move; }

  void take_back_last_move() override {
    live_.resize(start_of_last_move());
    if (folded_ > live_.size()) start_folding_afresh();
  }

  const CommonState& common() const override { return state(); }

  void describe(const Describing& how, JsonObject& into) const override { R::describe(state(), how, into); }

  Result<std::vector<EncodedMove>> create(const Field& request, const UuidAndSecret& fresh) const override {
    return encoded(R::decide({}, R::read_creation(request, fresh), fresh.secret));
  }

  Result<std::vector<EncodedMove>> rematch(const Field& request, const UuidAndSecret& fresh) const override {
    return encoded(R::decide({}, R::read_rematch(state(), request, fresh), fresh.secret));
  }

  Result<std::vector<EncodedMove>> decide(const Field& request, std::string_view secret) const override {
    const Command command = R::read_command(request);
    return encoded(R::decide(state(), command, secret));
  }

  RecordedAndDecided decide_last_move_again(std::string_view secret) const override {
    const Move<Event> move = last_move();
    const State& before = state_after(start_of_last_move());
    const Result<Command> command = R::command_behind(before, move);
    if (!command) return {encoded(move), command.refusal()};
    return {encoded(move), encoded(R::decide(before, *command, secret))};
  }

  std::vector<AuditNote> audit_notes_on_last_move(bool undone) const override {
    std::vector<AuditNote> notes;
    for (const Event& event : last_move()) {
      if (auto found = R::audit_note_on(event, undone)) notes.push_back(std::move(*found));
    }
    return notes;
  }

 private:
  using State = typename R::State;
  using Command = typename R::Command;
  using Event = typename R::Event;

  struct LiveEvent {
    int move = 0;
    Event event;
  };

  static EncodedMove encoded(const Move<Event>& move) {
    EncodedMove events;
    std::ranges::transform(move, std::back_inserter(events), R::encode);
    return events;
  }

  static Result<std::vector<EncodedMove>> encoded(const Decision<Event>& decision) {
    if (!decision) return decision.refusal();
    std::vector<EncodedMove> moves;
    for (const Move<Event>& move : *decision) moves.push_back(encoded(move));
    return moves;
  }

  std::size_t start_of_last_move() const {
    return std::ranges::lower_bound(live_, last_live_move(), {}, &LiveEvent::move) - live_.begin();
  }

  Move<Event> last_move() const {
    Move<Event> move;
    for (std::size_t at = start_of_last_move(); at < live_.size(); ++at) move.push_back(live_[at].event);
    return move;
  }

  void start_folding_afresh() const {
    state_ = {};
    folded_ = 0;
  }

  const State& state_after(std::size_t events) const {
    if (folded_ > events) start_folding_afresh();
    try {
      for (; folded_ < events; ++folded_) R::evolve(state_, live_[folded_].event);
    } catch (const Error& error) {
      throw DamagedMove(live_[folded_].move, error.what());
    }
    return state_;
  }

  const State& state() const { return state_after(live_.size()); }

  std::any any_state() const override { return &state(); }

  std::deque<LiveEvent> live_;
  mutable State state_{};
  mutable std::size_t folded_ = 0;
};

}  // namespace gamelog
