#pragma once

#include <csignal>
#include <functional>
#include <optional>
#include <string>

namespace gamelog::cli {

/// Reads lines from a terminal or a pipe. While it exists, Ctrl-C ends the input instead of the program.
class Keyboard {
 public:
  Keyboard();
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  /// Nothing at the end of the input. Until there is a line it calls `while_waiting` a few times a second,
  /// and gives up if that returns false.
  std::optional<std::string> read_line(const std::function<bool()>& while_waiting);

 private:
  struct sigaction previous_{};
  std::string typed_;
  bool at_end_ = false;
};

}  // namespace gamelog::cli
