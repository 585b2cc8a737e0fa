#include "service/rematch_notes.hpp"

#include <algorithm>
#include <set>

#include "service/log_notes.hpp"

namespace gamelog {
namespace {

Finding abandoned_note(const History& game, const Message& why, GameId rematch) {
  return {game.id(), game.move(), "abandoned",
          message("game {} was abandoned: {}, and game {} is its rematch", game.id(), why, rematch)};
}

/// The game may have been played on after its rematch was made, so any of its moves will do.
std::optional<AuditNote> difference_at_every_move(const History& before, const Game& rematch) {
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
  if (const auto note = before ? difference_at_every_move(*before, game.game_after(1)) : std::nullopt) {
    notes.push_back({game.id(), 1, note->kind,
                     message("it is a rematch of game {}, but {}", before->id(), note->message)});
  }
  const auto why = game.game().why_abandoned();
  if (const auto rematch = why ? rematch_of(game) : std::nullopt)
    notes.push_back(abandoned_note(game, *why, *rematch));
  return notes;
}

std::vector<Finding> RematchNotes::on_games_before(const History& game) {
  std::vector<Finding> notes;
  GameId later = game.id();
  std::set<GameId> seen{later};
  for (auto before = game_before(game); before && seen.insert(before->id()).second;
       before = game_before(*before)) {
    const auto voided = voided_note(*before);
    if (before->common().status == Status::finished && !voided) break;
    if (voided) notes.push_back(*voided);
    if (const auto why = before->game().why_abandoned())
      notes.push_back(abandoned_note(*before, *why, later));
    later = before->id();
  }
  std::ranges::reverse(notes);
  return notes;
}

std::optional<History> RematchNotes::game_before(const History& game) {
  const auto& uuid = game.common().identity.rematch_of;
  if (!uuid) return std::nullopt;
  try {
    std::optional<GameRecord> record;
    store_.read([&] {
      if (const auto entry = store_.game_by_uuid(*uuid)) record = store_.record_of(*entry);
    });
    if (record) return History::rebuilt(std::move(*record));
  } catch (const Error& error) {
    if (error.code() != Code::damaged_log) throw;
  }
  return std::nullopt;
}

std::optional<GameId> RematchNotes::rematch_of(const History& game) {
  try {
    if (!rematches_) store_.read([&] { rematches_ = store_.first_rematches(); });
  } catch (const Error& error) {
    if (error.code() != Code::damaged_log) throw;
    rematches_.emplace();
  }
  const auto found = rematches_->find(game.record().entry.uuid);
  return found == rematches_->end() ? std::nullopt : std::optional(found->second);
}

}  // namespace gamelog
