#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "service/game.hpp"

namespace gamelog {

/// One way to play. The name of its rules is unique across kinds.
struct Variant {
  std::string_view kind;
  std::string_view rules;
  /// Its own commands, between spaces; every game also has `undo`, `rename`, `end` and `rematch`.
  std::string_view commands;
  bool needs_secret;
  std::unique_ptr<Game> (*make)();

  bool has_command(std::string_view command) const;
};

std::span<const Variant> catalog();

/// Throws `damaged_log` for rules that this program does not know.
const Variant& variant_with_rules(std::string_view rules);

/// The first variant of the kind that a request names.
const Variant& variant_of_kind(const Field& kind);

}  // namespace gamelog
