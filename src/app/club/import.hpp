#pragma once

#include <string>
#include <vector>

#include "app/club/stored_matches.hpp"
#include "app/preview.hpp"

namespace gamelog::app {

struct ImportedMatch {
  Verdict verdict;
  std::string date;
  std::string course;
  int holes;
  int players;
  /// Empty while it is not finished.
  std::vector<std::string> winners;
};

struct Import {
  bool is_dry_run = false;
  /// Those without a fault, in the order of the files.
  std::vector<ImportedMatch> matches{};
  /// Matches that were left out for their faults. A file that cannot be read at all counts as one.
  int faulty = 0;
  std::vector<Message> faults{};
  std::vector<FileNote> notes{};
  /// About names that may be slips.
  std::vector<Message> warnings{};
  /// Of a dry run.
  Preview preview{};

  std::vector<GameId> added() const;
  int count(Outcome outcome) const;
  Json json() const;
  bool has_changed_anything() const {
    return !is_dry_run &&
           (!added().empty() || count(Outcome::season_given) + count(Outcome::points_given) > 0);
  }
};

/// Makes a club match of each game in the files that has none yet. Unless the request says to skip what is
/// faulty, any fault throws, with all the others, and nothing is added. A dry run keeps that refusal in its
/// preview.
Import import_matches(Service& service, const std::vector<NamedFile>& files, const Field& request,
                      const ProgressReport& progress = {});

}  // namespace gamelog::app
