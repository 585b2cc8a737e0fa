#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/catalog.hpp"
#include "games/kinds.hpp"
#include "games/live_events.hpp"

namespace gamelog {

/// A move that cannot be read. The message is the bare cause.
class DamagedMove : public Error {
 public:
  DamagedMove(int move, const Message& cause) : Error({Code::damaged_log, cause}), move_(move) {}
  int move() const { return move_; }

 private:
  int move_;
};

/// The state is that after the first `folded` of the events.
template <Rules R>
struct Fold {
  LiveEvents<typename R::Event> live{};
  typename R::State state{};
  std::size_t folded = 0;
  WayBack<typename R::State> way_back{};
};

template <class... R>
using FoldOfAny = std::variant<Fold<R>...>;

using EncodedDecision = Result<std::vector<EncodedMove>>;

/// A game of any kind, as a plain value: events in, decisions out.
///
/// Events are added and taken back first, and folded after, so that a log with many undos is folded once.
class Game {
 public:
  explicit Game(const Variant& variant);

  const Variant& variant() const { return *variant_; }

  void add(int move, const EncodedEvent& event);
  /// For a last move that is added but not yet folded, and will be taken back once it is: that then needs no
  /// fold from the start. Throws DamagedMove.
  void keep_way_back();
  void take_back_last_move();
  /// Brings the state up to the events. Throws DamagedMove.
  void fold();

  int last_live_move() const;
  /// The last live move, unless it is final.
  Result<int> move_to_undo(const OtherGames<Game>& others = {}) const;

  const CommonState& common() const;
  bool is_on_sale() const;
  void describe(const DescribeOptions& how, Json& into) const;

  EncodedDecision create(const Field& request, const UuidAndSecret& fresh,
                         const OtherGames<Game>& others = {}) const;
  /// The creation of the next game.
  EncodedDecision rematch(const Field& request, const UuidAndSecret& fresh,
                          const OtherGames<Game>& others = {}) const;
  /// Any other move, which `request.command` names. The secret `secret_was_shown` if the game has ever been
  /// over.
  EncodedDecision decide(const Field& request, std::string_view secret, bool secret_was_shown = false,
                         const OtherGames<Game>& others = {}) const;
  /// For a prepared rematch: what follows from a move in the game before it, which may be no move at all.
  EncodedDecision follow(const Game& before_move, const Game& after_move, std::string_view secret) const;

  /// Both are in today's form, whichever versions the log has.
  struct Mismatch {
    EncodedMove recorded;
    EncodedDecision decided;
  };
  /// For a last move that is added but not yet folded. Nothing if the rules decide the very same events. The
  /// state is of no use until the next `fold`.
  std::optional<Mismatch> decide_last_move_again(std::string_view secret);
  /// For a last move that is added but not yet folded, or that is about to be undone.
  std::vector<AuditNote> audit_notes_on_last_move(NoteContext how) const;
  std::optional<Message> why_abandoned() const;
  /// Nothing if a rematch of this game, as it stands, would start as the other does.
  std::optional<AuditNote> audit_note_on_rematch(const Game& rematch) const;

  /// Calls `use` with the game's rules, as a tag, and its state. It must compile for every kind.
  template <class Use>
  auto visit(const Use& use) const {
    return std::visit([&]<class R>(const Fold<R>& fold) { return use(R(), fold.state); }, fold_);
  }

  /// For a kind's own presenter and dialogue. Throws `wrong_kind` if the game has other rules.
  template <Rules R>
  const typename R::State& state() const {
    if (const auto* fold = std::get_if<Fold<R>>(&fold_)) return fold->state;
    fail(Code::wrong_kind, "that cannot be done in {}", variant_->kind);
  }

 private:
  const Variant* variant_;
  WithAllRules<FoldOfAny> fold_;
};

}  // namespace gamelog
