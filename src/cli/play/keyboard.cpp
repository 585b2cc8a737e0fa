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
    typed_.resize(std::min(typed_.size(), longest_line));

    pollfd input{STDIN_FILENO, POLLIN, 0};
    const int ready = poll(&input, 1, 200);
    if (ready == 0 && !while_waiting()) break;
    if (ready <= 0) continue;
    std::array<char, 4096> buffer{};
    const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size > 0) typed_.append(buffer.data(), size);
    at_end_ = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
  }
  return std::nullopt;
}

}  // namespace gamelog::cli
