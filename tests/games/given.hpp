#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "core/request.hpp"
#include "games/game.hpp"
#include "support/catch.hpp"

// Rule tests read: given these events, this command gives those.
namespace gamelog::testing {

inline const UuidAndSecret fresh{"uuid", "secret"};

/// Events, a line each and an empty line between moves; or a refusal's code and words.
struct Outcome {
  std::string text;

  explicit Outcome(const EncodedDecision& decision) {
    if (!decision) {
      text = fmt::format("{}: {}", info(decision.refusal().code).name,
                         Display().say(decision.refusal().message));
      return;
    }
    for (const EncodedMove& move : *decision) {
      for (const EncodedEvent& event : move) text += fmt::format("{} {}\n", event.type, event.data);
      text += '\n';
    }
  }

  bool operator==(const Outcome&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Outcome& outcome) {
    return out << '\n' << outcome.text;
  }
};

/// Equals any refusal with the code whose message has these words.
struct Refused {
  Code code;
  std::string words{};

  friend bool operator==(const Outcome& outcome, const Refused& refused) {
    return outcome.text.starts_with(info(refused.code).name) &&
           outcome.text.find(refused.words) != std::string::npos;
  }
  friend std::ostream& operator<<(std::ostream& out, const Refused& refused) {
    return out << info(refused.code).name << ": …" << refused.words << "…";
  }
};

template <class Decide>
Outcome outcome_of(const Decide& decide) {
  try {
    return Outcome(decide());
  } catch (const Error& error) {
    return Outcome(Refusal{error.code(), error.message()});
  }
}

/// What a request for a new game gives.
inline Outcome creating(std::string_view json) {
  const Request request = Request::parse(json);
  return outcome_of([&] { return Game(variant_of_kind(request["kind"])).create(request.field(), fresh); });
}

template <Rules R>
class Given {
 public:
  using Events = std::vector<typename R::Event>;

  explicit Given(const Events& events = {}) { add(events); }

  Given then(const Events& more) const {
    Given later = *this;
    later.add(more);
    return later;
  }

  const typename R::State& state() const { return state_; }

  Outcome when(const typename R::Command& command) const {
    const auto decision = R::decide(state_, command, fresh.secret);
    return decision ? gives_moves(decision->moves) : Outcome(decision.refusal());
  }

  /// The same for a request, which the kind's table checks and reads. Each `then` counts as one move.
  Outcome when_asked(std::string_view json) const {
    Game game(variant_with_rules(state_.identity.rules));
    for (const auto& [move, event] : log_) game.add(move, event);
    game.fold();
    const Request request = Request::parse(json);
    return outcome_of([&] {
      return request["command"].text() == "rematch" ? game.rematch(request.field(), fresh)
                                                    : game.decide(request.field(), fresh.secret);
    });
  }

  static Outcome gives_moves(const std::vector<Events>& moves) {
    std::vector<EncodedMove> encoded;
    for (const Events& move : moves) {
      EncodedMove& events = encoded.emplace_back();
      for (const auto& event : move) events.push_back(R::encode(event));
    }
    return Outcome(encoded);
  }

 private:
  void add(const Events& events) {
    const int move = log_.empty() ? 1 : log_.back().first + 1;
    for (const auto& event : events) {
      R::evolve(state_, event);
      log_.emplace_back(move, R::encode(event));
    }
  }

  typename R::State state_{};
  std::vector<std::pair<int, EncodedEvent>> log_;
};

}  // namespace gamelog::testing
