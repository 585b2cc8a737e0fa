#include "cli/play/keyboard.hpp"

#include "system/file.hpp"

namespace gamelog::cli {
namespace {

/// Longer than any command. What is longer is cut, so that a stream without line ends cannot fill the memory.
constexpr std::size_t longest_line = 1U << 16U;

}  // namespace

std::optional<std::string> Keyboard::read_line(const std::function<bool()>& while_waiting) {
  while (!CtrlC::was_pressed()) {
    const std::size_t end = typed_.find('\n');
    if (end != std::string::npos || (at_end_ && !typed_.empty())) {
      std::string line = typed_.substr(0, end);
      typed_.erase(0, line.size() + 1);
      return line;
    }
    if (at_end_) break;
    if (!read_some(std::chrono::milliseconds(200)) && !CtrlC::was_pressed() && !while_waiting()) break;
  }
  return std::nullopt;
}

bool Keyboard::key_within(Seconds time) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + time;
  while (!CtrlC::was_pressed() && typed_.empty()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (!read_some(std::max(left, std::chrono::milliseconds(0))) && Clock::now() >= deadline) return false;
  }
  if (is_a_terminal()) typed_.clear();
  if (typed_.starts_with('\n')) typed_.erase(0, 1);
  return true;
}

bool Keyboard::is_a_terminal() { return File::standard_input().is_terminal(); }

bool Keyboard::read_some(std::chrono::milliseconds patience) {
  typed_.resize(std::min(typed_.size(), longest_line));
  if (at_end_) {
    CtrlC::wait(patience);
    return false;
  }
  const auto more = File::standard_input().read_within(patience);
  if (!more) return false;
  typed_ += *more;
  at_end_ = more->empty();
  return true;
}

}  // namespace gamelog::cli
