#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "system/file.hpp"

// Heavy libraries stay in helper programs, because loading them would slow every other command.
namespace gamelog {

/// Writes to a helper's standard input. False once the helper has gone; its exit status then says why.
using HelperInput = std::function<bool(std::string_view bytes)>;

struct HelperResult {
  /// -1 if a signal ended it.
  int status = 0;
  /// The lines of its standard error, safe to show.
  std::vector<std::string> messages{};
};

/// Runs a helper to its end, with `output` as its standard output. `command` is its name and
/// its arguments. Throws `write_failed` if it cannot be started, or OutputClosed.
HelperResult run_helper(const std::vector<std::string>& command,
                        const std::function<void(const HelperInput&)>& feed, const File& output);

}  // namespace gamelog
