#include "service/rematch_notes.hpp"

#include <algorithm>
#include <set>

#include "service/log_notes.hpp"

namespace gamelog {
namespace {

bool was_given_up(const History& game) {
  return game.common().status != Status::finished && game.game().chance_has_shown();
}

Finding abandoned_note(const History& game, GameId rematch) {
  return {game.id(), game.move(), "abandoned",
          message(game.common().is_over() ? phrase("game {} was abandoned: it was ended after numbers were "
                                                   "drawn, and game {} is its rematch")
                                          : phrase("game {} was abandoned: it was left running after numbers "
                                                   "were drawn, and game {} is its rematch"),
                  game.id(), rematch)};
}

/// The game may have been played on after its rematch was made, so any of its moves will do.
bool ever_hands_on(const History& before, const Game& rematch) {
  if (before.game().hands_on(rematch)) return true;
  try {
    for (History past(before.record()); !past.at_end();) {
      past.advance();
      if (past.game().hands_on(rematch)) return true;
    }
  } catch (const DamagedMove&) {
    return true;
  }
  return false;
}

}  // namespace

std::vector<Finding> RematchNotes::on(const History& game) {
  std::vector<Finding> notes;
  if (const auto before = game_before(game); before && !ever_hands_on(*before, game.game_after(1))) {
    notes.push_back(
        {game.id(), 1, "cards_differ",
         message("it is a rematch of game {}, which at no move had these cards and holders", before->id())});
  }
  if (const auto rematch = was_given_up(game) ? rematch_of(game) : std::nullopt)
    notes.push_back(abandoned_note(game, *rematch));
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
    if (was_given_up(*before)) notes.push_back(abandoned_note(*before, later));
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
