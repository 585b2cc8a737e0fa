#include "service/history.hpp"

#include <algorithm>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "service/clock.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

/// Runs `work`, and blames whatever goes wrong on the event.
template <class Work>
auto naming_the_event(const StoredEvent& event, int move, const Work& work) {
  try {
    return work();
  } catch (const DamagedMove&) {
    throw;
  } catch (const Error& error) {
    throw DamagedMove(move, message("event {} ({}): {}", event.seq, quote(event.type), error.message()));
  }
}

void add_event(Game& game, const StoredEvent& event) {
  if ((event.seq == 1) != (event.type == "game_created")) {
    fail(Code::damaged_log, "a game has one game_created, as its first event");
  }
  game.add(event.move, event);
}

void take_back(Game& game, const StoredEvent& undo) {
  const int undone = move_undone_by(undo);
  if (undone != game.last_live_move()) {
    fail(Code::damaged_log, "it undoes move {}, but the last that stands is {}", undone,
         game.last_live_move());
  }
  game.take_back_last_move();
}

}  // namespace

History::History(GameRecord record)
    : record_(std::move(record)), now_{Game(variant_with_rules(record_.entry.rules))} {}

History History::rebuilt(GameRecord record, std::optional<int> until) {
  History history(std::move(record));
  if (!until || history.at_end()) return folded_to_end(std::move(history));
  reporting_damage(history.id(), [&] {
    history.fold_until(history.now_, until > 0 ? until : std::nullopt);
    if (history.move() != *until) {
      fail(Code::no_such_move, message("game {} has the moves 1 to {}", history.id(), history.move()) +
                                   tip("{} lists them", CommandName{"log"}));
    }
    // An undone finish must not show the secret of a game that is running again.
    if (history.at_end() || history.public_secret().empty()) return;
    Position last = history.now_;
    history.fold_until(last, std::nullopt);
    history.secret_is_needed_later_ = !last.game.common().is_over();
  });
  return history;
}

History History::folded_to_end(History history) {
  reporting_damage(history.id(), [&] {
    if (history.record_.events.empty()) throw DamagedMove(1, message("the game has no events"));
    history.fold_until(history.now_, std::nullopt);
  });
  return history;
}

bool History::load_new_events(Store& store) {
  const StoredEvent& last = record_.events.back();
  const auto stored = store.game_by_id(id());
  if (!stored || stored->uuid != record_.entry.uuid || !store.has_event(id(), last)) return false;
  std::ranges::move(store.events_after(id(), last.seq), std::back_inserter(record_.events));
  return true;
}

void History::fold_until(Position& position, std::optional<int> until) const {
  while (position.next_event < record_.events.size() && position.move != until) {
    add_next_move(position);
    if (position.move > 1) continue;
    position.game.fold();
    check_identity(position.game);
  }
  position.game.fold();
}

std::span<const StoredEvent> History::advance(const std::function<void(Game&)>& before_fold) {
  const std::size_t first = now_.next_event;
  add_next_move(now_);
  if (next_is_undo() && !is_undo(record_.events[first])) now_.game.keep_way_back();
  if (before_fold) before_fold(now_.game);
  now_.game.fold();
  if (move() == 1) check_identity(game());
  return std::span(record_.events).subspan(first, now_.next_event - first);
}

void History::add_next_move(Position& position) const {
  const std::vector<StoredEvent>& events = record_.events;
  const std::size_t first = position.next_event;
  const int move = ++position.move;
  for (std::size_t& next = position.next_event;
       next < events.size() && (next == first || events[next].move == move); ++next) {
    const StoredEvent& event = events[next];
    if (std::cmp_not_equal(event.seq, next + 1)) {
      throw DamagedMove(
          move, message("there is a gap in the sequence: event {} follows event {}", event.seq, next));
    }
    if (event.move != move)
      throw DamagedMove(move, message("there is a gap: move {} follows move {}", event.move, move - 1));
    if (next > first && (is_undo(event) || is_undo(events[first]))) {
      throw DamagedMove(move, message("an undo shares its move with another event"));
    }
    naming_the_event(event, move, [&] {
      is_undo(event) ? take_back(position.game, event) : add_event(position.game, event);
    });
  }
}

void History::check_identity(const Game& game) const {
  const Identity& identity = game.common().identity;
  const Variant& variant = game.variant();
  if (identity.uuid != record_.entry.uuid || identity.rules != variant.rules ||
      identity.kind != variant.kind) {
    throw DamagedMove(1, message("its uuid, kind or rules are not those that the game is listed under"));
  }
  if (variant.needs_secret ? !is_sha256_hex(record_.secret) : !record_.secret.empty()) {
    throw DamagedMove(1, message("the game's secret is missing or malformed"));
  }
}

std::span<const StoredEvent> History::extend(const std::vector<EncodedMove>& moves,
                                             const std::string& recorded_at) {
  const std::size_t first = record_.events.size();
  int number = move();
  for (const EncodedMove& events : moves) {
    ++number;
    for (const EncodedEvent& event : events) {
      record_.events.push_back({event, count_of(record_.events) + 1, number, recorded_at});
    }
  }
  fold_until(now_, std::nullopt);
  return std::span(record_.events).subspan(first);
}

std::span<const StoredEvent> History::events_of(int move) const {
  return std::ranges::equal_range(std::span(record_.events).first(now_.next_event), move, {},
                                  &StoredEvent::move);
}

Game History::game_after(int move) const {
  Position past{Game(game().variant())};
  reporting_damage(id(), [&] { fold_until(past, move); });
  return std::move(past.game);
}

std::optional<std::string> History::date() const {
  if (common().stated_date || common().is_from_file) return common().stated_date;
  return local_time(record_.events.front().recorded_at).substr(0, 10);
}

std::string_view History::public_secret() const {
  return common().is_over() && !secret_is_needed_later_ ? std::string_view(record_.secret)
                                                        : std::string_view();
}

bool History::was_ever_over() const {
  return std::ranges::any_of(record_.events, [](const StoredEvent& event) {
    return event.type == GameFinished::type || event.type == GameEnded::type;
  });
}

Json History::json(std::string_view without) const {
  const Identity& identity = common().identity;
  Json object{{"id", id()},
              {"uuid", identity.uuid},
              {"name", identity.name},
              {"kind", identity.kind},
              {"rules", identity.rules},
              {"status", name_in(status_names, common().status)},
              {"move", move()}};
  game().describe({public_secret(), without}, object);
  object["date"] = date();
  object["voided"] = common().voided.has_value();
  return object;
}

void reporting_damage(GameId game, const std::function<void()>& work) {
  try {
    work();
  } catch (const DamagedMove& damage) {
    fail(Code::damaged_log,
         "game {} is damaged at move {}: {}. The other games still open; restore a backup, or load a dump of "
         "it into a new database",
         game, damage.move(), damage.message());
  }
}

}  // namespace gamelog
