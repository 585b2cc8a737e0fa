#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <new>

#include "cli/context.hpp"
#include "cli/parser.hpp"
#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog::cli {
namespace {

/// A standard stream that was closed must stay unusable, and not pass its number to the next file we open.
void occupy_closed_streams() {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

void print(const std::string& text) {
  Output out;
  out.write(text);
  out.flush();
}

std::string version_text(bool json) {
  if (json) return JsonObject{{"version", GAMELOG_VERSION}, {"format_version", format_version()}}.text();
  return fmt::format("gamelog {} (format {})", GAMELOG_VERSION, format_version());
}

int run(const std::vector<std::string>& arguments) {
  Invocation invocation = parse_arguments(arguments.empty() ? std::vector<std::string>{"--help"} : arguments);
  const Request& globals = invocation.globals;
  if (globals["help"]) {
    print(help_text(invocation.path));
  } else if (globals["manual"]) {
    print(manual_page());
  } else if (globals["version"]) {
    print(version_text(globals["json"].flag()) + '\n');
  } else {
    const Command& command = *invocation.path.back();
    Context context(command.name, globals);
    const int status = command.run(context, invocation.request);
    context.out().flush();
    return status;
  }
  return 0;
}

/// The one place where the command line turns a failure into a message and an exit status.
int report(Code code, std::string_view message, bool json) {
  const std::string line =
      json ? error_json(code, message).text() : "gamelog: " + escape_unprintable(message);
  std::fputs((line + '\n').c_str(), stderr);
  return info(code).exit_status;
}

}  // namespace
}  // namespace gamelog::cli

int main(int argc, char** argv) {
  using namespace gamelog;
  cli::occupy_closed_streams();
  // A failed write then comes back as an error, which unwinds and leaves no half-written file behind.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const bool json = contains(arguments, "--json");
  try {
    return cli::run(arguments);
  } catch (const ReaderHasLeft&) {
    return 128 + SIGPIPE;
  } catch (const Error& error) {
    return cli::report(error.code(), error.what(), json);
  } catch (const std::bad_alloc&) {
    return cli::report(Code::over_limit,
                       "the memory ran out; use a smaller file, or raise the limit on memory", json);
  } catch (const std::exception& error) {
    return cli::report(Code::internal, error.what(), json);
  }
}
