#include "system/helper.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <system_error>

#include "core/text.hpp"

namespace gamelog {
namespace {

/// Beside the program in a build folder, and in the libexec folder once installed.
std::string find_helper(const std::string& name) {
  std::error_code ignored;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
  for (const std::filesystem::path& path : {folder / name, folder / GAMELOG_HELPER_FOLDER / name}) {
    if (access(path.c_str(), X_OK) == 0) return path;
  }
  fail(Code::write_failed, "the helper program {} is missing from {}; build or install gamelog again", name,
       quote(folder.string()));
}

pid_t start(std::vector<std::string> command, int input, int output, int messages) {
  const std::string path = find_helper(command.front());
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, messages, STDERR_FILENO);
  // Or it would hold the server's connections open.
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  // We ignore SIGPIPE, but a helper is to end by it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t as_usual;
  sigemptyset(&as_usual);
  sigaddset(&as_usual, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &as_usual);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  pid_t helper = 0;
  const int error = posix_spawn(&helper, path.c_str(), &actions, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0)
    fail(Code::write_failed, "{} could not be started ({})", quote(path), system_error_message(error));
  return helper;
}

bool send_all(const File& socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket.descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return true;
}

}  // namespace

HelperResult run_helper(std::vector<std::string> command, const std::function<void(const HelperInput&)>& feed,
                        const File& output) {
  std::array<int, 2> ends{-1, -1};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    fail(Code::write_failed, "no pipe to {} could be made", command.front());
  const File messages = File::in_memory();
  pid_t helper = 0;
  {
    const File ours(ends[0]);
    helper =
        start(std::move(command), File(ends[1]).descriptor(), output.descriptor(), messages.descriptor());
    feed([&](std::string_view bytes) { return send_all(ours, bytes); });
  }
  int status = 0;
  while (waitpid(helper, &status, 0) < 0 && errno == EINTR) continue;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPIPE) throw ReaderHasLeft();

  HelperResult result{WIFEXITED(status) ? WEXITSTATUS(status) : -1};
  const std::string said = messages.read_from_start();
  for (const std::string_view line : words_of(said, "\n"))
    result.messages.push_back(escape_unprintable(line));
  return result;
}

}  // namespace gamelog
