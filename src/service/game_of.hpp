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
  void add(int move, const EncodedEvent& event) override {
    standing_.push_back({move, R::decode(event.type, event.data)});
  }

  std::optional<int> undoable_move() const override {
    if (last_standing_move() <= 1 || !std::ranges::all_of(last_move(), R::can_undo)) return std::nullopt;
    return last_standing_move();
  }

  int last_standing_move() const override { return standing_.empty() ? 0 : standing_.back().move; }

  void take_back_last_move() override {
    standing_.resize(start_of_last_move());
    if (folded_ > standing_.size()) start_folding_afresh();
  }

  const Basics& basics() const override { return state(); }

  void describe(std::string_view public_secret, Json& into) const override {
    R::describe(state(), public_secret, into);
  }

  Result<std::vector<EncodedMove>> create(const Field& request, const Birth& birth) const override {
    return encoded(R::decide({}, R::read_creation(request, birth), birth.secret));
  }

  Result<std::vector<EncodedMove>> rematch(const Field& request, const Birth& birth) const override {
    return encoded(R::decide({}, R::read_rematch(state(), request, birth), birth.secret));
  }

  Result<std::vector<EncodedMove>> decide(const Field& request, std::string_view secret) const override {
    const Command command = R::read_command(request);
    return encoded(R::decide(state(), command, secret));
  }

  Retrial retry_last_move(std::string_view secret) const override {
    const Move<Event> move = last_move();
    const State& before = state_after(start_of_last_move());
    const Result<Command> command = R::command_behind(before, move);
    if (!command) return {encoded(move), command.refusal()};
    return {encoded(move), encoded(R::decide(before, *command, secret))};
  }

  std::vector<Remark> remarks_on_last_move(bool undone) const override {
    std::vector<Remark> remarks;
    for (const Event& event : last_move()) {
      if (auto remark = R::remark_on(event, undone)) remarks.push_back(std::move(*remark));
    }
    return remarks;
  }

 private:
  using State = typename R::State;
  using Command = typename R::Command;
  using Event = typename R::Event;

  struct Standing {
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
    return std::ranges::lower_bound(standing_, last_standing_move(), {}, &Standing::move) - standing_.begin();
  }

  Move<Event> last_move() const {
    Move<Event> move;
    for (std::size_t at = start_of_last_move(); at < standing_.size(); ++at)
      move.push_back(standing_[at].event);
    return move;
  }

  void start_folding_afresh() const {
    state_ = {};
    folded_ = 0;
  }

  const State& state_after(std::size_t events) const {
    if (folded_ > events) start_folding_afresh();
    try {
      for (; folded_ < events; ++folded_) R::evolve(state_, standing_[folded_].event);
    } catch (const Error& error) {
      throw DamagedMove(standing_[folded_].move, error.what());
    }
    return state_;
  }

  const State& state() const { return state_after(standing_.size()); }

  std::any any_state() const override { return &state(); }

  std::deque<Standing> standing_;
  mutable State state_{};
  mutable std::size_t folded_ = 0;
};

}  // namespace gamelog
