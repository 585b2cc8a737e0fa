#include "cli/command.hpp"
#include "cli/completion.hpp"
#include "cli/context.hpp"
#include "cli/help.hpp"
#include "core/text.hpp"

namespace gamelog::cli {
namespace {

constexpr Option shell = required({"SHELL", "shell", Takes::text, "bash", "Only bash"});

int write_text(Context& context, const std::string& text) {
  context.answer([&] { return Json{{"text", text}}; }, [&] { return text; });
  return 0;
}

int run_help(Context& context, Request& request) {
  CommandPath path;
  for (const Field& word : request["command"].items()) {
    const Command* command = command_called(word.raw_text(), path);
    if (command == nullptr) {
      fail(Code::bad_usage,
           message("{} is no command of `{}`", quote(word.raw_text()), name_of(path)) + see_help(path));
    }
    path.push_back(command);
  }
  return write_text(context, help_text(path));
}

int run_completion(Context& context, Request& request) {
  request[shell].choice(std::array<std::string_view, 1>{"bash"});
  return write_text(context, bash_completion());
}

}  // namespace

std::vector<Command> shell_commands() {
  return {
      {"help",
       "Explain the program, or a command",
       {{"COMMAND", "command", Takes::texts, "", "The command, as it is typed"}},
       run_help,
       {"gamelog help draw", "gamelog help new tombola"}},
      {"completion",
       "Print the script that lets Tab complete commands and options",
       {shell},
       run_completion,
       {"source <(gamelog completion bash)"}},
  };
}

}  // namespace gamelog::cli
