#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/common/game_table.hpp"

namespace gamelog {

/// One way to play, with the rows of its kind's table that hold for it. The name of its rules is unique.
struct Variant {
  std::string_view kind;
  std::string_view rules;
  const CommandSpec* creation;
  /// With `undo` and `rematch`.
  std::vector<const CommandSpec*> moves;
  std::vector<std::string_view> queries;
  std::span<const std::string_view> bulky_members;
  bool needs_secret;
  /// Its rules' place in games/kinds.hpp.
  std::size_t rules_index;

  /// Null if it has no such move.
  const CommandSpec* move(std::string_view name) const;
  bool has_command(std::string_view name) const;
};

std::span<const Variant> catalog();

/// Null for rules that this program does not know.
const Variant* variant_if_known(std::string_view rules);

/// Throws `damaged_log` for those.
const Variant& variant_with_rules(std::string_view rules);

/// The first variant of the kind that a request names.
const Variant& variant_of_kind(const Field& kind);

/// The moves of that name, in every variant that has one.
std::vector<const CommandSpec*> moves_called(std::string_view name);

/// Refuses a member that is none of the command's options, nor the one that names the command.
void check_members(const Field& request, std::string_view naming_member, const CommandSpec& command);

}  // namespace gamelog
