#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/minigolf/events.hpp"

namespace gamelog::minigolf {

/// What a scorekeeper writes in one cell: strokes, a pick-up, or with neither, nothing.
struct Entry {
  std::string player;
  int round;
  int hole;
  std::optional<int> strokes{};
  bool picked_up = false;
  /// A number that is too large for `strokes`, for a refusal to quote.
  std::optional<std::string> as_written{};
  /// In a run of scores: how many holes after `hole` this one is for.
  int holes_later = 0;
};

inline Message strokes_message(const Entry& entry) {
  const int strokes = entry.strokes.value_or(0);
  return plural("{1} stroke", "{1} strokes", strokes, entry.as_written.value_or(std::to_string(strokes)));
}

/// A round without its holes.
struct Total {
  std::string player;
  int round;
  /// Nothing clears it.
  std::optional<int> strokes;
  /// Where a file has it, for a refusal.
  std::optional<Message> place{};
};

/// If the outer optional is empty, the value stays as it is. If the inner one is, the value is removed.
template <class Value>
using Change = std::optional<std::optional<Value>>;

struct ProfileChange {
  Change<std::string> player_class{};
  Change<std::string> team{};
  Change<int> handicap{};
  /// It gives the handicap, in the place of any other.
  std::optional<Form> form{};

  bool operator==(const ProfileChange&) const = default;
};

struct SetProfile {
  std::string player;
  ProfileChange change;

  bool operator==(const SetProfile&) const = default;
};

/// A 0 takes that shortening back.
struct Shortening {
  std::vector<int> closed_holes{};
  std::optional<int> holes{};
  std::optional<int> rounds{};

  bool operator==(const Shortening&) const = default;
};

struct Edit {
  Change<std::string> season{};
  Change<std::string> date{};
  Change<std::string> course{};
  /// One for all holes, or one for each.
  std::optional<std::vector<int>> par{};
  Change<int> team_best{};
  /// As a scheme has them.
  Change<std::vector<int>> points{};
  std::optional<PointsOn> points_on{};
  /// With it, the handicaps from form are worked out again, or taken away.
  std::optional<bool> auto_handicaps{};
  Shortening shortening{};
  /// What that comes to.
  std::vector<SetProfile> profiles{};

  bool operator==(const Edit&) const = default;
};

struct Withdraw {
  /// Nobody stands for all who have no score.
  std::optional<std::string> player;
  bool cancel = false;
  Exit exit = Exit::withdrew;
};

/// What a new match takes from the last one on its course, if there is one.
struct FromCourse {
  bool holes = false;
  bool par = false;
  /// It has only totals, which the usual number of holes might fit by chance.
  bool is_needed = false;
};

struct Create {
  Identity identity{};
  Settings settings{};
  std::vector<std::string> players{};
  std::vector<Entry> entries{};
  std::vector<Withdraw> withdrawn{};
  std::vector<SetProfile> profiles{};
  Origin origin{};
  std::vector<Total> totals{};
  FromCourse wanted{};
  std::optional<std::string> course_from{};
};

struct Hit {
  bool holed;
};

struct Score {
  std::vector<Entry> entries;
  /// It may replace other scores.
  bool correct = false;
  /// False only for a move that was recorded before events held the score that they replace.
  bool records_former = true;
  std::vector<Total> totals{};
  /// It was played before the match was ended.
  bool is_late = false;
};

struct Join {
  std::string name;
  ProfileChange profile{};
};

struct RecordPlayoff {
  std::vector<std::string> order;
  std::optional<std::string> player_class{};
};

/// A slip in a name had hidden the rounds that give the player a handicap.
struct RenameWithForm {
  Rename rename;
  Form form;
};

using Command = std::variant<Create, Hit, Score, Join, Withdraw, Edit, SetProfile, RecordPlayoff, Rename,
                             RenameWithForm, End, Void>;

}  // namespace gamelog::minigolf
