#include "games/game.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/common/undo.hpp"

namespace gamelog {
namespace {

template <class... R>
struct Folds {
  static FoldOfAny<R...> empty(std::size_t rules_index) {
    const std::array<FoldOfAny<R...>, sizeof...(R)> folds{Fold<R>()...};
    return folds.at(rules_index);
  }
};

template <Rules R>
EncodedMove encode_move(const Move<typename R::Event>& move) {
  EncodedMove events;
  std::ranges::transform(move, std::back_inserter(events), R::encode);
  return events;
}

template <Rules R>
auto decide_unless_voided(typename R::State state, const typename R::Command& command,
                          std::string_view secret) -> Decision<typename R::State, typename R::Event> {
  if (state.voided) return game_is_voided();
  return R::decide(std::move(state), command, secret);
}

template <Rules R>
EncodedDecision encode_decision(const Decision<typename R::State, typename R::Event>& decision) {
  if (!decision) return decision.refusal();
  std::vector<EncodedMove> moves;
  for (const auto& move : decision->moves) moves.push_back(encode_move<R>(move));
  return moves;
}

template <Rules R>
EncodedDecision decide_and_encode(const typename R::State& state, const typename R::Command& command,
                                  std::string_view secret) {
  return encode_decision<R>(decide_unless_voided<R>(state, command, secret));
}

template <Rules R>
OtherGames<typename R::State> states_of(const OtherGames<Game>& others) {
  using State = typename R::State;
  return {
      [&] {
        std::vector<State> states;
        for (const Game& game : others.of_evening()) states.push_back(game.state<R>());
        return states;
      },
      [&](std::string_view type, const std::function<bool(const State&)>& fits) {
        const auto found = others.latest_with(type, [&](const Game& game) { return fits(game.state<R>()); });
        return found ? std::optional(found->template state<R>()) : std::nullopt;
      },
      [&](std::string_view rules, const auto& course, const auto& visit) {
        others.latest_first(rules, course,
                            [&](const Game& game, const auto& day) { return visit(game.state<R>(), day); });
      },
      [&] { return others.today(); }};
}

/// For a command that a person has given.
template <Rules R>
EncodedDecision decide_among(const OtherGames<Game>& others, const typename R::State& state,
                             typename R::Command command, std::string_view secret) {
  if constexpr (LooksAtOtherGames<R>) {
    if (const auto refusal = R::look_at_other_games(state, command, states_of<R>(others))) return *refusal;
  }
  return decide_and_encode<R>(state, command, secret);
}

const CommandSpec& checked_move(const Variant& variant, const Field& request) {
  const std::string& name = request["command"].text();
  const CommandSpec* move = variant.move(name);
  if (move == nullptr) fail(Code::bad_usage, "{} is not a move in this game", quote(name));
  check_members(request, "command", *move);
  return *move;
}

}  // namespace

Game::Game(const Variant& variant)
    : variant_(&variant), fold_(WithAllRules<Folds>::empty(variant.rules_index)) {}

void Game::add(int move, const EncodedEvent& event) {
  std::visit([&]<class R>(Fold<R>& fold) { fold.live.add(move, R::decode(event)); }, fold_);
}

void Game::keep_way_back() {
  std::visit(
      []<class R>(Fold<R>& fold) {
        try {
          fold.way_back = R::way_back(fold.state, fold.live.events_of_last_move());
        } catch (const Error& error) {
          throw DamagedMove(fold.live.last_move(), error.message());
        }
        if (!fold.way_back)
          fold.way_back = [before = fold.state](auto& after) mutable { after = std::move(before); };
      },
      fold_);
}

void Game::take_back_last_move() {
  std::visit(
      [](auto& fold) {
        fold.live.remove_last_move();
        if (fold.folded <= fold.live.size()) return;
        if (const auto way_back = std::exchange(fold.way_back, {})) {
          way_back(fold.state);
          fold.state.move = fold.live.last_move();
          fold.folded = fold.live.size();
        } else {
          fold.state = {};
          fold.folded = 0;
        }
      },
      fold_);
}

void Game::fold() {
  std::visit(
      []<class R>(Fold<R>& fold) {
        try {
          for (; fold.folded < fold.live.size(); ++fold.folded) {
            fold.state.move = fold.live.move_at(fold.folded);
            R::evolve(fold.state, fold.live.at(fold.folded));
          }
        } catch (const Error& error) {
          throw DamagedMove(fold.live.move_at(fold.folded), error.message());
        }
      },
      fold_);
}

int Game::last_live_move() const {
  return std::visit([](const auto& fold) { return fold.live.last_move(); }, fold_);
}

Result<int> Game::move_to_undo(const OtherGames<Game>& others) const {
  if (last_live_move() <= 1) {
    return refuse(Code::nothing_to_undo, "there is no move to undo: the creation of a game stays on record");
  }
  return std::visit(
      [&]<class R>(const Fold<R>& fold) -> Result<int> {
        for (const auto& event : fold.live.events_of_last_move()) {
          if (const auto refusal = R::check_undo(event)) return *refusal;
          if constexpr (LooksAtOtherGames<R>) {
            if (const auto refusal = R::check_undo_among(state<R>(), event, states_of<R>(others)))
              return *refusal;
          }
        }
        return last_live_move();
      },
      fold_);
}

const CommonState& Game::common() const {
  return std::visit([](const auto& fold) -> const CommonState& { return fold.state; }, fold_);
}

void Game::describe(const DescribeOptions& how, Json& into) const {
  visit([&]<class R>(R, const auto& state) { R::describe(state, how, into); });
}

EncodedDecision Game::create(const Field& request, const UuidAndSecret& fresh,
                             const OtherGames<Game>& others) const {
  check_members(request, "kind", *variant_->creation);
  return visit([&]<class R>(R, const auto&) {
    return decide_among<R>(others, {}, R::read_creation(request, fresh), fresh.secret);
  });
}

EncodedDecision Game::rematch(const Field& request, const UuidAndSecret& fresh,
                              const OtherGames<Game>& others) const {
  checked_move(*variant_, request);
  return visit([&]<class R>(R, const auto& state) {
    return decide_among<R>(others, {}, R::read_rematch(state, request, fresh), fresh.secret);
  });
}

EncodedDecision Game::decide(const Field& request, std::string_view secret, bool secret_was_shown,
                             const OtherGames<Game>& others) const {
  const CommandSpec& move = checked_move(*variant_, request);
  if (move.name == "undo") {
    const Result<int> undone = move_to_undo(others);
    if (!undone) return undone.refusal();
    return std::vector<EncodedMove>{{undo_of(*undone)}};
  }
  return visit([&]<class R>(R, const auto& state) -> EncodedDecision {
    for (const auto& entry : R::table().moves) {
      if (&entry.spec != &move) continue;
      const auto command = entry.read(request);
      if constexpr (GuardsItsSecret<R>) {
        const auto refusal =
            secret_was_shown ? R::check_fair_with_known_secret(state, command) : std::nullopt;
        if (refusal) return *refusal;
      }
      return decide_among<R>(others, state, command, secret);
    }
    return refuse(Code::bad_usage, "{} is not a move in this game", quote(move.name));
  });
}

EncodedDecision Game::follow(const Game& before_move, const Game& after_move, std::string_view secret) const {
  return visit([&]<class R>(R, const auto& state) -> EncodedDecision {
    if constexpr (CarriesOver<R>) {
      if (const auto command = R::carry_over_command(before_move.state<R>(), after_move.state<R>(), state))
        return decide_and_encode<R>(state, *command, secret);
    }
    return std::vector<EncodedMove>();
  });
}

// A copy of the state for each move would make an audit quadratic, so the rules get the state itself.
std::optional<Game::Mismatch> Game::decide_last_move_again(std::string_view secret) {
  return std::visit(
      [&]<class R>(Fold<R>& fold) -> std::optional<Mismatch> {
        // One move may hold a whole match, so its copy is gone before the rules make another.
        const auto command = R::reconstruct_command(fold.state, fold.live.events_of_last_move());
        if (!command) return Mismatch{encode_move<R>(fold.live.events_of_last_move()), command.refusal()};
        fold.state.move = fold.live.last_move();
        fold.folded = 0;
        auto decision = decide_unless_voided<R>(std::exchange(fold.state, {}), *command, secret);
        if (!decision || decision->moves.size() != 1 || !fold.live.is_last_move(decision->moves.front()))
          return Mismatch{encode_move<R>(fold.live.events_of_last_move()), encode_decision<R>(decision)};
        fold.state = std::move(decision).or_throw().state;
        fold.folded = fold.live.size();
        return std::nullopt;
      },
      fold_);
}

std::vector<AuditNote> Game::audit_notes_on_last_move(NoteContext how) const {
  std::vector<AuditNote> notes;
  std::visit(
      [&]<class R>(const Fold<R>& fold) {
        for (const auto& event : fold.live.events_of_last_move())
          std::ranges::move(R::audit_notes_on(fold.state, event, how), std::back_inserter(notes));
      },
      fold_);
  return notes;
}

bool Game::is_on_sale() const {
  return visit([]<class R>(R, const auto& state) { return R::is_on_sale(state); });
}

std::optional<Message> Game::why_abandoned() const {
  return visit([]<class R>(R, const auto& state) { return R::why_abandoned(state); });
}

std::optional<AuditNote> Game::audit_note_on_rematch(const Game& rematch) const {
  if (fold_.index() != rematch.fold_.index()) return std::nullopt;
  return visit(
      [&]<class R>(R, const auto& state) { return R::audit_note_on_rematch(state, rematch.state<R>()); });
}

}  // namespace gamelog
