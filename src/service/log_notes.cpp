#include "service/log_notes.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "service/clock.hpp"

namespace gamelog {
namespace {

std::vector<PlayerNumber> winning_numbers(const CommonState& game) {
  std::vector<PlayerNumber> winners;
  for (const Standing& standing : game.final_results) {
    if (standing.winner) winners.push_back(standing.player);
  }
  std::ranges::sort(winners);
  return winners;
}

Argument names_of(const std::vector<PlayerNumber>& players, const Roster& roster) {
  std::vector<std::string> names;
  for (const PlayerNumber player : players) {
    // An undo may have taken a player out again.
    if (player <= roster.size()) names.push_back(roster.name(player));
  }
  return names.empty() ? Argument(phrase("nobody")) : some_of(names);
}

}  // namespace

LogNotes::LogNotes(History& history, std::vector<Finding>& notes)
    : history_(history), notes_(notes), latest_plausible_time_(utc_now(std::chrono::days(1))) {}

std::span<const StoredEvent> LogNotes::advance(const std::function<void(Game&)>& before_fold) {
  const bool is_undo = history_.next_is_undo();
  const bool was_public = history_.move() > 0 && !history_.public_secret().empty();
  std::vector<AuditNote> found;
  if (is_undo) found = history_.game().audit_notes_on_last_move({true, was_over_});
  const auto events = history_.advance([&](Game& game) {
    if (!is_undo) found = game.audit_notes_on_last_move({false, was_over_});
    if (before_fold) before_fold(game);
  });
  for (const AuditNote& each : found) note(each);
  note_secret(was_public, is_undo);
  if (history_.common().is_over()) note_winners();
  for (const StoredEvent& event : events) note_time(event.recorded_at);
  was_over_ = was_over_ || history_.common().is_over();
  if (const auto voided = history_.at_end() ? voided_note(history_) : std::nullopt) notes_.push_back(*voided);
  return events;
}

void LogNotes::note_secret(bool was_public, bool is_undo) {
  if (was_public && !history_.common().is_over()) {
    note({"undone_finish", message("the end of the game was undone after it had made the secret public")});
    secret_is_out_ = true;
  } else if (!is_undo && std::exchange(secret_is_out_, false)) {
    note({"play_after_reveal",
          message("from here on the game was played with its secret, and so its order, known")});
  }
}

void LogNotes::note_winners() {
  const CommonState& game = history_.common();
  if (!winners_ && game.status != Status::finished) return;
  std::vector<PlayerNumber> winners = winning_numbers(game);
  if (winners_ && *winners_ != winners) {
    note({"winner_changed", message("after the game was finished, its winner changed from {} to {}",
                                    names_of(*winners_, game.players), names_of(winners, game.players))});
  }
  winners_ = std::move(winners);
}

void LogNotes::note_time(const std::string& time) {
  if (time == last_time_) return;
  const bool is_odd = !is_possible_time(time) || time > latest_plausible_time_;
  // A clock that is wrong stays so for many moves, and gets one note.
  if (is_odd && !last_time_was_odd_) {
    note({"odd_time", message("its time, {}, is impossible or still to come", quote(time))});
  } else if (!last_time_was_odd_ && time < last_time_) {
    note({"odd_time", message("time runs backwards, from {} to {}", last_time_, time)});
  }
  last_time_ = time;
  last_time_was_odd_ = is_odd;
}

void LogNotes::note(const AuditNote& found) {
  notes_.push_back({history_.id(), history_.move(), found.kind, found.message, found.summed_up});
}

std::optional<Finding> voided_note(const History& game) {
  const auto& voided = game.common().voided;
  if (!voided) return std::nullopt;
  const Message said = message("the game was voided");
  return Finding{game.id(), game.game().last_live_move(), "voided",
                 voided->reason ? located(said, *voided->reason) : said};
}

}  // namespace gamelog
