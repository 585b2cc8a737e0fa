#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "service/finding.hpp"
#include "service/history.hpp"

namespace gamelog {

/// Walks through one game's log, and notes what is allowed but worth knowing.
class LogNotes {
 public:
  /// The history must stand before its first move.
  LogNotes(History& history, std::vector<Finding>& notes);

  /// As `History::advance`.
  std::span<const StoredEvent> advance(const std::function<void(Game&)>& before_fold = {});

 private:
  void note_secret(bool was_public, bool is_undo);
  void note_winners();
  void note_time(const std::string& time);
  void note(const AuditNote& found);

  History& history_;
  std::vector<Finding>& notes_;
  /// Two computers' clocks may differ, so only what is well ahead is in the future.
  std::string latest_plausible_time_;
  std::string last_time_;
  bool last_time_was_odd_ = false;
  bool was_over_ = false;
  bool secret_is_out_ = false;
  /// The winners when the game was last over. Empty until it has been finished.
  std::optional<std::vector<PlayerNumber>> winners_;
};

/// Nothing unless the game is voided as it stands.
std::optional<Finding> voided_note(const History& game);

}  // namespace gamelog
