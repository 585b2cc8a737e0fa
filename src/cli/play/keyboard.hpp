#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/seconds.hpp"
#include "system/terminal.hpp"

namespace gamelog::cli {

/// Reads lines from a terminal or a pipe. While it exists, Ctrl-C ends the input instead of the program.
class Keyboard {
 public:
  /// Nothing at the end of the input. Until there is a line it calls `while_waiting` a few times a second,
  /// and gives up if that returns false.
  std::optional<std::string> read_line(const std::function<bool()>& while_waiting);

  /// Waits until a key is pressed, or for so long. A terminal's keys are used up by that, and so is a pipe's
  /// empty line.
  bool key_within(Seconds time);

  /// False for a pipe or a file.
  static bool is_a_terminal();

 private:
  /// False if nothing came in that time.
  bool read_some(std::chrono::milliseconds patience);

  CtrlC ctrl_c_;
  std::string typed_;
  bool at_end_ = false;
};

}  // namespace gamelog::cli
