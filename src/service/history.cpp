#include "service/history.hpp"

#include "core/chance.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/event_data.hpp"
#include "service/catalog.hpp"

namespace gamelog {
namespace {

/// Runs `work`, and blames whatever goes wrong on the event.
template <class Work>
auto blaming(const StoredEvent& event, int move, const Work& work) {
  try {
    return work();
  } catch (const DamagedMove&) {
    throw;
  } catch (const Error& error) {
    throw DamagedMove(move, fmt::format("event {} ({}): {}", event.seq, quote(event.type), error.what()));
  }
}

}  // namespace

History::History(GameRecord record)
    : record_(std::move(record)), game_(variant_with_rules(record_.entry.rules).make()) {}

History History::rebuilt(GameRecord record, std::optional<int> until) {
  std::optional<History> whole;
  if (until) {
    whole = rebuilt(record);
    if (*until < 1 || *until > whole->move()) {
      fail(Code::no_such_move, "game {} has the moves 1 to {}; `gamelog log` lists them", whole->id(),
           whole->move());
    }
  }
  History history(std::move(record));
  // An undone finish must not show the secret of a game that is running again.
  history.secret_is_needed_later_ = whole && !whole->common().is_over();
  reporting_damage(history.id(), [&] {
    if (history.at_end()) throw DamagedMove(1, "the game has no events");
    while (!history.at_end() && history.move() != until) history.advance();
    history.common();
  });
  return history;
}

std::span<const StoredEvent> History::advance() {
  const std::size_t first = next_;
  const int move = move_ + 1;
  for (; !at_end() && (next_ == first || record_.events[next_].move == move); ++next_) {
    const StoredEvent& event = record_.events[next_];
    if (std::cmp_not_equal(event.seq, next_ + 1)) {
      throw DamagedMove(
          move, fmt::format("there is a gap in the sequence: event {} follows event {}", event.seq, next_));
    }
    if (event.move != move)
      throw DamagedMove(move, fmt::format("there is a gap: move {} follows move {}", event.move, move_));
    if (next_ > first && (is_undo(event) || is_undo(record_.events[first]))) {
      throw DamagedMove(move, "an undo shares its move with another event");
    }
    blaming(event, move, [&] { is_undo(event) ? take_back(event) : take(event); });
  }
  move_ = move;
  if (move == 1) check_identity();
  return std::span(record_.events).subspan(first, next_ - first);
}

void History::take(const StoredEvent& event) {
  if ((event.seq == 1) != (event.type == "game_created")) {
    fail(Code::damaged_log, "a game has one game_created, as its first event");
  }
  game_->add(event.move, event, parser_);
}

void History::take_back(const StoredEvent& marker) {
  const int undone = move_undone_by(marker);
  if (undone != game_->last_live_move()) {
    fail(Code::damaged_log, "it undoes move {}, but the last that stands is {}", undone,
         game_->last_live_move());
  }
  game_->take_back_last_move();
}

void History::check_identity() const {
  const Identity& identity = common().identity;
  const Variant& variant = variant_with_rules(record_.entry.rules);
  if (identity.uuid != record_.entry.uuid || identity.rules != variant.rules ||
      identity.kind != variant.kind) {
    throw DamagedMove(1, "its uuid, kind or rules are not those that the game is listed under");
  }
  if (variant.needs_secret ? !is_sha256_hex(record_.secret) : !record_.secret.empty()) {
    throw DamagedMove(1, "the game's secret is missing or malformed");
  }
}

std::span<const StoredEvent> History::extend(const std::vector<EncodedMove>& moves,
                                             const std::string& recorded_at) {
  const std::size_t first = record_.events.size();
  int number = move_;
  for (const EncodedMove& move : moves) {
    ++number;
    for (const EncodedEvent& event : move) {
      record_.events.push_back({event, count_of(record_.events) + 1, number, recorded_at});
    }
  }
  while (!at_end()) advance();
  return std::span(record_.events).subspan(first);
}

std::string_view History::public_secret() const {
  return common().is_over() && !secret_is_needed_later_ ? std::string_view(record_.secret)
                                                        : std::string_view();
}

JsonText History::json(std::string_view without) const {
  const Identity& identity = common().identity;
  JsonObject object{{"id", id()},
                    {"uuid", identity.uuid},
                    {"name", identity.name},
                    {"kind", identity.kind},
                    {"rules", identity.rules},
                    {"status", name_in(status_names, common().status)},
                    {"move", move_}};
  game_->describe({public_secret(), without}, object);
  return object;
}

void reporting_damage(GameId game, const std::function<void()>& work) {
  try {
    work();
  } catch (const DamagedMove& damage) {
    fail(Code::damaged_log,
         "game {} is damaged at move {}: {}. The other games still open; restore this one from a backup or a "
         "dump",
         game, damage.move(), damage.what());
  }
}

}  // namespace gamelog
