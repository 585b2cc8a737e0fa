#pragma once

#include <string>
#include <vector>

#include "cli/help.hpp"

namespace gamelog::cli {

struct Invocation {
  CommandPath path{};
  Request request{};
  /// The global options, and `help`, `version` or `manual` if one was asked for.
  Request globals{};
};

/// Throws `bad_usage` or `bad_value`.
Invocation parse_arguments(const std::vector<std::string>& arguments);

}  // namespace gamelog::cli
