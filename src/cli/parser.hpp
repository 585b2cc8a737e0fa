#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/help.hpp"

namespace gamelog::cli {

struct Invocation {
  /// What `path` points to, if a move of play came first.
  std::unique_ptr<const Command> move_of_play{};
  CommandPath path{};
  Request request{};
  /// The global options, and `help`, `version` or `manual` if one was asked for.
  Request globals{};
};

/// There is at least one argument. Throws `bad_usage` or `bad_value`.
Invocation parse_arguments(const std::vector<std::string>& arguments);

}  // namespace gamelog::cli
