#include "cli/help.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gamelog::cli {
namespace {

constexpr int line_width = 100;
constexpr int term_width = 28;

constexpr std::array<std::string_view, 4> first_steps{"gamelog new tombola -g 3 -n 3 2 4 --play",
                                                      "gamelog new minigolf Anna Bruno --holes 9 --play",
                                                      "gamelog serve", "gamelog draw --help"};

constexpr std::string_view exit_statuses =
    "0 done; 1 the game refuses it, or a check found faults; 2 the request or its file is wrong; 3 storage "
    "failed.";

std::string term_of(const Option& option) {
  const bool many =
      option.takes == Takes::numbers || (option.takes == Takes::texts && option.is_positional());
  const std::string value =
      option.is_positional() || option.value.empty() ? "" : fmt::format(" {}", option.value);
  return replace_all(option.names, ",", ", ") + value + (many ? "..." : "");
}

std::string usage_of(const CommandPath& path) {
  std::string usage = name_of(path);
  if (path.empty() || path.back()->run == nullptr)
    return usage + (path.empty() ? " COMMAND" : " KIND") + " [OPTIONS]";
  for (const Option& option : path.back()->options) {
    if (option.required) usage += " " + term_of(option);
    if (!option.required && option.is_positional()) usage += " [" + term_of(option) + "]";
  }
  return usage + " [OPTIONS]";
}

/// A term, and beside it a text that wraps in its own column.
std::string entry(std::string_view term, std::string_view text, int indent) {
  std::string done;
  std::string line = fmt::format("  {}", term);
  if (display_width(line) >= indent) done = std::exchange(line, "") + '\n';
  line.resize(indent, ' ');
  for (const std::string_view word : words_of(text)) {
    if (display_width(line) + 1 + display_width(word) > line_width)
      done += std::exchange(line, std::string(indent, ' ')) + '\n';
    line += fmt::format(" {}", word);
  }
  return done + line + '\n';
}

std::string options_text(std::string_view heading, const Options& options) {
  std::string text = options.empty() ? "" : fmt::format("\n{}:\n", heading);
  for (const Option& option : options) text += entry(term_of(option), option.help, term_width);
  return text;
}

std::string commands_text(std::string_view heading, const std::vector<Command>& commands) {
  std::string text = commands.empty() ? "" : fmt::format("\n{}:\n", heading);
  for (const Command& command : commands) {
    text += entry(command.alias.empty() ? std::string(command.name)
                                        : fmt::format("{}, {}", command.name, command.alias),
                  command.summary, 15);
  }
  return text;
}

std::string roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

std::string roff_options(const Options& options) {
  std::string text;
  for (const Option& option : options)
    text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term_of(option)), roff(option.help));
  return text;
}

std::string roff_command(CommandPath path, const Command& command) {
  path.push_back(&command);
  std::string text = fmt::format(".SS \"{}\"\n{}.\n{}.PP\n.nf\n", roff(usage_of(path)), roff(command.summary),
                                 roff_options(command.options));
  for (const std::string_view example : command.examples) text += roff(example) + '\n';
  text += ".fi\n";
  for (const Command& subcommand : command.subcommands) text += roff_command(path, subcommand);
  return text;
}

}  // namespace

std::string name_of(const CommandPath& path) {
  std::string name = "gamelog";
  for (const Command* command : path) name += fmt::format(" {}", command->name);
  return name;
}

std::vector<const Command*> commands_after(const CommandPath& path) {
  std::vector<const Command*> found;
  const auto add = [&](const std::vector<Command>& commands) {
    for (const Command& command : commands) found.push_back(&command);
  };
  if (path.empty()) {
    for (const CommandGroup& group : command_groups()) add(group.commands);
  } else {
    add(path.back()->subcommands);
  }
  return found;
}

const Command* command_called(std::string_view name, const CommandPath& after) {
  for (const Command* command : commands_after(after)) {
    if (command->name == name || (!name.empty() && command->alias == name)) return command;
  }
  return nullptr;
}

Message see_help(const CommandPath& path) { return message("see `{} --help`", name_of(path)); }

Options help_and_version_options() {
  return {{"-h,--help", "help", Takes::nothing, "", "Explain the program, or a command"},
          {"--version", "version", Takes::nothing, "", "Print the version, and that of the stored format"}};
}

std::string help_text(const CommandPath& path) {
  if (!path.empty()) {
    const Command& command = *path.back();
    return fmt::format("{}.\n\nUsage: {}\n{}{}{}\nExamples:\n  {}\n", command.summary, usage_of(path),
                       commands_text(command.run == nullptr ? "Kinds" : "Commands", command.subcommands),
                       options_text("Options", command.options),
                       options_text("For every command", global_options()), join(command.examples, "\n  "));
  }
  std::string text = fmt::format("{}\n\nUsage: {}\n", program_summary, usage_of(path));
  for (const CommandGroup& group : command_groups()) text += commands_text(group.heading, group.commands);
  return fmt::format("{}{}\nExamples:\n  {}\n", text,
                     options_text("Options", global_options() + help_and_version_options()),
                     join(first_steps, "\n  "));
}

std::string manual_page() {
  std::string statuses = roff(exit_statuses) + "\n.PP\nThe error codes of --json, each with its status:\n";
  for (const CodeInfo& code : all_codes()) {
    if (code.code != Code::no_token && code.code != Code::forbidden)
      statuses += fmt::format("{}\\ {}\n", code.name, code.exit_status);
  }
  std::string text = fmt::format(
      ".TH GAMELOG 1 \"\" \"gamelog {}\" \"User Commands\"\n.SH NAME\ngamelog \\- {}\n.SH SYNOPSIS\n{}\n.SH "
      "OPTIONS\n{}",
      GAMELOG_VERSION, program_summary, roff(usage_of({})), roff_options(global_options()));
  for (const CommandGroup& group : command_groups()) {
    text += fmt::format(".SH \"COMMANDS: {}\"\n", group.heading);
    for (const Command& command : group.commands) text += roff_command({}, command);
  }
  return text + fmt::format(
                    ".SH \"EXIT STATUS\"\n{}\n.SH FILES\n.TP\n$XDG_DATA_HOME/gamelog/games.db\nThe default "
                    "database.\n"
                    ".SH \"SEE ALSO\"\n\\fBsqlite3\\fR(1), and the guides in share/doc/gamelog.\n",
                    statuses);
}

}  // namespace gamelog::cli
