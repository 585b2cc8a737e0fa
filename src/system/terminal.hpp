#pragma once

#include <chrono>
#include <optional>

namespace gamelog {

/// The columns of the terminal that standard output goes to; nothing if it goes elsewhere.
std::optional<int> terminal_width();

/// While it exists, Ctrl-C is noted instead of ending the program. There is one at a time.
class CtrlC {
 public:
  CtrlC();
  ~CtrlC();
  CtrlC(const CtrlC&) = delete;
  CtrlC& operator=(const CtrlC&) = delete;

  static bool was_pressed();
  /// Waits so long, or until it is pressed.
  static void wait(std::chrono::milliseconds time);
};

/// While it exists, a terminal passes on each key at once, and does not show it. There is one at a time.
class SingleKeys {
 public:
  SingleKeys();
  ~SingleKeys();
  SingleKeys(const SingleKeys&) = delete;
  SingleKeys& operator=(const SingleKeys&) = delete;
};

}  // namespace gamelog
