#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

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

int run_command(const Command& command, Context& context, Request& request) {
  try {
    const int status = command.run(context, request);
    context.out().flush();
    return status;
  } catch (const ReaderHasLeft&) {
    throw;
  } catch (const std::exception& failure) {
    if (!context.saved()) throw;
    throw Error(refusal_after_saving(*context.saved(), failure));
  }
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
    return run_command(command, context, invocation.request);
  }
  return 0;
}

/// The arguments may be what is wrong, so they are only searched for what says how to tell of it.
const Language& language_of_errors(const std::vector<std::string>& arguments) {
  for (auto at = arguments.begin(); at != arguments.end() && *at != "--"; ++at) {
    const std::string pair = *at == "--lang" && at + 1 != arguments.end() ? *at + '=' + *(at + 1) : *at;
    const Language* asked =
        pair.starts_with("--lang=") ? language_of(pair.substr(pair.find('=') + 1)) : nullptr;
    if (asked != nullptr) return *asked;
  }
  return language_of_locale();
}

/// The one place where the command line turns a failure into a message and an exit status.
int report(const Refusal& refusal, const std::vector<std::string>& arguments) {
  const auto& [code, cause] = refusal;
  const Display display{&language_of_errors(arguments)};
  std::string text;
  for (const Message& line : lines_of(cause))
    text += "gamelog: " + escape_unprintable(display.say(line)) + '\n';
  if (contains(arguments, "--json")) text = error_json(code, display.say(cause)).text() + '\n';
  std::fputs(text.c_str(), stderr);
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
  try {
    return cli::run(arguments);
  } catch (const ReaderHasLeft&) {
    return 128 + SIGPIPE;
  } catch (const std::exception& failure) {
    return cli::report(refusal_for(failure), arguments);
  }
}
