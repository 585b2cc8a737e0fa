#pragma once

#include <string>
#include <vector>

#include "cli/help.hpp"

namespace gamelog::cli {

struct Invocation {
  CommandPath path{};
  JsonObject request{};
  /// The global options, and `help`, `version` or `manual` if one was asked for.
  JsonObject globals{};
};

/// Throws `bad_usage` or `bad_value`.
Invocation parse_arguments(const std::vector<std::string>& arguments);

}  // namespace gamelog::cli
