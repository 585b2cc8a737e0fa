#include "cli/play/keyboard.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace gamelog::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Longer than any command. What is longer is cut, so that a stream without line ends cannot fill the memory.
constexpr std::size_t longest_line = 1U << 16U;

}  // namespace

Keyboard::Keyboard() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = 1; };
  sigaction(SIGINT, &action, &previous_);
}

Keyboard::~Keyboard() { sigaction(SIGINT, &previous_, nullptr); }

std::optional<std::string> Keyboard::read_line(const std::function<bool()>& while_waiting) {
  while (interrupted == 0) {
    const std::size_t end = typed_.find('\n');
    if (end != std::string::npos || (at_end_ && !typed_.empty())) {
      std::string line = typed_.substr(0, end);
      typed_.erase(0, line.size() + 1);
      return line;
    }
    if (at_end_) break;
    if (!read_some(std::chrono::milliseconds(200)) && interrupted == 0 && !while_waiting()) break;
  }
  return std::nullopt;
}

bool Keyboard::key_within(Seconds time) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + time;
  while (interrupted == 0 && typed_.empty()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (!read_some(std::max(left, std::chrono::milliseconds(0))) && Clock::now() >= deadline) return false;
  }
  if (is_a_terminal()) typed_.clear();
  if (typed_.starts_with('\n')) typed_.erase(0, 1);
  return true;
}

bool Keyboard::is_a_terminal() { return isatty(STDIN_FILENO) != 0; }

bool Keyboard::read_some(std::chrono::milliseconds patience) {
  typed_.resize(std::min(typed_.size(), longest_line));
  // With no descriptor, poll only waits.
  pollfd input{at_end_ ? -1 : STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, static_cast<int>(patience.count())) <= 0) return false;
  std::array<char, 4096> buffer{};
  const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (size > 0) typed_.append(buffer.data(), size);
  at_end_ = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
  return true;
}

SingleKeys::SingleKeys() {
  termios mode{};
  if (tcgetattr(STDIN_FILENO, &mode) != 0) return;
  previous_ = mode;
  mode.c_lflag &= ~tcflag_t{ICANON | ECHO};
  mode.c_cc[VMIN] = 1;
  mode.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

SingleKeys::~SingleKeys() {
  if (previous_) tcsetattr(STDIN_FILENO, TCSANOW, &*previous_);
}

}  // namespace gamelog::cli
