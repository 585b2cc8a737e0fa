#include "service/rematch_notes.hpp"

#include <algorithm>
#include <set>

#include "service/log_notes.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

Finding abandoned_note(const History& game, const Message& why, GameId rematch) {
  return {game.id(), game.move(), "abandoned",
          message("game {} was abandoned: {}, and game {} is its rematch", game.id(), why, rematch)};
}

/// A rematch that is prepared ahead replaces a running game only once it is played itself.
bool has_taken_over(const History& rematch) {
  return !rematch.common().identity.ahead || rematch.common().status == Status::finished ||
         rematch.game().why_abandoned();
}

/// The game may have been played on after its rematch was made, so any of its moves will do.
std::optional<AuditNote> note_unless_some_move_matches(const History& before, const Game& rematch) {
  auto note = before.game().audit_note_on_rematch(rematch);
  try {
    for (History past(before.record()); note && !past.at_end();) {
      past.advance();
      note = past.game().audit_note_on_rematch(rematch);
    }
  } catch (const DamagedMove&) {
    return std::nullopt;
  }
  return note;
}

}  // namespace

std::vector<Finding> RematchNotes::on(const History& game) {
  std::vector<Finding> notes;
  const auto before = game_before(game);
  if (const auto note = before ? note_unless_some_move_matches(*before, game.game_after(1)) : std::nullopt) {
    notes.push_back({game.id(), 1, note->kind,
                     message("it is a rematch of game {}, but {}", before->id(), note->message)});
  }
  const auto why = game.game().why_abandoned();
  if (const auto rematch = why ? rematch_that_took_over(game) : std::nullopt)
    notes.push_back(abandoned_note(game, *why, *rematch));
  return notes;
}

std::vector<Finding> RematchNotes::on_games_before(const History& game) {
  std::vector<Finding> notes;
  GameId later = game.id();
  bool later_took_over = has_taken_over(game);
  std::set<GameId> seen{later};
  for (auto before = game_before(game); before && seen.insert(before->id()).second;
       before = game_before(*before)) {
    const auto voided = voided_note(*before);
    if (before->common().status == Status::finished && !voided) break;
    if (voided) notes.push_back(*voided);
    if (const auto why = before->game().why_abandoned();
        why && (later_took_over || !before->common().is_running()))
      notes.push_back(abandoned_note(*before, *why, later));
    later = before->id();
    later_took_over = has_taken_over(*before);
  }
  std::ranges::reverse(notes);
  return notes;
}

std::optional<History> RematchNotes::game_before(const History& game) {
  const auto& uuid = game.common().identity.rematch_of;
  return uuid ? open([&] { return store_.game_by_uuid(*uuid); }) : std::nullopt;
}

std::optional<GameId> RematchNotes::rematch_that_took_over(const History& game) {
  try {
    if (!links_) store_.read([&] { links_ = store_.rematch_links(); });
  } catch (const Error& error) {
    if (error.code() != Code::damaged_log) throw;
    links_.emplace();
  }
  for (const RematchLink& link : *links_) {
    if (link.before != game.id()) continue;
    if (!link.ahead || !game.common().is_running()) return link.game;
    const auto rematch = open([&] { return store_.game_by_id(link.game); });
    if (rematch && has_taken_over(*rematch)) return link.game;
  }
  return std::nullopt;
}

std::optional<History> RematchNotes::open(const std::function<std::optional<GameEntry>()>& find) {
  try {
    std::optional<GameRecord> record;
    store_.read([&] {
      if (const auto entry = find()) record = store_.record_of(*entry);
    });
    if (record) return History::rebuilt(std::move(*record));
  } catch (const Error& error) {
    if (error.code() != Code::damaged_log) throw;
  }
  return std::nullopt;
}

}  // namespace gamelog
